import { originOf } from './record.js';

export async function start({ stage, names, code }) {
  document.body.innerHTML = code;
  await new Promise((onload, onerror) => Object.assign(document.querySelector('link'), { onload, onerror }));
  const examples = [...document.querySelectorAll('span')];
  if (document.getAnimations().length !== examples.length)
    throw new Error("the manual's elements do not play");
  for (const example of examples) example.remove();

  const urls = [...document.styleSheets[0].cssRules].flatMap((rule) => [
    ...rule.cssText.matchAll(/url\("(.*?)"\)/g),
  ]);
  await Promise.all(urls.map(([, src]) => Object.assign(new Image(), { src }).decode()));

  const elements = names.map((name, index) => {
    const element = document.body.appendChild(
      Object.assign(document.createElement('span'), { className: 'hero' }),
    );
    element.dataset.clip = name;
    const [x, y] = originOf(stage, index);
    const [originX, originY] = getComputedStyle(element).transformOrigin.split(' ').map(parseFloat);
    element.style.cssText = `position: fixed; left: ${x - originX}px; top: ${y - originY}px`;
    return element;
  });
  const animations = document.getAnimations();
  const advance = (time) =>
    animations.forEach((animation) => {
      animation.currentTime = time;
    });
  for (const animation of animations) animation.pause();
  advance(0);
  return {
    advance,
    state: () => elements.map((element) => getComputedStyle(element).background),
    picture: window.screenshot,
  };
}
