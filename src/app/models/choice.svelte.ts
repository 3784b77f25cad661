import type { OtherModel } from './other-model.svelte.ts';

/** Which model answers. It is not stored: each visit starts with Undertone's. */
export class ModelChoice {
  /** Undefined for Undertone's own. */
  other = $state.raw<OtherModel>();
  /** The user's folder, once one has loaded. */
  folder = $state.raw<OtherModel>();
}
