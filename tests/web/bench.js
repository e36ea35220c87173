// bench.js SHEET: prints as JSON what it takes to open the sheet and to export it, as medians.
// Times are the CPU time of the page's thread, drawing included, from Chromium's trace.
import { until } from './artist.js';
import { Visit } from './visit.js';

const RUNS = 3;

/** @typedef {{seconds: number, longestMs: number}} Cost */
/** @typedef {{name: string, pid: number, tid: number, ts: number, tdur?: number}} TraceEvent */

/**
 * @param {import('./artist.js').Artist} artist
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Cost>}
 */
async function costOf({ page, cdp }, work) {
  const rest = () => until('rest', () => page.evaluate(() => !globalThis.flipsheet.state.isWorkDue));
  /** @type {TraceEvent[]} */
  const events = [];
  cdp.on('Tracing.dataCollected', ({ value }) => events.push(.../** @type {any[]} */ (value)));
  await rest();
  const includedCategories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await cdp.send('Tracing.start', { traceConfig: { includedCategories } });
  await work();
  await page.evaluate(() => void performance.mark('done'));
  await rest();
  await Promise.all([
    new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve)),
    cdp.send('Tracing.end'),
  ]);

  const done = events.findIndex(({ name }) => name === 'done');
  const { pid, tid } = events[done];
  const tasks = events.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  const during = tasks.filter((task) => task.ts <= events[done].ts);
  return {
    seconds: during.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1e6,
    longestMs: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1e3,
  };
}

/** @param {string} sheet */
async function costsOf(sheet) {
  const visit = new Visit();
  try {
    const artist = await visit.opensEditor();
    await artist.finds('Clips/walk_down');
    await artist.presses('Space');
    const open = await costOf(artist, async () => {
      await artist.drops([sheet]);
      await until('the sheet', async () => !/hero/.test(await artist.page.title()));
    });
    await artist.presses('Space');
    const exporting = await costOf(artist, async () => {
      await artist.presses('Ctrl+E');
      const download = artist.page.waitForEvent('download');
      await artist.clicks('Export/Download');
      await download;
    });
    visit.expectNoFaults();
    return { open, export: exporting };
  } finally {
    await visit.end();
  }
}

/** @param {Cost[]} costs */
function medianOf(costs) {
  const median = (/** @type {keyof Cost} */ part) =>
    costs.map((cost) => cost[part]).sort((a, b) => a - b)[costs.length >> 1];
  return { seconds: median('seconds'), longestMs: median('longestMs') };
}

const runs = [];
while (runs.length < RUNS) runs.push(await costsOf(process.argv[2]));
console.log(
  JSON.stringify({
    open: medianOf(runs.map((run) => run.open)),
    export: medianOf(runs.map((run) => run.export)),
  }),
);
