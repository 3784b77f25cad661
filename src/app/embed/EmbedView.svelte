<script lang="ts">
  import { parseHelplines } from '../../embed/host-helplines.ts';
  import type { Shared } from '../../embed/protocol.ts';
  import { count, LABEL_NAMES } from '../result/wording.ts';
  import type { ViewProps } from '../views.ts';
  import { snippet } from './snippet.ts';

  // eslint-disable-next-line no-empty-pattern -- every view is given them, and this one needs none
  const {}: ViewProps = $props();

  const SCRIPT = new URL('embed.js', document.baseURI);
  const isLocal = ['localhost', '127.0.0.1'].includes(SCRIPT.hostname);
  const id = $props.id();

  let theme = $state('auto');
  let name = $state('');
  let number = $state('');
  let copied = $state.raw<{ code: string; message: string }>();
  let shared = $state.raw<Shared>();
  let hasFailed = $state(false);
  let box: HTMLElement;

  const helplines = $derived(name || number ? JSON.stringify([{ name, call: number }]) : undefined);
  const parsed = $derived(helplines === undefined ? undefined : parseHelplines(helplines));
  const problem = $derived(parsed && 'problem' in parsed ? parsed.problem : undefined);
  const attributes = $derived({
    theme: theme === 'auto' ? undefined : theme,
    helplines: problem ? undefined : helplines,
  });
  const code = $derived(snippet(SCRIPT.href, attributes));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      copied = { code, message: 'Copied.' };
    } catch {
      getSelection()?.selectAllChildren(box);
      copied = { code, message: 'The browser would not copy it. It is selected for you to copy.' };
    }
  }

  // The preview is the real thing, loaded as a host would load it.
  $effect(() => {
    const onerror = (): void => void (hasFailed = true);
    document.head.append(
      Object.assign(document.createElement('script'), { src: SCRIPT.href, onerror }),
    );
  });
</script>

<div class="intro">
  <h1>Put Undertone in your own page</h1>
  <p>
    Visitors’ writing is read on their device. Your page gets it only if they choose to share it.
  </p>
</div>

<div class="columns">
  <section class="panel" aria-labelledby="{id}-settings">
    <h2 id="{id}-settings" class="eyebrow">Settings</h2>
    <label>
      Theme
      <select bind:value={theme}>
        <option value="auto">Follow the visitor’s device</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
    <div class="pair">
      <label>Your own helpline <input type="text" autocomplete="off" bind:value={name} /></label>
      <label>Its number <input type="tel" autocomplete="off" bind:value={number} /></label>
    </div>
    <p class="note" aria-live="polite">
      {problem ?? ''}
      {attributes.helplines
        ? 'It takes the place of the national helplines. Check that it answers.'
        : 'Visitors see the helplines of their own country.'}
    </p>
  </section>

  <section class="panel" aria-labelledby="{id}-snippet">
    <h2 id="{id}-snippet" class="eyebrow">Snippet</h2>
    <pre bind:this={box} data-testid="snippet" translate="no">{code}</pre>
    <p class="note">
      {#if isLocal}This address works on your machine only.{/if}
      Host Undertone on another origin than your page, so that the browser keeps the two apart.
    </p>
    <div class="copy">
      <button type="button" class="button primary" onclick={copy}>Copy snippet</button>
      <span class="note" aria-live="polite">{copied?.code === code ? copied.message : ''}</span>
    </div>
  </section>

  <section class="preview" aria-labelledby="{id}-preview">
    <h2 id="{id}-preview" class="eyebrow">Live preview</h2>
    {#if hasFailed}
      <p role="alert">The preview could not be downloaded. Check your connection, then reload.</p>
    {/if}
    <undertone-widget
      {...attributes}
      onshare={({ detail }: CustomEvent<Shared>) => (shared = detail)}
    ></undertone-widget>
    <p class="note" aria-live="polite">
      {#if shared}
        Your page would now have {count(shared.text.length, 'character')} and the result “{LABEL_NAMES[
          shared.analysis.label
        ]}”.
      {:else}
        Your page would have received nothing so far.
      {/if}
    </p>
  </section>
</div>

<style>
  .intro {
    margin-bottom: var(--inset);

    p {
      margin-top: 0.375rem;
      color: var(--muted);
    }
  }

  .columns,
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: var(--gap);
  }

  .columns {
    --least: 25rem;
  }

  .pair {
    --least: 11rem;
  }

  section,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem;
    align-content: start;
  }

  label {
    gap: 0.25rem;
    font-size: var(--small);
  }

  pre {
    margin: 0;
    padding: 0.75rem 0.875rem;
    border-radius: 0.625rem;
    background: var(--sunken);
    font-size: var(--fine);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .copy {
    display: flex;
    gap: 0.75rem;
    align-items: center;
  }

  .preview {
    grid-column: 1 / -1;
    gap: 0.5rem;
  }
</style>
