// Actions run one after the other, in the order of their keys, however fast those come.

import { showError } from './errors.js';

const waiting = [];

/** A failure drops the actions behind it: they were meant for what it would have shown, and may each hang as it did. */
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
