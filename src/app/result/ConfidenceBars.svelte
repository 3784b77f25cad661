<script lang="ts">
  import { LABEL_NAMES, percentages } from './wording.ts';

  /** Undertone's score, or a bar for each of another model's labels. */
  const props: { score: number } | { bars: { name: string; percent: number }[] } = $props();

  const bars = $derived.by(() => {
    if ('bars' in props) return props.bars;
    const shares = percentages(props.score);
    return [
      { name: LABEL_NAMES.depressive, percent: shares.depressive },
      { name: LABEL_NAMES['not-depressive'], percent: shares.other },
    ];
  });
</script>

<ul aria-label="Confidence">
  {#each bars as { name, percent }, at (at)}
    <li class={{ leads: percent > 50 }}>
      <span>{name}</span>
      <span class="track">
        <svg aria-hidden="true" style:translate="{percent - 100}%">
          <rect width="100%" height="100%" rx="4" />
        </svg>
      </span>
      <span class="percent">{percent}%</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr) 2.25rem;
    gap: 0.5rem 0.75rem;
    font-size: var(--small);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    color: var(--muted);
    fill: var(--edge);
  }

  .leads {
    color: var(--ink);
    fill: var(--accent);
  }

  .track {
    overflow: hidden;
    border-radius: 4px;
    background: var(--sunken);
  }

  /* It slides, since a changing width would lay the page out again for every frame. */
  svg {
    display: block;
    width: 100%;
    height: 8px;
    transition: translate 200ms ease-out;
  }

  .percent {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
