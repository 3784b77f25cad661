<script lang="ts">
  import Progress from '../result/Progress.svelte';
  import { count } from '../result/wording.ts';
  import EncodingField from './EncodingField.svelte';
  import type { Import } from './import.svelte.ts';
  import { fromInput, type Picked } from './picked.ts';

  interface Props {
    importing: Import;
    isOver: boolean;
    onpick: (picked: Picked[]) => void;
    oncancel: () => void;
  }

  const { importing, isOver, onpick, oncancel }: Props = $props();
  const { state: status } = $derived(importing);

  let files: HTMLInputElement;
  let folder: HTMLInputElement;

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const picked = fromInput(input.files!);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (picked.length > 0) onpick(picked);
  }
</script>

{#if status.phase === 'failed'}
  <section class="panel stack">
    <div role="alert">
      <h2>This could not be read</h2>
      <p class="message">{status.message}</p>
    </div>
    {#if importing.options.encoding || status.message.includes('encoding')}
      <div class="controls"><EncodingField {importing} /></div>
    {/if}
  </section>
{:else if status.phase === 'reading'}
  <div class="panel">
    <Progress
      label="Reading the file"
      done={null}
      detail={status.count ? count(status.count, 'record') : ''}
      {oncancel}
    />
  </div>
{/if}

<section class={['panel zone', { over: isOver }]} data-testid="drop-zone">
  <h2>Drop a file or a folder here</h2>
  <div class="controls">
    <button type="button" class="button primary" onclick={() => files.click()}>Choose files</button>
    <button type="button" class="button" onclick={() => folder.click()}>Choose a folder</button>
  </div>
  <input type="file" multiple hidden data-testid="file-input" bind:this={files} onchange={pick} />
  <input
    type="file"
    webkitdirectory
    hidden
    data-testid="folder-input"
    bind:this={folder}
    onchange={pick}
  />
  <p class="note">
    CSV, Excel, Qualtrics, JSON and JSON Lines. Exports from Reddit, X, Day One and Daylio. Notes in
    Markdown or plain text. A ZIP can stay as it is.
  </p>
  <p class="note">Use writing that is yours, or that you have consent to study.</p>
</section>

<style>
  .zone {
    display: grid;
    gap: 1rem;
    justify-items: center;
    padding-block: clamp(2rem, 7vw, 4.5rem);
    border: 1px dashed var(--edge);
    text-align: center;
    transition: background-color 120ms;

    .controls {
      justify-content: center;
    }

    p {
      max-width: 34rem;
    }
  }

  .over {
    border-color: var(--accent);
    background: var(--tint);
  }

  .message {
    margin-top: 0.375rem;
    overflow-wrap: anywhere;
  }
</style>
