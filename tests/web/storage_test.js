// What the browser keeps between visits, and what happens if it cannot.
import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { until } from './artist.js';
import {
  downloads,
  filesIn,
  findsFirstFrameLasting,
  projectsOf,
  reloadsAsked,
  retimes,
  strip,
  unzip,
  withoutRealFolders,
  writes,
  opensOnSample,
} from './files.js';

/** @typedef {import('./artist.js').Artist} Artist */

/**
 * @param {import('./visit.js').Visit} visit
 * @param {Artist} artist
 * @param {string} name
 * @param {string} milliseconds
 * @param {Buffer} [sheet]
 */
async function worksOn(visit, artist, name, milliseconds, sheet = strip(4)) {
  await artist.page.bringToFront();
  await artist.drops([writes(visit, `${milliseconds}/${name}.png`, sheet)]);
  await artist.finds(`Bar/Projects/${name}`);
  await retimes(artist, milliseconds);
}

/**
 * How many files of that kind the browser has, once its earlier writes are done.
 * @param {Artist} artist
 * @param {'work' | 'settings'} kind
 * @returns {Promise<number>}
 */
async function storedFiles(artist, kind = 'work') {
  await artist.waitsForStorage();
  return artist.page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('flipsheet');
        opening.onsuccess = () => {
          const counting = opening.result.transaction(name).objectStore(name).count();
          counting.onsuccess = () => resolve(counting.result);
        };
      }),
    kind,
  );
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'work and preferences outlast the browser, and a closed project leaves nothing'(visit) {
    const before = await opensOnSample(visit);
    await before.runs('Game Frames');
    await until('the preferences', () => storedFiles(before, 'settings'));
    await before.drops([writes(visit, 'knight.png', strip(4))]);
    await before.finds('Bar/Projects/knight');
    await before.clicks('Timeline/Frame 1');
    await before.enters('Inspector/Duration', '15');
    const shown = await before.reads('Inspector/Duration');
    assert.match(shown, /^15 f/);
    await reloadsAsked(before);
    await visit.startsBrowser();

    const artist = await visit.opensEditor();
    assert.deepEqual(await projectsOf(artist, 1), ['knight']);
    await artist.clicks('Timeline/Frame 1');
    await artist.waitsToRead('Inspector/Duration', shown);
    assert.equal(await storedFiles(artist), 2);
    await artist.runs('Close Project');
    await artist.clicks("Prompt/Don't Save");
    await until('empty storage', async () => (await storedFiles(artist)) === 0);
  },

  async 'art too large to hand over at once is kept and downloaded whole'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    const sheet = Buffer.concat([strip(4), crypto.randomBytes(9 << 20)]);
    await worksOn(visit, artist, 'knight', '250', sheet);
    await reloadsAsked(artist);
    await findsFirstFrameLasting(artist, '250');
    const saved = unzip(await downloads(visit, artist, () => artist.presses('Ctrl+S')));
    assert.ok(filesIn(saved)['knight.png'].equals(sheet));
  },

  async 'two tabs keep their own work, and a new one takes what both have left'(visit) {
    const one = await opensOnSample(visit);
    await worksOn(visit, one, 'knight', '250');
    const other = await opensOnSample(visit);
    assert.deepEqual(await projectsOf(other, 1), ['hero']);
    await worksOn(visit, other, 'knight', '400', strip(6));
    for (const [artist, milliseconds] of /** @type {const} */ ([
      [one, '250'],
      [other, '400'],
    ])) {
      await artist.page.bringToFront();
      await reloadsAsked(artist);
      assert.deepEqual(await projectsOf(artist, 1), ['knight']);
      await findsFirstFrameLasting(artist, milliseconds);
    }
    await one.page.close();
    await other.page.close();
    const third = await visit.opensEditor();
    await projectsOf(third, 2);
    await reloadsAsked(third);
    await projectsOf(third, 2);
    assert.equal(await storedFiles(third), 4);
  },

  async 'full storage is told, earlier work stays, and the project still downloads'(visit) {
    // Chromium remembers how much room it had, so the quota comes before the page.
    const context = await visit.startsBrowser({ serviceWorkers: 'block' });
    const cdp = await context.newCDPSession(context.pages()[0]);
    await cdp.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(visit.server.url).origin,
      quotaSize: 1e6,
    });
    const artist = await opensOnSample(visit);
    await worksOn(visit, artist, 'knight', '250');
    await artist.waitsForStorage();
    await artist.runs('New Project');
    // Readers of PNG pass over what follows its end.
    const large = Buffer.concat([strip(5), crypto.randomBytes(4e6)]);
    await worksOn(visit, artist, 'giant', '300', large);
    await artist.waitsToRead('Notice', /storage is full/);
    const zip = await downloads(visit, artist, () => artist.clicks('Notice/Download Project'));
    assert.ok(filesIn(unzip(zip))['giant.png'].equals(large));
    await reloadsAsked(artist);
    assert.deepEqual(await projectsOf(artist, 1), ['knight']);
    await findsFirstFrameLasting(artist, '250');
  },

  async 'forbidden storage is told, and the project still downloads'(visit) {
    const blockingSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
    writes(visit, 'profile/Default/Preferences', JSON.stringify(blockingSiteData));
    const artist = await opensOnSample(visit);
    await worksOn(visit, artist, 'knight', '250');
    await artist.waitsToRead('Notice', /does not let this page store/);
    const zip = await downloads(visit, artist, () => artist.clicks('Notice/Download Project'));
    assert.match(String(filesIn(unzip(zip))['knight.flipsheet']), /250/);
  },
};
