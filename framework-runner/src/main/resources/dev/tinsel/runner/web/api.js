// Calls the server. A failure is thrown as { message, status }, plus a line and column if the input is at fault.

import { $ } from './dom.js';

const BUSY_SIGN_MILLIS = 400;
let slowCalls = 0;

async function call(method, path, body) {
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    slowCalls++;
    $('busy').hidden = false;
  }, BUSY_SIGN_MILLIS);
  let response;
  let reply;
  try {
    response = await fetch(`/api/${path}`, { method, body });
    reply = await response.json();
  } catch {
    throw { message: 'The server does not answer. Is tinsel play still running?' };
  } finally {
    clearTimeout(timer);
    if (slow && --slowCalls === 0) $('busy').hidden = true;
  }
  if (!response.ok) throw { ...reply.error, status: response.status };
  return reply;
}

export const get = path => call('GET', path);
export const post = (path, body) => call('POST', path, body);

/** Returns the query string for a part and its input: the request's body, else an example, else the usual input. */
export function choiceQuery(puzzle, part, body, example) {
  return `puzzle=${puzzle.index}&part=${part}&own=${body ? 1 : 0}${example === undefined ? '' : `&example=${example}`}`;
}
