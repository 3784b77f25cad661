<script lang="ts">
  import { fromInput } from '../batch/picked.ts';
  import type { ModelChoice } from './choice.svelte.ts';
  import Loading from './Loading.svelte';
  import { OtherModel } from './other-model.svelte.ts';

  const { choice, onopen }: { choice: ModelChoice; onopen?: (model: OtherModel) => void } =
    $props();

  let input: HTMLInputElement;
  let opening = $state.raw<OtherModel>();

  /** A folder that fails leaves the choice as it was. */
  async function open(): Promise<void> {
    const files = fromInput(input.files!);
    // So that the same folder can be chosen again once it is mended.
    input.value = '';
    const name = files[0]?.file.webkitRelativePath.split('/')[0] ?? 'empty';
    if (opening !== choice.folder) opening?.close();
    const model = (opening = new OtherModel(name, { name, files }));
    await model.load();
    if (model.state.phase !== 'ready') return;
    if (choice.folder && choice.other === choice.folder) choice.other = model;
    choice.folder?.close();
    choice.folder = model;
    onopen?.(model);
  }
</script>

<div class="own">
  <h3>Your own model</h3>
  <p class="note">
    Any text classifier in the transformers.js layout: config.json, tokenizer.json and an onnx
    folder. It stays on your device.
  </p>
  {#if opening}<Loading model={opening} />{/if}
  {#if opening?.state.phase === 'failed' && opening !== choice.folder}
    <p role="alert">{opening.state.message}</p>
  {/if}
  <button type="button" class="button small" onclick={() => input.click()}>
    Open a model’s folder
  </button>
  <input
    type="file"
    webkitdirectory
    hidden
    data-testid="model-input"
    bind:this={input}
    onchange={open}
  />
</div>

<style>
  .own {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }

  h3 {
    font-size: 1rem;
    font-weight: 600;
  }

  [role='alert'] {
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  button {
    align-self: start;
    margin-top: auto;
  }
</style>
