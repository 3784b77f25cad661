<script lang="ts">
  import { ENCODINGS } from '../../files/choices.ts';
  import Choice from './Choice.svelte';
  import type { Import } from './import.svelte.ts';

  const { importing }: { importing: Import } = $props();
</script>

<Choice
  label="Encoding"
  none="Automatic"
  options={ENCODINGS}
  value={importing.options.encoding}
  onchoose={(encoding?: string) => importing.reopen({ encoding })}
/>
