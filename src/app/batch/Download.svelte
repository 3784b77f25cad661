<script lang="ts">
  import { save } from '../save.ts';
  import type { BatchRun } from './batch-run.svelte.ts';
  import Choice from './Choice.svelte';
  import { type ExportChoice, exportRun } from './export.ts';

  const FORMATS = { csv: 'CSV', jsonl: 'JSON Lines' };

  const { run }: { run: BatchRun } = $props();
  const id = $props.id();

  const choice = $state<ExportChoice>({ format: 'csv', per: 'text', hasText: true });
  let isBusy = $state(false);
  let error = $state<string>();

  async function download(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    error = undefined;
    try {
      const finished = run.shown.rows.length;
      const file = await exportRun(run, choice);
      save(file, file.name);
      run.markDownloaded(finished);
    } catch (cause) {
      error = (cause as Error).message;
    }
    isBusy = false;
  }
</script>

<section class="panel stack" aria-labelledby={id}>
  <h2 {id} class="eyebrow">Export</h2>
  <div class="controls">
    <Choice
      label="Format"
      options={['csv', 'jsonl'] as const}
      names={FORMATS}
      value={choice.format}
      onchoose={(format?: ExportChoice['format']) => (choice.format = format!)}
    />
    {#if !run.other}<Choice
        label="One row for each"
        options={['text', 'sentence'] as const}
        value={choice.per}
        onchoose={(per?: ExportChoice['per']) => (choice.per = per!)}
      />{/if}
    <label class="tick">
      <input type="checkbox" bind:checked={choice.hasText} /> Include the text
    </label>
    <button type="button" class="button primary" aria-disabled={isBusy} onclick={download}>
      {isBusy ? 'Preparing…' : 'Download'}
    </button>
  </div>
  {#if error}<p role="alert">The file could not be made. {error}</p>{/if}
  <p class="note">
    Every record in its order, with your own columns, and the model, its hash, the version and the
    backend to cite. Without the text, your other columns may still identify people.
  </p>
</section>

<style>
  button {
    margin-inline-start: auto;
  }
</style>
