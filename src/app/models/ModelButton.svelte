<script lang="ts">
  import type { ModelChoice } from './choice.svelte.ts';

  const { choice }: { choice: ModelChoice } = $props();

  let isOpen = $state(false);
  let button: HTMLElement;

  function close(): void {
    isOpen = false;
    button.focus();
  }
</script>

<button type="button" aria-expanded={isOpen} bind:this={button} onclick={() => (isOpen = !isOpen)}>
  Model: <strong translate="no">{choice.other?.name ?? 'Undertone'}</strong>
  <svg viewBox="0 0 10 6" aria-hidden="true"><path d="m1 1 4 4 4-4" /></svg>
</button>
{#if isOpen}
  {#await import('./Picker.svelte') then { default: Picker }}
    <Picker {choice} onclose={close} />
  {:catch}
    <p role="alert">The list could not be downloaded. Check your connection, then reload.</p>
  {/await}
{/if}

<style>
  button {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    max-width: 100%;
    min-height: 2.25rem;
    margin-bottom: -0.75rem;
    padding: 0 0.125rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: var(--small);
    cursor: pointer;

    @media (width >= 44rem) {
      position: absolute;
      top: 0.25rem;
      right: 0;
      max-width: 35%;
    }
  }

  strong {
    overflow: hidden;
    color: var(--accent);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  svg {
    flex: none;
    width: 0.625rem;
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  [aria-expanded='true'] svg {
    rotate: 180deg;
  }
</style>
