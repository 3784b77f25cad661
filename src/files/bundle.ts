import { InputError } from './record.ts';
import { baseName, type Source } from './source.ts';

const HIDDEN = /(^|\/)(\.[^./]|__MACOSX\/|~\$)/;
const X_LONG_POSTS = /^note-tweets?(-part\d+)?\.js$/i;
const X_POSTS = /^tweets?(-part\d+)?\.js$/i;
const X_OTHERS = /^(account|manifest|direct-messages)\.js$/i;
const REDDIT_POSTS = /^posts\.csv$/i;
const REDDIT_COMMENTS = /^comments\.csv$/i;
const REDDIT_OTHERS = /^(chat_history|messages_archive|message_headers)\.csv$/i;
const TABLE = /\.([ct]sv|xlsx|json|jsonl|ndjson)$/i;
const NOTE = /^(?!(readme|licen[cs]e)\.).*\.(md|markdown|txt)$/i;

export interface Bundle {
  kind: 'x' | 'tables' | 'notes';
  /** In the order to read them. */
  files: Source[];
  /** How many others there are, apart from hidden ones. */
  unread: number;
}

/** Picks the author's writing from a ZIP, a folder or a drop. Private messages stay unopened. */
export function chooseFiles(sources: Source[]): Bundle {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const visible = sources
    .filter(({ name }) => !HIDDEN.test(name))
    .sort((a, b) => compare(a.name.replace(/\.\w+$/, ''), b.name.replace(/\.\w+$/, '')));
  const named = (...patterns: RegExp[]): Source[] =>
    patterns.flatMap((pattern) => visible.filter((source) => pattern.test(baseName(source))));
  const bundle = (kind: Bundle['kind'], files: Source[]): Bundle => {
    if (files.length > 0) return { kind, files, unread: visible.length - files.length };
    throw new InputError(
      'No posts, tables or notes were found in it. Tables are .csv, .tsv, .xlsx, .json or .jsonl, and notes are .md or .txt.',
    );
  };

  if (named(X_POSTS, X_OTHERS).length > 0) return bundle('x', named(X_LONG_POSTS, X_POSTS));
  const reddit = named(REDDIT_POSTS, REDDIT_COMMENTS);
  if (reddit.length + named(REDDIT_OTHERS).length > 0) return bundle('tables', reddit);
  const [tables, notes] = [named(TABLE), named(NOTE)];
  return notes.length > tables.length ? bundle('notes', notes) : bundle('tables', tables);
}
