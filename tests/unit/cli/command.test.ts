import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../../package.json';
import { Analyzer } from '../../../src/analysis/analyzer.ts';
import { loadModel } from '../../../src/engine/node.ts';
import type { Row } from '../../../src/files/record.ts';
import { filesIn, shortCsv, shortRows, zip } from '../../fixtures/build.ts';

vi.setConfig({ testTimeout: 60_000 });

const SAD = 'I feel hopeless and I don’t enjoy anything any more.';
const PLAIN = 'We painted the kitchen on Saturday.';
const jsonLines = (...records: object[]) =>
  records.map((record) => JSON.stringify(record)).join('\n');

function run(args: string[], input: string | Buffer = '') {
  return spawnSync(process.execPath, ['bin/undertone.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
}

function rows(input: string | Buffer, ...args: string[]) {
  const { stdout, status } = run(['analyze', '-', ...args], input);
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

describe('analyze', () => {
  test('reads plain text as one record', () => {
    expect(rows(`${PLAIN}\n${SAD}\n`)).toMatchObject([
      { index: 0, label: 'depressive', sentences: [{ start: 0 }, { start: PLAIN.length + 1 }] },
    ]);
  });

  test('accounts for every JSON line, in order', () => {
    const lines = [
      jsonLines({ id: 7, text: SAD }),
      '',
      '{"text": ',
      jsonLines({ id: 'b' }, { text: '' }),
      `{"id":1234567890123456789,"text":"${PLAIN}"}`,
    ];
    expect(rows(lines.join('\n'))).toMatchObject([
      { index: 0, id: '7', label: 'depressive' },
      { index: 1, label: 'skipped', reason: 'line 3 is not a JSON object' },
      { index: 2, id: 'b', label: 'skipped' },
      { index: 3, label: 'declined', reason: 'empty' },
      { index: 4, id: '1234567890123456789', label: 'not-depressive' },
    ]);
  });

  test('does not take JSON Lines for plain text when the first line is damaged', () => {
    expect(rows(`{"te\n${jsonLines({ text: PLAIN })}`)).toMatchObject([
      { label: 'skipped' },
      { label: 'not-depressive' },
    ]);
  });

  test('gives the same rows for a file as Windows saves it', () => {
    const clean = jsonLines({ body: SAD }, { body: PLAIN });
    const saved = `\ufeff${clean.replaceAll('body', 'Body').replaceAll('\n', '\r\n')}\r\n\r\n`;
    const expected = rows(clean, '--text-column', 'body');
    expect(rows(saved, '--text-column', 'body')).toEqual(expected);
    expect(rows(Buffer.from(saved, 'utf16le'), '--text-column', 'body')).toEqual(expected);
  });

  test('writes CSV in which a formula stays text and a skipped score is blank', () => {
    const { stdout } = run(
      ['analyze', '-', '--format', 'csv'],
      jsonLines({ id: '=1+1', text: PLAIN }, { text: null }),
    );
    const [header, first, second] = stdout.split('\n');
    expect(header).toMatch(/^\ufeffindex,id,label,score,reason,support,signs,/);
    expect(first).toMatch(/^0,'=1\+1,not-depressive,0\.\d+,,none,,/);
    expect(second).toMatch(/^1,,skipped,,/);
  });

  test('says what it guessed, and cites the run in each row', () => {
    const { stdout, stderr } = run([
      'analyze',
      'tests/fixtures/survey-windows.csv',
      '--author-column',
      'label',
    ]);
    expect(stderr).toContain(
      'CSV: text "Text" (guessed), date "Date" (guessed), author "Label", id "ID" (guessed)',
    );
    expect(stderr).toContain('4 analysed, 1 declined, 0 skipped');
    expect(JSON.parse(stdout.split('\n')[0]!)).toMatchObject({
      ...{ index: 0, id: '007', date: '2024-03-09', author: '1' },
      ...{ model: 'undertone', version, backend: 'wasm' },
      model_sha256: createHash('sha256')
        .update(readFileSync('dist/app/models/undertone/weights.bin'))
        .digest('hex'),
    });
    expect(stdout).not.toContain('enjoy');
  });

  test('asks about an ambiguous date, and still gives the scores', () => {
    const { stdout, stderr } = run(['analyze', '-'], `date,text\n01/02/2024,${PLAIN}`);
    expect(stderr).toContain('Is the day or the month first in "01/02/2024"?');
    expect(JSON.parse(stdout)).toHaveProperty('score');
    expect(JSON.parse(stdout)).not.toHaveProperty('date');
  });

  test('reads a piped ZIP, and writes a row a sentence with own columns and no text', async () => {
    const flags = ['--per', 'sentence', '--keep-columns', '--no-text'];
    const written = rows(await zip(filesIn('reddit-export')), ...flags);
    expect(written.slice(0, 4)).toMatchObject([
      ...[0, 1, 2].map((sentence) => ({ id: 'p1', sentence, columns: { subreddit: 'example' } })),
      { id: 'p2', sentence: 0 },
    ]);
    expect(JSON.stringify(written)).not.toMatch(/slow.week/i);
  });

  test('gives the scores of one thread, in order, when many share the work', async () => {
    const texts = shortRows(500)
      .slice(1)
      .map(([, text]) => text!);
    const alone = await new Analyzer(await loadModel('dist/app/models/undertone')).analyze(texts);
    expect(rows(shortCsv(500))).toMatchObject(
      alone.map((analysis, index) => ({ index, id: `${index}`, ...analysis })),
    );
  });

  test('answers a JSON line while its input is still open', async () => {
    const child = spawn(process.execPath, ['bin/undertone.js', 'analyze', '-']);
    onTestFinished(() => void child.kill());
    for (const index of [0, 1]) {
      child.stdin.write(`${jsonLines({ text: PLAIN })}\n`);
      expect(JSON.parse(String(await once(child.stdout, 'data')))).toMatchObject({ index });
    }
  });

  test('keeps the rows that came before a fault in the input', () => {
    const input = `${jsonLines({ text: PLAIN })}\n`.repeat(300) + 'a'.repeat(16_100_000);
    const { stdout, stderr, status } = run(['analyze', '-'], input);
    expect([status, stdout.trimEnd().split('\n').length]).toEqual([1, 300]);
    expect(stderr).toContain('over the limit');
  });

  test.each([
    [['no-such-file.txt'], '', 'no-such-file.txt'],
    [['-'], jsonLines({ age: 1, height: 2 }), '--text-column: age, height'],
    [['-', '--text-column', 'body'], 'id,text\n1,hello there', 'The columns are: id, text'],
    [['-', '--date-column', 'date'], 'date,text\n01/02/2024,hello there', '--date-order dmy'],
    [['-', '--format', 'xml'], '', 'jsonl, csv'],
  ])('names the cause of a failure: %j', (args, input, cause) => {
    const { status, stderr } = run(['analyze', ...args], input);
    expect(status).toBe(1);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('ends quietly when its reader closes the pipe', async () => {
    const child = spawn(process.execPath, ['bin/undertone.js', 'analyze', '-']);
    child.stdin.on('error', () => undefined).end(`${jsonLines({ text: PLAIN })}\n`.repeat(20_000));
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [code]] = await Promise.all([
      child.stderr.toArray(),
      once(child, 'close') as Promise<[number]>,
    ]);
    expect([errors, code]).toEqual([[], 0]);
  });
});

test('serve gives the page on loopback, and says when its port is taken', async () => {
  const child = spawn(process.execPath, ['bin/undertone.js', 'serve', '--port', '0']);
  onTestFinished(() => void child.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    String(await once(child.stdout, 'data')),
  )!;

  const page = await fetch(url);
  expect(await page.text()).toContain('<title>Undertone');
  expect(page.headers.get('content-security-policy')).toContain("connect-src 'self'");
  expect((await fetch(`${url}models/undertone/manifest.json`)).status).toBe(200);
  expect((await fetch(`${url}missing.bin`)).status).toBe(404);
  expect(run(['serve', '--port', port!]).stderr).toContain(`Port ${port} is in use`);
});
