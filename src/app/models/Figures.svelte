<script lang="ts">
  import { formatMegabytes } from '../result/wording.ts';
  import type { Figures } from './catalogue.ts';

  const { figures }: { figures: Figures } = $props();

  const rows = $derived([
    ['Size', `${formatMegabytes(figures.bytes)} MB`],
    ['Accuracy', `${(100 * figures.pirina.accuracy).toFixed(1)}%`],
    ['False alarms', `${(100 * figures.ordinary.flagged).toFixed(1)}%`],
  ]);
</script>

<dl>
  {#each rows as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.875rem;
    font-size: var(--small);
  }

  dt {
    color: var(--muted);
    font-size: var(--fine);
  }

  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
