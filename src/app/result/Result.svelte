<script lang="ts">
  import type { Snippet } from 'svelte';
  import Activity from './Activity.svelte';
  import type { Answer } from './answer.ts';
  import Failure from './Failure.svelte';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import Placeholder from './Placeholder.svelte';
  import RunDetails from './RunDetails.svelte';
  import Verdict from './Verdict.svelte';

  const { live, actions }: { live: LiveAnalysis; actions?: Snippet<[Answer]> } = $props();
  const id = $props.id();

  const isOutdated = $derived(live.shown && !live.current && live.work.phase === 'slow');

  /** Takes the focus from a button that is about to go. */
  let title: HTMLElement;

  function cancel(): void {
    title.focus();
    live.cancel();
  }

  function retry(): void {
    title.focus();
    live.retry();
  }
</script>

<section
  class="panel"
  aria-labelledby={id}
  data-testid="result"
  data-label={live.current?.analysis.label}
  data-backend={live.current?.backend}
  data-score={live.current?.analysis.score}
>
  <h2 {id} class="eyebrow" tabindex="-1" bind:this={title}>
    {isOutdated ? 'Result before your last change' : 'Result'}
  </h2>
  {#if live.error !== undefined}
    <Failure message={live.error} onretry={retry} />
  {/if}
  <Activity {live} oncancel={cancel} />
  {#if live.shown}
    <Verdict answer={live.shown} />
    <footer>
      <RunDetails answer={live.shown} />
      {@render actions?.(live.shown)}
    </footer>
  {:else if live.error === undefined}
    <Placeholder {live} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.875rem;
    min-height: var(--result-height, 11rem);
  }

  h2 {
    align-self: start;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 3.3125rem;
    margin: auto calc(-1 * var(--inset)) calc(-1 * var(--inset));
    padding: 0.625rem var(--inset);
    border-top: 1px solid var(--line);
  }
</style>
