import { originOf, pngOf } from './record.js';

// ImageDecoder reports delays as stored, though Chromium shows one of 10 ms or less for 100.
const shownFor = (millis) => (millis <= 10 ? 100 : millis);

async function decode(file, type) {
  const decoder = new ImageDecoder({ data: await (await fetch(file)).arrayBuffer(), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const track = decoder.tracks.selectedTrack;
  const frames = [];
  let length = 0;
  for (let frameIndex = 0; frameIndex < track.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    frames.push({ start: length, bitmap: await createImageBitmap(image) });
    length += shownFor((image.duration ?? 0) / 1000);
    image.close();
  }
  return { frames, length, plays: track.repetitionCount + 1 };
}

function frameAt({ frames, length, plays }, time) {
  return time >= length * plays
    ? frames.length - 1
    : frames.findLastIndex((frame) => frame.start <= time % length);
}

export async function start({ stage, names, corners, extension, type }) {
  const files = await Promise.all(names.map((_, index) => decode(`/${index}${extension}`, type)));
  let now = 0;
  return {
    advance: (time) => {
      now = time;
    },
    state: () => files.map((file) => frameAt(file, now)),
    picture() {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: stage.size * names.length,
        height: stage.size,
      });
      files.forEach((file, index) => {
        const [x, y] = originOf(stage, index);
        canvas
          .getContext('2d')
          .drawImage(file.frames[frameAt(file, now)].bitmap, x + corners[index].x, y + corners[index].y);
      });
      return pngOf(canvas);
    },
  };
}
