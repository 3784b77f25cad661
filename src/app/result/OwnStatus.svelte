<script lang="ts">
  import Activity from './Activity.svelte';
  import Failure from './Failure.svelte';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';

  /** `onact` moves the focus from a button that is about to go. */
  const { live, onact }: { live: LiveAnalysis; onact: () => void } = $props();

  function retry(): void {
    onact();
    live.retry();
  }

  function cancel(): void {
    onact();
    live.cancel();
  }
</script>

{#if live.error !== undefined}<Failure message={live.error} onretry={retry} />{/if}
<Activity {live} oncancel={cancel} />
