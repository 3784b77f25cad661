<script lang="ts">
  import { formatNumber } from '../result/wording.ts';

  interface Props {
    /** Counted from 0. */
    page: number;
    pages: number;
    onturn: (page: number) => void;
  }

  const { page, pages, onturn }: Props = $props();

  function turn(to: number): void {
    if (to >= 0 && to < pages) onturn(to);
  }

  function jump({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const asked = Math.round(input.valueAsNumber);
    const number = Number.isNaN(asked) ? page + 1 : Math.min(Math.max(asked, 1), pages);
    input.valueAsNumber = number;
    turn(number - 1);
  }
</script>

<!-- aria-disabled, because a disabled button drops the keyboard's focus. -->
<nav aria-label="Pages">
  <button
    type="button"
    class="button small"
    aria-label="Previous page"
    aria-disabled={page === 0}
    onclick={() => turn(page - 1)}
  >
    ‹
  </button>
  <label class="note">
    Page
    <input type="number" min="1" max={pages} value={page + 1} onchange={jump} />
    of {formatNumber(pages)}
  </label>
  <button
    type="button"
    class="button small"
    aria-label="Next page"
    aria-disabled={page === pages - 1}
    onclick={() => turn(page + 1)}
  >
    ›
  </button>
</nav>

<style>
  nav,
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  button {
    width: 2.25rem;
  }

  input {
    width: 4.25rem;
  }
</style>
