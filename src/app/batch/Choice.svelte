<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: readonly T[];
    value: T | undefined;
    /** What choosing nothing is called, if that is allowed. */
    none?: string;
    names?: Record<T, string>;
    isDisabled?: boolean;
    onchoose: (value: T | undefined) => void;
  }

  const { label, options, value, none, names, isDisabled, onchoose }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select
    {id}
    value={value ?? ''}
    disabled={isDisabled}
    onchange={({ currentTarget }) => onchoose(options.find((each) => each === currentTarget.value))}
  >
    {#if none}<option value="">{none}</option>{/if}
    {#each options as option (option)}
      <option value={option}>{names?.[option] ?? option}</option>
    {/each}
  </select>
</div>
