// Shows one search: its words, its animation, the states at the cell under the pointer, and its table.

import { $, element, formatNumber } from './dom.js';
import * as playback from './playback.js';
import { SearchCanvas } from './search-canvas.js';

const canvas = new SearchCanvas($('search-canvas'), showCell);

/** Fetches the states at a cell of the search that is shown. */
let fetchCell = null;
/** How much of the animation has played, from 0 to 1. */
let progress = 0;
/** For a search that is still running, how many states it has expanded at the step on show. */
let expandedSoFar;
let latestCellRequest = 0;

/** @param isUpdate true for a newer trace of the search on show, whose animation then carries on where it was */
export function show(search, cellFetcher, isUpdate) {
  const { map } = search;
  const from = map && isUpdate && playback.isOpen() ? whereToGoOn(map) : {};
  fetchCell = cellFetcher;
  $('picture').hidden = !map;
  $('search-notes').textContent = notes(search).join(' ');
  $('search-name').textContent = `${formatNumber(search.number)}. ${search.call}`;
  $('search-summary').textContent = search.summary;
  $('search-words').hidden = false;
  $('state').hidden = !search.state;
  $('state-title').textContent = search.state?.title ?? '';
  $('state-text').textContent = search.state?.text ?? '';
  $('state-text').classList.toggle('one-line', !search.state?.text.includes('\n'));
  showTable(search, isUpdate);
  if (!map) {
    playback.close();
    return;
  }
  canvas.load(map);
  showZoom();
  showLegend(map);
  $('back').hidden = true;
  playback.open({
    kind: 'search',
    place: $('search-controls'),
    load: step => step,
    show: step => showStep(search, step),
    last: map.steps.length - 1,
    speed: map.speed,
    ...from,
  });
}

/** A search that has grown plays on from the same state, unless it was paused. One that was run again keeps its place. */
function whereToGoOn({ steps }) {
  const last = steps.length - 1;
  if (expandedSoFar === undefined) return { first: Math.round(progress * last), playing: playback.isPlaying() };
  const first = steps.findIndex(({ route, expanded }, step) => route > 0 || expanded >= expandedSoFar || step === last);
  return { first, playing: playback.isPlaying() || progress === 1 };
}

export function scrollIntoView() {
  $('stage').scrollIntoView({ block: 'nearest' });
}

export function clear() {
  playback.close();
  for (const id of ['search-words', 'picture', 'state', 'steps']) $(id).hidden = true;
  $('search-notes').textContent = '';
}

function showStep({ map: { steps }, hasEnded }, step) {
  expandedSoFar = hasEnded ? undefined : steps[step].expanded;
  progress = steps.length > 1 ? step / (steps.length - 1) : 1;
  canvas.show(step);
  $('search-facts').replaceChildren(...steps[step].facts.map(([name, value]) => element('li', `${name} `, element('b', value))));
}

function notes({ map, stride }) {
  if (!map) return [];
  const places = map.side > 1 ? `Each cell stands for ${formatNumber(map.side)} by ${formatNumber(map.side)} places.` : '';
  const thinned = stride > 1 ? `Thinned: the first state at each cell is kept, and 1 in ${formatNumber(stride)} of the others.` : '';
  return [thinned, places].filter(Boolean);
}

/** A map without a range of values is coloured by sets. */
function showLegend({ colours, measure, range: [least, most] }) {
  const shades = element('span');
  shades.className = 'shades';
  shades.style.background = `linear-gradient(to right, ${colours.map(rgb => `#${rgb.toString(16).padStart(6, '0')}`)})`;
  $('search-legend').replaceChildren(...(least === undefined ? ['Point at a set for its size'] : [`${measure} ${least}`, shades, most]));
}

function showTable({ map, table: { title, headings, rows } }, isUpdate) {
  const row = (tag, texts) => element('tr', ...texts.map(text => element(tag, text)));
  $('steps-title').textContent = title;
  $('steps-headings').replaceChildren(row('th', headings));
  $('steps-rows').replaceChildren(...rows.map(texts => row('td', texts)));
  $('steps').hidden = !rows.length;
  if (!isUpdate) $('steps').open = !map;
}

async function showCell(cell, onTheRight) {
  const request = ++latestCellRequest;
  const reply = cell < 0 ? null : await fetchCell(cell).catch(() => null);
  if (request !== latestCellRequest) return;
  $('pointed').hidden = !reply;
  if (!reply) return;
  const { place, states, more } = reply;
  const rows = states.map(({ label, text }) => element('p', element('b', label), ' ', element('code', text)));
  const last = more ? `and ${formatNumber(more)} more` : rows.length ? '' : 'No state was expanded here.';
  $('pointed').className = onTheRight ? 'left' : 'right';
  $('pointed').replaceChildren(element('div', place), ...rows, last);
}

function showZoom() {
  $('search-zoom').setAttribute('aria-pressed', canvas.isZoomed);
}

$('search-zoom').addEventListener('click', () => {
  canvas.toggleZoom();
  showZoom();
});
