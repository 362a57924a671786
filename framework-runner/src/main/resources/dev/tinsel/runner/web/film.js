// Plays numbered pictures at a speed, with pause and a slider. It skips pictures rather than fall behind.

import { $ } from './dom.js';
import { clearFloatingError, showError } from './errors.js';
import { recall, remember } from './memory.js';

const WATCH_WINDOW = 600;

let reel = null;

export const isOpen = () => reel !== null;
export const isPlaying = () => reel.playing;

/**
 * Starts at step `first`. `load` fetches the picture of a step and `show` shows it; `last` may be Infinity. `speed` holds until
 * the user has chosen one.
 */
export function open({ load, show, last, speed, first = 0, playing = true }) {
  reel = { load, show, last, position: first, shown: -1, failed: false, playing: false };
  $('slider').max = Number.isFinite(last) ? last : WATCH_WINDOW;
  $('slider').value = first;
  $('speed').value = recall('speed') ?? speed;
  $('film').hidden = false;
  setPlaying(playing);
  run(reel);
}

export function close() {
  reel = null;
  $('film').hidden = true;
}

function toggle() {
  if (!reel.playing && reel.position >= reel.last) {
    reel.position = 0;
  } else if (!reel.playing && reel.failed) {
    reel.position = reel.shown + 1;
  }
  setPlaying(!reel.playing);
}

function setPlaying(playing) {
  reel.playing = playing;
  $('pause').textContent = playing ? 'Pause' : 'Play';
}

async function run(own) {
  let before = await new Promise(requestAnimationFrame);
  while (reel === own) {
    const step = Math.floor(own.position);
    if (step !== own.shown) await showStep(own, step);
    const now = await new Promise(requestAnimationFrame);
    if (own.playing && reel === own && Math.floor(own.position) === own.shown) {
      const seconds = Math.min(0.25, (now - before) / 1000);
      own.position = Math.min(own.last, own.position + seconds * Number($('speed').value));
      if (own.position === own.last) setPlaying(false);
    }
    before = now;
  }
}

/** A picture that fails pauses the film; Play and the slider go on from there. */
async function showStep(own, step) {
  try {
    const picture = await own.load(step);
    if (reel !== own) return;
    own.show(picture, step);
    if (own.failed) clearFloatingError();
    own.failed = false;
  } catch (error) {
    if (reel !== own) return;
    own.failed = true;
    setPlaying(false);
    showError({ ...error, message: `Step ${step} cannot be shown. ${error.message}` });
  }
  own.shown = step;
  $('position').textContent = Number.isFinite(own.last) ? `${step} of ${own.last}` : `${step}`;
  if (step > Number($('slider').max)) $('slider').max = step + WATCH_WINDOW;
  if (step === Math.floor(own.position)) $('slider').value = step;
}

$('pause').addEventListener('click', toggle);
$('speed').addEventListener('change', () => remember('speed', $('speed').value));
$('slider').addEventListener('input', () => {
  reel.position = Number($('slider').value);
  setPlaying(false);
});
