<script lang="ts">
  import { tick } from 'svelte';
  import FileFrame from '../FileFrame.svelte';
  import { questionLeaving } from '../leaving.ts';
  import { SITE } from '../site.ts';
  import type { ViewProps } from '../views.ts';
  import { BatchRun } from './batch-run.svelte.ts';
  import DropZone from './DropZone.svelte';
  import { Import } from './import.svelte.ts';
  import type { Picked } from './picked.ts';
  import Preview from './Preview.svelte';
  import Results from './Results.svelte';

  const { region, choice }: ViewProps = $props();

  const importing = new Import();
  let run = $state.raw<BatchRun>();
  let frame: { focus(): void };

  /** False if the user would rather keep the results. */
  function discardRun(): boolean {
    const question = 'The results have not been downloaded. Discard them?';
    if (run?.hasUndownloaded && !confirm(question)) return false;
    run?.cancel();
    run = undefined;
    frame.focus();
    return true;
  }

  function open(picked: Picked[] | Promise<Picked[]>): void {
    if (discardRun()) void importing.open(picked);
  }

  function close(): void {
    if (discardRun()) importing.close();
  }

  async function start(): Promise<void> {
    const input = await importing.confirmed();
    if (!input || run) return;
    run = new BatchRun(input, SITE.base, SITE.backend, choice.other);
    void run.start();
    await tick();
    frame.focus();
  }
</script>

<svelte:window
  onbeforeunload={(event: BeforeUnloadEvent) => run?.isActive && questionLeaving(event)}
/>

<FileFrame
  bind:this={frame}
  title="Analyze a file"
  intro="A spreadsheet, or an export of your own posts or journal. It stays on your device."
  onpick={open}
>
  {#snippet children(isOver: boolean)}
    {#if run}
      {#key run}<Results {run} {region} onback={discardRun} onclose={close} />{/key}
    {:else if importing.state.phase === 'ready'}
      <Preview {importing} ready={importing.state} onstart={start} onclose={close} />
    {:else}
      <DropZone {importing} {isOver} onpick={open} oncancel={close} />
    {/if}
  {/snippet}
</FileFrame>
