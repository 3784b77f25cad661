<script lang="ts">
  import { tick } from 'svelte';
  import type { Answer } from '../app/result/answer.ts';
  import type { Host } from './host.svelte.ts';

  /** `answer` is the finished one for the text in the box, if there is one. */
  const { host, answer }: { host: Host; answer: Answer | undefined } = $props();

  // Consent is for one answer, so an edit withdraws it.
  let asked = $state.raw<Answer>();
  let shared = $state.raw<Answer>();
  let place: HTMLElement;

  const site = $derived(host.origin?.replace(/^https?:\/\//, ''));

  async function ask(about: Answer | undefined): Promise<void> {
    asked = about;
    await tick();
    place.focus({ preventScroll: true });
  }

  function share(event: MouseEvent): void {
    // The second half of a double click on the link that was here is no consent.
    if (event.detail > 1) return;
    host.share(asked!);
    shared = asked;
    void ask(undefined);
  }
</script>

<div class="share" tabindex="-1" aria-live="polite" bind:this={place}>
  {#if site && answer && answer === asked}
    <p>Give <strong>{site}</strong> your whole text and its result? This cannot be taken back.</p>
    <div class="choices">
      <button type="button" class="button small" onclick={() => ask(undefined)}>
        Keep private
      </button>
      <button type="button" class="button small primary" onclick={share}>Yes, share</button>
    </div>
  {:else if answer && answer === shared}
    <p>Shared with <strong>{site}</strong>.</p>
  {:else}
    <p class="note">
      Your text is read on this device. Undertone sends it nowhere{site
        ? ' unless you share it'
        : ''}.
    </p>
    {#if site && answer?.text.trim()}
      <button type="button" class="link" onclick={() => ask(answer)}>Share with this site…</button>
    {/if}
  {/if}
</div>

<style>
  .share {
    display: grid;
    gap: 0.25rem;
    justify-items: start;
    padding-inline: 0.25rem;
    outline: none;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  .choices {
    display: flex;
    gap: 0.5rem;
  }
</style>
