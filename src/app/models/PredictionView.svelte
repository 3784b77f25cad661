<script lang="ts">
  import type { Prediction } from '../../analysis/classification.ts';
  import ConfidenceBars from '../result/ConfidenceBars.svelte';
  import { labelName, wholePercent } from './wording.ts';

  const MOST_BARS = 8;

  const { prediction }: { prediction: Omit<Prediction, 'score'> } = $props();

  // An object puts keys such as "1" first, whatever their scores.
  const bars = $derived(
    Object.entries(prediction.scores)
      .sort((a, b) => b[1] - a[1])
      .map(([label, score]) => ({ name: labelName(label), percent: wholePercent(score) })),
  );
</script>

<div translate="no">
  <p class="headline">Labelled “{labelName(prediction.label)}”</p>
  <ConfidenceBars bars={bars.slice(0, MOST_BARS)} />
  {#if bars.length > MOST_BARS}
    <p class="note">The best {MOST_BARS} of {bars.length} labels.</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.875rem;
    overflow-wrap: anywhere;
  }

  .headline {
    font: 500 1.3125rem/1.2 var(--serif);
  }
</style>
