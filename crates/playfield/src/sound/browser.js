// A browser plays nothing until the player has done something. Music waits for that, and other
// sounds are dropped, or they would all come at once.

/** @typedef {(keep: boolean) => Promise<AudioBuffer | void>} Clip */
/** @typedef {{ context: AudioContext, sounds: GainNode, music: GainNode }} Desk */

/** @type {Desk | undefined} */
let desk;
/** @type {(desk: Desk) => void} */
let open;
/** @type {Promise<Desk>} */
const opened = new Promise((resolve) => (open = resolve));
let stopped = false;

function unlock() {
  if (stopped || document.hidden) return void desk?.context.suspend();
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!desk) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20, attack: 0 });
    // It turns the whole mix up by an eighth, which this takes back.
    limiter.connect(new GainNode(context, { gain: 0.87 })).connect(context.destination);
    desk = { context, sounds: new GainNode(context), music: new GainNode(context) };
    desk.sounds.connect(limiter);
    desk.music.connect(limiter);
    open(desk);
  }
  // With no device it stays suspended.
  desk.context.resume().catch(() => {});
}

addEventListener("playfield-stop", () => (stopped = true));
for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected", "visibilitychange", "playfield-stop"]) {
  addEventListener(type, unlock);
}

/** @param {string} path @param {Uint8Array} bytes @returns {Clip} */
export function clipOfFile(path, bytes) {
  const file = bytes.slice();
  /** @type {Promise<AudioBuffer | void> | undefined} */
  let kept;
  const decode = () =>
    new OfflineAudioContext(2, 1, 48000)
      .decodeAudioData(file.slice().buffer)
      .catch((error) => console.warn(`warning: ${path}: it can't be played: ${error}`));
  return (keep) => (keep ? (kept ??= decode()) : decode());
}

/** @param {Float32Array} samples @param {number} sampleRate @returns {Clip} */
export function clipOfSamples(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return async () => buffer;
}

/** @param {GainNode} node @param {number} volume @param {number} millis */
function fade({ gain, context }, volume, millis) {
  const [now, from] = [context.currentTime, gain.value];
  gain.cancelScheduledValues(now).setValueAtTime(from, now);
  gain.linearRampToValueAtTime(volume, now + millis / 1000);
}

/** @param {number} sounds @param {number} music @param {number} millis */
export function setVolumes(sounds, music, millis) {
  void opened.then((desk) => {
    fade(desk.sounds, sounds, millis);
    fade(desk.music, music, millis);
  });
}

class Voice {
  hasEnded = false;
  /** @type {[AudioBufferSourceNode, GainNode] | undefined} */
  nodes;

  /** @param {AudioNode} to @param {AudioBuffer | void} buffer @param {AudioBufferSourceOptions} options @param {number} gain */
  begin(to, buffer, options, gain) {
    this.hasEnded ||= !buffer;
    if (this.hasEnded || !buffer) return;
    const source = new AudioBufferSourceNode(to.context, { buffer, ...options });
    this.nodes = [source, new GainNode(to.context, { gain })];
    source.connect(this.nodes[1]).connect(to);
    source.addEventListener("ended", () => (this.hasEnded = true));
    source.start();
  }

  /** @param {number} millis */
  fadeOut(millis) {
    this.hasEnded = true;
    if (!this.nodes) return;
    const [source, level] = this.nodes;
    fade(level, 0, millis);
    source.stop(source.context.currentTime + millis / 1000);
  }
}

/** @param {Clip} clip @param {number} volume @param {number} playbackRate @param {number} pan @returns {Voice | undefined} */
export function start(clip, volume, playbackRate, pan) {
  if (desk?.context.state !== "running") return undefined;
  const [voice, panner] = [new Voice(), new StereoPannerNode(desk.context, { pan })];
  panner.connect(desk.sounds);
  void clip(true).then((buffer) => {
    // A panner spreads one channel over two, at half the power each.
    const gain = buffer?.numberOfChannels === 1 ? volume * Math.SQRT2 : volume;
    voice.begin(panner, buffer, { playbackRate }, gain);
  });
  return voice;
}

/** @param {Clip} clip @param {number} millis @returns {Voice} */
export function startMusic(clip, millis) {
  const voice = new Voice();
  // Decoded music takes 23 MB a minute, so it is not kept.
  void Promise.all([opened, clip(false)]).then(([desk, buffer]) => {
    voice.begin(desk.music, buffer, { loop: true }, 0);
    if (voice.nodes) fade(voice.nodes[1], 1, millis);
  });
  return voice;
}
