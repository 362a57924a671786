// The game: its buttons and messages. The server keeps the moves and the plugin knows the rules.

import { Board } from './board.js';
import { $, count, element, number } from './dom.js';
import { clearFloatingError } from './errors.js';
import * as film from './film.js';
import { Legend } from './legend.js';
import { enqueue } from './queue.js';

const KEY_SIGNS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', ' ': 'Space' };
const SHORTCUTS = [
  ['U', 'undo'], ['R', 'restart'], ['H', 'hint'], ['B', 'best route'], ['W', 'watch'], ['P', 'pause'], ['Z', 'whole map'],
  ['Esc', 'back'],
];

const board = new Board($('board'), whole => $('zoom').setAttribute('aria-pressed', whole));
const legend = new Legend($('legend'));

let match = null;
let scene = null;

/** Shows a match at one of its turns. */
export async function open(opened, turn) {
  match = opened;
  $('game').hidden = false;
  $('deck').append($('film'));
  $('game').style.setProperty('--rows', turn.height);
  $('watch').hidden = !turn.watchable;
  $('playing-part').textContent = `Part ${match.part}`;
  $('playing').textContent = match.puzzle.label;
  $('moves').replaceChildren();
  board.reset();
  legend.reset();
  const shown = showTurn(turn);
  if (turn.warnings.length && !turn.won) say(`Warning: ${turn.warnings.join(' ')}`, 'bad');
  $('board').focus({ preventScroll: true });
  $('game').firstElementChild.scrollIntoView({ block: 'nearest' });
  await shown;
}

/** Puts the game out of sight. */
export function close() {
  if (!$('game').hidden) film.close();
  $('game').hidden = true;
}

/** Tells whether the key is a move's. Whether that is legal is for the server to say, after the keys before it. */
export function press(key) {
  const playing = !$('game').hidden && !film.isOpen();
  const move = playing ? scene.moves.findIndex(candidate => candidate.key.toLowerCase() === key) : -1;
  if (move >= 0) enqueue(() => act(`move?index=${move}`));
  return move >= 0;
}

async function act(action) {
  await showTurn(await match.act(action));
}

async function showTurn(turn) {
  scene = turn;
  closeFilm();
  clearFloatingError();
  $('undo').setAttribute('aria-disabled', turn.history.length === 0);
  showMoves(turn);
  show(turn, count(turn.made, 'move'));
  if (turn.won) {
    await announceWin(turn.made);
  } else if (turn.moves.every(move => move.refusal)) {
    say(`${turn.refusal ?? ''} You are trapped: no move is left. Undo or restart.`.trim(), 'bad');
  } else if (turn.refusal) {
    say(turn.refusal, 'bad');
  } else {
    say(turn.made === 0 && turn.history.length ? 'Restarted. Undo brings your game back.' : '', '');
  }
}

/** The win comes first: it stands whatever becomes of the search for the best route. */
async function announceWin(made) {
  const win = `You arrived in ${count(made, 'move')}.`;
  say(win, 'good');
  const { length } = await match.ask('best');
  if (length === undefined) {
    say(`${win} The plugin knows no route to compare it with.`, 'good');
  } else if (length > made) {
    say(`${win} That beats the plugin's best of ${number(length)}.`, 'good');
  } else {
    const verdict = length === made ? 'That is the best possible!' : `The best is ${number(length)}, ${number(made - length)} fewer.`;
    say(`${win} ${verdict}`, 'good');
  }
}

/** An unlit move is disabled in name only, so that pressing it can give the reason. */
function showMoves({ moves, watchable }) {
  const buttons = $('moves').children;
  if (moves.length !== buttons.length || moves.some((move, index) => move.name !== buttons[index].textContent)) {
    $('moves').replaceChildren(...moves.map((move, index) => {
      const button = element('button', move.name);
      button.dataset.key = move.key.toLowerCase();
      button.addEventListener('click', () => enqueue(() => act(`move?index=${index}`)));
      return button;
    }));
    const free = SHORTCUTS.filter(([key]) => (watchable || key !== 'W') && !moves.some(move => move.key.toUpperCase() === key));
    const keys = [...moves.map(({ key, name }) => [KEY_SIGNS[key] ?? key, name.toLowerCase()]), ...free];
    $('keys').replaceChildren(...keys.map(([key, name]) => element('span', element('kbd', key), ` ${name}`)));
  }
  moves.forEach((move, index) => {
    buttons[index].setAttribute('aria-disabled', Boolean(move.refusal));
    Object.assign(buttons[index], { title: move.refusal ?? '', className: '' });
  });
}

/** `standing` is the player's cell, for a picture that leaves the player out. */
function show(picture, progress, standing = -1) {
  $('made').textContent = progress;
  $('facts').replaceChildren(...picture.facts.map(([name, value]) => element('li', `${name} `, element('b', value))));
  const { glyphs, width, height } = picture;
  $('text').textContent = Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width)).join('\n');
  board.show(picture, standing);
  legend.explain(picture, standing >= 0);
}

async function hint() {
  await showTurn({ ...scene, refusal: undefined });
  if (scene.won) return;
  const { move, length } = await match.ask('hint');
  if (move === undefined) {
    say(`No way is left from here.${scene.made ? ' Undo or restart.' : ''}`, 'bad');
  } else {
    say(`Hint: ${scene.moves[move].name}. The best way on takes ${count(length, 'move')}.`, 'good');
    $('moves').children[move].className = 'hinted';
  }
}

async function replay() {
  const { length } = await match.ask('best');
  if (length === undefined) {
    say('There is no route for this input.', 'bad');
  } else {
    const caption = `The best route of part ${match.part} takes ${count(length, 'move')}.`;
    openFilm('replay', length, caption, (picture, step) => show(picture, `replay, move ${number(step)}`));
  }
}

function watch() {
  const standing = Board.cellOf(scene, 'PLAYER');
  openFilm('watch', Infinity, 'The ring marks where you stand. Your game waits.', picture => show(picture, 'watching', standing));
}

function openFilm(kind, last, caption, showStep) {
  const filmed = match;
  $('back').hidden = false;
  $('controls').hidden = true;
  film.open({
    load: step => filmed.ask(`${kind}?step=${step}`),
    show: showStep,
    last,
    speed: last > 2000 && Number.isFinite(last) ? 40 : 10,
  });
  say(caption, '');
  $('pause').focus({ preventScroll: true });
}

function closeFilm() {
  $('controls').hidden = false;
  if (film.isOpen()) {
    film.close();
    $('board').focus({ preventScroll: true });
  }
}

function say(text, tone) {
  Object.assign($('message'), { textContent: text, className: tone });
}

const actions = {
  undo: () => act('undo'),
  restart: () => act('restart'),
  hint,
  replay,
  watch,
  back: () => showTurn({ ...scene, refusal: undefined }),
};
for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener('click', () => enqueue(action));
}
$('zoom').addEventListener('click', () => board.toggleWhole());
