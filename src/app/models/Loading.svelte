<script lang="ts">
  import Progress from '../result/Progress.svelte';
  import { formatMegabytes } from '../result/wording.ts';
  import type { OtherModel } from './other-model.svelte.ts';

  const { model }: { model: OtherModel } = $props();
</script>

{#if model.state.phase === 'loading'}
  {const { download } = $derived(model.state)}
  {#if download && download.loaded < download.total}
    <Progress
      label="Loading {model.name}"
      done={download.loaded / download.total}
      detail="{formatMegabytes(download.loaded)} of {formatMegabytes(download.total)} MB"
    />
  {:else}
    <Progress label="Starting {model.name}" done={download && 1} />
  {/if}
{/if}
