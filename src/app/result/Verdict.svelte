<script lang="ts">
  import type { Answer } from './answer.ts';
  import ConfidenceBars from './ConfidenceBars.svelte';
  import { explainDecline, headline, MISSES_THINGS, percentages } from './wording.ts';

  const { answer }: { answer: Answer } = $props();
  const analysis = $derived(answer.analysis);
</script>

<div class="verdict">
  <div>
    <p class="headline">{headline(analysis)}</p>
    <p class="note">
      {#if analysis.label === 'declined'}
        {explainDecline(analysis.reason, answer.text.length)}
      {:else}
        {percentages(analysis.score).sure}% confidence
      {/if}
    </p>
  </div>
  {#if analysis.label !== 'declined'}
    <ConfidenceBars score={analysis.score} />
    <p class="caveat">
      {#if analysis.label === 'depressive'}
        This is about the words, not the person. It is not a diagnosis, and says nothing about how
        severe anything is. If this is how you feel, it is worth
        <a href="#help">talking to someone</a>.
      {:else}
        This is about the words, not the person. {MISSES_THINGS}
      {/if}
    </p>
  {/if}
</div>

<style>
  .verdict {
    display: grid;
    gap: 1.125rem;
  }

  .headline {
    margin-bottom: 0.25rem;
    font: 500 clamp(1.3125rem, 1.1rem + 0.6vw, 1.5625rem) / 1.2 var(--serif);
    letter-spacing: -0.01em;
  }

  .caveat {
    font-size: var(--small);
  }
</style>
