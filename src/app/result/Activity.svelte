<script lang="ts">
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import Progress from './Progress.svelte';
  import { formatMegabytes } from './wording.ts';

  const { live, oncancel }: { live: LiveAnalysis; oncancel: () => void } = $props();
</script>

{#if live.model.phase === 'loading'}
  {const { download } = $derived(live.model)}
  {#if !download}
    <Progress label="Loading the model" done={null} />
  {:else if download.loaded < download.total}
    <Progress
      label="Loading the model"
      done={download.loaded / download.total}
      detail="{formatMegabytes(download.loaded)} of {formatMegabytes(download.total)} MB"
    />
  {:else}
    <Progress label="Starting the model" done={1} />
  {/if}
{:else if live.work.phase === 'slow'}
  {const { done } = $derived(live.work)}
  <Progress
    label="Reading"
    {done}
    detail={done === null ? '' : `${Math.floor(100 * done)}%`}
    {oncancel}
  />
{/if}
