<script lang="ts">
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import { formatMegabytes, headline } from '../result/wording.ts';
  import type { Entry } from './catalogue.ts';
  import Figures from './Figures.svelte';
  import { LivePrediction } from './live-prediction.svelte.ts';
  import OtherAnswer from './OtherAnswer.svelte';
  import OwnStatus from '../result/OwnStatus.svelte';
  import PredictionView from './PredictionView.svelte';

  const { live, entry }: { live: LiveAnalysis; entry: Entry } = $props();
  const id = $props.id();

  // svelte-ignore state_referenced_locally
  const { name, about, figures, model } = entry;
  const isStarted = $derived(model?.state.phase !== 'idle');
  // svelte-ignore state_referenced_locally
  const reading = model && new LivePrediction(live, model, () => isStarted);
  const own = $derived(live.shown?.analysis);

  let title: HTMLElement;
  const onact = (): void => title.focus();

  function start(): void {
    onact();
    void model!.load();
  }
</script>

<section
  class="panel"
  aria-labelledby={id}
  data-testid="compared"
  data-label={reading ? reading.current?.label : live.current?.analysis.label}
>
  <header>
    <h2 {id} tabindex="-1" translate="no" bind:this={title}>{name}</h2>
    <p class="note">{about}</p>
  </header>
  <div class="answer">
    {#if !model || !reading}
      <OwnStatus {live} {onact} />
      {#if !own}
        <p class="note">Its answer appears here as you type.</p>
      {:else if own.label === 'declined'}
        <p>{headline(own)}.</p>
      {:else}
        {const scores = $derived({ depressive: own.score, 'not-depressive': 1 - own.score })}
        <PredictionView prediction={{ label: own.label, scores }} />
      {/if}
    {:else if isStarted}
      <OtherAnswer {live} {model} {reading} {onact} />
    {:else}
      <button type="button" class="button" onclick={start}>
        Load {name}{figures ? `, ${formatMegabytes(figures.bytes)} MB` : ''}
      </button>
    {/if}
  </div>
  {#if figures}<footer><Figures {figures} /></footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 1rem;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 0.375rem;
    outline: none;
  }

  .answer {
    display: grid;
    gap: 0.75rem;
    align-content: start;
    min-height: 5.625rem;
  }

  footer {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
