// Runs `npm ci` unless node_modules was installed from this lock file. It is plain JavaScript
// because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stamp = 'node_modules/.installed-lock';
const lock = readFileSync('package-lock.json', 'utf8');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // `prepare` would build before the caller does, and `npm pack --dry-run` hands its flag down.
  execSync('npm ci --include=dev --ignore-scripts --no-dry-run', { stdio: 'inherit' });
  writeFileSync(stamp, lock);
}
