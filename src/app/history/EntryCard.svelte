<script lang="ts">
  import type { SignId } from '../../analysis/signs.ts';
  import { formatScore, reasonOf } from '../batch/wording.ts';
  import { describeSign } from '../evidence/findings.ts';
  import { excerpt, LABEL_NAMES } from '../result/wording.ts';
  import { type Read, sentencesOf, tellingSentences } from './entry.ts';
  import type { Quotes } from './quotes.svelte.ts';
  import { formatDay } from './wording.ts';

  const SENTENCES = { atFirst: 4, more: 100 };
  const EXCERPT_LENGTH = 2000;

  interface Props {
    read: Read;
    /** The signs whose sentences are shown first, if not all. */
    signs: readonly SignId[] | undefined;
    quotes: Quotes;
    onremove: () => void;
  }

  const { read, signs, quotes, onremove }: Props = $props();

  const { entry, outcome, post } = $derived(read);
  const all = $derived(sentencesOf(read));
  let opened = $state(0);
  const shown = $derived(
    opened > 0 ? all.slice(0, opened) : tellingSentences(read, signs).slice(0, SENTENCES.atFirst),
  );
  const hasMore = $derived(shown.length < all.length);
</script>

<li data-label={outcome.label}>
  <div class="spread">
    <h3>
      {formatDay(entry.date)}
      <span class="note">
        {LABEL_NAMES[outcome.label === 'skipped' ? 'declined' : outcome.label]}, {post
          ? formatScore(post.score)
          : reasonOf(outcome)}
      </span>
    </h3>
    <div class="controls">
      {#if hasMore || opened > 0}
        <button
          type="button"
          class="link"
          onclick={() => (opened = hasMore ? opened + SENTENCES.more : 0)}
        >
          {hasMore ? 'Show more' : 'Show less'}
        </button>
      {/if}
      <button type="button" class="link" onclick={onremove}>Remove</button>
    </div>
  </div>
  {#each shown as sentence (sentence)}
    <label>
      <input
        type="checkbox"
        checked={quotes.has(sentence)}
        onchange={() => quotes.toggle(entry, sentence)}
      />
      <span>
        <span class="words" translate="no">
          {excerpt(entry.text.slice(sentence.start, sentence.end), EXCERPT_LENGTH)}
        </span>
        {#if sentence.signs.length > 0}
          <span class="signs">{sentence.signs.map(describeSign).join(' · ')}</span>
        {/if}
      </span>
    </label>
  {:else}
    <p class="words" translate="no">{excerpt(entry.text, EXCERPT_LENGTH)}</p>
  {/each}
</li>

<style>
  li {
    display: grid;
    gap: 0.375rem;
    padding-block: 0.5rem 0.875rem;
    border-top: 1px solid var(--line);

    .spread {
      row-gap: 0;
    }
  }

  h3 {
    font-size: 0.9375rem;

    span {
      margin-inline-start: 0.375rem;
      font-weight: 400;
    }
  }

  label {
    display: flex;
    gap: 0.625rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    margin: 0.1875rem 0;
  }

  .words {
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }

  .signs {
    display: block;
    color: var(--accent);
    font-size: var(--fine);
  }
</style>
