/** A file on disk, in a drop or in a ZIP, or a pipe. */
export interface Source {
  /** With its folders, if it was found in one. */
  name: string;
  /** In bytes. A pipe has none, and gives its chunks only once. */
  size?: number;
  chunks(): AsyncIterable<Uint8Array>;
  /** Lets a ZIP be read without its photos passing through memory. */
  blob?(): Promise<Blob>;
}

export function fromBlob(name: string, blob: Blob): Source {
  return {
    name,
    size: blob.size,
    chunks: () => chunksOf(blob.stream()),
    blob: () => Promise.resolve(blob),
  };
}

/** Safari's streams are not iterable: https://bugs.webkit.org/show_bug.cgi?id=194379 */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

export function totalSize(sources: Source[]): number {
  return sources.reduce((sum, { size = 0 }) => sum + size, 0);
}

export function baseName({ name }: Source): string {
  return name.split(/[/\\]/).at(-1)!;
}
