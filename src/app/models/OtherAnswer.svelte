<script lang="ts">
  import { isWorthClassifying } from '../../analysis/classification.ts';
  import Failure from '../result/Failure.svelte';
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import Progress from '../result/Progress.svelte';
  import Verdict from '../result/Verdict.svelte';
  import type { LivePrediction } from './live-prediction.svelte.ts';
  import Loading from './Loading.svelte';
  import type { OtherModel } from './other-model.svelte.ts';
  import PredictionView from './PredictionView.svelte';

  interface Props {
    live: LiveAnalysis;
    model: OtherModel;
    reading: LivePrediction;
    /** Moves the focus from a button that is about to go. */
    onact: () => void;
  }

  const { live, model, reading, onact }: Props = $props();
  const own = $derived(live.shown?.analysis);

  function retry(): void {
    onact();
    void reading.run();
  }

  function cancel(): void {
    onact();
    reading.cancel();
  }
</script>

<Loading {model} />
{#if model.state.phase === 'failed'}
  <Failure message={model.state.message} onretry={retry} />
{:else if live.shown && !isWorthClassifying(live.shown.analysis)}
  <Verdict answer={live.shown} />
{:else if reading.done !== undefined}
  <Progress
    label="Reading"
    done={reading.done}
    detail="{Math.floor(100 * reading.done)}%"
    oncancel={cancel}
  />
{:else if reading.shown}
  <PredictionView prediction={reading.shown} />
  {#if own?.label === 'declined' && own.reason === 'not-english'}
    <p class="note">
      This does not look like English. Unless the model knows it, ignore the label.
    </p>
  {/if}
{:else if reading.isCancelled || live.work.phase === 'cancelled'}
  <p class="note">Stopped before the end. Press Analyze to carry on.</p>
{:else if model.state.phase === 'ready'}
  <p class="note">Its answer appears here as you type.</p>
{/if}
