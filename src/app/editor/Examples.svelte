<script lang="ts">
  import { EXAMPLES } from './examples.ts';

  const { text, onpick }: { text: string; onpick: (text: string) => void } = $props();
</script>

<div role="group" aria-label="Examples">
  <span class="note" aria-hidden="true">Try</span>
  {#each EXAMPLES as example (example.name)}
    <button type="button" aria-current={example.text === text} onclick={() => onpick(example.text)}>
      {example.name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    padding: 0.625rem var(--inset);
    overflow-x: auto;
    border-top: 1px solid var(--line);
    scrollbar-width: thin;

    /* On a phone, one row that scrolls keeps the answer close to the box. */
    @media (width >= 36rem) {
      flex-wrap: wrap;
    }
  }

  span {
    margin-right: 0.25rem;
  }

  button {
    flex: none;
    min-height: 2rem;
    padding: 0 0.625rem;
    border: 1px solid transparent;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: var(--fine);
    cursor: pointer;

    &:hover,
    &[aria-current='true'] {
      border-color: var(--accent);
      background: var(--tint);
    }
  }
</style>
