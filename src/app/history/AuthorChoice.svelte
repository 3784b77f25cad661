<script lang="ts">
  import { count, formatNumber } from '../result/wording.ts';
  import type { Collection } from './entry.ts';
  import { entries } from './wording.ts';

  const MOST_SHOWN = 24;

  interface Props {
    collection: Collection;
    onchoose: (author: Collection['authors'][number]) => void;
    onclose: () => void;
  }

  const { collection, onchoose, onclose }: Props = $props();
  const id = $props.id();

  let search = $state('');
  // In the file's order. Nothing has been read yet, so nobody can be ranked by it.
  const found = $derived(
    collection.authors.filter(([name]) =>
      name!.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
</script>

<section class="panel stack" aria-labelledby={id} data-testid="authors">
  <header class="spread">
    <div>
      <h2 {id}>Choose the author</h2>
      <p class="note">
        <span translate="no">{collection.name}</span> has {count(
          collection.authors.length,
          'author',
        )}. Read only your own writing, or someone’s who has agreed to it.
      </p>
    </div>
    <button type="button" class="link" onclick={onclose}>Open another file</button>
  </header>
  {#if collection.authors.length > MOST_SHOWN}
    <div class="controls">
      <label class="field">Find an author <input type="text" bind:value={search} /></label>
      <p class="note" role="status">
        {formatNumber(Math.min(MOST_SHOWN, found.length))} of {formatNumber(found.length)} shown
      </p>
    </div>
  {/if}
  <ul>
    {#each found.slice(0, MOST_SHOWN) as author (author)}
      <li>
        <button type="button" class="button" onclick={() => onchoose(author)}>
          <span class="name" translate="no">{author[0]}</span>
          <span class="note">{entries(author[1].length)}</span>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 0.5rem;
  }

  .button {
    gap: 0.75rem;
    justify-content: space-between;
    width: 100%;

    .note {
      font-weight: 400;
    }
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  input {
    width: 100%;
    font-weight: 400;
  }
</style>
