// Lists a part's searches. The server runs the part again whenever its files change, and this polls for the result.

import { choiceQuery, get, post } from './api.js';
import { $, count, element, formatNumber } from './dom.js';
import { clearError, showError } from './errors.js';
import { loadStored, store } from './storage.js';
import { enqueue } from './queue.js';
import * as search from './search.js';

const POLL_MILLIS = 300;

/** The trace on show: its `choice` of part and input, its `id` and last `status`, and the search `chosen` and `shown`. */
let current = null;

export const isOpen = () => current !== null;

/** @param onBadInput called with the error if the plugin rejects the input */
export async function open(choice, onBadInput) {
  const next = { choice, onBadInput, id: await create(choice), status: {}, chosen: undefined, shown: undefined };
  current = next;
  search.clear();
  $('search-list').replaceChildren();
  $('searches-part').textContent = `Part ${choice.part}`;
  $('searches-puzzle').textContent = choice.puzzle.label;
  $('searches-state').textContent = 'running…';
  $('searches-note').textContent = '';
  $('searches').hidden = false;
  poll(next);
}

export function close() {
  if (!current) return;
  current = null;
  search.clear();
  $('searches').hidden = true;
}

/** Also closes this tab's previous trace, whose part may never end. */
async function create({ puzzle, part, body, example }) {
  const { id } = await post(`traces?${choiceQuery(puzzle, part, body, example)}&after=${loadStored('trace')}`, body);
  store('trace', id);
  return id;
}

async function poll(trace) {
  while (current === trace) {
    try {
      const status = await get(`traces/${trace.id}/status`);
      if (current === trace && status.version !== trace.status.version) await update(trace, status);
    } catch (error) {
      if (current !== trace) return;
      trace.status = {};
      if (error.status === 404) await create(trace.choice).then(id => (trace.id = id), showError);
      else showError(error);
    }
    await new Promise(resolve => setTimeout(resolve, POLL_MILLIS));
  }
}

async function update(trace, status) {
  const { running, error, answer, searches, begun, main: largest } = status;
  const before = trace.status;
  trace.status = status;
  $('searches-state').replaceChildren(...(running ? ['running…'] : error ? ['failed'] : ['answer ', element('b', answer)]));
  if (error?.line) trace.onBadInput(error);
  if (error) showError(error, false);
  else clearError();
  const omitted = begun > searches.length ? `Of ${formatNumber(begun)} searches, the first and the last are kept.` : '';
  const none = running || error ? '' : 'This part made no search with context.search(), so there is nothing to draw.';
  $('searches-note').textContent = searches.length ? omitted : none;
  // The field "edition" changes only when the searches do.
  if (status.edition === before.edition) return;
  $('search-list').replaceChildren(...searches.map(entry => listItem(trace, entry)));
  if (searches.length) await show(trace, searches.some(entry => entry.number === trace.chosen) ? trace.chosen : largest, true);
  else search.clear();
}

function listItem(trace, { number: ordinal, call, expanded, result, thinned }) {
  const size = element('small', `${count(expanded, 'state')} expanded${thinned ? ', thinned' : ''}`);
  const button = element('button', element('span', `${formatNumber(ordinal)}. ${call}`), element('b', result), size);
  button.value = ordinal;
  button.addEventListener('click', () => {
    trace.chosen = ordinal;
    enqueue(() => show(trace, ordinal, false));
  });
  return element('li', button);
}

async function show(trace, ordinal, afterUpdate) {
  const isUpdate = afterUpdate && trace.shown !== undefined;
  trace.shown = ordinal;
  for (const button of $('search-list').querySelectorAll('button')) {
    button.setAttribute('aria-pressed', Number(button.value) === ordinal);
  }
  const fetchCell = cell => get(`traces/${trace.id}/cell?number=${ordinal}&cell=${cell}`);
  const found = await get(`traces/${trace.id}/search?number=${ordinal}`);
  if (current === trace && trace.shown === ordinal) search.show(found, fetchCell, isUpdate);
}
