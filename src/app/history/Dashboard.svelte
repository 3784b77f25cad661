<script lang="ts">
  import { tick } from 'svelte';
  import HelpCard from '../help/HelpCard.svelte';
  import type { Region } from '../help/region.svelte.ts';
  import Conditions from './Conditions.svelte';
  import type { Entry } from './entry.ts';
  import EntryList from './EntryList.svelte';
  import { Exploring } from './exploring.svelte.ts';
  import type { Journal } from './journal.svelte.ts';
  import OverTime from './OverTime.svelte';
  import Printing from './Printing.svelte';
  import { Quotes } from './quotes.svelte.ts';
  import Summary from './Summary.svelte';
  import { entries, formatDay } from './wording.ts';

  interface Props {
    journal: Journal;
    region: Region;
    isExample: boolean;
  }

  const { journal, region, isExample }: Props = $props();

  const exploring = new Exploring(() => journal.read);
  const quotes = new Quotes();
  const unread = $derived(journal.entries.length - journal.read.length);
  const caveat = $derived.by(() => {
    if (isExample) return 'This is an invented example.';
    return unread > 0 ? `Not read: ${entries(unread)}.` : undefined;
  });

  let list = $state<{ reveal(): void }>();

  async function reveal(): Promise<void> {
    await tick();
    list!.reveal();
  }

  function showMentions(): void {
    exploring.focus = { kind: 'mentions' };
    void reveal();
  }

  function remove(entry: Entry): void {
    if (!confirm(`Remove this entry (${formatDay(entry.date)})? No file is changed.`)) return;
    quotes.forget(entry);
    journal.remove(entry);
  }
</script>

<p class="visually-hidden" role="status">
  {journal.support === 'none' ? '' : 'Helplines are shown above the charts.'}
</p>
{#if journal.support !== 'none'}
  <div class="pair">
    <HelpCard support={journal.support} {region} />
    {#if exploring.mentions.length > 0}
      <div class="panel stack" data-testid="history-mentions">
        <p>{entries(exploring.mentions.length)} may mention suicide or self-harm.</p>
        <p class="note">
          That includes denials, the past and other people. It is no measure of risk, and is not
          charted.
        </p>
        <div>
          <button type="button" class="button small" onclick={showMentions}>
            Show these entries
          </button>
        </div>
      </div>
    {/if}
  </div>
{/if}
{#if journal.read.length > 0}
  <OverTime {exploring} onselect={reveal} />
  <div class="pair">
    <EntryList bind:this={list} {exploring} {quotes} onremove={remove} />
    <div class="side">
      <Printing {quotes} />
      <Conditions {exploring} encoder={journal.model!.sha256} onselect={reveal} />
    </div>
  </div>
  <Summary {exploring} {quotes} {caveat} />
{/if}

<style>
  .pair {
    align-items: start;
  }

  .side {
    display: grid;
    gap: var(--gap);
  }
</style>
