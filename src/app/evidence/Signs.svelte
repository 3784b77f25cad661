<script lang="ts">
  import type { ModelInfo } from '../../engine/protocol.ts';
  import { MISSES_THINGS } from '../result/wording.ts';
  import type { Evidence } from './evidence.svelte.ts';
  import SignGroup from './SignGroup.svelte';

  const { evidence, reliability }: { evidence: Evidence; reliability: ModelInfo['reliability'] } =
    $props();
  const id = $props.id();

  const { present, apart } = $derived(evidence.findings);
</script>

<section class="panel" aria-labelledby={id} data-testid="signs">
  <h2 {id} class="eyebrow">Signs in the writing</h2>
  {#if present.length > 0}
    <div class="groups">
      <h3>Described as the writer’s own, now</h3>
      {#each present as group (group.name)}
        <SignGroup {group} {evidence} {reliability} />
      {/each}
    </div>
  {/if}
  {#if apart.length > 0}
    <div class="groups apart">
      <h3>Mentioned in another way</h3>
      {#each apart as group (group.name)}
        <SignGroup {group} {evidence} {reliability} />
      {/each}
    </div>
  {/if}
  {#if present.length + apart.length > 0}
    <p class="footnote">
      “Right” is how often a sign was correct when shown, and “missed” how often it was overlooked.
      Both were measured on test sentences labelled by a language model, not by clinicians. They
      describe the tool, not the writer.
    </p>
  {:else}
    <p class="nothing">No particular signs were found. {MISSES_THINGS}</p>
  {/if}
</section>

<style>
  section,
  .groups {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  h2 {
    margin-bottom: -0.5rem;
  }

  h3 {
    font: 500 1.125rem/1.3 var(--serif);
  }

  .apart {
    margin-top: 0.25rem;
    padding: 1rem;
    border: 1px dashed var(--edge);
    border-radius: 0.625rem;
    background: var(--paper);
  }

  .footnote {
    color: var(--muted);
    font-size: 0.75rem;
  }

  .nothing {
    font-size: var(--small);
  }
</style>
