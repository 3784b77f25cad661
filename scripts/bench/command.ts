import { spawnSync } from 'node:child_process';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

interface CommandRun {
  milliseconds: number;
  /** The peak resident memory. */
  megabytes: number;
  stderr: string;
}

/** The built command, from its start to its exit. Its rows are dropped. */
export function runCommand(args: string[], input: string): CommandRun {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'bin/undertone.js', ...args],
    { input, stdio: ['pipe', 'ignore', 'pipe'], encoding: 'utf8' },
  );
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(stderr.trimEnd().split('\n').at(-1));
  return { milliseconds, megabytes: (kibibytes * 1024) / 1e6, stderr };
}
