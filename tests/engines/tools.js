import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = path.dirname(fileURLToPath(import.meta.url));

// Only ends a hang: no result depends on real time.
export const PATIENCE_MS = 600_000;

// Gives what the program printed, and throws if it failed.
export function run(program, args, options = {}) {
  const done = spawnSync(program, args, { encoding: 'utf8', timeout: PATIENCE_MS, ...options });
  if (done.status !== 0) {
    throw new Error(
      `${program} ${args.join(' ')}: ${done.error ?? `exit ${done.status}`}\n${done.stdout}${done.stderr}`,
    );
  }
  return done;
}

// The first block of code under a heading of the manual. Running it keeps the manual true.
export function manualCode(heading) {
  const manual = fs.readFileSync(path.join(here, '../../docs/engines.md'), 'utf8');
  const section = manual.split(/^#+ /m).find((each) => each.startsWith(`${heading}\n`));
  const code = section?.match(/^```\w+\n(.*?)^```/ms);
  if (!code) throw new Error(`docs/engines.md has no code under "${heading}"`);
  return code[1];
}
