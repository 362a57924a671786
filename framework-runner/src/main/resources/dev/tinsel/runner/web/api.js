// The server's routes. A failure is thrown as an object with a message, a status, and for bad input a place.

import { $ } from './dom.js';

const PATIENCE = 400;
let slowCalls = 0;

async function call(method, path, body) {
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    slowCalls++;
    $('busy').hidden = false;
  }, PATIENCE);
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

/** Returns the query that names a part and its input: the request's body, an example, or else the usual one. */
export function subject(puzzle, part, body, example) {
  return `puzzle=${puzzle.index}&part=${part}&own=${body ? 1 : 0}${example === undefined ? '' : `&example=${example}`}`;
}
