import files from './shipped.json';

/** The classifiers in public/models, with the files that `npm run papers:ship` recorded. */
export const SHIPPED = files;
export type ShippedId = keyof typeof SHIPPED;

export function isShipped(id: string): id is ShippedId {
  return Object.hasOwn(SHIPPED, id);
}

/** Where the page finds a classifier. */
export type Source = { id: ShippedId } | { name: string; files: { name: string; file: File }[] };
