<script lang="ts">
  import { isWorthClassifying } from '../../analysis/classification.ts';
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import ResultPanel from '../result/ResultPanel.svelte';
  import { MISSES_THINGS } from '../result/wording.ts';
  import { LivePrediction } from './live-prediction.svelte.ts';
  import type { OtherModel } from './other-model.svelte.ts';
  import OtherAnswer from './OtherAnswer.svelte';
  import { labelName } from './wording.ts';

  const { live, model, isShown }: { live: LiveAnalysis; model: OtherModel; isShown: boolean } =
    $props();

  // svelte-ignore state_referenced_locally
  const reading = new LivePrediction(live, model, () => isShown);
  const own = $derived(live.current?.analysis);
  const finished = $derived(own && !isWorthClassifying(own) ? own : reading.current);
</script>

<ResultPanel {live} title="Result from {model.name}" {finished} backend={finished && 'wasm'}>
  {#snippet children(onact: () => void)}
    <OtherAnswer {live} {model} {reading} {onact} />
    <p class="note caveat">
      This is about the words, not the person, and is no diagnosis. {MISSES_THINGS}
    </p>
    <p class="visually-hidden" role="status">
      {reading.shown ? `Labelled ${labelName(reading.shown.label)}.` : ''}
      {live.support === 'none' ? '' : 'Helplines are shown above the result.'}
    </p>
  {/snippet}
</ResultPanel>

<style>
  .caveat {
    margin-top: auto;
  }
</style>
