<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1, or null while that is not known. */
    done: number | null;
    detail?: string;
    oncancel?: () => void;
  }

  const { label, done, detail, oncancel }: Props = $props();
</script>

<div class="progress">
  <div class="track">
    <p class="note"><span>{label}</span><span>{detail}</span></p>
    <progress aria-label={label} value={done ?? 0}></progress>
  </div>
  {#if oncancel}
    <button type="button" class="button small" onclick={oncancel}>Cancel</button>
  {/if}
</div>

<style>
  .progress {
    display: flex;
    gap: 1rem;
    align-items: center;
  }

  .track {
    display: grid;
    flex: 1;
    gap: 0.375rem;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }

  progress {
    width: 100%;
    height: 0.375rem;
    overflow: hidden;
    border: 0;
    border-radius: 0.25rem;
    background: var(--sunken);
    appearance: none;

    &::-webkit-progress-bar {
      background: none;
    }

    &::-webkit-progress-value {
      background: var(--accent);
    }

    &::-moz-progress-bar {
      background: var(--accent);
    }
  }
</style>
