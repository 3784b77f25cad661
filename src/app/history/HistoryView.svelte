<script lang="ts">
  import { tick } from 'svelte';
  import DropZone from '../batch/DropZone.svelte';
  import { Import } from '../batch/import.svelte.ts';
  import type { Picked } from '../batch/picked.ts';
  import Preview from '../batch/Preview.svelte';
  import FileFrame from '../FileFrame.svelte';
  import { questionLeaving } from '../leaving.ts';
  import { SITE } from '../site.ts';
  import type { ViewProps } from '../views.ts';
  import AddEntry from './AddEntry.svelte';
  import AuthorChoice from './AuthorChoice.svelte';
  import Dashboard from './Dashboard.svelte';
  import { collect, type Collection, type Entry } from './entry.ts';
  import { EXAMPLE } from './example.ts';
  import { Journal } from './journal.svelte.ts';
  import JournalStatus from './JournalStatus.svelte';

  const { region }: ViewProps = $props();

  const importing = new Import();
  let collection = $state.raw<Collection>();
  let shown = $state.raw<{ name: string; journal: Journal }>();
  let isAdding = $state(false);
  let frame: { focus(): void };
  let form: { hasDraft(): boolean; focus(): void };

  const hasForm = $derived(shown ? isAdding : !collection && importing.state.phase !== 'ready');

  function show(name: string, entries: Entry[]): Journal {
    shown = { name, journal: new Journal(entries, SITE.base) };
    if (entries.length > 0) void shown.journal.start();
    return shown.journal;
  }

  function choose([author, entries]: Collection['authors'][number]): void {
    show(author ?? collection!.name, entries);
    frame.focus();
  }

  function take(taken: Collection): void {
    importing.close();
    collection = taken;
    if (taken.authors.length <= 1) choose(taken.authors[0] ?? [null, []]);
    else frame.focus();
  }

  async function takeFile(): Promise<void> {
    const ready = await importing.confirmed();
    try {
      if (ready) take(await collect(ready));
    } catch (error) {
      // If the file was closed meanwhile, the user has moved on.
      if (importing.state === ready) {
        importing.state = { phase: 'failed', message: (error as Error).message };
      }
    }
  }

  function add(entry: Entry): void {
    if (!shown) importing.close();
    isAdding = true;
    (shown?.journal ?? show('Your entries', [])).add(entry);
  }

  async function startAdding(): Promise<void> {
    isAdding = true;
    await tick();
    form.focus();
  }

  /** False if the user would rather keep the entries. */
  function closeJournal(): boolean {
    const question = 'Your changes have not been saved as a CSV. Discard them?';
    if (shown?.journal.hasUnsaved && !confirm(question)) return false;
    shown?.journal.stop();
    shown = undefined;
    isAdding = false;
    frame.focus();
    return true;
  }

  function close(): boolean {
    if (!closeJournal()) return false;
    collection = undefined;
    importing.close();
    return true;
  }

  function open(picked: Picked[] | Promise<Picked[]>): void {
    if (close()) void importing.open(picked);
  }

  function leave(event: BeforeUnloadEvent): void {
    if (shown?.journal.hasUnsaved || form.hasDraft()) questionLeaving(event);
  }
</script>

<svelte:window onbeforeunload={leave} />

<FileFrame
  bind:this={frame}
  title="Read a history"
  intro="See how one person’s writing changes over time. It stays on your device."
  onpick={open}
>
  {#snippet children(isOver: boolean)}
    <div class="history">
      <div class={['top', { pair: hasForm }]}>
        {#if shown}
          <JournalStatus
            {...shown}
            remarks={collection?.remarks ?? []}
            onadd={isAdding || collection === EXAMPLE ? undefined : startAdding}
            onback={collection && collection.authors.length > 1 ? closeJournal : undefined}
            onclose={close}
          />
        {:else if collection}
          <AuthorChoice {collection} onchoose={choose} onclose={close} />
        {:else if importing.state.phase === 'ready'}
          <Preview {importing} ready={importing.state} onstart={takeFile} onclose={close} />
        {:else}
          <div class="stack"><DropZone {importing} {isOver} onpick={open} oncancel={close} /></div>
        {/if}
        <!-- The form is never unmounted, so that it keeps its focus and a draft. -->
        <div hidden={!hasForm}>
          <div class="stack">
            {#if !shown}
              <div class="panel spread">
                <p>New here? See an invented journal.</p>
                <button type="button" class="button" onclick={() => take(EXAMPLE)}>
                  Try an example
                </button>
              </div>
            {/if}
            <AddEntry bind:this={form} onadd={add} />
          </div>
        </div>
      </div>
      {#if shown}
        {#key shown}
          <Dashboard journal={shown.journal} {region} isExample={collection === EXAMPLE} />
        {/key}
      {/if}
    </div>
  {/snippet}
</FileFrame>

<style>
  .history {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);

    :global(input[type='date']) {
      width: 100%;
      min-width: 0;
      min-height: 2.25rem;
      padding: 0 0.5rem;
      border: 1px solid var(--edge);
      border-radius: 0.5rem;
      background: var(--surface);
      font-weight: 400;
    }
  }

  .top {
    align-items: start;
  }
</style>
