// Plays sounds with Web Audio, which mixes beside the page and so goes on during a slow frame.

// As on the desktop.
const MOST_VOICES = 16;
const FADE_SECONDS = 0.005;

/**
 * @param {import('./module.js').EditorModule} editor
 * @returns {import('./module.js').PageCalls}
 */
export function soundCalls(editor) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Set<{source: AudioBufferSourceNode, gain: GainNode}>} */
  const voices = new Set();

  // A page must stay silent until the user has touched it.
  function open() {
    if (navigator.userActivation?.hasBeenActive === false) return undefined;
    context ??= new AudioContext();
    if (context.state !== 'running') context.resume();
    return context;
  }

  /** @param {{source: AudioBufferSourceNode, gain: GainNode}} voice */
  function fade(voice) {
    const now = voice.source.context.currentTime;
    voice.gain.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    voice.source.stop(now + FADE_SECONDS);
    voices.delete(voice);
  }

  return {
    pageOpenAudio: () => {
      open();
    },
    pagePlaySound: (address, count, sampleRate) => {
      const audio = open();
      // Sounds that waited for the device would all come at once.
      if (!audio || count === 0 || (audio.state !== 'running' && voices.size > 0)) return;
      const bytes = editor.bytesAt(address, count * 2);
      const samples = new Int16Array(bytes.buffer, bytes.byteOffset, count);
      const buffer = new AudioBuffer({ numberOfChannels: 2, length: count / 2, sampleRate });
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let at = 0; at < channel.length; ++at) channel[at] = samples[2 * at + side] / 32768;
      }
      if (voices.size === MOST_VOICES) fade([...voices][0]);
      const voice = { source: new AudioBufferSourceNode(audio, { buffer }), gain: new GainNode(audio) };
      voices.add(voice);
      voice.source.onended = () => voices.delete(voice);
      voice.source.connect(voice.gain).connect(audio.destination);
      voice.source.start();
    },
    pageStopSounds: () => voices.forEach(fade),
  };
}
