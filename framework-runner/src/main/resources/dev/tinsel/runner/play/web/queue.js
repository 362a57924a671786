// Runs the user's actions one at a time and in order, however fast keys are pressed.

import { showError } from './errors.js';

const waiting = [];

/** If an action fails, those behind it are dropped: they assumed its result, and each might hang as it did. */
export async function enqueue(action) {
  if (waiting.push(action) > 1) return;
  document.body.setAttribute('aria-busy', 'true');
  try {
    for (; waiting.length; waiting.shift()) await waiting[0]();
  } catch (error) {
    waiting.length = 0;
    showError(error);
  }
  document.body.removeAttribute('aria-busy');
}
