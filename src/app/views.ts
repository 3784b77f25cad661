import type { Component } from 'svelte';
import type { Region } from './help/region.svelte.ts';
import type { LiveAnalysis } from './result/live-analysis.svelte.ts';

export interface ViewProps {
  live: LiveAnalysis;
  region: Region;
}

export interface View {
  name: string;
  load(): Promise<{ default: Component<ViewProps> }>;
}

/** The views after the first. Each is fetched when it is first opened. */
export const VIEWS: View[] = [
  { name: 'Files', load: () => import('./batch/FilesView.svelte') },
  { name: 'History', load: () => import('./history/HistoryView.svelte') },
  { name: 'Embed', load: () => import('./embed/EmbedView.svelte') },
  { name: 'Speed', load: () => import('./measure/MeasureView.svelte') },
];
