<script lang="ts">
  import { DATE_ORDERS } from '../../files/choices.ts';
  import { count, excerpt } from '../result/wording.ts';
  import Choice from './Choice.svelte';
  import EncodingField from './EncodingField.svelte';
  import { type Import, missingChoice, type Ready } from './import.svelte.ts';
  import Ticks from './Ticks.svelte';

  const ROLES = [
    ['date', 'Date'],
    ['author', 'Author'],
    ['id', 'Id'],
  ] as const;
  const ORDER_NAMES = { dmy: 'Day first', mdy: 'Month first' };
  const EXCERPT_LENGTH = 220;

  interface Props {
    importing: Import;
    ready: Ready;
    onstart: () => void;
    onclose: () => void;
  }

  const { importing, ready, onstart, onclose }: Props = $props();
  const id = $props.id();

  const { description, mapping, preview } = $derived(ready);
  const missing = $derived(missingChoice(ready));
  const roles = $derived(ROLES.filter(([role]) => mapping[role] !== undefined));
</script>

<section class="panel stack" aria-labelledby={id} data-testid="preview">
  <header class="spread">
    <div>
      <h2 {id} translate="no">{ready.name}</h2>
      <p class="note" role="status">
        {description.format}, {count(description.count, 'record')}. Check the guessed columns.
      </p>
    </div>
    <button type="button" class="link" onclick={onclose}>Open another file</button>
  </header>

  <Ticks
    legend="Text (several are joined)"
    options={description.columns}
    ticked={mapping.text}
    onchange={(text: string[]) => importing.choose({ text })}
  />
  <div class="controls">
    {#each ROLES as [role, label] (role)}
      <Choice
        {label}
        none="None"
        options={description.columns}
        value={mapping[role]}
        onchoose={(column?: string) => importing.choose({ [role]: column })}
      />
    {/each}
    {#if description.sheets}
      <Choice
        label="Sheet"
        options={description.sheets.all}
        value={description.sheets.chosen}
        onchoose={(sheet?: string) => importing.reopen({ sheet })}
      />
    {:else}
      <EncodingField {importing} />
    {/if}
  </div>

  {#if preview.ambiguousDate}
    <div class="question">
      <fieldset class="choices">
        <legend>Is the day or the month first in “{preview.ambiguousDate}”?</legend>
        <div>
          {#each DATE_ORDERS as dateOrder (dateOrder)}
            <label class="tick">
              <input
                type="radio"
                name={id}
                checked={mapping.dateOrder === dateOrder}
                onchange={() => importing.choose({ dateOrder })}
              />
              {ORDER_NAMES[dateOrder]}
            </label>
          {/each}
        </div>
      </fieldset>
    </div>
  {/if}

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="sample" role="group" aria-label="The first records" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>Text</th>
          {#each roles as [role, label] (role)}<th>{label}</th>{/each}
        </tr>
      </thead>
      <tbody translate="no">
        {#each preview.records as record, index (index)}
          <tr>
            {#if 'text' in record}
              <td>{excerpt(record.text, EXCERPT_LENGTH)}</td>
            {:else}
              <td class="note">Skipped: {record.skipped}</td>
            {/if}
            {#each roles as [role] (role)}
              <td class="note origin">{record[role]?.slice(0, EXCERPT_LENGTH)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>

  <ul class="note">
    {#each description.remarks as remark (remark)}<li>{remark}</li>{/each}
    {#if preview.dateOrder}
      <li>The dates show their own order: {ORDER_NAMES[preview.dateOrder].toLowerCase()}.</li>
    {/if}
    {#if preview.unreadDates && !missing}<li>{preview.unreadDates}</li>{/if}
  </ul>

  <div class="start">
    <button
      type="button"
      class={['button', { primary: !missing }]}
      aria-disabled={Boolean(missing)}
      onclick={onstart}
    >
      Analyze {count(description.count, 'record')}
    </button>
    <p class="note" role="status">{missing}</p>
  </div>
</section>

<style>
  .question {
    padding: 0.75rem 1rem 0.375rem;
    border: 1px solid var(--tint-line);
    border-radius: 0.625rem;
    background: var(--tint);
  }

  .sample {
    overflow-x: auto;
  }

  th,
  td {
    padding: 0.5rem 1rem 0.5rem 0;
    border-bottom: 1px solid var(--line);
    vertical-align: top;
  }

  td:first-child {
    width: 100%;
    min-width: 15rem;
    overflow-wrap: anywhere;
  }

  .origin {
    max-width: 15rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ul:not(:has(li)) {
    display: none;
  }

  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem 1rem;
    align-items: center;
  }
</style>
