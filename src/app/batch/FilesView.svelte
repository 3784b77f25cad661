<script lang="ts">
  import { tick } from 'svelte';
  import { questionLeaving } from '../leaving.ts';
  import { SITE } from '../site.ts';
  import type { ViewProps } from '../views.ts';
  import { BatchRun } from './batch-run.svelte.ts';
  import DropZone from './DropZone.svelte';
  import { Import } from './import.svelte.ts';
  import { fromDrop, type Picked } from './picked.ts';
  import Preview from './Preview.svelte';
  import Results from './Results.svelte';

  const { region, choice }: ViewProps = $props();

  const importing = new Import();
  let run = $state.raw<BatchRun>();
  let isOver = $state(false);
  /** Takes the focus from a step that is about to go. */
  let title: HTMLElement;

  /** False if the user would rather keep the results. */
  function discardRun(): boolean {
    const question = 'The results have not been downloaded. Discard them?';
    if (run?.hasUndownloaded && !confirm(question)) return false;
    run?.cancel();
    run = undefined;
    title.focus();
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
    title.focus();
  }

  /** Anywhere on the page, since a drop that misses would replace the page with the file. */
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files') || title.offsetParent === null) return;
    event.preventDefault();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') open(fromDrop(event.dataTransfer));
  }
</script>

<svelte:window
  ondragover={drag}
  ondragleave={drag}
  ondrop={drag}
  onbeforeunload={(event: BeforeUnloadEvent) => run?.isActive && questionLeaving(event)}
/>

<div class="view">
  <div class="intro">
    <h1 tabindex="-1" bind:this={title}>Analyze a file</h1>
    <p>A spreadsheet, or an export of your own posts or journal. It stays on your device.</p>
  </div>
  {#if run}
    {#key run}<Results {run} {region} onback={discardRun} onclose={close} />{/key}
  {:else if importing.state.phase === 'ready'}
    <Preview {importing} ready={importing.state} onstart={start} onclose={close} />
  {:else}
    <DropZone {importing} {isOver} onpick={open} oncancel={close} />
  {/if}
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);

    /* What the panels of this view have in common. */
    :global {
      .stack {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1rem;
        align-content: start;
      }

      .pair {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
        gap: var(--gap);
      }

      .spread,
      .controls {
        display: flex;
        flex-wrap: wrap;
        gap: 0.625rem 1rem;
        align-items: end;
      }

      .spread {
        align-items: center;
        justify-content: space-between;
      }

      .field {
        display: grid;
        flex: 0 1 11rem;
        gap: 0.25rem;
        min-width: 0;
        font-size: var(--small);
        font-weight: 600;

        select {
          width: 100%;
          min-width: 0;
          font-weight: 400;
        }

        @media (width < 30rem) {
          flex: 1 1 8rem;
        }
      }

      .tick {
        display: flex;
        gap: 0.5rem;
        align-items: center;
        min-width: 0;
        min-height: 2.25rem;
        font-size: var(--small);
        overflow-wrap: anywhere;

        input {
          flex: none;
          width: 1.125rem;
          height: 1.125rem;
          margin: 0;
        }
      }

      .choices {
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;

        legend {
          padding: 0;
          font-size: var(--small);
          font-weight: 600;
        }

        > div {
          display: flex;
          flex-wrap: wrap;
          column-gap: 1.25rem;
          max-height: 9rem;
          overflow-y: auto;
        }
      }

      table {
        width: 100%;
        border-collapse: collapse;
        font-size: var(--small);
        font-variant-numeric: tabular-nums;
      }

      th {
        color: var(--muted);
        font-size: var(--fine);
        font-weight: 600;
        text-align: start;
      }

      h2 {
        overflow-wrap: anywhere;
      }

      :is(h1, h2)[tabindex='-1'] {
        outline: none;
      }
    }
  }

  .intro {
    display: grid;
    gap: 0.375rem;

    p {
      color: var(--muted);
      font-size: clamp(0.875rem, 0.8rem + 0.4vw, 1.0625rem);
    }
  }
</style>
