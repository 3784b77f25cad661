<script lang="ts">
  import { onMount } from 'svelte';
  import Editor from '../editor/Editor.svelte';
  import HelpCard from '../help/HelpCard.svelte';
  import { MISSES_THINGS } from '../result/wording.ts';
  import type { ViewProps } from '../views.ts';
  import { DISTILBERT, type Entry, entryOf, SMALL_BERT, UNDERTONE } from './catalogue.ts';
  import Compared from './Compared.svelte';
  import Method from './Method.svelte';
  import OpenFolder from './OpenFolder.svelte';

  const { live, draft, region, choice, isShown }: ViewProps = $props();

  const entries = $derived<Entry[]>([
    UNDERTONE,
    DISTILBERT,
    SMALL_BERT,
    ...(choice.folder ? [entryOf(choice.folder)] : []),
  ]);

  let answers = $state<HTMLElement>();

  // It is small, and without it there would be nothing to compare.
  onMount(() => void SMALL_BERT.model.load());
</script>

<!-- Out of sight, it would run every model on what is typed in another view. -->
{#if isShown}
  <div class="view">
    <div>
      <h1>Compare models</h1>
      <p class="note">One text through several models, with how each does on real writing.</p>
    </div>
    <Editor {draft} {live} onsubmit={() => answers!.scrollIntoView({ block: 'nearest' })} />
    <div class="view answers">
      <div class="top" bind:this={answers}></div>
      <HelpCard support={live.support} {region} />
      <div class="models">
        {#each entries as entry (entry.model)}<Compared {live} {entry} />{/each}
      </div>
    </div>
    <p class="note">
      These are about the words, not the person, and none is a diagnosis. {MISSES_THINGS}
    </p>
    <p class="visually-hidden" role="status">
      {live.support === 'none' ? '' : 'Helplines are shown above the results.'}
    </p>
    <Method />
    <section aria-label="Add a model"><OpenFolder {choice} /></section>
  </div>
{/if}

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  h1 {
    margin-bottom: 0.375rem;
  }

  .answers {
    position: relative;
  }

  /* What must be in view after Analyze. */
  .top {
    position: absolute;
    top: 0;
    width: 1px;
    height: 18rem;
  }

  .models {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: var(--gap);
  }
</style>
