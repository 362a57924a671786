// Shows one search: its animation, the states at the cell under the pointer, and its table.

import { $, count, element, formatNumber } from './dom.js';
import * as playback from './playback.js';
import { SearchCanvas } from './search-canvas.js';

const canvas = new SearchCanvas($('search-canvas'), showCell);

/** Fetches the states at a cell of the search that is shown. */
let fetchCell = null;
/** How much of the animation has played, from 0 to 1. */
let progress = 0;
let latestCellRequest = 0;

/** @param isUpdate true for a newer trace of the search on show, whose animation then carries on where it was */
export function show(search, cellFetcher, isUpdate) {
  const { map } = search;
  const from = isUpdate && playback.isOpen() ? { progress, playing: playback.isPlaying() } : { progress: 0, playing: true };
  fetchCell = cellFetcher;
  $('picture').hidden = !map;
  $('search-notes').textContent = notes(search).join(' ');
  showTable(search, isUpdate);
  if (!map) {
    playback.close();
    return;
  }
  const last = map.steps.length - 1;
  canvas.load(map);
  showZoom();
  showCostLegend(map);
  if (!isUpdate && $('error').hidden) $('picture').scrollIntoView({ block: 'nearest' });
  $('search-controls').append($('playback'));
  $('back').hidden = true;
  playback.open({
    load: step => step,
    show: step => showStep(map, step),
    last,
    speed: map.speed,
    first: Math.round(from.progress * last),
    playing: from.playing,
  });
}

export function clear() {
  playback.close();
  $('picture').hidden = true;
  $('steps').hidden = true;
  $('search-notes').textContent = '';
}

function showStep(map, step) {
  const { expanded, cost, route } = map.steps[step];
  const last = map.steps.length - 1;
  progress = last ? step / last : 1;
  canvas.show(step);
  const facts = [['Expanded', formatNumber(expanded)], ...(step < last || route ? [[route ? 'Route cost' : 'Cost', cost]] : [])];
  $('search-facts').replaceChildren(...facts.map(([name, value]) => element('li', `${name} `, element('b', value))));
}

function notes({ map, stride, table }) {
  if (!map) return ['These states have no place: no Point, and no x and y.'];
  const places = map.side > 1 ? `Each cell stands for ${formatNumber(map.side)} by ${formatNumber(map.side)} places.` : '';
  const thinned = stride > 1 ? `Thinned: the first state at each cell is kept, and 1 in ${formatNumber(stride)} of the others.` : '';
  return [thinned, places, table.length ? '' : 'There is no route to draw.'].filter(Boolean);
}

function showCostLegend({ colours, costRange: [least, most] }) {
  const shades = element('span');
  shades.className = 'shades';
  shades.style.background = `linear-gradient(to right, ${colours.map(rgb => `#${rgb.toString(16).padStart(6, '0')}`)})`;
  $('cost-legend').replaceChildren(`Cost ${least}`, shades, most);
}

function showTable({ map, table, isRoute, length, expanded }, isUpdate) {
  const kept = table.length < length ? `, thinned to ${count(table.length, 'row')}` : '';
  $('steps-title').textContent = isRoute
    ? `The route: ${count(length - 1, 'step')}${kept}`
    : `No route. The first ${formatNumber(table.length)} of the ${count(expanded, 'state')} that were expanded`;
  $('steps-order').textContent = isRoute ? 'Step' : 'Order';
  $('steps-rows').replaceChildren(...table.map(row => element('tr', ...row.map(text => element('td', text)))));
  $('steps').hidden = !table.length;
  if (!isUpdate) $('steps').open = !map;
}

async function showCell(cell, onTheRight) {
  const request = ++latestCellRequest;
  const reply = cell < 0 ? null : await fetchCell(cell).catch(() => null);
  if (request !== latestCellRequest) return;
  $('pointed').hidden = !reply;
  if (!reply) return;
  const { place, states, more } = reply;
  const rows = states.map(({ cost, text, onRoute }) =>
    element('p', element('b', `${onRoute ? 'on the route, ' : ''}cost ${cost}`), ' ', element('code', text)));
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
