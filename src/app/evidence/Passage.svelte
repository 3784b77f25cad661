<script lang="ts">
  import { formatNumber } from '../result/wording.ts';
  import type { Evidence } from './evidence.svelte.ts';
  import { describeSign } from './findings.ts';
  import Pager from './Pager.svelte';

  const { evidence }: { evidence: Evidence } = $props();
  const id = $props.id();

  const highlighted = $derived(new Set(evidence.highlights.sentences));

  let passage: HTMLElement;

  $effect(() => {
    const { selection } = evidence;
    if (!selection) return;
    const sentence = passage.querySelector<HTMLElement>('[aria-current]');
    sentence?.scrollIntoView({ block: 'nearest' });
    // "Next highlight" has no origin. It keeps the focus, so that it can be pressed again.
    if (selection.origin) sentence?.focus({ preventScroll: true });
  });

  function turnTo(page: number): void {
    evidence.turnTo(page);
    passage.scrollTop = 0;
  }
</script>

<section class="panel" aria-labelledby={id}>
  <h2 {id} class="eyebrow">Sentence by sentence</h2>
  <p class="note">{evidence.highlights.caption}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div
    class="passage"
    data-testid="passage"
    role="group"
    aria-label="Your writing"
    tabindex="0"
    translate="no"
    bind:this={passage}
  >
    {#each evidence.pieces as { sentence, gap, text }, index (index)}
      {const isSelected = $derived(evidence.selection?.sentence === sentence)}
      {const hasSigns = $derived(evidence.sentences[sentence]!.signs.length > 0)}
      {gap}<svelte:element
        this={highlighted.has(sentence) ? 'mark' : 'span'}
        data-number={hasSigns ? formatNumber(sentence + 1) : undefined}
        aria-current={isSelected || undefined}
        tabindex={isSelected ? -1 : undefined}
      >
        {text}
      </svelte:element>
    {/each}
  </div>
  {#if evidence.selection}
    {const { sentence, origin } = $derived(evidence.selection)}
    {const signs = $derived(evidence.sentences[sentence]!.signs.map(describeSign))}
    <div class="row selection">
      <p>
        <strong>Sentence {formatNumber(sentence + 1)}:</strong>
        {signs.join('; ') || 'no particular sign'}
      </p>
      {#if origin}
        <button type="button" class="link" onclick={() => origin.focus()}>Back to signs</button>
      {/if}
    </div>
  {/if}
  {#if evidence.pages.length > 1}
    <div class="row">
      <Pager page={evidence.page} pages={evidence.pages.length} onturn={turnTo} />
      {#if highlighted.size > 0}
        <button type="button" class="button small" onclick={() => evidence.selectNextHighlight()}>
          Next highlight
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }

  .passage {
    max-height: max(12rem, 100vh - 22rem);
    margin: 0.25rem -0.375rem 0;
    padding: 0.25rem 0.375rem;
    overflow-y: auto;
    border-radius: 0.375rem;
    font: 1.0625rem/1.85 var(--serif);
    overflow-wrap: anywhere;
    scroll-padding-block: 1.5rem;
    white-space: pre-wrap;

    :global(mark) {
      padding-block: 0.125rem;
      border-bottom: 2px solid var(--highlight-line);
      border-radius: 0.1875rem 0.1875rem 0 0;
      background: var(--highlight);
      color: inherit;
    }

    /* Generated, so that a copy of the passage is the user's text and nothing more. */
    :global([data-number]::before) {
      content: attr(data-number);
      margin-inline: 0.1875rem;
      color: var(--accent);
      font: 700 0.6875rem/1 var(--sans);
      vertical-align: 0.45em;
    }

    :global([aria-current]) {
      border-radius: 0.1875rem;
      outline: 2px solid var(--accent);
      outline-offset: 1px;
      scroll-margin-block: 5rem;
    }
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.375rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .selection {
    row-gap: 0;
    font-size: var(--small);

    p {
      flex: 1 1 14rem;
    }
  }
</style>
