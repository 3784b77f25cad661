<script lang="ts">
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import type { OtherModel } from './other-model.svelte.ts';

  const props: { live: LiveAnalysis; model: OtherModel; isShown: boolean } = $props();
</script>

{#await import('./OtherResult.svelte') then { default: OtherResult }}
  {#key props.model}<OtherResult {...props} />{/key}
{:catch}
  <p role="alert">This could not be downloaded. Check your connection, then reload.</p>
{/await}
