<script lang="ts">
  import Editor from './editor/Editor.svelte';
  import { Evidence } from './evidence/evidence.svelte.ts';
  import Passage from './evidence/Passage.svelte';
  import Signs from './evidence/Signs.svelte';
  import HelpCard from './help/HelpCard.svelte';
  import MarkControl from './marks/MarkControl.svelte';
  import MarkList from './marks/MarkList.svelte';
  import { Marks } from './marks/marks.svelte.ts';
  import Announcer from './result/Announcer.svelte';
  import ChosenResult from './models/ChosenResult.svelte';
  import Result from './result/Result.svelte';
  import type { ViewProps } from './views.ts';

  const { live, draft, region, choice, isShown }: ViewProps = $props();

  const evidence = new Evidence(() => live.shown);
  const marks = new Marks();
  const hasEvidence = $derived(!choice.other && evidence.sentences.length > 0);

  let answerTop: HTMLElement;
</script>

<div class="intro">
  <h1>How does this writing read?</h1>
  <p>See whether English text reads as depressive language, and why. It stays on your device.</p>
</div>

<div class="columns">
  <Editor {draft} {live} onsubmit={() => answerTop.scrollIntoView({ block: 'nearest' })} />
  <div class={['answer', { level: live.support === 'none' }]}>
    <div class="answer-top" bind:this={answerTop}></div>
    <HelpCard support={live.support} {region} />
    {#if choice.other}<ChosenResult {live} model={choice.other} {isShown} />{:else}<Result {live}>
        {#snippet actions(answer)}
          <MarkControl {answer} {marks} />
        {/snippet}
      </Result>{/if}
    {#if live.shown && hasEvidence}
      <Signs {evidence} reliability={live.shown.model.reliability} />
    {/if}
  </div>
  {#if hasEvidence}
    <div class="passage"><Passage {evidence} /></div>
  {/if}
</div>

<MarkList {marks} />

{#if !choice.other}<Announcer {live} />{/if}

<style>
  .intro {
    display: grid;
    gap: 0.375rem;
    margin-bottom: var(--inset);

    p {
      color: var(--muted);
      font-size: clamp(0.875rem, 0.8rem + 0.4vw, 1.0625rem);
    }
  }

  .columns,
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-content: start;
    align-items: start;
  }

  .answer {
    position: relative;
  }

  /* What must be in view after Analyze, where the answer is under the text box. */
  .answer-top {
    position: absolute;
    top: 0;
    width: 1px;
    height: 0;
  }

  @media (width < 54rem) {
    .answer-top {
      height: 75vh;
    }
  }

  @media (width >= 54rem) {
    .columns {
      grid-template-columns: minmax(0, 7fr) minmax(0, 6fr);
      grid-template-rows: auto 1fr;
    }

    .answer {
      grid-area: 1 / 2 / 3;
    }

    /* As tall as the editor beside it, unless a help card has pushed it down. */
    .level {
      --result-height: 22.6875rem;
    }

    .passage {
      position: sticky;
      top: calc(var(--masthead) + var(--gap));
    }
  }
</style>
