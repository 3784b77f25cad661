<script lang="ts">
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import type { Draft } from './draft.svelte.ts';
  import Examples from './Examples.svelte';

  interface Props {
    draft: Draft;
    live: LiveAnalysis;
    /** The user asked for an answer by button, and so has stopped typing. */
    onsubmit: () => void;
  }

  const { draft, live, onsubmit }: Props = $props();
  const id = $props.id();
  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

  let box: HTMLTextAreaElement;

  function submit(): void {
    live.submit();
    onsubmit();
  }

  function submitOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    live.submit();
  }

  function clear(): void {
    draft.replace('');
    box.focus();
  }

  function restore(): void {
    draft.restore();
    box.focus();
  }

  function pick(text: string): void {
    draft.replace(text);
    submit();
  }
</script>

<div class="panel">
  <div class="writing">
    <label class="eyebrow" for={id}>Text</label>
    <!-- Spelling, writing and translation aids may send the text to a server. -->
    <textarea
      {id}
      bind:this={box}
      bind:value={live.text}
      onkeydown={submitOnShortcut}
      placeholder="Type or paste some writing in English."
      autocomplete="off"
      spellcheck="false"
      writingsuggestions="false"
      translate="no"
      data-gramm="false"></textarea>
    <div class="actions">
      <button
        type="button"
        class="button primary"
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onclick={submit}
      >
        Analyze
      </button>
      <button type="button" class="button" onclick={clear}>Clear</button>
      {#if draft.canRestore}
        <button type="button" class="link" onclick={restore}>Restore mine</button>
      {/if}
      <span class="shortcut" aria-hidden="true"><kbd>{modifier}</kbd> + <kbd>Enter</kbd></span>
    </div>
  </div>
  <Examples text={live.text} onpick={pick} />
</div>

<style>
  .panel {
    padding: 0;
  }

  .writing {
    display: grid;
    padding: var(--inset) var(--inset) 1rem;
  }

  textarea {
    width: 100%;
    height: 8.5rem;
    min-height: 5rem;
    margin: 0.5rem 0 0.875rem;
    padding: 0.75rem 0.875rem;
    border: 1px solid var(--edge);
    border-radius: 0.625rem;
    background: none;
    line-height: 1.55;
    resize: vertical;

    &::placeholder {
      color: var(--muted);
    }

    &:focus-visible {
      outline-offset: -1px;
    }

    @media (width >= 54rem) {
      height: 11.5rem;
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem;
    align-items: center;
  }

  .shortcut {
    margin-left: auto;
    color: var(--muted);
    font-size: 0.75rem;

    @media (width < 36rem) or (hover: none) {
      display: none;
    }
  }

  kbd {
    padding: 0.125rem 0.375rem;
    border: 1px solid var(--line);
    border-radius: 0.3125rem;
    font: inherit;
  }
</style>
