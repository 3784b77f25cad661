<script lang="ts">
  import type { Region } from '../help/region.svelte.ts';
  import type { BatchRun } from './batch-run.svelte.ts';
  import Charts from './Charts.svelte';
  import Check from './Check.svelte';
  import Download from './Download.svelte';
  import Mentions from './Mentions.svelte';
  import Records from './Records.svelte';
  import RunStatus from './RunStatus.svelte';

  interface Props {
    run: BatchRun;
    region: Region;
    onback: () => void;
    onclose: () => void;
  }

  const { run, region, onback, onclose }: Props = $props();
  const { rows, tally } = $derived(run.shown);
  const labels = $derived(run.model?.labels);
  const canCheck = $derived(
    (labels?.length ?? 2) === 2 && run.input.description.labelColumns.all.length > 0,
  );
</script>

<RunStatus {run} {onback} {onclose} />
{#if rows.length > 0}
  {#if tally.mentions > 0}<Mentions mentions={tally.mentions} {region} />{/if}
  {#if tally.analysed > 0}<Charts {tally} {labels} />{/if}
  <Records {run} />
  <Download {run} />
  {#if !run.isActive && tally.analysed > 0 && canCheck}
    <Check {run} />
  {/if}
{/if}
