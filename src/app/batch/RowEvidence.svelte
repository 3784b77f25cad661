<script lang="ts">
  import { onMount } from 'svelte';
  import type { ModelInfo } from '../../engine/protocol.ts';
  import { Evidence } from '../evidence/evidence.svelte.ts';
  import Passage from '../evidence/Passage.svelte';
  import Signs from '../evidence/Signs.svelte';
  import PredictionView from '../models/PredictionView.svelte';
  import Verdict from '../result/Verdict.svelte';
  import { excerpt, formatNumber } from '../result/wording.ts';
  import type { Finished } from './batch-run.svelte.ts';
  import { outcomeName, reasonOf } from './wording.ts';

  const EXCERPT_LENGTH = 2000;

  const { row, model, onclose }: { row: Finished; model: ModelInfo; onclose: () => void } =
    $props();

  const { record, outcome, backend = 'wasm' } = $derived(row);
  const text = $derived('text' in record ? record.text : '');
  const answer = $derived(
    !('sentences' in outcome) || outcome.label === 'declined'
      ? undefined
      : { text, analysis: outcome, model, backend, milliseconds: 0, gpuFailure: undefined },
  );
  const evidence = new Evidence(() => answer);

  let title: HTMLElement;

  onMount(() => {
    title.focus({ preventScroll: true });
    title.closest('.panel')!.scrollIntoView({ block: 'nearest' });
  });
</script>

<div class="pair" data-testid="row-evidence">
  <div class="stack">
    <div class="panel stack">
      <div class="spread">
        <div>
          <h2 class="eyebrow" tabindex="-1" bind:this={title}>
            Record {formatNumber(row.index + 1)}
          </h2>
          <p class="note" translate="no">
            {[record.id && `Id ${record.id}`, record.date, record.author]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <button type="button" class="button small" onclick={onclose}>Close</button>
      </div>
      {#if answer}
        <Verdict {answer} />
      {:else}
        {#if 'scores' in outcome}
          <PredictionView prediction={outcome} />
        {:else}
          <p>{outcomeName(outcome.label)}: {reasonOf(outcome)}.</p>
        {/if}
        {#if text}<p class="note" translate="no">{excerpt(text, EXCERPT_LENGTH)}</p>{/if}
      {/if}
    </div>
    {#if answer}<Passage {evidence} />{/if}
  </div>
  {#if answer}<Signs {evidence} reliability={model.reliability} />{/if}
</div>

<style>
  .pair {
    align-items: start;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
