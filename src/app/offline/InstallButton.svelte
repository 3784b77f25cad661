<script lang="ts">
  /** Chromium's `beforeinstallprompt`. Other browsers install from their own menu. */
  type Offer = Event & { prompt(): Promise<unknown> };

  let offer = $state.raw<Offer>();

  function keep(event: Event): void {
    event.preventDefault();
    offer = event as Offer;
  }

  function install(): void {
    void offer!.prompt();
    offer = undefined;
  }

  $effect(() => {
    addEventListener('beforeinstallprompt', keep);
    return () => removeEventListener('beforeinstallprompt', keep);
  });
</script>

{#if offer}
  <button type="button" class="button small" onclick={install}>Install app</button>
{/if}
