<script lang="ts">
  import type { Label } from '../../analysis/analysis.ts';
  import type { Answer } from '../result/answer.ts';
  import { LABEL_NAMES } from '../result/wording.ts';
  import type { Marks } from './marks.svelte.ts';

  const LABELS: Label[] = ['depressive', 'not-depressive', 'unclear'];

  const { answer, marks }: { answer: Answer; marks: Marks } = $props();
  const id = $props.id();

  const mark = $derived(marks.find(answer.text));
  const corrections = $derived([...LABELS.filter((each) => each !== answer.analysis.label), null]);
  const isJudgement = $derived.by(() => {
    const { analysis } = answer;
    return analysis.label !== 'declined' || !['empty', 'too-long'].includes(analysis.reason);
  });

  function toggle(): void {
    if (mark) marks.remove(answer.text);
    else marks.set(answer, null);
  }
</script>

{#if isJudgement}
  <button type="button" class="link" onclick={toggle}>
    {mark ? 'Remove this mark' : 'Mark as wrong'}
  </button>
{/if}
{#if mark}
  <div class="marked">
    <fieldset>
      <legend>Marked as wrong. What should it be?</legend>
      {#each corrections as correction (correction)}
        <label>
          <input
            type="radio"
            name={id}
            checked={mark.correction === correction}
            onchange={() => marks.set(answer, correction)}
          />
          {correction ? LABEL_NAMES[correction] : 'Not saying'}
        </label>
      {/each}
    </fieldset>
    <a href="#marks">Review or download marks ({marks.all.length})</a>
  </div>
{/if}

<style>
  .marked {
    display: grid;
    flex-basis: 100%;
    gap: 0.25rem;
    justify-items: start;
    margin-block: 0.375rem 0.5rem;
    padding: 0.75rem 0.875rem;
    border-radius: 0.625rem;
    background: var(--sunken);
    font-size: var(--small);
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    font-weight: 600;
  }

  label {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    min-height: 2.25rem;
    cursor: pointer;
  }

  input {
    width: 1rem;
    height: 1rem;
    margin: 0;
  }
</style>
