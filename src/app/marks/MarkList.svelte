<script lang="ts">
  import { questionLeaving } from '../leaving.ts';
  import { count, LABEL_NAMES } from '../result/wording.ts';
  import { save } from '../save.ts';
  import { MARKS_FILE_NAME } from './marks-file.ts';
  import type { Marks } from './marks.svelte.ts';

  const EXCERPT_LENGTH = 200;

  const { marks }: { marks: Marks } = $props();

  let place: HTMLElement;

  function download(): void {
    save(marks.export(), MARKS_FILE_NAME);
  }

  function remove(text: string): void {
    place.focus({ preventScroll: true });
    marks.remove(text);
  }

  function warn(event: BeforeUnloadEvent): void {
    if (marks.hasUndownloaded) questionLeaving(event);
  }
</script>

<svelte:window onbeforeunload={warn} />

<div id="marks" tabindex="-1" bind:this={place}>
  {#if marks.all.length > 0}
    <section class="panel" aria-labelledby="marks-title">
      <header>
        <div>
          <h2 id="marks-title">{count(marks.all.length, 'result')} marked as wrong</h2>
          <p class="note">
            {marks.hasUndownloaded ? 'Marks are lost when you close this page.' : 'All downloaded.'}
            The file holds each text in full, so take care where you share it.
          </p>
        </div>
        <button type="button" class="button" onclick={download}>Download marks</button>
      </header>
      <ul>
        {#each marks.all as { answer, correction }, index (answer.text)}
          <li>
            <span class="excerpt" translate="no">{answer.text.slice(0, EXCERPT_LENGTH)}</span>
            <span class="note">
              {LABEL_NAMES[answer.analysis.label]}{correction
                ? `, should be ${LABEL_NAMES[correction].toLowerCase()}`
                : ''}
            </span>
            <button
              type="button"
              class="link"
              aria-label="Remove mark {index + 1}"
              onclick={() => remove(answer.text)}
            >
              Remove
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  #marks {
    outline: none;
  }

  section {
    margin-top: var(--gap);
    padding-bottom: 0.5rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 1rem;
  }

  h2 {
    margin-bottom: 0.25rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.25rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .excerpt {
    flex: 1 1 18rem;
    overflow: hidden;
    font-size: 0.9375rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
