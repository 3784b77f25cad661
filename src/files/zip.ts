import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from './record.ts';
import { chunksOf, type Source } from './source.ts';

// The page's policy forbids the library's workers.
configure({ useWebWorkers: false });

/** Node's own decompression runs far ahead of a slow reader, so larger files use the library's. */
const NATIVE_UP_TO = 10e6;

/** The files in a ZIP. None is unpacked until it is read, nor past the size that it declares. */
export async function listZip(zip: Blob): Promise<Source[]> {
  // No name is ever used as a path, so none is unsafe.
  const reader = new ZipReader(new BlobReader(zip), { filenameValidation: 'tolerant' });
  const entries = await reader.getEntries().catch((cause: unknown) => {
    throw new InputError('The ZIP is damaged or cut short. Download or save it again.', { cause });
  });
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename.replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      chunks: () => unpack(entry),
    }));
}

async function* unpack(entry: FileEntry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted) throw new InputError('The ZIP has a password. Unpack it, and open that.');
  const options = { checkCrc32: true, useCompressionStream: entry.uncompressedSize < NATIVE_UP_TO };
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    // A failure before the first byte does not reach the stream by itself.
    start: (controller) =>
      queueMicrotask(() => {
        entry.getData(writable, options).catch((error) => controller.error(error));
      }),
  });
  try {
    yield* chunksOf(readable);
  } catch (cause) {
    throw new InputError(`${entry.filename} is damaged in the ZIP. Download it again.`, { cause });
  }
}

/** A ZIP of these files with no compression. */
export async function storeZip(files: Source[]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter(), { level: 0, zip64: false });
  for (const file of files) {
    const chunks: Uint8Array[] = [];
    for await (const chunk of file.chunks()) chunks.push(chunk);
    await writer.add(file.name, new BlobReader(new Blob(chunks as BlobPart[])));
  }
  return writer.close();
}
