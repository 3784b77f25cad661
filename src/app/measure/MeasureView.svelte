<script lang="ts">
  import Progress from '../result/Progress.svelte';
  import type { ViewProps } from '../views.ts';
  import { JOBS } from './jobs.ts';
  import { Measurement } from './measurement.svelte.ts';

  // eslint-disable-next-line no-empty-pattern -- every view is given them, and this one needs none
  const {}: ViewProps = $props();

  const measurement = new Measurement();
  const { figures, isRunning, error } = $derived(measurement);

  function toggle(): void {
    if (isRunning) measurement.stop();
    else void measurement.start();
  }
</script>

<h1>Measure this device</h1>
<p class="lead">
  See how fast Undertone reads here. It uses invented texts, and sends no figure anywhere.
</p>

<section class="panel" aria-label="Timings">
  <div class="actions">
    <button type="button" class={['button', { primary: !isRunning }]} onclick={toggle}>
      {isRunning ? 'Stop' : 'Measure'}
    </button>
    <p class="note">
      It takes about 15 seconds. Keep this tab in front. With a graphics processor, it downloads 7
      MB more.
    </p>
  </div>
  <dl data-testid="timings" aria-live="polite">
    {#each JOBS as job, at (job)}
      <div>
        <dt>{job}</dt>
        {#if figures[at]}
          <dd class="value">{figures[at].value}</dd>
          <dd class="note">{figures[at].note}</dd>
        {:else}
          <dd class="value waiting">–</dd>
        {/if}
      </div>
    {/each}
  </dl>
  {#if error}<p role="alert">The model could not run. {error}</p>{/if}
  {#if isRunning}<Progress label="Measuring" done={figures.length / JOBS.length} />{/if}
</section>

<style>
  .lead {
    margin-block: 0.375rem var(--inset);
    color: var(--muted);
  }

  section,
  dl {
    display: grid;
    gap: 1.25rem;
  }

  dl {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));

    div {
      min-height: 5.5rem;
    }
  }

  dt {
    font-size: var(--small);
    font-weight: 600;
  }

  .value {
    margin-block: 0.25rem;
    font: 500 1.625rem/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .waiting {
    color: var(--muted);
  }

  .actions {
    display: flex;
    gap: 1rem;
    align-items: center;
    padding-bottom: 1.25rem;
    border-bottom: 1px solid var(--line);
  }

  button {
    flex: 0 0 6.5rem;
  }
</style>
