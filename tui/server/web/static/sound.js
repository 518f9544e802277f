// Mixes the synthesiser's music and effects. It obeys the lines that tui/kit/sound/player.py does.

const FADE_SECONDS = 0.02;

export class Sound {
  #audio = null;
  #files = new Map();
  #volumes = [0, 0];
  #wanted = null;
  #loop = null;

  // Browsers allow no sound before a tap or a key, so nothing is fetched until then.
  constructor() {
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#audio?.suspend() : this.#audio?.resume(),
    );
  }

  obey(lines) {
    for (const line of lines.split("\n")) {
      const [command, first, second] = line.split(" ");
      if (command === "volumes") this.#volumes = [Number(first), Number(second)];
      if (command === "music") this.#wanted = first ? { game: first, theme: second } : null;
      if (command === "effect") return this.#playEffect(first, second);
    }
    this.#cueMusic();
  }

  stopMusic() {
    this.obey("music");
  }

  ring() {
    if (!this.#audio || !this.#volumes[1]) return;
    const [bell, now] = [new OscillatorNode(this.#audio, { frequency: 880 }), this.#audio.currentTime];
    const gain = new GainNode(this.#audio, { gain: this.#volumes[1] / 3 });
    gain.gain.setTargetAtTime(0, now, 0.12);
    bell.connect(gain).connect(this.output);
    bell.start();
    bell.stop(now + 1);
  }

  #wake() {
    if (!this.#audio) {
      this.#audio = new AudioContext();
      // However much piles up, this bends it in under the ceiling instead of clipping it.
      const curve = Float32Array.from({ length: 257 }, (_, at) => 0.95 * Math.tanh((at - 128) / 32 / 0.95));
      this.output = new GainNode(this.#audio, { gain: 1 / 4 });
      this.output.connect(new WaveShaperNode(this.#audio, { curve })).connect(this.#audio.destination);
      this.#cueMusic();
    }
    this.#audio.resume();
  }

  // Returns a file if it has come. Otherwise it is sent for, and the music is cued again when it does.
  #file(name) {
    if (!this.#files.has(name)) {
      this.#files.set(name, null);
      fetch(`/static/${name}`)
        .then(async (file) =>
          name.endsWith(".json") ? file.json() : this.#audio.decodeAudioData(await file.arrayBuffer()),
        )
        .then((content) => {
          this.#files.set(name, content);
          this.#cueMusic();
        })
        .catch(() => this.#files.delete(name));
    }
    return this.#files.get(name);
  }

  #effectsOf(game) {
    return [this.#file(`${game}/effects.wav`), this.#file(`${game}/effects.json`)];
  }

  #playEffect(game, cue) {
    if (this.#audio?.state !== "running") return;
    const [buffer, table] = this.#effectsOf(game);
    if (!buffer || !table?.[cue]) return;
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    source.connect(new GainNode(this.#audio, { gain: this.#volumes[1] })).connect(this.output);
    source.start(0, ...table[cue]);
  }

  // Every change is a short fade, since a step is heard as a click.
  #cueMusic() {
    if (!this.#audio) return;
    const [wanted, [music, effects], now] = [this.#wanted, this.#volumes, this.#audio.currentTime];
    if (wanted && effects) this.#effectsOf(wanted.game);
    const buffer = wanted && music ? this.#file(`${wanted.game}/music/${wanted.theme}.wav`) : null;
    if (buffer && buffer !== this.#loop?.source.buffer) {
      this.#loop?.gain.gain.setTargetAtTime(0, now, FADE_SECONDS);
      this.#loop?.source.stop(now + 10 * FADE_SECONDS);
      const source = new AudioBufferSourceNode(this.#audio, { buffer, loop: true });
      this.#loop = { source, gain: new GainNode(this.#audio, { gain: 0 }) };
      source.connect(this.#loop.gain).connect(this.output);
      source.start();
    }
    this.#loop?.gain.gain.setTargetAtTime(buffer ? music : 0, now, FADE_SECONDS);
  }
}
