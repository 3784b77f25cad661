<script lang="ts">
  import type { Summary } from '../../analysis/history.ts';
  import type { SignId } from '../../analysis/signs.ts';
  import { type Period, periodNear, type Timeline } from '../../analysis/timeline.ts';
  import { formatScore } from '../batch/wording.ts';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import { formatNumber } from '../result/wording.ts';
  import { cells, scoreDots, scoreLine, shadedCells, SHADES } from './shapes.ts';
  import { entries, formatPeriod } from './wording.ts';

  /** With more columns, the gaps between cells and the line between dots are only noise. */
  const MOST_ROOMY_COLUMNS = 130;

  interface Props {
    timeline: Timeline;
    summary: Summary;
    period?: Period | undefined;
    sign?: SignId | undefined;
    /** Without it, the chart is only a picture. */
    onselect?: (period: Period | undefined, sign: SignId | undefined) => void;
  }

  const { timeline, summary, period, sign, onselect }: Props = $props();

  const { unit, columns, periods } = $derived(timeline);
  const signs = $derived((Object.keys(SIGN_NAMES) as SignId[]).filter((id) => summary.signs[id]));
  const written = $derived(cells(periods));
  const scores = $derived(periods.map(({ score }) => score).sort((a, b) => a - b));

  function periodAt({ currentTarget, clientX }: MouseEvent): Period {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return periodNear(timeline, (clientX - left) / width);
  }

  function explain(event: MouseEvent, id?: SignId): void {
    const { start, posts, score, signs } = periodAt(event);
    const found = id ? `${signs[id] ?? 0} of` : `mean score ${formatScore(score)} over`;
    const title = `${formatPeriod(start, unit)}: ${found} ${entries(posts)}`;
    (event.currentTarget as HTMLElement).title = title;
  }
</script>

{#snippet plot(id: SignId | undefined, label: string)}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (a keyboard has the signs' buttons and the slider) -->
  <div
    class={id ? 'strip' : 'scores'}
    role="img"
    aria-label={label}
    onclick={(event) => onselect?.(periodAt(event), id)}
    onmousemove={(event) => explain(event, id)}
  >
    <svg viewBox="0 0 {columns} 1" preserveAspectRatio="none" aria-hidden="true">
      {#if id}
        <path class="cell written" d={written} />
        {#each shadedCells(timeline, id) as d, shade (shade)}
          <path class="cell shade" style:--share={(shade + 1) / SHADES} {d} />
        {/each}
      {:else}
        <path class="middle" d="M0 0.5H{columns}" />
        <path class="line" d={scoreLine(timeline)} />
        <path class="dots" d={scoreDots(timeline)} />
      {/if}
      {#if period && (!sign || sign === id)}<path class="chosen" d={cells([period])} />{/if}
    </svg>
  </div>
{/snippet}

{#snippet name(id: SignId)}
  <span>{SIGN_NAMES[id]}</span>
  <span class="total">{formatNumber(summary.signs[id]!)}</span>
{/snippet}

{#snippet axis()}
  <p class="axis">
    <span>{formatPeriod(periods[0]!.start, unit)}</span>
    {#if periods.length > 1}<span>{formatPeriod(periods.at(-1)!.start, unit)}</span>{/if}
  </p>
{/snippet}

<div class={['chart', { dense: columns > MOST_ROOMY_COLUMNS, live: onselect }]}>
  <div class="row" data-score={summary.score}>
    <div class="about">
      <h3>Score over time</h3>
      <p class="note">
        Each dot is a {unit}’s mean, from 0 to 1. Above the dashed line, it reads as depressive
        language.
      </p>
    </div>
    <div>
      {@render plot(
        undefined,
        `Mean score by ${unit}, between ${formatScore(scores[0]!)} and ${formatScore(scores.at(-1)!)}`,
      )}
      {@render axis()}
    </div>
  </div>

  <div class="row heading">
    <h3>Signs, in entries</h3>
    <p class="axis key">
      Share of a {unit}’s entries: none
      <svg viewBox="0 0 {SHADES + 1} 1" aria-hidden="true">
        <rect class="written" width="1" height="1" />
        {#each { length: SHADES }, shade (shade)}
          <rect
            class="shade"
            style:--share={(shade + 1) / SHADES}
            x={shade + 1}
            width="1"
            height="1"
          />
        {/each}
      </svg>
      all
    </p>
  </div>
  {#each signs as id (id)}
    <div class="row" data-sign={id} data-entries={summary.signs[id]}>
      {#if onselect}
        <button
          type="button"
          class="name"
          aria-pressed={sign === id}
          onclick={() => onselect(undefined, sign === id ? undefined : id)}
        >
          {@render name(id)}
        </button>
      {:else}
        <p class="name">{@render name(id)}</p>
      {/if}
      {@render plot(id, `${SIGN_NAMES[id]}, by ${unit}`)}
    </div>
  {:else}
    <p class="note">No sign was described as the writer’s own, now.</p>
  {/each}
  {#if signs.length > 0}<div class="row"><span></span>{@render axis()}</div>{/if}
</div>

<style>
  .chart {
    container-type: inline-size;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 1rem;
    align-items: center;
    break-inside: avoid;

    @container (width >= 34rem) {
      grid-template-columns: 15.5rem minmax(0, 1fr);
    }
  }

  h3 {
    font-size: 0.9375rem;
  }

  .about {
    align-self: start;
    margin-bottom: 0.5rem;
  }

  .heading {
    margin-block: 1.25rem 0.375rem;
  }

  .name {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: 1.625rem;
    padding: 0;
    border: 0;
    background: none;
    font-size: var(--small);
    line-height: 1.2;
    text-align: start;

    &[aria-pressed='true'] {
      color: var(--accent);
      font-weight: 600;
    }
  }

  .total,
  .axis {
    color: var(--muted);
    font-size: var(--fine);
    font-variant-numeric: tabular-nums;
  }

  .live :is(.name, .strip, .scores) {
    cursor: pointer;
  }

  .live .name:hover :first-child {
    text-decoration: underline;
  }

  .axis {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }

  .key {
    justify-content: start;

    svg {
      flex: none;
      width: 3.75rem;
      height: 0.75rem;
    }
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .strip {
    height: 1.5rem;
  }

  .scores {
    height: 9rem;
    margin-bottom: 0.25rem;
    padding-block: 0.375rem;
    border-block: 1px solid var(--line);
  }

  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  .written {
    fill: var(--sunken);
  }

  .shade {
    color: color-mix(in oklab, var(--accent) calc(15% + 85% * var(--share)), var(--sunken));
    fill: currentcolor;
  }

  .cell {
    stroke: var(--surface);
  }

  .middle {
    stroke: var(--edge);
    stroke-dasharray: 4 4;
  }

  .line {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
    opacity: 0.5;
  }

  .dots {
    stroke: var(--accent);
    stroke-width: 6;
    stroke-linecap: round;
  }

  .chosen {
    stroke: var(--highlight-line);
    stroke-width: 2;
  }

  .dense {
    .cell {
      stroke: none;
    }

    /* A cell may be thinner than a pixel. */
    .shade.cell {
      stroke: currentcolor;
      stroke-width: 0.5;
    }

    .line {
      display: none;
    }

    .dots {
      stroke-width: 3;
    }
  }

  @media print {
    .name {
      min-height: 1.25rem;
      font-size: var(--fine);
    }

    .strip {
      height: 1.125rem;
    }

    .scores {
      height: 6.5rem;
    }
  }
</style>
