<script lang="ts">
  import type { Answer } from './answer.ts';
  import { BACKEND_NAMES, formatDuration } from './wording.ts';

  const { answer }: { answer: Answer } = $props();
</script>

<div>
  <p>
    Took {formatDuration(answer.milliseconds)} on this device, with {BACKEND_NAMES[answer.backend]}
  </p>
  {#if answer.gpuFailure}
    <p>WebGPU was not used: {answer.gpuFailure}</p>
  {/if}
</div>

<style>
  div {
    color: var(--muted);
    font-size: var(--fine);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
</style>
