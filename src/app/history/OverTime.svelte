<script lang="ts">
  import type { DayRange } from '../../analysis/history.ts';
  import type { SignId } from '../../analysis/signs.ts';
  import { type Period, type Unit, UNITS } from '../../analysis/timeline.ts';
  import Choice from '../batch/Choice.svelte';
  import { MISSES_THINGS } from '../result/wording.ts';
  import Chart from './Chart.svelte';
  import type { Exploring } from './exploring.svelte.ts';
  import { describeSpan, entries, UNIT_NAMES } from './wording.ts';

  const ENDS = [
    ['from', 'From'],
    ['to', 'To'],
  ] as const;

  const { exploring, onselect }: { exploring: Exploring; onselect: () => void } = $props();
  const id = $props.id();

  const { range, timeline, summary, period, sign, inRange, posts } = $derived(exploring);
  const unscored = $derived(inRange.length - posts.length);
  const undated = $derived(posts.filter(({ date }) => !date).length);
  const hasRange = $derived(Boolean(range.from || range.to));

  function limit(change: Partial<DayRange>): void {
    exploring.range = { ...range, ...change };
  }

  function select(period: Period | undefined, sign: SignId | undefined): void {
    exploring.focus = { kind: 'chart', start: period?.start, sign };
    onselect();
  }
</script>

<section class="panel stack" aria-labelledby={id} data-testid="over-time" data-posts={posts.length}>
  <header class="spread">
    <div>
      <h2 {id}>Over time</h2>
      <p class="note" role="status">{describeSpan(summary)}</p>
    </div>
    <div class="controls">
      {#each ENDS as [end, label] (end)}
        <label class="field">
          {label}
          <input
            type="date"
            max="9999-12-31"
            value={range[end]}
            onchange={({ currentTarget }) => limit({ [end]: currentTarget.value })}
          />
        </label>
      {/each}
      <Choice
        label="By"
        options={UNITS}
        names={UNIT_NAMES}
        value={exploring.unit}
        onchoose={(unit?: Unit) => (exploring.unit = unit!)}
      />
      <button
        type="button"
        class="button small"
        aria-disabled={!hasRange}
        onclick={() => limit({ from: '', to: '' })}
      >
        All dates
      </button>
    </div>
  </header>

  {#if timeline.periods.length > 0}
    <Chart {timeline} {summary} {period} {sign} onselect={select} />
    <p class="note">Choose a sign, a cell or a dot to see its sentences. A gap has no entries.</p>
  {:else if range.to && range.from > range.to}
    <p>The range ends before it starts.</p>
  {:else if hasRange}
    <p>No entry in this range has a score.</p>
  {:else if undated > 0}
    <p>A chart needs dates. Open the file again, and choose the column that holds them.</p>
  {/if}
  <p class="note">
    {#if unscored > 0}Not counted, as too short, too long or not English: {entries(unscored)}.{/if}
    {#if undated > 0}Counted but not charted, for having no date: {entries(undated)}.{/if}
    This is how the words read, not how anyone is, and it is no diagnosis. {MISSES_THINGS}
  </p>
</section>

<style>
  .controls {
    flex: 0 1 38rem;

    > :global(.field) {
      flex: 1 1 8rem;
    }
  }
</style>
