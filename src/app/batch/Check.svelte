<script lang="ts">
  import { onMount } from 'svelte';
  import { labelName } from '../models/wording.ts';
  import { count, formatNumber } from '../result/wording.ts';
  import type { BatchRun, Finished } from './batch-run.svelte.ts';
  import { Checking } from './checking.svelte.ts';
  import Choice from './Choice.svelte';
  import RowTable from './RowTable.svelte';
  import { scoreOf } from './selection.ts';
  import Ticks from './Ticks.svelte';

  const { run }: { run: BatchRun } = $props();
  const id = $props.id();

  const checking = new Checking(() => run);
  const { labelColumns } = $derived(run.input.description);
  const [no, yes] = $derived(run.model!.labels ?? ['not-depressive', 'depressive']) as [
    string,
    string,
  ];
  const { counts, rates, checked, errors, threshold } = $derived(checking);
  const measures = $derived([
    ['Accuracy', rates.accuracy],
    ['Precision', rates.precision],
    ['Recall', rates.recall],
    ['F1', rates.f1],
    ['AUC', checking.auc],
  ] as const);
  const hasMeasures = $derived(checking.positives.length > 0 && checked.length > 0);

  onMount(() => void checking.choose(labelColumns.guess));
</script>

<section class="panel stack" aria-labelledby={id} data-testid="check">
  <div>
    <h2 {id}>Check it on my data</h2>
    <p class="note">If a column holds true labels, see how often the model agrees with it.</p>
  </div>
  <div class="controls">
    <Choice
      label="True labels"
      none="None"
      options={labelColumns.all}
      value={checking.column}
      onchoose={(column?: string) => void checking.choose(column)}
    />
    {#if checking.values.length > 0}
      <Ticks
        legend="Which values mean {yes}?"
        options={checking.values}
        ticked={checking.positives}
        onchange={(values: string[]) => (checking.positives = values)}
      />
    {/if}
  </div>

  {#if hasMeasures}
    <div class="pair">
      <table data-testid="measures">
        <thead><tr><th>Measure</th><th>Value</th><th>95% interval</th></tr></thead>
        <tbody>
          {#each measures as [name, estimate] (name)}
            <tr>
              <th scope="row">{name}</th>
              <td class="value">{estimate?.value.toFixed(3) ?? 'Undefined'}</td>
              <td>{estimate && `${estimate.low.toFixed(3)} to ${estimate.high.toFixed(3)}`}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <div class="stack">
        <div class="threshold">
          <label for="{id}-threshold">Threshold</label>
          <input
            id="{id}-threshold"
            type="range"
            min="0.01"
            max="0.99"
            step="0.01"
            bind:value={checking.threshold}
          />
          <span class="value">{threshold.toFixed(2)}</span>
        </div>
        <table data-testid="confusion">
          <thead><tr><th>True label</th><th>Read as {yes}</th><th>Read as not</th></tr></thead>
          <tbody>
            <tr>
              <th scope="row">{labelName(yes)}</th>
              <td class="value right">{formatNumber(counts.truePositive)}</td>
              <td class="value">{formatNumber(counts.falseNegative)}</td>
            </tr>
            <tr>
              <th scope="row">{labelName(no)}</th>
              <td class="value">{formatNumber(counts.falsePositive)}</td>
              <td class="value right">{formatNumber(counts.trueNegative)}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </div>
    <p class="note">
      On {count(checked.length, 'record')}, leaving out {formatNumber(
        run.input.description.count - checked.length,
      )} with no score or no label. A score at or over the threshold counts as {yes}, here only. A
      threshold tuned on these records will do less well on others.
    </p>
  {/if}
</section>

{#if hasMeasures}
  <RowTable
    rows={errors}
    model={run.model!}
    labelledby="{id}-errors"
    testid="errors"
    view={errors}
    describe={(row: Finished) => (scoreOf(row)! >= threshold ? 'False alarm' : 'Missed')}
  >
    <h2 id="{id}-errors" class="eyebrow">{count(errors.length, 'error')} at this threshold</h2>
  </RowTable>
{/if}

<style>
  th,
  td {
    padding: 0.375rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  th:first-child {
    padding-inline-start: 0;
  }

  .value {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .right {
    background: var(--tint);
  }

  .threshold {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    font-size: var(--small);
    font-weight: 600;

    input {
      flex: 1;
      min-width: 0;
      height: 2rem;
    }
  }
</style>
