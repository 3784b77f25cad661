<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fromDrop, type Picked } from './batch/picked.ts';

  interface Props {
    title: string;
    intro: string;
    onpick: (picked: Promise<Picked[]>) => void;
    /** Is told whether a file is being dragged over the page. */
    children: Snippet<[boolean]>;
  }

  const { title, intro, onpick, children }: Props = $props();

  let isOver = $state(false);
  let heading: HTMLElement;

  /** Takes the focus from a step that is about to go. */
  export function focus(): void {
    heading.focus();
  }

  /** Anywhere on the page, since a drop that misses would replace the page with the file. */
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files') || heading.offsetParent === null) return;
    event.preventDefault();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') onpick(fromDrop(event.dataTransfer));
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class="view">
  <div class="intro">
    <h1 tabindex="-1" bind:this={heading}>{title}</h1>
    <p>{intro}</p>
  </div>
  {@render children(isOver)}
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);

    /* What the panels of these views have in common. */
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
