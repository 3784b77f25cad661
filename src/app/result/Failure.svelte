<script lang="ts">
  const { message, onretry }: { message: string; onretry: () => void } = $props();
</script>

<div role="alert">
  <p class="title">The model could not run</p>
  <p class="message">{message}</p>
  <p class="note">Anything you wrote is still in the box.</p>
  <button type="button" class="button small" onclick={onretry}>Try again</button>
</div>

<style>
  div {
    display: grid;
    gap: 0.375rem;
    justify-items: start;
  }

  .title {
    font: 500 1.3125rem/1.2 var(--serif);
  }

  .message {
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  button {
    margin-top: 0.5rem;
  }
</style>
