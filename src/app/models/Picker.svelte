<script lang="ts">
  import { DISTILBERT, type Entry, entryOf, UNDERTONE } from './catalogue.ts';
  import type { ModelChoice } from './choice.svelte.ts';
  import Figures from './Figures.svelte';
  import Loading from './Loading.svelte';
  import Method from './Method.svelte';
  import OpenFolder from './OpenFolder.svelte';
  import type { OtherModel } from './other-model.svelte.ts';

  const { choice, onclose }: { choice: ModelChoice; onclose: () => void } = $props();
  const id = $props.id();

  const entries = $derived<Entry[]>([
    UNDERTONE,
    DISTILBERT,
    ...(choice.folder ? [entryOf(choice.folder)] : []),
  ]);

  function choose(model: OtherModel | undefined): void {
    // Someone who changes their mind is spared the rest of the download.
    if (choice.other?.state.phase === 'loading') choice.other.close();
    choice.other = model;
    void model?.load();
  }
</script>

<section class="panel" aria-labelledby={id} data-testid="picker">
  <header>
    <h2 {id}>Choose a model</h2>
    <button type="button" class="button small" onclick={onclose}>Done</button>
  </header>
  <div class="options">
    {#each entries as { name, about, figures, model }, at (at)}
      <div class={['option', { chosen: model === choice.other }]}>
        <label translate="no">
          <input
            type="radio"
            name={id}
            checked={model === choice.other}
            aria-describedby="{id}-{at}"
            onchange={() => choose(model)}
          />
          {name}
        </label>
        <div class="details" id="{id}-{at}">
          <p class="note">{about}</p>
          {#if figures}<Figures {figures} />{/if}
        </div>
        {#if model}<Loading {model} />{/if}
        {#if model?.state.phase === 'failed'}<p class="failed">{model.state.message}</p>{/if}
      </div>
    {/each}
    <OpenFolder {choice} onopen={choose} />
  </div>
  <Method />
</section>

<style>
  section {
    display: grid;
    gap: 1rem;
    margin-top: var(--gap);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15.5rem), 1fr));
    gap: 0.75rem;
  }

  .option,
  .details {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    justify-content: space-between;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .option {
    position: relative;
    isolation: isolate;
    padding: 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .chosen {
    border-color: var(--accent);
    background: var(--tint);
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    font-weight: 600;
    cursor: pointer;

    /* The whole card chooses. */
    &::after {
      position: absolute;
      inset: 0;
      content: '';
    }
  }

  input {
    z-index: 1;
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    margin: 0;
  }

  .failed {
    font-size: var(--small);
  }
</style>
