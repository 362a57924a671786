// Calls the server. A failure is thrown as { message, status }, plus a line and column if the input is at fault.

import { $ } from './dom.js';

const BUSY_SIGN_MILLIS = 400;
const POLL_MILLIS = 300;
let slowCalls = 0;

/**
 * @param quiet true for a call that the user is not waiting for, which never shows the busy sign
 * @param signal gives up the call, which then fails with `isAbandoned`
 */
async function call(method, path, body, { quiet = false, signal } = {}) {
  let slow = false;
  const timer = quiet ? undefined : setTimeout(() => {
    slow = true;
    slowCalls++;
    $('busy').hidden = false;
  }, BUSY_SIGN_MILLIS);
  let response;
  let reply;
  try {
    response = await fetch(`/api/${path}`, { method, body, signal });
    reply = await response.json();
  } catch {
    throw { message: 'The server does not answer. Is tinsel play still running?', isAbandoned: signal?.aborted };
  } finally {
    clearTimeout(timer);
    if (slow && --slowCalls === 0) $('busy').hidden = true;
  }
  if (!response.ok) throw { ...reply.error, status: response.status };
  return reply;
}

export const get = (path, options) => call('GET', path, undefined, options);
export const post = (path, body, options) => call('POST', path, body, options);

/** Waits between two polls. */
export const pause = () => new Promise(resolve => setTimeout(resolve, POLL_MILLIS));
