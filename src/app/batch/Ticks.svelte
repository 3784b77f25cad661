<script lang="ts">
  interface Props {
    legend: string;
    options: string[];
    ticked: string[];
    onchange: (ticked: string[]) => void;
  }

  const { legend, options, ticked, onchange }: Props = $props();

  function toggle(option: string): void {
    onchange(options.filter((each) => ticked.includes(each) !== (each === option)));
  }
</script>

<fieldset class="choices">
  <legend>{legend}</legend>
  <div translate="no">
    {#each options as option (option)}
      <label class="tick">
        <input type="checkbox" checked={ticked.includes(option)} onchange={() => toggle(option)} />
        {option}
      </label>
    {/each}
  </div>
</fieldset>
