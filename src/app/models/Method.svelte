<script lang="ts">
  import { UNDERTONE } from './catalogue.ts';

  const { pirina, ordinary } = UNDERTONE.figures;
</script>

<p class="note">
  Accuracy is on {pirina.texts} real posts, half from a depression forum and half about other troubles,
  labelled by their forum. False alarms are on {ordinary.texts} ordinary posts. Whichever model answers,
  Undertone’s own decides when to offer help.
</p>
