<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Backend } from '../../engine/backend.ts';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import OwnStatus from './OwnStatus.svelte';

  interface Props {
    live: LiveAnalysis;
    title: string;
    /** Only while there is a finished answer for the text in the box. */
    finished: { label: string; score: number | null } | undefined;
    backend: Backend | undefined;
    /** Is given a way to take the focus from a button that is about to go. */
    children: Snippet<[() => void]>;
  }

  const { live, title, finished, backend, children }: Props = $props();
  const id = $props.id();

  let heading: HTMLElement;
  const onact = (): void => heading.focus();
</script>

<section
  class="panel"
  aria-labelledby={id}
  data-testid="result"
  data-label={finished?.label}
  data-backend={backend}
  data-score={finished?.score}
>
  <h2 {id} class="eyebrow" tabindex="-1" bind:this={heading}>{title}</h2>
  <OwnStatus {live} {onact} />
  {@render children(onact)}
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
    overflow-wrap: anywhere;
  }
</style>
