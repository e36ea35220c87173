// What the working days share. Their pictures are left beside the site, to be looked at.
import path from 'node:path';
import { seesNoInnerPath } from './files.js';
import { site } from './visit.js';

/** @typedef {import('./artist.js').Artist} Artist */

/**
 * @param {Artist} artist
 * @param {string} name
 */
export async function looks(artist, name) {
  await artist.settles();
  await seesNoInnerPath(artist);
  await artist.page.screenshot({ path: path.join(site, '../days', `${name}.png`) });
}

/**
 * @param {Artist} artist
 * @param {string} dropdown
 * @param {string} item
 */
export async function chooses(artist, dropdown, item) {
  await artist.clicks(dropdown);
  await artist.clicks(`Menu/${item}`);
}
