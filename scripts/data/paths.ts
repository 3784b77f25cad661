/** Relative to the repository, where npm runs its scripts. */
export const RAW = '.cache/raw';
export const PREPARED = '.cache/prepared';
export const SHIPPED_MODEL = 'public/models/undertone';
