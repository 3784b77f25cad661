<script lang="ts">
  import type { LiveAnalysis } from './live-analysis.svelte.ts';

  const { live }: { live: LiveAnalysis } = $props();
</script>

<div>
  <svg viewBox="0 0 96 44" aria-hidden="true">
    <path d="M3 4h90M3 19h62" />
    <path class="wave" d="M3 36c7.5-7 15-7 22.5 0s15 7 22.5 0 15-7 22.5 0 15 7 22.5 0" />
  </svg>
  <p class="note">
    {#if live.work.phase === 'cancelled'}
      Stopped before the end. Press Analyze to carry on.
    {:else if live.model.phase === 'loading'}
      You can write now. It will be read as soon as the model is ready.
    {:else if live.work.phase === 'slow'}
      Every sentence is read, so a long text takes a while.
    {:else}
      The result appears here as you type, with the sentences behind it.
    {/if}
  </p>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    padding-block: 0.5rem 1rem;
  }

  svg {
    width: 4.5rem;
    fill: none;
    stroke: var(--line);
    stroke-width: 5;
    stroke-linecap: round;
  }

  .wave {
    stroke: var(--tint-line);
  }

  p {
    max-width: 17rem;
    text-align: center;
    text-wrap: balance;
  }
</style>
