import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Row } from '../../../src/files/record.ts';

vi.setConfig({ testTimeout: 60_000 });

const SAD = 'I feel hopeless and I don’t enjoy anything any more.';
const PLAIN = 'We painted the kitchen on Saturday.';
const jsonLines = (...records: object[]) =>
  records.map((record) => JSON.stringify(record)).join('\n');

function run(args: string[], input: string | Buffer = '') {
  return spawnSync(process.execPath, ['bin/undertone.js', ...args], { input, encoding: 'utf8' });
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
    expect(header).toBe('\ufeffindex,id,label,score,reason,support,signs');
    expect(first).toMatch(/^0,'=1\+1,not-depressive,0\.\d+,,none,$/);
    expect(second).toMatch(/^1,,skipped,,/);
  });

  test.each([
    [['no-such-file.txt'], '', 'no-such-file.txt'],
    [['-'], jsonLines({ title: 'a', body: SAD }), '--text-column: title, body'],
    [['-'], Buffer.from('caf\xe9 au lait', 'latin1'), 'UTF-8'],
    [['-', '--text-column', 'text'], 'id,text\n1,hello there', 'not JSON Lines'],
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
