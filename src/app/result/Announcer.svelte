<script lang="ts">
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import { announcement } from './wording.ts';

  /** Long enough that the reader is not speaking over someone who is still typing. */
  const QUIET_MS = 1200;

  const { live }: { live: LiveAnalysis } = $props();

  let spoken = $state.raw({ message: '' });
  let lastGist = '';
  let answered = 0;

  $effect(() => {
    const analysis = live.current?.analysis;
    if (live.text === '') {
      spoken = { message: '' };
      lastGist = '';
    }
    if (!analysis) return;
    const { submissions } = live;
    const wasAskedFor = submissions > answered;
    const gist = announcement(analysis, false);
    if (!wasAskedFor && gist === lastGist) return;
    const speak = (): void => {
      spoken = { message: announcement(analysis, wasAskedFor) };
      lastGist = gist;
      answered = submissions;
    };
    const timer = setTimeout(speak, wasAskedFor ? 100 : QUIET_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="visually-hidden" role="status">
  <!-- A new node, so that the same words are spoken again when asked for again. -->
  {#key spoken}<p>{spoken.message}</p>{/key}
</div>
