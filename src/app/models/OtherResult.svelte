<script lang="ts">
  import { isWorthClassifying } from '../../analysis/classification.ts';
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import { MISSES_THINGS } from '../result/wording.ts';
  import { LivePrediction } from './live-prediction.svelte.ts';
  import type { OtherModel } from './other-model.svelte.ts';
  import OtherAnswer from './OtherAnswer.svelte';
  import OwnStatus from './OwnStatus.svelte';
  import { labelName } from './wording.ts';

  const { live, model, isShown }: { live: LiveAnalysis; model: OtherModel; isShown: boolean } =
    $props();
  const id = $props.id();

  // svelte-ignore state_referenced_locally
  const reading = new LivePrediction(live, model, () => isShown);
  const own = $derived(live.current?.analysis);
  const finished = $derived(own && !isWorthClassifying(own) ? own : reading.current);

  let title: HTMLElement;
  const onact = (): void => title.focus();
</script>

<section
  class="panel"
  aria-labelledby={id}
  data-testid="result"
  data-label={finished?.label}
  data-backend={finished && 'wasm'}
  data-score={finished?.score}
>
  <h2 {id} class="eyebrow" tabindex="-1" bind:this={title}>Result from {model.name}</h2>
  <OwnStatus {live} {onact} />
  <OtherAnswer {live} {model} {reading} {onact} />
  <p class="note caveat">
    This is about the words, not the person, and is no diagnosis. {MISSES_THINGS}
  </p>
  <p class="visually-hidden" role="status">
    {reading.shown ? `Labelled ${labelName(reading.shown.label)}.` : ''}
    {live.support === 'none' ? '' : 'Helplines are shown above the result.'}
  </p>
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

  .caveat {
    margin-top: auto;
  }
</style>
