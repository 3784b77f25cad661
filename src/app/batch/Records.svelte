<script lang="ts">
  import type { SignId } from '../../analysis/signs.ts';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import { formatNumber } from '../result/wording.ts';
  import type { BatchRun } from './batch-run.svelte.ts';
  import Choice from './Choice.svelte';
  import RowTable from './RowTable.svelte';
  import { select, type Selection } from './selection.ts';
  import { outcomeName } from './wording.ts';

  const ORDERS = { file: 'As in the file', highest: 'Highest score', lowest: 'Lowest score' };

  const { run }: { run: BatchRun } = $props();
  const id = $props.id();

  const selection = $state<Selection>({ order: 'file', onlyMentions: false });
  const rows = $derived(select(run.shown.rows, selection));
  const labels = $derived([
    ...new Set([...Object.keys(run.shown.tally.labels), 'declined', 'skipped']),
  ]);
  const signs = $derived(
    (Object.keys(SIGN_NAMES) as SignId[]).filter((sign) => run.shown.tally.signs[sign]),
  );
</script>

<RowTable
  {rows}
  model={run.model!}
  labelledby={id}
  view={JSON.stringify(selection)}
  testid="records"
>
  <header class="spread">
    <h2 {id} class="eyebrow">Records</h2>
    <p class="note">{formatNumber(rows.length)} of {formatNumber(run.shown.rows.length)} shown</p>
  </header>
  <div class="controls">
    <Choice
      label="Result"
      none="Any"
      options={labels}
      names={Object.fromEntries(labels.map((label) => [label, outcomeName(label)]))}
      value={selection.label}
      onchoose={(label: Selection['label']) => (selection.label = label)}
    />
    {#if !run.other}<Choice
        label="Sign"
        none="Any"
        options={signs}
        names={SIGN_NAMES}
        value={selection.sign}
        onchoose={(sign?: SignId) => (selection.sign = sign)}
      />{/if}
    <Choice
      label="Order"
      options={Object.keys(ORDERS) as Selection['order'][]}
      names={ORDERS}
      value={selection.onlyMentions ? 'file' : selection.order}
      isDisabled={selection.onlyMentions}
      onchoose={(order?: Selection['order']) => (selection.order = order!)}
    />
    {#if run.shown.tally.mentions > 0}
      <label class="tick">
        <input type="checkbox" bind:checked={selection.onlyMentions} />
        Only mentions of suicide or self-harm
      </label>
    {/if}
  </div>
</RowTable>
