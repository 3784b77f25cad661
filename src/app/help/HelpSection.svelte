<script lang="ts">
  import Helplines from './Helplines.svelte';
  import type { Region } from './region.svelte.ts';

  const { region, title = 'Talk to someone' }: { region: Region; title?: string } = $props();
</script>

<section id="help" class="panel" aria-labelledby="help-title" tabindex="-1">
  <h2 id="help-title">{title}</h2>
  <p>
    You do not need a result, or a crisis, to reach out. A friend, a doctor or a helpline is a good
    place to start.
  </p>
  <Helplines {region} />
  <p class="note">If your country is not listed, choose Elsewhere.</p>
</section>

<style>
  section {
    display: grid;
    gap: 0.75rem;
    font-size: 0.9375rem;

    &:target {
      border-color: var(--accent);
      background: var(--tint);
    }
  }
</style>
