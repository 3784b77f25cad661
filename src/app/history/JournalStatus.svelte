<script lang="ts">
  import { entriesCsv } from '../../files/saved-entries.ts';
  import Progress from '../result/Progress.svelte';
  import { formatNumber } from '../result/wording.ts';
  import { save } from '../save.ts';
  import type { Journal } from './journal.svelte.ts';
  import { entries, today } from './wording.ts';

  interface Props {
    journal: Journal;
    name: string;
    remarks: string[];
    /** Each of these two has a button if it is given. */
    onadd: (() => void) | undefined;
    onback: (() => void) | undefined;
    onclose: () => void;
  }

  const { journal, name, remarks, onadd, onback, onclose }: Props = $props();
  const id = $props.id();

  const total = $derived(journal.entries.length);
  const phase = $derived.by(() => {
    if (journal.progress !== undefined) return 'reading';
    return journal.read.length < total ? 'stopped' : 'done';
  });

  /** Takes the focus from a button that is about to go. */
  let heading: HTMLElement;

  function saveCsv(): void {
    save(new Blob([entriesCsv(journal.entries)], { type: 'text/csv' }), `entries-${today()}.csv`);
    journal.hasUnsaved = false;
  }

  function toggleReading(): void {
    heading.focus();
    if (phase === 'reading') journal.stop();
    else void journal.start();
  }
</script>

<section class="panel stack" aria-labelledby={id} data-testid="journal" data-phase={phase}>
  <header class="spread">
    <div>
      <h2 {id} translate="no" tabindex="-1" bind:this={heading}>{name}</h2>
      <p class="note">
        {entries(total)}{journal.hasUnsaved ? ', with changes that are not saved' : ''}.
        {remarks.join(' ')}
      </p>
    </div>
    <div class="controls">
      {#if onadd}<button type="button" class="button small" onclick={onadd}>
          Add entries
        </button>{/if}
      <button type="button" class="button small" onclick={saveCsv}>Save as CSV</button>
      {#if onback}<button type="button" class="link" onclick={onback}>Change author</button>{/if}
      <button type="button" class="link" onclick={onclose}>Start again</button>
    </div>
  </header>
  {#if journal.error}<p role="alert">The model could not run. {journal.error}</p>{/if}
  {#if journal.progress !== undefined}
    <Progress
      label="Reading: {formatNumber(journal.progress)} of {entries(total)}"
      done={journal.progress / total}
      oncancel={toggleReading}
    />
  {:else if phase === 'stopped'}
    <div class="spread">
      <p role="status">Not read, and left out below: {entries(total - journal.read.length)}.</p>
      <button type="button" class="button small" onclick={toggleReading}>Read the rest</button>
    </div>
  {/if}
</section>
