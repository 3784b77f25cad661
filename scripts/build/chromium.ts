import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** A WebGPU adapter on any machine. It proves correctness, and says nothing about speed. */
export const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-angle=swiftshader',
];

export function launchOptions(args: string[]): LaunchOptions {
  return { executablePath: find() ?? install(), args };
}

function find(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function install(): string {
  const run = (command: string, ...args: string[]): void => {
    execFileSync(command, args, { stdio: 'inherit' });
  };
  // A bare container also lacks the libraries that Chromium needs, and Debian's package brings them.
  if (
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    !existsSync('/etc/lsb-release')
  ) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', 'chromium');
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  }
  const path = find();
  if (!path) throw new Error('No Chromium was found. Install one, or set CHROMIUM_PATH.');
  return path;
}
