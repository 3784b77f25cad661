<script lang="ts">
  import type { Quote, Quotes } from './quotes.svelte.ts';
  import { formatDay } from './wording.ts';

  const { quotes }: { quotes: Quotes } = $props();
  const id = $props.id();

  let heading: HTMLElement;

  function leaveOut({ entry, sentence }: Quote): void {
    heading.focus();
    quotes.toggle(entry, sentence);
  }
</script>

<section class="panel stack" aria-labelledby={id} data-testid="printing">
  <h2 {id} tabindex="-1" bind:this={heading}>A summary for a clinician</h2>
  <p class="note">
    It has the charts for the dates chosen above, and only the sentences that you tick.
    {#if quotes.all.length === 0}None is ticked yet.{/if}
  </p>
  {#each quotes.all as quote (quote.sentence)}
    <div class="quote">
      <p translate="no"><span class="note">{formatDay(quote.date)}</span> {quote.text}</p>
      <button type="button" class="link" onclick={() => leaveOut(quote)}>Leave out</button>
    </div>
  {/each}
  <div>
    <button type="button" class="button small" onclick={() => print()}>Print the summary</button>
  </div>
</section>

<style>
  .quote {
    display: flex;
    gap: 1rem;
    align-items: baseline;
    justify-content: space-between;

    p {
      font-family: var(--serif);
      overflow-wrap: anywhere;
    }

    span {
      display: block;
      font-family: var(--sans);
    }
  }
</style>
