// A driver's start(job) gives {advance(time), state(), picture()}. Time moves a millisecond at once, and
// a picture is taken whenever the state differs.
export async function record(job) {
  const engine = await (await import(`./${job.driver}.js`)).start(job);
  const changes = [];
  let before;
  for (let at = 0; at <= job.stage.millis; at++) {
    if (at > 0) engine.advance(at);
    const state = JSON.stringify(engine.state());
    if (state !== before) changes.push({ at, png: await engine.picture() });
    before = state;
  }
  return changes;
}

export const pngOf = (canvas) => canvas.toDataURL().split(',')[1];

export const originOf = (stage, index) => [index * stage.size + stage.originX, stage.originY];
