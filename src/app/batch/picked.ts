/** A file that the user gave, named by its path within the folder that it came in. */
export interface Picked {
  name: string;
  file: File;
}

export function fromInput(files: FileList): Picked[] {
  return [...files].map((file) => ({
    name: withinFolder(file.webkitRelativePath) || file.name,
    file,
  }));
}

/** Must be called during the drop, after which the browser empties `transfer`. */
export async function fromDrop(transfer: DataTransfer): Promise<Picked[]> {
  const folders = [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : [];
  });
  const loose = fromInput(transfer.files).filter(
    ({ name }) => !folders.some((f) => f.name === name),
  );
  return [...loose, ...(await Promise.all(folders.map(walk))).flat()];
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ name: withinFolder(entry.fullPath), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  // Chromium lists a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(walk))));
  }
}

function withinFolder(path: string): string {
  return path.replace(/^\/?[^/]*\/?/, '');
}
