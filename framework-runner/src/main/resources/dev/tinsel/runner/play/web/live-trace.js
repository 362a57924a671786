// Lists a part's searches. The server runs the part again whenever its files change, and this polls for the result.

import { get, pause, post } from './api.js';
import { caption, choiceQuery } from './choice.js';
import { $, element, formatNumber } from './dom.js';
import { clearError, showError } from './errors.js';
import { loadStored, store } from './storage.js';
import { enqueue } from './queue.js';
import * as search from './search.js';

/** The trace on show: its `choice` of part and input, its `id` and last `status`, and the search `chosen` and `shown`. */
let current = null;

export const isOpen = () => current !== null;

/**
 * @param onInput called with the name of the input that the server took, whenever a run has ended
 * @param onBadInput called with the error if the plugin rejects the input at once, but not if it does after a save
 */
export async function open(choice, { onInput, onBadInput }) {
  const stored = loadStored('chosen search');
  const chosen = stored?.of === choiceQuery(choice) ? stored.number : undefined;
  const next = { choice, onInput, onBadInput, id: await create(choice), status: {}, chosen, shown: undefined, hasEnded: false };
  current = next;
  search.clear();
  $('search-list').replaceChildren();
  $('search-list').scrollTo(0, 0);
  $('searches-part').textContent = `Part ${choice.part}`;
  $('searches-puzzle').textContent = caption(choice);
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
async function create(choice) {
  const { id } = await post(`traces?${choiceQuery(choice)}&after=${loadStored('trace')}`, choice.own?.body);
  store('trace', id);
  return id;
}

async function poll(trace) {
  for (; current === trace; await pause()) {
    try {
      const status = await get(`traces/${trace.id}/status`);
      if (current === trace && status.version !== trace.status.version) await update(trace, status);
    } catch (error) {
      if (current !== trace) return;
      trace.status = {};
      if (error.status === 410) await rest();
      if (current !== trace) return;
      if ([404, 410].includes(error.status)) await create(trace.choice).then(id => (trace.id = id), showError);
      else showError(error);
    }
  }
}

/** The server follows only so many tabs, and has let this one go. Waits until the user comes back to it. */
async function rest() {
  $('searches-state').textContent = 'paused for other tabs. Click to go on.';
  const waiting = new AbortController();
  await new Promise(resolve => {
    for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, resolve, { signal: waiting.signal });
  });
  waiting.abort();
}

async function update(trace, status) {
  const { input, running, error, answer, searches, begun, main } = status;
  const before = trace.status;
  const isAfterSave = trace.hasEnded;
  trace.status = status;
  trace.hasEnded ||= !running;
  $('searches-puzzle').textContent = caption(trace.choice, input);
  if (input && !running) trace.onInput(input);
  $('searches-state').replaceChildren(...(running ? ['running…'] : error ? ['failed'] : describe(answer)));
  if (error?.line && !isAfterSave) trace.onBadInput(error);
  if (error) showError(error, false);
  else clearError();
  const omitted = begun > searches.length ? `Of ${formatNumber(begun)} searches, the first and the last are kept.` : '';
  const none = running || error ? '' : 'This part made no search with context.search(), so there is nothing to draw.';
  $('searches-note').textContent = searches.length ? omitted : none;
  // The field "edition" changes only when the searches do.
  if (status.edition === before.edition) return;
  // A save that makes the part fail shows the search that failed, whichever was chosen.
  if (status.searchesFailed && isAfterSave) choose(trace, undefined);
  list(searches);
  if (searches.length) await show(trace, searches.some(entry => entry.number === trace.chosen) ? trace.chosen : main, true);
  else search.clear();
}

function describe({ text, isGuess, isRight, expected, guessed }) {
  const verdict = element('span', isRight ? '✓ right' : expected !== undefined ? `✗ wrong, expected ${expected}` : '');
  verdict.className = isRight ? 'good' : 'bad';
  return [isGuess ? 'guess ' : 'answer ', element('b', text), ...(verdict.textContent ? [' ', verdict] : []),
    guessed === undefined ? '' : ` (the example's answer is guessed to be ${guessed})`];
}

/** Keeps the buttons that are there, since one of them may have the keyboard's focus. */
function list(searches) {
  const items = $('search-list').children;
  while (items.length > searches.length) items[searches.length].remove();
  while (items.length < searches.length) $('search-list').append(element('li', element('button')));
  searches.forEach(({ number, call, size, result }, index) => {
    const button = items[index].firstChild;
    button.value = number;
    button.replaceChildren(element('span', `${formatNumber(number)}. ${call}`), element('b', result), element('small', size));
  });
}

function choose(trace, number) {
  trace.chosen = number;
  store('chosen search', { of: choiceQuery(trace.choice), number });
}

async function show(trace, number, afterUpdate) {
  const isUpdate = afterUpdate && trace.shown === number;
  const isFirst = trace.shown === undefined;
  trace.shown = number;
  for (const button of $('search-list').querySelectorAll('button')) {
    const isShown = Number(button.value) === number;
    button.setAttribute('aria-pressed', isShown);
    if (isShown && !isUpdate) scrollListTo(button);
  }
  const fetchCell = cell => get(`traces/${trace.id}/cell?number=${number}&cell=${cell}`);
  const found = await get(`traces/${trace.id}/search?number=${number}`);
  if (current !== trace || trace.shown !== number) return;
  search.show({ ...found, number }, fetchCell, isUpdate);
  if ((isFirst || !afterUpdate) && !$('source').classList.contains('open')) search.scrollIntoView();
}

/** Scrolls the list alone. The button's own scrollIntoView would move the page too. */
function scrollListTo(button) {
  const [inner, outer] = [button, $('search-list')].map(each => each.getBoundingClientRect());
  const beyond = (from, to) => Math.min(0, inner[from] - outer[from] - 3) || Math.max(0, inner[to] - outer[to] + 3);
  $('search-list').scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
}

$('search-list').addEventListener('click', ({ target }) => {
  const [trace, number] = [current, Number(target.closest('button')?.value)];
  if (!number) return;
  choose(trace, number);
  // A trace that is being started again shows the chosen search when it has one.
  if (trace.status.searches) enqueue(() => show(trace, number, false));
});
