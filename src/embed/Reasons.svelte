<script lang="ts">
  import { describeSign, groupFindings } from '../app/evidence/findings.ts';
  import { findHighlights } from '../app/evidence/highlights.ts';
  import type { Answer } from '../app/result/answer.ts';
  import { excerpt } from '../app/result/wording.ts';

  const MOST_SENTENCES = 3;
  const EXCERPT_LENGTH = 300;

  // The page's own evidence scrolls and moves the focus, which a host could see.
  const { answer }: { answer: Answer } = $props();
  const id = $props.id();

  const { sentences } = $derived(answer.analysis);
  const strongest = $derived(
    findHighlights(answer.analysis)
      .sentences.map((index) => sentences[index]!)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_SENTENCES),
  );
  const { present, apart } = $derived(groupFindings(sentences));
  const signs = $derived(
    [...present, ...apart].flatMap(({ findings }) => findings.map(describeSign)),
  );
</script>

{#if strongest.length + signs.length > 0}
  <section class="panel" aria-labelledby={id}>
    <h2 {id} class="eyebrow">What stood out</h2>
    {#each strongest as { start, end } (start)}
      <blockquote translate="no">
        {excerpt(answer.text.slice(start, end), EXCERPT_LENGTH)}
      </blockquote>
    {/each}
    {#if signs.length > 0}
      <ul aria-label="Signs in the writing">
        {#each signs as sign (sign)}<li>{sign}</li>{/each}
      </ul>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.625rem;
    font-size: var(--small);
  }

  blockquote {
    margin: 0;
    padding: 0.375rem 0.75rem;
    border-left: 2px solid var(--highlight-line);
    background: var(--highlight);
    overflow-wrap: anywhere;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  li {
    padding: 0.125rem 0.625rem;
    border-radius: 1rem;
    background: var(--sunken);
  }
</style>
