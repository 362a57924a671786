// Plays numbered pictures at a speed, with pause and a slider. It skips pictures rather than fall behind.

const $ = id => document.getElementById(id);
const WATCH_WINDOW = 600;

export class Film {
  #show;
  #fail;
  #reel = null;

  constructor(show, fail) {
    this.#show = show;
    this.#fail = fail;
    $('pause').addEventListener('click', () => this.#toggle());
    $('slider').addEventListener('input', () => {
      this.#reel.position = Number($('slider').value);
      this.#setPlaying(false);
    });
  }

  get isOpen() {
    return this.#reel !== null;
  }

  /** Takes a function that fetches the picture of a step, and the last step, which may be Infinity. */
  open(fetchStep, last) {
    const reel = { fetchStep, last, position: 0, shown: -1, playing: false };
    this.#reel = reel;
    $('slider').max = Number.isFinite(last) ? last : WATCH_WINDOW;
    $('slider').value = 0;
    $('speed').value = last > 2000 && Number.isFinite(last) ? 40 : 10;
    this.#setPlaying(true);
    this.#run(reel).catch(error => this.#reel === reel && this.#fail(error));
  }

  close() {
    this.#reel = null;
  }

  #toggle() {
    if (!this.#reel.playing && this.#reel.position >= this.#reel.last) this.#reel.position = 0;
    this.#setPlaying(!this.#reel.playing);
  }

  #setPlaying(playing) {
    this.#reel.playing = playing;
    $('pause').textContent = playing ? 'Pause' : 'Play';
  }

  async #run(reel) {
    let before = await new Promise(requestAnimationFrame);
    while (this.#reel === reel) {
      const step = Math.floor(reel.position);
      if (step !== reel.shown) {
        const picture = await reel.fetchStep(step);
        if (this.#reel !== reel) return;
        reel.shown = step;
        this.#show(picture);
        $('position').textContent = Number.isFinite(reel.last) ? `${step} of ${reel.last}` : `${step}`;
        if (step > Number($('slider').max)) $('slider').max = step + WATCH_WINDOW;
        if (step === Math.floor(reel.position)) $('slider').value = step;
      }
      const now = await new Promise(requestAnimationFrame);
      if (reel.playing && this.#reel === reel) {
        const seconds = Math.min(0.25, (now - before) / 1000);
        reel.position = Math.min(reel.last, reel.position + seconds * Number($('speed').value));
        if (reel.position === reel.last) this.#setPlaying(false);
      }
      before = now;
    }
  }
}
