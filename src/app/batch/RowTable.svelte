<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ModelInfo } from '../../engine/protocol.ts';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import { formatNumber } from '../result/wording.ts';
  import type { Finished } from './batch-run.svelte.ts';
  import RowEvidence from './RowEvidence.svelte';
  import { scoreOf } from './selection.ts';
  import { formatScore, outcomeName, reasonOf } from './wording.ts';

  /** In pixels. With the most records, the table stays under Firefox's tallest element. */
  const ROW_HEIGHT = 56;
  const ROWS_IN_VIEW = 8;
  /** Drawn above and below the view, so that Tab always has a next row to go to. */
  const SPARE_ROWS = 8;
  const EXCERPT_LENGTH = 160;

  interface Props {
    rows: Finished[];
    model: ModelInfo;
    labelledby: string;
    testid: string;
    /** When this changes, the table goes back to its top. More rows alone do not move it. */
    view: unknown;
    /** What to say in place of a row’s result. */
    describe?: (row: Finished) => string;
    /** What comes above the table. */
    children: Snippet;
  }

  const { rows, model, labelledby, testid, view, describe, children }: Props = $props();

  let scroller = $state<HTMLElement>();
  let scrollTop = $state(0);
  let opened = $state.raw<{ row: Finished; from: HTMLElement }>();

  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / ROW_HEIGHT), rows.length) - SPARE_ROWS),
  );
  const drawn = $derived(rows.slice(first, first + ROWS_IN_VIEW + 2 * SPARE_ROWS));

  $effect(() => {
    void view;
    scroller?.scrollTo({ top: 0 });
    scrollTop = 0;
  });

  function close(): void {
    (opened?.from.isConnected ? opened.from : scroller)?.focus();
    opened = undefined;
  }

  function detailOf({ record, outcome, signs }: Finished): string {
    const found = reasonOf(outcome) ?? signs.map((sign) => SIGN_NAMES[sign]).join(', ');
    return [record.date?.slice(0, 10), record.author, found].filter(Boolean).join(' · ');
  }
</script>

<section class="panel stack" aria-labelledby={labelledby} data-testid={testid}>
  {@render children()}
  {#if rows.length > 0}
    <div
      class="scroller"
      tabindex="-1"
      style:max-height="{(ROWS_IN_VIEW + 0.5) * ROW_HEIGHT}px"
      bind:this={scroller}
      onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
    >
      <table aria-labelledby={labelledby} aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex="1">
            <th class="number">No.</th><th>Text</th><th class="result">Result</th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden="true" style:height="{first * ROW_HEIGHT}px"></tr>
          {#each drawn as row, at (row.index)}
            {const score = $derived(scoreOf(row))}
            {const text = $derived(
              'text' in row.record ? row.record.text.slice(0, EXCERPT_LENGTH).trim() : '',
            )}
            <tr
              class={['row', { opened: opened?.row === row }]}
              aria-rowindex={first + at + 2}
              data-label={row.outcome.label}
              data-score={score}
              style:height="{ROW_HEIGHT}px"
            >
              <td class="number note">{formatNumber(row.index + 1)}</td>
              <td>
                <button
                  type="button"
                  translate="no"
                  aria-expanded={opened?.row === row}
                  onclick={({ currentTarget: from }) => (opened = { row, from })}
                >
                  <span class={{ note: !text }}>{text || 'No text'}</span>
                  <span class="detail">{detailOf(row)}</span>
                </button>
              </td>
              <td>
                <span class={{ marked: row.outcome.label === 'depressive' && !describe }}>
                  {describe?.(row) ?? outcomeName(row.outcome.label)}
                </span>
                <span class="detail">{score === null ? '' : `Score ${formatScore(score)}`}</span>
              </td>
            </tr>
          {/each}
          <tr
            aria-hidden="true"
            style:height="{(rows.length - first - drawn.length) * ROW_HEIGHT}px"
          ></tr>
        </tbody>
      </table>
    </div>
  {:else}
    <p class="note">None.</p>
  {/if}
</section>

{#if opened}
  {#key opened}<RowEvidence row={opened.row} {model} onclose={close} />{/key}
{/if}

<style>
  .scroller {
    overflow-y: auto;
    overflow-anchor: none;
    border: 1px solid var(--line);
    border-radius: 0.625rem;
    scroll-padding-top: 2.25rem;
    isolation: isolate;
  }

  table {
    table-layout: fixed;
  }

  th {
    position: sticky;
    top: 0;
    height: 2.25rem;
    background: var(--sunken);
  }

  th,
  td {
    padding: 0 0.625rem;
  }

  .number {
    width: 4.75rem;

    @media (width < 36rem) {
      display: none;
    }
  }

  .result {
    width: 8.25rem;
  }

  .row {
    box-shadow: inset 0 -1px var(--line);

    &:hover,
    &.opened {
      background: var(--tint);
    }
  }

  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }

  /* In pixels, since every row must keep its height at any text size. */
  span {
    display: block;
    overflow: hidden;
    line-height: 23px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .marked {
    color: var(--accent);
    font-weight: 600;
  }

  .detail {
    color: var(--muted);
    font-size: var(--fine);
  }
</style>
