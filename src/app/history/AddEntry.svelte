<script lang="ts">
  import { MAX_TEXT_LENGTH } from '../../analysis/analysis.ts';
  import { explainDecline } from '../result/wording.ts';
  import type { Entry } from './entry.ts';
  import { formatDay, today } from './wording.ts';

  const { onadd }: { onadd: (entry: Entry) => void } = $props();
  const id = $props.id();

  let date = $state(today());
  let text = $state('');
  let message = $state('');
  let box: HTMLElement;

  export function hasDraft(): boolean {
    return text.trim() !== '';
  }

  export function focus(): void {
    box.focus();
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    box.focus();
    if (!hasDraft()) message = 'Type or paste an entry first.';
    else if (text.length > MAX_TEXT_LENGTH) message = explainDecline('too-long', text.length);
    else {
      onadd({ date, text: text.trim() });
      message = `Added an entry for ${formatDay(date)}.`;
      text = '';
    }
  }
</script>

<form class="panel stack" aria-labelledby={id} onsubmit={add}>
  <h2 {id}>Add an entry</h2>
  <label class="field">
    Entry
    <!-- Spelling, writing and translation aids may send the text to a server. -->
    <textarea
      rows="4"
      placeholder="Type or paste one entry at a time."
      spellcheck="false"
      writingsuggestions="false"
      autocomplete="off"
      translate="no"
      data-gramm="false"
      bind:value={text}
      bind:this={box}></textarea>
  </label>
  <div class="controls">
    <label class="field">
      Written on
      <input type="date" required min="1900-01-01" max="9999-12-31" bind:value={date} />
    </label>
    <button type="submit" class="button small primary">Add entry</button>
  </div>
  <p class="note" role="status">{message || 'Nothing is stored. Save a CSV to come back to it.'}</p>
</form>

<style>
  textarea {
    width: 100%;
    padding: 0.5rem 0.625rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--surface);
    font: 1rem/1.5 var(--serif);
    resize: vertical;

    &::placeholder {
      color: var(--muted);
    }
  }
</style>
