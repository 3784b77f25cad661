<script lang="ts">
  import Helplines from '../help/Helplines.svelte';
  import type { Region } from '../help/region.svelte.ts';
  import { count } from '../result/wording.ts';

  const { mentions, region }: { mentions: number; region: Region } = $props();
  const id = $props.id();
</script>

<section class="panel pair" aria-labelledby={id} data-testid="mentions">
  <div class="words">
    <h2 {id}>{count(mentions, 'text')} may mention suicide or self-harm</h2>
    <p>
      That includes denials, the past and other people, and it is no measure of risk. If any of
      these words are yours, or they are hard to read, someone is ready to listen.
    </p>
    <p class="note">Nobody is reading this file, and nobody is alerted.</p>
  </div>
  <Helplines {region} />
</section>

<style>
  section {
    border-color: var(--tint-line);
    font-size: 0.9375rem;

    .words {
      display: grid;
      gap: 0.5rem;
    }
  }
</style>
