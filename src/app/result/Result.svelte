<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Answer } from './answer.ts';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import Placeholder from './Placeholder.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import RunDetails from './RunDetails.svelte';
  import Verdict from './Verdict.svelte';

  const { live, actions }: { live: LiveAnalysis; actions?: Snippet<[Answer]> } = $props();

  const isOutdated = $derived(live.shown && !live.current && live.work.phase === 'slow');
</script>

<ResultPanel
  {live}
  title={isOutdated ? 'Result before your last change' : 'Result'}
  finished={live.current?.analysis}
  backend={live.current?.backend}
>
  {#if live.shown}
    <Verdict answer={live.shown} />
    <footer>
      <RunDetails answer={live.shown} />
      {@render actions?.(live.shown)}
    </footer>
  {:else if live.error === undefined}
    <Placeholder {live} />
  {/if}
</ResultPanel>

<style>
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
