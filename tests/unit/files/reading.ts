import { sourcesAt } from '../../../src/cli/sources.ts';
import type { InputRecord } from '../../../src/files/record.ts';
import { type Choices, openRecords } from '../../../src/files/records.ts';
import { fromBlob, type Source } from '../../../src/files/source.ts';
import { FIXTURES } from '../../fixtures/build.ts';

export function file(name: string, content: string | Uint8Array): Source[] {
  return [fromBlob(name, new Blob([content as BlobPart]))];
}

export function fixture(name: string): Promise<Source[]> {
  return sourcesAt([`${FIXTURES}/${name}`]);
}

export async function read(
  sources: Source[] | Promise<Source[]>,
  choices?: Choices,
): Promise<InputRecord[]> {
  const records: InputRecord[] = [];
  for await (const { record } of (await openRecords(await sources, choices)).records)
    records.push(record);
  return records;
}
