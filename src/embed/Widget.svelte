<script lang="ts">
  import { tick } from 'svelte';
  import { Draft } from '../app/editor/draft.svelte.ts';
  import Editor from '../app/editor/Editor.svelte';
  import HelpCard from '../app/help/HelpCard.svelte';
  import HelpSection from '../app/help/HelpSection.svelte';
  import type { Region } from '../app/help/region.svelte.ts';
  import Announcer from '../app/result/Announcer.svelte';
  import type { LiveAnalysis } from '../app/result/live-analysis.svelte.ts';
  import Result from '../app/result/Result.svelte';
  import type { Host } from './host.svelte.ts';
  import Reasons from './Reasons.svelte';
  import Share from './Share.svelte';

  const { live, host, region }: { live: LiveAnalysis; host: Host; region: Region } = $props();

  const draft = $derived(new Draft(live));

  let isHelpOpen = $state(false);
  let scroller: HTMLElement;
  let answer: HTMLElement;

  // `scrollIntoView` and a plain `focus` would scroll the host's page too, where it can be seen.
  function showAnswer(): void {
    scroller.scrollTo({ top: answer.offsetTop - scroller.clientHeight / 4 });
  }

  async function showHelp(isOpen: boolean): Promise<void> {
    isHelpOpen = isOpen;
    await tick();
    scroller.scrollTo({ top: 0 });
    if (isOpen) document.getElementById('help')!.focus({ preventScroll: true });
  }

  /** Only a depressive result has this link, and following it would add to the host's history. */
  function catchHelpLink(event: MouseEvent): void {
    if (!(event.target as Element).closest('a[href="#help"]')) return;
    event.preventDefault();
    void showHelp(true);
  }
</script>

<svelte:document onclick={catchHelpLink} />

<!-- The names differ from those of a page around it, for whoever moves by landmarks. -->
<main aria-label="Undertone widget">
  <header>
    <h1 class="brand">Undertone</h1>
    <button type="button" class="button small" onclick={() => showHelp(!isHelpOpen)}>
      {isHelpOpen ? 'Back to the text' : 'Get help'}
    </button>
  </header>

  <div class="scroller" bind:this={scroller}>
    {#if isHelpOpen}<HelpSection {region} title="Someone to talk to" />{/if}
    <div class="columns" hidden={isHelpOpen}>
      <div class="column">
        <Editor {draft} {live} onsubmit={showAnswer} />
        <Share {host} answer={live.current} />
      </div>
      <div class="column" bind:this={answer}>
        <HelpCard support={live.support} {region} />
        <Result {live} />
        {#if live.shown}<Reasons answer={live.shown} />{/if}
      </div>
    </div>
    <Announcer {live} />
  </div>
</main>

<style>
  /* Only one box scrolls, and never hands a scroll on: the host could tell how long the result is. */
  :global(html) {
    --inset: 1rem;
    --gap: 0.75rem;

    height: 100%;
    overflow: hidden;
    overscroll-behavior: none;
  }

  main {
    display: flex;
    flex-direction: column;
    height: 100vh;
    padding: 0;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem var(--gap) 0.5rem var(--inset);
    border-bottom: 1px solid var(--line);
  }

  .scroller {
    position: relative;
    flex: 1;
    padding: var(--gap);
    overflow-y: scroll;
    overscroll-behavior: none;
    scrollbar-width: thin;

    /* Leaves room for the note on sharing. */
    .column :global(textarea) {
      height: 6.5rem;
    }

    /* A host's helpline may have a long name or address. */
    :global(.helplines :is(.service, .button)) {
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }

  .columns:not([hidden]),
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }

  @media (width >= 720px) {
    .columns:not([hidden]) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
