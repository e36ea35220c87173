// The machine's own Chromium, for these tests and those of tests/web.
import fs from 'node:fs';
import path from 'node:path';

export { chromium } from 'playwright-core';

/** @param {string[]} flags */
export function launchOptions(flags) {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH?.split(path.delimiter)
      .map((folder) => path.join(folder, 'chromium'))
      .find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error('chromium is not on PATH; set CHROMIUM to a browser');
  const quiet = [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  return { executablePath, args: [...quiet, ...flags] };
}
