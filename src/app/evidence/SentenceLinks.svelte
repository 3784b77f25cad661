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
  <span aria-hidden="true">{sentences.length === 1 ? 'In sentence' : 'In sentences'}</span>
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
    align-items: center;
    color: var(--muted);
    font-size: var(--fine);
  }

  span {
    margin-right: 0.1875rem;
  }

  /* Drawn as links: a row of numbered boxes beside a sign would look like a rating. */
  button {
    min-width: 1.625rem;
    min-height: 2rem;
    padding: 0 0.3125rem;
    border: 0;
    border-radius: 0.375rem;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 0.2em;
    cursor: pointer;

    &:hover,
    &[aria-current='true'] {
      background: var(--tint);
    }
  }

  .more {
    font-weight: 400;
  }
</style>
