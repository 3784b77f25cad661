<script lang="ts">
  import { formatNumber } from '../result/wording.ts';
  import type { Evidence } from './evidence.svelte.ts';

  const AT_ONCE = 5;

  interface Props {
    /** Of the sign, to tell these links from those of other signs. */
    name: string;
    sentences: number[];
    evidence: Evidence;
  }

  const { name, sentences, evidence }: Props = $props();

  let wanted = $state(0);
  const from = $derived(wanted < sentences.length ? wanted : 0);
  const left = $derived(sentences.length - from - AT_ONCE);
</script>

<div role="group" aria-label="Where: {name}">
  <span aria-hidden="true">{sentences.length === 1 ? 'Sentence' : 'Sentences'}</span>
  {#each sentences.slice(from, from + AT_ONCE) as sentence (sentence)}
    <button
      type="button"
      aria-label="Show sentence {formatNumber(sentence + 1)}"
      aria-current={evidence.selection?.sentence === sentence}
      onclick={(event) => evidence.select(sentence, event.currentTarget)}
    >
      {formatNumber(sentence + 1)}
    </button>
  {/each}
  {#if sentences.length > AT_ONCE}
    <button type="button" class="more" onclick={() => (wanted = from + AT_ONCE)}>
      {left > 0 ? `${formatNumber(left)} more` : 'Back to first'}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
    color: var(--muted);
    font-size: var(--fine);
  }

  span {
    margin-right: 0.125rem;
  }

  button {
    min-width: 1.875rem;
    min-height: 1.875rem;
    padding: 0 0.4375rem;
    border: 1px solid var(--tint-line);
    border-radius: 0.5rem;
    background: var(--surface);
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;

    &:hover {
      background: var(--tint);
    }

    &[aria-current='true'] {
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .more {
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-decoration: underline;
  }
</style>
