<script lang="ts">
  import Progress from '../result/Progress.svelte';
  import { BACKEND_NAMES, count, formatNumber, MISSES_THINGS } from '../result/wording.ts';
  import type { BatchRun } from './batch-run.svelte.ts';
  import { outcomeName, timeLeft } from './wording.ts';

  const PHASES: Record<BatchRun['phase'], string> = {
    starting: 'Starting the model',
    running: 'Analyzing',
    paused: 'Paused',
    done: 'Finished',
    cancelled: 'Cancelled. What was finished is kept',
    failed: 'Stopped. What was finished is kept',
  };

  const { run, onback, onclose }: { run: BatchRun; onback: () => void; onclose: () => void } =
    $props();
  const id = $props.id();

  const { rows, tally, rate, backends } = $derived(run.shown);
  const total = $derived(run.input.description.count);
  const counts = $derived<[string, number][]>([
    ...(run.model ? Object.entries(tally.labels) : []),
    ['declined', tally.declined],
    ['skipped', tally.skipped],
  ]);
  const speed = $derived(`${formatNumber(Number(rate.toPrecision(2)))} a second`);

  /** Takes the focus from a button that is about to go. */
  let title: HTMLElement;

  function cancel(): void {
    title.focus();
    run.cancel();
  }

  function resume(): void {
    title.focus();
    void run.start();
  }
</script>

<section
  class="panel stack"
  aria-labelledby={id}
  data-testid="run"
  data-phase={run.phase}
  data-finished={rows.length}
>
  <header class="spread">
    <div>
      <h2 {id} translate="no" tabindex="-1" bind:this={title}>{run.input.name}</h2>
      <p class="note">
        <span role="status">{PHASES[run.phase]}.</span>
        {#if run.phase === 'done'}{count(total, 'record')}, {speed}.{/if}
        {#if run.other}With {run.other.name}.{/if}
        {#if backends.length > 1}
          WebGPU failed, so WebAssembly took over.
        {:else if backends[0]}
          On {BACKEND_NAMES[backends[0]]}.
        {/if}
      </p>
    </div>
    <div class="controls">
      <button type="button" class="link" onclick={onback}>Change columns</button>
      <button type="button" class="link" onclick={onclose}>Open another file</button>
    </div>
  </header>

  {#if run.error}<p role="alert">The model could not run. {run.error}</p>{/if}
  {#if run.phase !== 'done'}
    <div class="spread">
      <div class="bar">
        <Progress
          label="{formatNumber(rows.length)} of {count(total, 'record')}"
          done={rows.length / total}
          detail={run.phase === 'running' && rate > 0
            ? `${speed}, ${timeLeft((total - rows.length) / rate)}`
            : ''}
        />
      </div>
      <div class="controls">
        {#if run.isActive}
          <button
            type="button"
            class="button small"
            aria-disabled={run.phase === 'starting'}
            onclick={() => run.togglePause()}
          >
            {run.phase === 'paused' ? 'Resume' : 'Pause'}
          </button>
          <button type="button" class="button small" onclick={cancel}>Cancel</button>
        {:else}
          <button type="button" class="button small" onclick={resume}>Analyze the rest</button>
        {/if}
      </div>
    </div>
  {/if}

  <dl>
    {#each counts as [label, number], at (at)}
      <div data-count={label}>
        <dt class="note">{outcomeName(label)}</dt>
        <dd>{formatNumber(number)}</dd>
      </div>
    {/each}
  </dl>
  <p class="note">
    These say how each text reads. They are about words, not people, and none is a diagnosis.
    {MISSES_THINGS}
  </p>
</section>

<style>
  .bar {
    flex: 1 1 16rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.75rem;
  }

  dt {
    overflow-wrap: anywhere;
  }

  dd {
    font: 500 1.625rem/1.2 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
