<script lang="ts">
  import { formatScore } from '../batch/wording.ts';
  import Pager from '../evidence/Pager.svelte';
  import { SIGN_NAMES } from '../evidence/themes.ts';
  import type { Entry } from './entry.ts';
  import EntryCard from './EntryCard.svelte';
  import type { Exploring } from './exploring.svelte.ts';
  import type { Quotes } from './quotes.svelte.ts';
  import { entries, formatPeriod, UNIT_NAMES } from './wording.ts';

  const PAGE_SIZE = 6;

  interface Props {
    exploring: Exploring;
    quotes: Quotes;
    onremove: (entry: Entry) => void;
  }

  const { exploring, quotes, onremove }: Props = $props();
  const id = $props.id();

  const { focus, listed, listedSigns, period, sign, unit } = $derived(exploring);
  const { periods } = $derived(exploring.timeline);
  const when = $derived(period && formatPeriod(period.start, unit));
  const title = $derived.by(() => {
    if (focus.kind === 'mentions') return 'Possible mentions of suicide or self-harm';
    if (focus.kind === 'signal') return focus.title;
    return [sign && SIGN_NAMES[sign], when].filter(Boolean).join(' · ');
  });

  /** Goes back to the first page for each new list. */
  let place = $state.raw({ focus: {}, page: 0 });
  const pages = $derived(Math.ceil(listed.length / PAGE_SIZE));
  const page = $derived(place.focus === focus ? Math.min(place.page, pages - 1) : 0);

  let heading: HTMLElement;

  export function reveal(): void {
    heading.focus({ preventScroll: true });
    heading.closest('section')!.scrollIntoView({ block: 'nearest' });
  }

  function showEverything(): void {
    heading.focus();
    exploring.showEverything();
  }

  function remove(entry: Entry): void {
    heading.focus();
    onremove(entry);
  }
</script>

<section class="panel stack" aria-labelledby={id} data-testid="entries" data-count={listed.length}>
  <header class="spread">
    <div>
      <h2 {id} tabindex="-1" bind:this={heading}>{title || 'Entries'}</h2>
      <p class="note">
        {entries(listed.length)}{period && !sign
          ? `, mean score ${formatScore(period.score)}`
          : ''}. Tick a sentence to quote it in the summary.
      </p>
    </div>
    {#if title}<button type="button" class="link" onclick={showEverything}>Show all</button>{/if}
  </header>
  {#if periods.length > 1}
    <label class="slider note">
      {UNIT_NAMES[unit]}
      <input
        type="range"
        max={periods.length}
        value={period ? periods.indexOf(period) + 1 : 0}
        aria-valuetext={when ?? 'All'}
        oninput={({ currentTarget: { valueAsNumber: at } }) =>
          (exploring.focus = { kind: 'chart', start: periods[at - 1]?.start, sign })}
      />
    </label>
  {/if}
  <ul>
    {#each listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE) as read (read)}
      <EntryCard {read} signs={listedSigns} {quotes} onremove={() => remove(read.entry)} />
    {/each}
  </ul>
  {#if pages > 1}
    <Pager {page} {pages} onturn={(to: number) => (place = { focus, page: to })} />
  {/if}
</section>

<style>
  .slider {
    display: flex;
    gap: 0.75rem;
    align-items: center;

    input {
      flex: 1;
      min-width: 0;
      min-height: 1.5rem;
    }
  }
</style>
