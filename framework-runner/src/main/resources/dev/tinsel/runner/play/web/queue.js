// Runs the user's actions one at a time and in order, however fast keys are pressed.

import { showError } from './errors.js';

let last = Promise.resolve();
/** Grows whenever the waiting actions are dropped. */
let batch = 0;
let interruption = new AbortController();
let runningSignal = interruption.signal;
let unfinished = 0;

/** Returns the signal that ends the running action's requests once the user has begun something else. */
export const signal = () => runningSignal;

/**
 * If an action fails, those behind it are dropped: they assumed its result, and each might hang as it did. The returned
 * promise resolves when this one has run or been dropped.
 */
export function enqueue(action) {
  const [ownBatch, ownSignal] = [batch, interruption.signal];
  last = whileBusy(last.then(async () => {
    if (ownBatch !== batch) return;
    runningSignal = ownSignal;
    try {
      await action();
    } catch (error) {
      if (ownSignal.aborted) return;
      batch++;
      showError(error);
    }
  }));
  return last;
}

/** Runs an action in place of all others, without waiting for a view that hangs. */
export function runInstead(action) {
  batch++;
  interruption.abort();
  interruption = new AbortController();
  return enqueue(action);
}

/** Marks the page as busy until a promise settles. */
export async function whileBusy(promise) {
  unfinished++;
  document.body.setAttribute('aria-busy', 'true');
  try {
    return await promise;
  } finally {
    if (--unfinished === 0) document.body.removeAttribute('aria-busy');
  }
}
