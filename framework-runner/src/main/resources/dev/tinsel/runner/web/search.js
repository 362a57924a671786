// One search: its film, the states at the cell that is pointed at, and its table.

import { $, count, element, number } from './dom.js';
import * as film from './film.js';
import { Spread } from './spread.js';

const spread = new Spread($('spread'), point);

/** Asks the server a question about the search that is shown. */
let ask = null;
/** How far through its film that search is, from 0 to 1. */
let progress = 0;
let pointings = 0;

/** With `again`, this is a newer trace of the search that is shown, so the film goes on from where it was. */
export function show(search, asker, again) {
  const { map } = search;
  const from = again && film.isOpen() ? { progress, playing: film.isPlaying() } : { progress: 0, playing: true };
  ask = asker;
  $('picture').hidden = !map;
  $('search-notes').textContent = notes(search).join(' ');
  showTable(search, again);
  if (!map) {
    film.close();
    return;
  }
  const last = map.steps.length - 1;
  spread.load(map);
  showZoom();
  showKey(map);
  if (!again && $('error').hidden) $('picture').scrollIntoView({ block: 'nearest' });
  $('search-deck').append($('film'));
  $('back').hidden = true;
  film.open({
    load: step => step,
    show: step => showStep(map, step),
    last,
    speed: map.speed,
    first: Math.round(from.progress * last),
    playing: from.playing,
  });
}

export function clear() {
  film.close();
  $('picture').hidden = true;
  $('steps').hidden = true;
  $('search-notes').textContent = '';
}

function showStep(map, step) {
  const { expanded, cost, route } = map.steps[step];
  const last = map.steps.length - 1;
  progress = last ? step / last : 1;
  spread.show(step);
  const facts = [['Expanded', number(expanded)], ...(step < last || route ? [[route ? 'Route cost' : 'Cost', cost]] : [])];
  $('search-facts').replaceChildren(...facts.map(([name, value]) => element('li', `${name} `, element('b', value))));
}

function notes({ map, stride, table }) {
  if (!map) return ['These states have no place: no Point, and no x and y.'];
  const places = map.side > 1 ? `Each cell stands for ${number(map.side)} by ${number(map.side)} places.` : '';
  const thinned = stride > 1 ? `Thinned: the first state at each cell is kept, and 1 in ${number(stride)} of the others.` : '';
  return [thinned, places, table.length ? '' : 'There is no route to draw.'].filter(Boolean);
}

function showKey({ colours, costRange: [least, most] }) {
  const shades = element('span');
  shades.className = 'shades';
  shades.style.background = `linear-gradient(to right, ${colours.map(rgb => `#${rgb.toString(16).padStart(6, '0')}`)})`;
  $('cost-key').replaceChildren(`Cost ${least}`, shades, most);
}

function showTable({ map, table, isRoute, length, expanded }, again) {
  const kept = table.length < length ? `, thinned to ${count(table.length, 'row')}` : '';
  $('steps-title').textContent = isRoute
    ? `The route: ${count(length - 1, 'step')}${kept}`
    : `No route. The first ${number(table.length)} of the ${count(expanded, 'state')} that were expanded`;
  $('steps-order').textContent = isRoute ? 'Step' : 'Order';
  $('steps-rows').replaceChildren(...table.map(row => element('tr', ...row.map(text => element('td', text)))));
  $('steps').hidden = !table.length;
  if (!again) $('steps').open = !map;
}

async function point(cell, onTheRight) {
  const pointing = ++pointings;
  const reply = cell < 0 ? null : await ask('cell', cell).catch(() => null);
  if (pointing !== pointings) return;
  $('pointed').hidden = !reply;
  if (!reply) return;
  const { place, states, more } = reply;
  const rows = states.map(({ cost, text, onRoute }) =>
    element('p', element('b', `${onRoute ? 'on the route, ' : ''}cost ${cost}`), ' ', element('code', text)));
  const last = more ? `and ${number(more)} more` : rows.length ? '' : 'No state was expanded here.';
  $('pointed').className = onTheRight ? 'left' : 'right';
  $('pointed').replaceChildren(element('div', place), ...rows, last);
}

function showZoom() {
  $('search-zoom').setAttribute('aria-pressed', spread.close);
}

$('search-zoom').addEventListener('click', () => {
  spread.toggleClose();
  showZoom();
});
