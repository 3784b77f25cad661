import type { Component } from 'svelte';
import type { Draft } from './editor/draft.svelte.ts';
import type { Region } from './help/region.svelte.ts';
import type { ModelChoice } from './models/choice.svelte.ts';
import type { LiveAnalysis } from './result/live-analysis.svelte.ts';

export interface ViewProps {
  live: LiveAnalysis;
  /** Shared as the text is, so that what one view clears another can restore. */
  draft: Draft;
  region: Region;
  choice: ModelChoice;
  isShown: boolean;
}

export interface View {
  name: string;
  /** It runs the model that is chosen, so the picker is shown with it. */
  hasPicker?: true;
  load(): Promise<{ default: Component<ViewProps> }>;
}

/** The views after the first. Each is fetched when it is first opened. */
export const VIEWS: View[] = [
  { name: 'Files', hasPicker: true, load: () => import('./batch/FilesView.svelte') },
  { name: 'History', load: () => import('./history/HistoryView.svelte') },
  { name: 'Compare', load: () => import('./models/CompareView.svelte') },
  { name: 'Embed', load: () => import('./embed/EmbedView.svelte') },
  { name: 'Speed', load: () => import('./measure/MeasureView.svelte') },
];
