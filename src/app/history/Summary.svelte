<script lang="ts">
  import Chart from './Chart.svelte';
  import type { Exploring } from './exploring.svelte.ts';
  import type { Quotes } from './quotes.svelte.ts';
  import { describeSpan, formatDay } from './wording.ts';

  interface Props {
    exploring: Exploring;
    quotes: Quotes;
    /** A line for the top of the page, such as that the entries are invented. */
    caveat: string | undefined;
  }

  const { exploring, quotes, caveat }: Props = $props();

  const { summary, timeline } = $derived(exploring);
</script>

<article class="history-summary" data-testid="summary">
  <header>
    <h2>A summary of my writing</h2>
    <p>{describeSpan(summary)}. {caveat}</p>
  </header>
  {#if timeline.periods.length > 0}<Chart {timeline} {summary} />{/if}
  {#if quotes.all.length > 0}
    <h3>In my own words</h3>
    {#each quotes.all as { sentence, date, text } (sentence)}
      <figure>
        <figcaption class="note">{formatDay(date)}</figcaption>
        <blockquote translate="no">{text}</blockquote>
      </figure>
    {/each}
  {/if}
  <p class="note">
    <strong>For the clinician.</strong> Undertone, a small language model, made this from the entries’
    wording. It is not a diagnosis, a screening test or a measure of severity, and has not been tested
    on patients. A sign is counted where a sentence reads as the writer’s own and current. The model makes
    mistakes both ways, and cannot see what was not written. Thoughts of suicide and self-harm are not
    charted, so please ask about them directly.
  </p>
</article>

<style>
  article {
    display: none;
  }

  @media print {
    article {
      display: block;
    }

    /* While the view is open, the summary is all that prints, by the button or from the menu. */
    :global(body:has(.history-summary):not(:has([hidden] .history-summary))) {
      background: none;

      :global(:not(:has(.history-summary), .history-summary, .history-summary *)) {
        display: none !important;
      }
    }
  }

  header {
    margin-bottom: 1rem;
  }

  article > :is(h3, p) {
    margin-top: 1rem;
  }

  h3 {
    font-size: 0.9375rem;
    break-after: avoid;
  }

  article > figure {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: baseline;
    margin: 0.375rem 0 0;
    break-inside: avoid;
  }

  blockquote {
    margin: 0;
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }
</style>
