<script lang="ts">
  import type { Installation } from './installation.svelte.ts';

  const { installation }: { installation: Installation } = $props();

  let postponed = $state.raw<ServiceWorker>();
</script>

<div class="place" aria-live="polite">
  {#if installation.update && installation.update !== postponed}
    <section class="panel" aria-label="Update">
      <p>
        <strong>A new version is ready.</strong>
        Updating reloads the page. The text in the box is kept, and other work is closed.
      </p>
      <div class="actions">
        <button
          type="button"
          class="button small primary"
          onclick={() => installation.applyUpdate()}
        >
          Update
        </button>
        <button
          type="button"
          class="button small"
          onclick={() => (postponed = installation.update)}
        >
          Not now
        </button>
      </div>
    </section>
  {/if}
</div>

<style>
  /* It takes room at the end of the page, so nothing stays hidden behind it. */
  .place {
    position: sticky;
    bottom: 0;
    z-index: 1;
  }

  section,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
  }

  section {
    column-gap: 1.5rem;
    padding-block: 0.75rem;
    border-width: 1px 0 0;
    border-color: var(--tint-line);
    border-radius: 0;
    background: var(--tint);
    font-size: var(--small);
  }
</style>
