import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { expect, type Page, test } from '@playwright/test';
import { analyze, result } from '../browser/site.ts';

// Settings that `npm run` hands down would point the commands below at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)),
);
const tool = (path: string) => resolve('node_modules', path);

function run(cwd: string, command: string, args: string[], input = ''): string {
  return execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

/** Opens the address that a server prints, and stops the server once `check` is done. */
async function whileServing(
  page: Page,
  cwd: string,
  [command, ...args]: string[],
  check: () => Promise<void>,
) {
  const server = spawn(command!, args, {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    let output = '';
    server.stdout.on('data', (chunk) => (output += stripVTControlCharacters(String(chunk))));
    await expect.poll(() => output).toMatch(/http:\S+\//);
    await page.goto(/http:\S+\//.exec(output)![0]);
    await check();
  } finally {
    // Its whole group, since npx runs the server as a child.
    process.kill(-server.pid!);
  }
}

/** A repository of the working tree as it stands, with nothing installed or built. */
function freshClone(folder: string): void {
  const files = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of [...files.split('\0'), 'public/models'].filter(existsSync)) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  run(folder, 'git', ['init']);
  run(folder, 'git', ['add', '--force', '.']);
  run(folder, 'git', [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-m',
    'Test',
  ]);
}

const SOURCES: Record<string, (clone: string) => string> = {
  'npm pack': (clone) => join(clone, run(clone, 'npm', ['pack', '--silent']).trim()),
  'a git URL': (clone) => `git+${pathToFileURL(clone).href}`,
};

let scratch: string;
/** The command's row also names the model and the run, which the library's answer does not. */
function analysisOf(row: unknown) {
  const { label, score, support, sentences } = row as Record<string, unknown>;
  return { label, score, support, sentences };
}

test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'undertone-'))));
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name} with an empty npm cache, the command and the library work`, async ({
    page,
  }) => {
    const [clone, user] = [join(scratch, 'clone'), join(scratch, 'user')];
    freshClone(clone);
    cpSync('tests/package/consumer', user, { recursive: true });
    run(user, 'npm', ['install', '--cache', join(scratch, 'cache'), source(clone)]);
    rmSync(clone, { recursive: true });

    await test.step('no build tool or native binary comes with it', () => {
      const files = readdirSync(join(user, 'node_modules'), { recursive: true, encoding: 'utf8' });
      expect(files.filter((path) => /\.(node|so|dll|dylib|exe)$/.test(path))).toEqual([]);
      expect(
        files.filter((path) => /^(vite|rolldown|esbuild|typescript|svelte|sharp)$/.test(path)),
      ).toEqual([]);
      expect(files.filter((path) => path.includes('models/distilbert'))).toEqual([]);
    });

    const { index, ...one } = JSON.parse(
      run(user, 'npx', ['--no', 'undertone', 'analyze', '-'], 'I feel hopeless'),
    ) as { index: number; label: string; score: number };
    expect([index, one.score]).toEqual([0, expect.any(Number)]);
    const near = { label: one.label, score: expect.closeTo(one.score, 9) };
    const report = {
      one: near,
      many: [{ reason: 'empty' }, near],
      aborted: 'TimeoutError',
      disposed: 'The analyzer was disposed.',
    };

    await test.step('serve', () =>
      whileServing(
        page,
        user,
        ['npx', '--no', '--', 'undertone', 'serve', '--port', '0'],
        async () => {
          await analyze(page, 'I feel hopeless');
          await expect(result(page)).toHaveAttribute('data-label', one.label);
        },
      ));

    await test.step('the library in Node, and its types', () => {
      expect(JSON.parse(run(user, 'node', ['main.js']))).toMatchObject({
        ...report,
        one: analysisOf(one),
      });
      run(user, 'node', [
        tool('typescript/bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        'types.ts',
      ]);
    });

    await test.step('the library in a Vite app with no configuration', async () => {
      const vite = tool('vite/bin/vite.js');
      run(user, 'node', [vite, 'build', '--base', './']);
      for (const mode of ['dev', 'preview']) {
        await whileServing(
          page,
          user,
          ['node', vite, mode, '--host', '127.0.0.1', '--port', '0'],
          async () => {
            await expect(page.locator('body')).not.toBeEmpty();
            expect(JSON.parse(await page.locator('body').innerText())).toMatchObject(report);
            expect(await page.evaluate(() => caches.keys())).toEqual([]);
          },
        );
      }
    });
  });
}
