// A part's searches. The server runs the part again whenever its files change, and this keeps asking what is new.

import { get, post, subject } from './api.js';
import { $, count, element, number } from './dom.js';
import { clearError, showError } from './errors.js';
import { recall, remember } from './memory.js';
import { enqueue } from './queue.js';
import * as search from './search.js';

const POLL_MILLIS = 300;

/** What is being followed: the puzzle, part and input, the server's name for that, and what it last said. */
let run = null;

export const isOpen = () => run !== null;

/** `refused` hears of an input that the plugin will not take. */
export async function open(choice, refused) {
  const next = { choice, refused, id: await create(choice), status: {}, chosen: undefined, shown: undefined };
  run = next;
  search.clear();
  $('search-list').replaceChildren();
  $('searches-part').textContent = `Part ${choice.part}`;
  $('searches-puzzle').textContent = choice.puzzle.label;
  $('searches-state').textContent = 'running…';
  $('searches-note').textContent = '';
  $('searches').hidden = false;
  follow(next);
}

export function close() {
  if (!run) return;
  run = null;
  search.clear();
  $('searches').hidden = true;
}

/** The tab's last run is given up, since it may be an endless one. */
async function create({ puzzle, part, body, example }) {
  const { id } = await post(`traces?${subject(puzzle, part, body, example)}&after=${recall('trace')}`, body);
  remember('trace', id);
  return id;
}

async function follow(own) {
  while (run === own) {
    try {
      const status = await get(`traces/${own.id}/status`);
      if (run === own && status.version !== own.status.version) await update(own, status);
    } catch (error) {
      if (run !== own) return;
      own.status = {};
      if (error.status === 404) await create(own.choice).then(id => (own.id = id), showError);
      else showError(error);
    }
    await new Promise(resolve => setTimeout(resolve, POLL_MILLIS));
  }
}

async function update(own, status) {
  const { running, error, answer, searches, begun, edition, main } = status;
  const before = own.status;
  own.status = status;
  $('searches-state').replaceChildren(...(running ? ['running…'] : error ? ['failed'] : ['answer ', element('b', answer)]));
  if (error?.line) own.refused(error);
  if (error) showError(error, false);
  else clearError();
  const omitted = begun > searches.length ? `Of ${number(begun)} searches, the first and the last are kept.` : '';
  const none = running || error ? '' : 'This part made no search with context.search(), so there is nothing to draw.';
  $('searches-note').textContent = searches.length ? omitted : none;
  if (edition === before.edition) return;
  $('search-list').replaceChildren(...searches.map(entry => listed(own, entry)));
  if (searches.length) await show(own, searches.some(entry => entry.number === own.chosen) ? own.chosen : main, true);
  else search.clear();
}

function listed(own, { number: ordinal, call, expanded, result, thinned }) {
  const size = element('small', `${count(expanded, 'state')} expanded${thinned ? ', thinned' : ''}`);
  const button = element('button', element('span', `${number(ordinal)}. ${call}`), element('b', result), size);
  button.value = ordinal;
  button.addEventListener('click', () => {
    own.chosen = ordinal;
    enqueue(() => show(own, ordinal, false));
  });
  return element('li', button);
}

async function show(own, ordinal, newer) {
  const again = newer && own.shown !== undefined;
  own.shown = ordinal;
  for (const button of $('search-list').querySelectorAll('button')) {
    button.setAttribute('aria-pressed', Number(button.value) === ordinal);
  }
  const ask = (question, cell = 0) => get(`traces/${own.id}/${question}?number=${ordinal}&cell=${cell}`);
  const found = await ask('search');
  if (run === own && own.shown === ordinal) search.show(found, ask, again);
}
