// run.js [PATTERN]: runs the tests of every *_test.js here, or those whose names match.
// Such a file exports `tests`. The last sight of a test that fails is kept beside the site.
import fs from 'node:fs';
import path from 'node:path';
import { site, Visit } from './visit.js';

/** @typedef {Record<string, (visit: Visit) => Promise<void>>} Tests by name */

/**
 * @param {string} name
 * @param {Tests[string]} test
 */
async function passes(name, test) {
  const visit = new Visit();
  const start = Date.now();
  try {
    await test(visit);
    visit.expectNoFaults();
    console.log(`ok      ${name} (${((Date.now() - start) / 1000).toFixed(1)} s)`);
    return true;
  } catch (error) {
    const picture = path.join(site, '../failures', `${name.replace(/\W+/g, '-')}.png`);
    console.log(`FAILED  ${name}\n`, error, visit.faults, picture);
    await visit.context?.pages().at(-1)?.screenshot({ path: picture }).catch(console.log);
    return false;
  } finally {
    await visit.end();
  }
}

const pattern = new RegExp(process.argv[2] ?? '');
const results = [];
for (const file of fs
  .readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('_test.js'))) {
  /** @type {{tests: Tests}} */
  const { tests } = await import(`./${file}`);
  for (const [title, test] of Object.entries(tests)) {
    const name = `${file.replace('_test.js', '')}: ${title}`;
    if (pattern.test(name)) results.push(await passes(name, test));
  }
}
console.log(`${results.filter(Boolean).length} of ${results.length} tests passed`);
process.exitCode = results.length > 0 && results.every(Boolean) ? 0 : 1;
