// Runs playback cases through the JavaScript player. integrations/conformance/README.md has the format.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { findHit, HitLog, Player, parse } from '../../../integrations/javascript/flipsheet.js';
import { caseFiles } from '../cases.js';

const SPANS = ['cancel', 'invulnerable'];

function loadClips(clips) {
  const whole = (frame) => ({ x: 0, y: 0, w: 8, h: 8, ...(frame.toFixed ? { duration_ms: frame } : frame) });
  return parse({
    images: [{ path: 'a.png' }],
    clips: clips.map((clip) => ({ ...clip, frames: clip.frames.map(whole) })),
  });
}

const describe = (set) => ({
  warnings: set.warnings.length,
  clips: set.clips.map((clip) => clip.name),
  game_rate: set.gameRate,
  sounds: Object.fromEntries(set.sounds),
  images: set.images.map((image) => image.path),
  color_keys: set.images[0]?.colorKeys,
});

function command(player, step) {
  if ('face_left' in step) player.facesLeft = step.face_left;
  const [x, y] = step.direction ?? [0, 0];
  const heading = step.facing || ('facing' in step || step.direction ? { x, y } : undefined);
  const found = 'play' in step ? player.play(step.play, heading) : undefined;
  if (step.restart) player.restart();
  if ('seek' in step) player.seek(step.seek);
  return found;
}

function advance({ player, at, target, targetAt, log }, step) {
  const seen = { frames: [], changed: [], events: [], passed: [], hits: [], motion: [0, 0] };
  const onEvent = (event) => {
    seen.events.push(event);
    if (step.on?.event === event) command(player, step.on);
  };
  const sweeps = Array.from({ length: step.times ?? 1 }, () => {
    const sweep = player.advance(step.advance, step.silent ? undefined : onEvent);
    for (const [index, axis] of ['x', 'y'].entries()) {
      at[axis] += sweep.motion[axis];
      seen.motion[index] += sweep.motion[axis];
    }
    seen.frames.push(player.frame?.index ?? -1);
    seen.changed.push(sweep.changed);
    for (const hit of sweep.hits(at, target.pose, targetAt, log))
      seen.hits.push([hit.clip.name, hit.box.name, hit.hurt.name, hit.after, hit.mirrored]);
    return sweep;
  });
  if (step.expect?.met) seen.met = SPANS.filter((span) => sweeps.some((sweep) => sweep.metSpan(span)));
  if (step.expect?.passed)
    for (const { clip, frame, from, to, began, shows } of sweeps.flatMap((sweep) => [...sweep.frames()]))
      seen.passed.push([clip.name, frame.index, from, to, began, shows]);
  return seen;
}

function look({ player, at, target, targetAt }) {
  const { pose, frame } = player;
  const [first] = frame?.boxes ?? [];
  const values = [...(first?.values ?? [])];
  return {
    clip: player.clip?.name ?? '',
    facing: player.clip?.facing ?? '',
    frame: frame?.index ?? -1,
    time: player.time,
    finished: player.finished,
    spans: SPANS.filter((span) => player.inSpan(span)),
    picture: pose
      ? [frame.image, frame.x, frame.y, frame.w, frame.h, pose.left, pose.top, pose.flipX, pose.flipY]
      : [],
    boxes: pose?.boxes.map(({ name, kind, x, y, w, h }) => [name, kind, x, y, w, h]) ?? [],
    points: pose?.points.map(({ name, x, y }) => [name, x, y]) ?? [],
    held: pose?.points.map(({ name, angle, behind }) => [name, angle, behind]) ?? [],
    looks_left: pose?.looksLeft ?? false,
    values: Object.fromEntries(values),
    numbers: Object.fromEntries(values.map(([key]) => [key, first.number(key, -1)])),
    touching: findHit(pose, at, target.pose, targetAt)?.name ?? '',
  };
}

function perform(stage, step) {
  let found;
  if (step.reload) {
    const fresh = loadClips(step.reload);
    stage.target.moveTo(fresh);
    found = stage.player.moveTo(fresh);
  }
  if (step.target) {
    stage.target = new Player(stage.player.animations);
    command(stage.target, step.target);
    stage.targetAt = { x: step.target.at[0], y: step.target.at[1] };
  }
  found = command(stage.player, step) ?? found;
  return { found, ...('advance' in step && advance(stage, step)), ...look(stage) };
}

function agree(a, b) {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= 1e-6;
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Object.keys({ ...a, ...b }).every((key) => agree(a[key], b[key]));
}

function compare(seen, expected, place) {
  for (const [key, wanted] of Object.entries(expected ?? {}))
    if (!agree(seen[key], wanted))
      assert.fail(`${place}: ${key} is ${JSON.stringify(seen[key])}, not ${JSON.stringify(wanted)}`);
}

export function runCase({ name, text, clips, error, expect, steps }) {
  const load = () => (text === undefined ? loadClips(clips) : parse(text));
  if (error) {
    const isRefusal = (fault) =>
      !(fault instanceof TypeError) && error.every((part) => fault.message.includes(part));
    return assert.throws(load, isRefusal, name);
  }
  const set = load();
  compare(describe(set), expect, name);
  const [at, targetAt] = [0, 1].map(() => ({ x: 0, y: 0 }));
  const stage = { player: new Player(set), target: new Player(set), at, targetAt, log: new HitLog() };
  for (const [index, step] of steps.entries())
    compare(perform(stage, step), step.expect, `${name}, step ${index + 1}`);
}

export function passCases(flipsheet, folder) {
  for (const file of caseFiles(flipsheet, folder)) JSON.parse(fs.readFileSync(file, 'utf8')).forEach(runCase);
}
