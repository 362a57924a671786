// Plays the steps of an animation, with Pause, a slider and a speed. It skips steps rather than fall behind.

import { $ } from './dom.js';
import { clearFloatingError, showError } from './errors.js';
import { loadStored, store } from './storage.js';

/** An animation without an end lengthens its slider by this much at a time. */
const ENDLESS_SLIDER_STEPS = 600;

let current = null;

export const isOpen = () => current !== null;
export const isPlaying = () => current.playing;

/**
 * @param kind such as 'replay'. Each kind remembers its own speed.
 * @param place the element that holds the controls
 * @param load fetches the picture of a step
 * @param show called with that picture and its step
 * @param last the last step, or Infinity
 * @param speed steps a second, unless the user has chosen a speed
 */
export function open({ kind, place, load, show, last, speed, first = 0, playing = true }) {
  current = { kind, load, show, last, position: first, shown: -1, failed: false, playing: false };
  $('slider').max = Number.isFinite(last) ? last : ENDLESS_SLIDER_STEPS;
  $('slider').value = first;
  $('speed').value = loadStored(`${kind} speed`) ?? speed;
  // Moving the controls, even to where they are, would take the keyboard's focus from them.
  if ($('playback').parentElement !== place) place.append($('playback'));
  $('playback').hidden = false;
  setPlaying(playing);
  run(current);
}

export function close() {
  current = null;
  $('playback').hidden = true;
}

function toggle() {
  if (!current.playing && current.position >= current.last) {
    current.position = 0;
  } else if (!current.playing && current.failed) {
    current.position = current.shown + 1;
  }
  setPlaying(!current.playing);
}

function setPlaying(playing) {
  current.playing = playing;
  $('pause').textContent = playing ? 'Pause' : 'Play';
}

async function run(animation) {
  let before = await new Promise(requestAnimationFrame);
  while (current === animation) {
    const step = Math.floor(animation.position);
    if (step !== animation.shown) await showStep(animation, step);
    const now = await new Promise(requestAnimationFrame);
    if (animation.playing && current === animation && Math.floor(animation.position) === animation.shown) {
      const seconds = Math.min(0.25, (now - before) / 1000);
      animation.position = Math.min(animation.last, animation.position + seconds * Number($('speed').value));
      if (animation.position === animation.last) setPlaying(false);
    }
    before = now;
  }
}

/** If a step fails to load, playback pauses there. Play and the slider still work. */
async function showStep(animation, step) {
  try {
    const picture = await animation.load(step);
    if (current !== animation) return;
    animation.show(picture, step);
    if (animation.failed) clearFloatingError();
    animation.failed = false;
  } catch (error) {
    if (current !== animation) return;
    animation.failed = true;
    setPlaying(false);
    if (!error.isAbandoned) showError({ ...error, message: `Step ${step} cannot be shown. ${error.message}` });
  }
  animation.shown = step;
  $('position').textContent = Number.isFinite(animation.last) ? `${step} of ${animation.last}` : `${step}`;
  if (step > Number($('slider').max)) $('slider').max = step + ENDLESS_SLIDER_STEPS;
  if (step === Math.floor(animation.position)) $('slider').value = step;
}

$('pause').addEventListener('click', toggle);
$('speed').addEventListener('change', () => store(`${current.kind} speed`, $('speed').value));
$('slider').addEventListener('input', () => {
  current.position = Number($('slider').value);
  setPlaying(false);
});
