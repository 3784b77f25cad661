<script lang="ts">
  import type { Support } from '../../analysis/analysis.ts';
  import Helplines from './Helplines.svelte';
  import type { Region } from './region.svelte.ts';

  const { support, region }: { support: Support; region: Region } = $props();
  const id = $props.id();
</script>

{#if support !== 'none'}
  <section class="panel" aria-labelledby={id} data-testid="help-card" data-support={support}>
    {#if support === 'full'}
      <h2 {id}>You do not have to carry this alone</h2>
      <p>
        These words may be about suicide or self-harm. If they are yours, someone is ready to
        listen.
      </p>
    {:else}
      <h2 {id}>Support, if it would help</h2>
      <p>
        These words may touch on suicide or self-harm. Helplines are also for looking back, or for
        worry about someone else.
      </p>
    {/if}
    <Helplines {region} isUrgent={support === 'full'} />
    <p class="privacy">Nobody is reading what you write here, and nobody is alerted.</p>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.625rem;
    border-color: var(--tint-line);
    font-size: 0.9375rem;

    &[data-support='full'] {
      background: var(--tint);
    }
  }

  .privacy {
    color: var(--muted);
    font-size: var(--fine);
  }
</style>
