<script lang="ts">
  import type { Part } from '../../offline/protocol.ts';
  import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
  import { formatMegabytes } from '../result/wording.ts';
  import type { Installation, Phase } from './installation.svelte.ts';
  import InstallButton from './InstallButton.svelte';
  import UpdateNotice from './UpdateNotice.svelte';

  const PHASES: Record<Phase, string> = {
    storing: 'Storing a copy for offline use…',
    ready: 'Ready offline',
    incomplete: 'Works online only: the connection failed, or storage is full or refused.',
    unavailable: 'Works online only: this browser keeps no copy of this site.',
    erased: 'Erased. A new copy is stored on your next visit.',
  };

  const PARTS: [Part, string][] = [
    ['app', 'App'],
    ['model', 'Model'],
    ['runtime', 'WebAssembly runtime'],
    ['gpu', 'WebGPU runtime'],
    ['chosen', 'Other models'],
  ];

  const { installation, live }: { installation: Installation; live: LiveAnalysis } = $props();

  const { phase, bytes } = $derived(installation);
  const stored = $derived(PARTS.filter(([part]) => bytes?.[part]));
  // The engine stores what it downloads. A check before it is done would download the same again.
  const hasLoaded = $derived(live.model.phase === 'ready' || live.model.phase === 'failed');

  /** Takes the focus from a button that is about to go. */
  let status: HTMLElement;

  function check(): void {
    if (hasLoaded) installation.check();
  }

  function onvisibilitychange(): void {
    if (document.hidden) return;
    check();
    void installation.lookForUpdate();
  }

  function ononline(): void {
    if (phase === 'incomplete') installation.retry();
  }

  function retry(): void {
    status.focus();
    installation.retry();
  }

  function erase(): void {
    status.focus();
    void installation.erase();
  }

  $effect(check);
</script>

<svelte:window {ononline} />
<svelte:document {onvisibilitychange} />

<footer>
  <div class="page-width">
    <div class="summary">
      <p
        data-testid="offline"
        data-phase={phase}
        aria-live="polite"
        tabindex="-1"
        bind:this={status}
      >
        {PHASES[phase]}
      </p>
      {#if phase === 'incomplete' || phase === 'erased'}
        <button type="button" class="link" onclick={retry}>Store a copy</button>
      {/if}
      <InstallButton />
    </div>
    <details ontoggle={check}>
      <summary>Stored on this device</summary>
      <dl>
        {#each stored as [part, name] (part)}
          <div>
            <dt>{name}</dt>
            <dd>{formatMegabytes(bytes![part])} MB</dd>
          </div>
        {/each}
        <div>
          <dt>Your writing and results</dt>
          <dd>Never</dd>
        </div>
      </dl>
      {#if phase !== 'unavailable'}
        <p class="note">
          Erasing leaves one small script, which keeps text that you share with the app off the
          network. Your browser’s site settings remove that too.
        </p>
        {#if phase !== 'erased'}
          <button type="button" class="button small" onclick={erase}>Erase stored files</button>
        {/if}
      {/if}
    </details>
  </div>
</footer>

<UpdateNotice {installation} />

<style>
  footer {
    padding-block: 1rem 1.5rem;
    border-top: 1px solid var(--line);
    font-size: var(--small);
  }

  .page-width {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem var(--gap);
    align-items: start;

    @media (width >= 54rem) {
      grid-template-columns: minmax(0, 7fr) minmax(0, 6fr);
    }
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    align-items: center;
    min-height: 2.25rem;
  }

  [data-phase] {
    color: var(--muted);
  }

  [data-phase='ready'] {
    color: var(--accent);
    font-weight: 600;
  }

  summary {
    width: fit-content;
    color: var(--accent);
    line-height: 2.25rem;
    cursor: pointer;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    padding-block: 0.375rem;
    border-bottom: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  .note {
    margin-block: 0.75rem;
  }
</style>
