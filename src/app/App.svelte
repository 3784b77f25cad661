<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import About from './About.svelte';
  import { Draft } from './editor/draft.svelte.ts';
  import HelpSection from './help/HelpSection.svelte';
  import { Region } from './help/region.svelte.ts';
  import { ModelChoice } from './models/choice.svelte.ts';
  import ModelButton from './models/ModelButton.svelte';
  import type { LiveAnalysis } from './result/live-analysis.svelte.ts';
  import TextView from './TextView.svelte';
  import { type View, VIEWS } from './views.ts';

  const { live }: { live: LiveAnalysis } = $props();

  const draft = $derived(new Draft(live));
  const region = new Region();
  const choice = new ModelChoice();
  // A view that is left stays mounted, so that typed text and a running job are kept.
  const opened = new SvelteSet<View>();
  let current = $state.raw<View>();

  function open(view?: View): void {
    if (view) opened.add(view);
    current = view;
  }
</script>

<div class="bar">
  <nav aria-label="Views">
    {#each [undefined, ...VIEWS] as view (view)}
      <button type="button" aria-current={view === current && 'page'} onclick={() => open(view)}>
        {view?.name ?? 'Write'}
      </button>
    {/each}
  </nav>
  {#if !current || current.hasPicker}<ModelButton {choice} />{/if}
</div>

<div hidden={current !== undefined}>
  <TextView {live} {draft} {region} {choice} isShown={!current} />
</div>
{#each opened as view (view)}
  <div hidden={view !== current}>
    {#await view.load() then { default: Loaded }}
      <Loaded {live} {draft} {region} {choice} isShown={view === current} />
    {:catch}
      <p role="alert">This view could not be downloaded. Check your connection, then reload.</p>
    {/await}
  </div>
{/each}

<div class="closing">
  <About />
  <HelpSection {region} />
</div>

<style>
  /* The model's button lies over the end of the tabs' line, where there is room. */
  .bar {
    position: relative;
    margin-bottom: var(--inset);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: clamp(0.625rem, 3vw, 1.5rem);
    border-bottom: 1px solid var(--line);

    button {
      min-height: 2.75rem;
      margin-bottom: -1px;
      padding: 0 0.125rem;
      border: 0;
      border-bottom: 2px solid transparent;
      background: none;
      color: var(--muted);
      font: inherit;
      font-weight: 600;
      cursor: pointer;
    }

    [aria-current='page'] {
      border-color: currentcolor;
      color: inherit;
    }
  }

  .closing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem var(--gap);
    align-items: start;
    margin-top: 3rem;
    padding-top: 2rem;
    border-top: 1px solid var(--line);

    @media (width >= 54rem) {
      grid-template-columns: minmax(0, 7fr) minmax(0, 6fr);
    }
  }
</style>
