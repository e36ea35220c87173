import { Application } from 'pixi.js';
import { animatedSprite } from '/flipsheet-pixi.js';
import { originOf, pngOf } from './record.js';

export async function start({ stage, names }) {
  const app = new Application();
  await app.init({
    width: stage.size * names.length,
    height: stage.size,
    preference: 'webgl',
    backgroundAlpha: 0,
    preserveDrawingBuffer: true,
    autoStart: false,
  });
  const { sheet, hero } = await import('/manual.js');
  if (!hero.playing) throw new Error("the manual's sprite does not play");
  hero.stop();

  const sprites = names.map((name) => animatedSprite(sheet, name, { autoUpdate: false }));
  for (const [index, sprite] of sprites.entries())
    app.stage.addChild(sprite).position.set(...originOf(stage, index));
  return {
    advance() {
      for (const sprite of sprites) sprite.update({ deltaTime: 60 / 1000 });
    },
    state: () => sprites.map((sprite) => sprite.texture.uid),
    picture() {
      app.render();
      return pngOf(app.canvas);
    },
  };
}
