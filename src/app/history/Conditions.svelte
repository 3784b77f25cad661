<script lang="ts">
  import { onDestroy } from 'svelte';
  import {
    CONDITION_IDS,
    type ConditionId,
    POSTS,
    type Signal,
  } from '../../analysis/conditions.ts';
  import { formatScore } from '../batch/wording.ts';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import { MISSES_THINGS } from '../result/wording.ts';
  import { SITE } from '../site.ts';
  import { Comparison } from './comparison.svelte.ts';
  import type { Scored } from './entry.ts';
  import type { Exploring } from './exploring.svelte.ts';
  import { entries, FORUM_NAMES } from './wording.ts';

  interface Props {
    exploring: Exploring;
    /** The hash of the weights that read the entries. */
    encoder: string;
    onselect: () => void;
  }

  const { exploring, encoder, onselect }: Props = $props();
  const id = $props.id();

  const comparison = new Comparison(SITE.base);
  const { state: status } = $derived(comparison);
  const hasEnough = $derived(exploring.scored.length >= POSTS.fewest);
  let isWanted = $state(false);

  const compare = (): void => void comparison.run(exploring.scored, encoder);

  $effect(() => (isWanted && hasEnough ? compare() : comparison.close()));
  onDestroy(() => comparison.close());

  function showEntries(condition: ConditionId, { signs, posts }: Signal, scored: Scored[]): void {
    const title = `${FORUM_NAMES[condition]}: what raised the signal`;
    exploring.focus = { kind: 'signal', title, signs, entries: posts.map((at) => scored[at]!) };
    onselect();
  }
</script>

<section class="panel stack" aria-labelledby={id} data-testid="conditions">
  <h2 {id}>Resemblance to communities’ writing</h2>
  <p class="note">
    This compares the signs in these entries with the writing on forums about nine conditions. It
    was trained and tested on histories assembled from those forums’ posts, never on patients. It
    cannot tell whether anyone has a condition, and it is never printed.
  </p>
  <label class="tick">
    <input type="checkbox" bind:checked={isWanted} />
    Show condition signals
  </label>
  {#if isWanted}
    {#if !hasEnough}
      <p role="status">
        This needs {entries(POSTS.fewest)} with a score, and has {exploring.scored.length}.
      </p>
    {:else if status.phase === 'working'}
      <p class="note" role="status">Comparing…</p>
    {:else if status.phase === 'failed'}
      <p role="alert">{status.message}</p>
      <div><button type="button" class="button small" onclick={compare}>Try again</button></div>
    {:else}
      <ul>
        {#each CONDITION_IDS as condition (condition)}
          {const signal = $derived(status.signals[condition])}
          <li data-condition={condition} data-score={signal?.score}>
            <div class="spread">
              <h3>{FORUM_NAMES[condition]}</h3>
              {#if signal}
                <p class={['verdict', { resembles: signal.resembles }]}>
                  {signal.resembles ? 'Resembles' : 'No clear resemblance'}, {formatScore(
                    signal.score,
                  )}
                </p>
              {:else}
                <p class="verdict">Not reliable enough</p>
              {/if}
            </div>
            {#if condition === 'eating' && signal?.resembles}
              <p class="note">Ordinary writing about fitness or dieting often raises this one.</p>
            {/if}
            {#if signal && signal.posts.length > 0}
              <details open={signal.resembles}>
                <summary class="note">What raised it</summary>
                <p class="note">{signal.signs.map((sign) => SIGN_NAMES[sign]).join(' · ')}</p>
                <button
                  type="button"
                  class="link"
                  onclick={() => showEntries(condition, signal, status.scored)}
                >
                  Show the {entries(signal.posts.length)} behind it
                </button>
              </details>
            {/if}
          </li>
        {/each}
      </ul>
      <p class="note">
        A number, from 0 to 1, is not the chance of having anything, and a low one rules nothing
        out. “Resembles” needs a number that ordinary writing seldom reaches, which differs by
        forum. Conditions share signs, so one is easily taken for another.
        {#if status.scored.length > POSTS.most}
          Each is for the stretch of up to {entries(POSTS.most)} that is most alike.
        {/if}
        {MISSES_THINGS}
      </p>
    {/if}
  {/if}
</section>

<style>
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);

    .spread {
      row-gap: 0;
    }
  }

  h3,
  .verdict {
    font-size: var(--small);
  }

  .verdict {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .resembles {
    color: var(--accent);
    font-weight: 600;
  }

  summary {
    min-height: 1.5rem;
    cursor: pointer;
  }

  @media print {
    section {
      display: none !important;
    }
  }
</style>
