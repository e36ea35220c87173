// The playback cases that a Godot scene has the calls for, all as the clips of one scene.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { caseFiles } from './cases.js';

// A scene walks every frame on the way.
const LONGEST_MS = 10_000;
const LEAST_STEPS = 300;

// A scene does not seek or reload. It begins a clip unasked by the next frame, and plays a finished clip again.
function playableSteps(steps) {
  const end = steps.findIndex(
    (step, index) =>
      (step.advance ?? 0) * (step.times ?? 1) > LONGEST_MS ||
      ('target' in step && index > 0 && !('advance' in steps[index - 1])) ||
      ['seek', 'reload'].some((key) => key in step) ||
      ('on' in step && step.expect?.events?.includes(step.on.event) !== false) ||
      ('play' in step && index > 0 && steps[index - 1].expect?.finished !== false),
  );
  return end < 0 ? steps : steps.slice(0, end);
}

// Each case's names get a prefix of their own, and each box's name becomes a value that its hits report.
function prefixed({ name, clips, steps }, index) {
  const prefix = `${index} `;
  const renamed = (item, keys) => ({
    ...item,
    ...Object.fromEntries(keys.filter((key) => item[key]).map((key) => [key, prefix + item[key]])),
  });
  const frameOf = (frame) => ({
    ...(typeof frame === 'number' ? { duration_ms: frame } : frame),
    ...{ image: 0, x: 0, y: 0, w: 8, h: 8 },
    boxes: (frame.boxes ?? []).map((box) => ({ ...box, data: { box: box.name ?? '' } })),
  });
  return {
    name,
    prefix,
    clips: clips.map((clip) => ({
      ...renamed(clip, ['name', 'state']),
      // An export refuses a next clip that is missing.
      next: clips.some((other) => other.name === clip.next) ? prefix + clip.next : undefined,
      frames: clip.frames.map(frameOf),
    })),
    steps: playableSteps(steps).map((step) => ({
      ...renamed(step, ['play']),
      target: step.target && renamed(step.target, ['play']),
    })),
  };
}

const hasValidBoxes = ({ boxes = [] }) => boxes.every(({ w, h }) => w >= 0 && h >= 0);
const isExported = ({ name, frames }) => name && frames?.length > 0 && frames.every(hasValidBoxes);

export function sceneCases(flipsheet, folder) {
  return caseFiles(flipsheet, folder)
    .flatMap((file) => JSON.parse(fs.readFileSync(file, 'utf8')))
    .filter(({ clips, steps }) => steps && clips?.every(isExported))
    .map(prefixed)
    .filter(({ steps }) => steps.length > 0);
}

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

function checkStep(seen, expect, prefix) {
  if (expect.clip) assert.equal(seen.clip, prefix + expect.clip);
  for (const key of ['finished', 'events']) if (key in expect) assert.deepEqual(seen[key], expect[key], key);
  if (expect.spans) assert.deepEqual(sorted(seen.spans), sorted(expect.spans));
  if (expect.hits) assert.deepEqual(sorted(seen.hits), sorted(expect.hits.map((hit) => hit[1])));
  for (const [axis, distance] of (expect.motion ?? []).entries())
    assert(Math.abs(seen.motion[axis] - distance) < 0.01, `moved ${seen.motion}, not ${expect.motion}`);
  // Before a clip plays, the scene stands in its first pose.
  if (!seen.clip) return;
  if (expect.points) assert.deepEqual(sorted(seen.points), sorted(expect.points));
  for (const [name, angle, behind] of expect.held ?? []) {
    const held = seen.held.find((each) => each.name === name);
    assert(Math.cos(((held.angle - angle) * Math.PI) / 180) > 0.999999, `turned ${held.angle}, not ${angle}`);
    assert.equal(held.behind, behind);
    // Only a point that is turned in some clip has the tracks for this.
    if (angle && 'looks_left' in expect) assert.equal(held.mirrored, expect.looks_left);
  }
  const lasts = ([, kind, , , w, h]) => w > 0 && h > 0 && (kind === 'hurt' || !seen.finished);
  if (expect.boxes) assert.deepEqual(sorted(seen.boxes), sorted(expect.boxes.filter(lasts)));
}

export function checkCases(cases, seen) {
  const faults = cases.flatMap(({ name, steps, prefix }, index) => {
    for (const [number, state] of seen[index].entries()) {
      if (!('advance' in steps[number])) continue;
      try {
        checkStep(
          steps[number].silent ? { ...state, events: [] } : state,
          steps[number].expect ?? {},
          prefix,
        );
      } catch (error) {
        return [`${name}, step ${number + 1}: ${error.message}`];
      }
    }
    return [];
  });
  assert(faults.length === 0, faults.join('\n'));
  assert(seen.flat().length >= LEAST_STEPS, `only ${seen.flat().length} steps were played`);
}
