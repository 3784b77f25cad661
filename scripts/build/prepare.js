// Builds the package when npm installs it from git. npm also runs this on every `npx undertone` in a
// checkout, so it leaves a finished build alone, and keeps standard output clear.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('dist/types')) execSync('npm run build', { stdio: ['ignore', 2, 2] });
