// What Flipsheet itself says that each clip shows, and the comparison of a recording with that.
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { canvasCorner, clips, stage } from './scene.js';
import { run } from './tools.js';

const TRACED_STEPS = 100;

// A square of the stage as text, with all transparent pixels alike.
function squareOf(image, index) {
  const square = new PNG({ width: stage.size, height: stage.size });
  PNG.bitblt(image, square, index * stage.size, 0, stage.size, stage.size, 0, 0);
  for (let at = 0; at < square.data.length; at += 4)
    if (square.data[at + 3] === 0) square.data.fill(0, at, at + 3);
  return square.data.toString('latin1');
}

function stagedFrames(flipsheet, scene, clip, folder) {
  run(flipsheet, ['export', scene, '-f', 'frames', '-o', folder, '--clip', clip.name]);
  const corner = canvasCorner(clip);
  return fs
    .readdirSync(folder)
    .sort()
    .map((name) => {
      const picture = PNG.sync.read(fs.readFileSync(path.join(folder, name)));
      const square = new PNG({ width: stage.size, height: stage.size });
      PNG.bitblt(
        picture,
        square,
        0,
        0,
        picture.width,
        picture.height,
        stage.originX + corner.x,
        stage.originY + corner.y,
      );
      return squareOf(square, 0);
    });
}

// For each clip, the steps that `trace` prints with the pixels that `-f frames` writes. One that loops
// also has `firstRun`: the number of steps in its lead-in and one cycle.
export function readReference(flipsheet, scene, folder) {
  return clips.map((clip, index) => {
    const frames = stagedFrames(flipsheet, scene, clip, path.join(folder, `frames-${index}`));
    const trace = (...options) =>
      run(flipsheet, ['trace', scene, '--clip', clip.name, ...options])
        .stdout.trim()
        .split('\n');
    const steps = trace('--steps', `${TRACED_STEPS}`)
      .map((line) => line.split(' ').map(Number))
      .map(([at, frame]) => ({ at, frame, pixels: frames[frame] }));
    return { steps, firstRun: steps.length === TRACED_STEPS ? trace().length : undefined };
  });
}

// The steps from `first` up to `end`, over and over from time 0, with each time in a cycle rounded.
function repeated(steps, first, end, rounded) {
  const within = (index) => rounded(steps[index].at - steps[first].at);
  return steps.map((_, number) => {
    const index = first + (number % (end - first));
    return { ...steps[index], at: Math.floor(number / (end - first)) * within(end) + within(index) };
  });
}

// The reference as an engine should play it, given the losses that its format warns of.
export function expectedOf(reference, { leadIn = 'repeated', holdsNext, unit }) {
  const rounded = (time) => (unit ? Math.round(time / unit) * unit : time);
  return clips.map((clip, index) => {
    const { steps, firstRun } = reference[index];
    if (clip.next && holdsNext) {
      const length = clip.frames.reduce((sum, frame) => sum + frame.duration_ms, 0);
      const next = reference[clips.findIndex((each) => each.name === clip.next)].steps;
      return [...steps, ...next.map((step) => ({ ...step, at: step.at + length }))];
    }
    if (!firstRun || leadIn === 'held') return steps.map((step) => ({ ...step, at: rounded(step.at) }));
    return repeated(steps, leadIn === 'left out' ? (clip.loop_start ?? 0) : 0, firstRun, rounded);
  });
}

// Samples are {from, to, png}: the whole stage, as it stood over those milliseconds.
// Gives for each clip {from, to, pixels}.
export function splitByClip(samples) {
  const images = samples.map((sample) => PNG.sync.read(sample.png));
  return clips.map((_, index) =>
    samples.map(({ from, to }, at) => ({ from, to, pixels: squareOf(images[at], index) })),
  );
}

// The first thing wrong with what an engine showed, if any. A change may be `slack` ms early or late.
export function firstFault(seen, steps, slack) {
  if (!(seen.at(-1)?.to >= stage.millis - 100)) return 'the recording stops early';
  for (const { from, to, pixels } of seen) {
    for (let time = from; time <= to; time++) {
      const due = steps.filter(
        (step, index) => step.at <= time + slack && !(steps[index + 1]?.at <= time - slack),
      );
      if (due.some((step) => step.pixels === pixels)) continue;
      const shown = steps.find((step) => step.pixels === pixels);
      return `at ${time} ms frame ${due[0].frame} is due, but ${shown ? `frame ${shown.frame} shows` : 'other pixels show'}`;
    }
  }
  return undefined;
}

// Pictures {at, png} that were taken whenever anything changed, as samples.
export function lastingSamples(changes) {
  return changes.map(({ at, png }, index) => ({
    from: at,
    to: (changes[index + 1]?.at ?? stage.millis + 1) - 1,
    png,
  }));
}
