<script lang="ts">
  import type { SignId } from '../../analysis/signs.ts';
  import type { Tally } from '../../files/tally.ts';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import { labelName } from '../models/wording.ts';
  import { count, formatNumber } from '../result/wording.ts';

  const SIGNS_SHOWN = 6;

  interface Props {
    tally: Pick<Tally, 'scores' | 'signs'>;
    /** Of another model, which finds no signs. */
    labels: string[] | undefined;
  }

  const { tally, labels }: Props = $props();
  const id = $props.id();

  const ends = $derived((labels ?? ['not-depressive', 'depressive']).map(labelName));
  const tallest = $derived(Math.max(...tally.scores));
  const signs = $derived(
    (Object.entries(tally.signs) as [SignId, number][])
      .sort((a, b) => b[1] - a[1])
      .slice(0, SIGNS_SHOWN),
  );

  function describe(texts: number, bin: number): string {
    const edge = (at: number): string => (at / tally.scores.length).toFixed(2);
    return `${edge(bin)} to ${edge(bin + 1)}: ${count(texts, 'text')}`;
  }
</script>

<div class="pair">
  <section class="panel stack scores" aria-labelledby="{id}-scores" data-testid="score-chart">
    <h2 id="{id}-scores" class="eyebrow">
      Texts by {ends.length === 2 ? 'score' : 'the score of their best label'}
    </h2>
    <div class="plot">
      <p class="note top">{count(tallest, 'text')}</p>
      <ul class="columns">
        {#each tally.scores as texts, bin (bin)}
          <li
            class={{ high: bin >= tally.scores.length / 2, some: texts > 0 }}
            style:height="{(100 * texts) / tallest}%"
            title={describe(texts, bin)}
          >
            <span class="visually-hidden">{describe(texts, bin)}</span>
          </li>
        {/each}
      </ul>
      <p class="note axis">
        {#if ends.length === 2}<span>0 {ends[0]}</span><span>0.5</span><span>
            {ends[1]} 1
          </span>{:else}<span>0</span><span>0.5</span><span>1</span>{/if}
      </p>
    </div>
  </section>

  {#if !labels}<section class="panel stack" aria-labelledby="{id}-signs" data-testid="sign-chart">
      <h2 id="{id}-signs" class="eyebrow">Commonest signs, in texts</h2>
      {#if signs.length > 0}
        <ul class="bars">
          {#each signs as [sign, texts] (sign)}
            <li>
              <span>{SIGN_NAMES[sign]}</span><span>{formatNumber(texts)}</span>
              <span class="bar" style:width="{(100 * texts) / signs[0]![1]}%"></span>
            </li>
          {/each}
        </ul>
      {:else}
        <p class="note">No sign was described as the writer’s own, now.</p>
      {/if}
    </section>{/if}
</div>

<style>
  .scores {
    grid-template-rows: auto 1fr;
  }

  .plot {
    display: grid;
    grid-template-rows: auto minmax(8rem, 1fr) auto;
    font-variant-numeric: tabular-nums;
  }

  .columns {
    display: flex;
    gap: 2px;
    align-items: end;
    border-top: 1px dashed var(--line);
    border-bottom: 1px solid var(--edge);

    li {
      flex: 1;
      border-radius: 3px 3px 0 0;
      background: var(--edge);
    }

    .high {
      background: var(--accent);
    }

    .some {
      min-height: 2px;
    }
  }

  .top,
  .axis {
    font-size: var(--fine);
  }

  .axis {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    margin-top: 0.25rem;

    :last-child {
      text-align: end;
    }
  }

  .bars {
    display: grid;
    gap: 0.5rem;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;

    li {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0.125rem 0.5rem;
    }
  }

  .bar {
    grid-column: 1 / -1;
    min-width: 2px;
    height: 0.375rem;
    border-radius: 0.25rem;
    background: var(--accent);
  }

  @media (forced-colors: active) {
    .bar,
    .columns li {
      background: CanvasText;
    }
  }
</style>
