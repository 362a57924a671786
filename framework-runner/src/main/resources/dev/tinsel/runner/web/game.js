// The game: its buttons and messages. The server keeps the moves and the plugin knows the rules.

import { Board } from './board.js';
import { findCell } from './cells.js';
import { $, count, element, formatNumber } from './dom.js';
import { clearFloatingError } from './errors.js';
import { Legend } from './legend.js';
import * as playback from './playback.js';
import { enqueue } from './queue.js';

const KEY_LABELS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', ' ': 'Space' };
const SHORTCUTS = [
  ['U', 'undo'], ['R', 'restart'], ['H', 'hint'], ['B', 'best route'], ['W', 'watch'], ['P', 'pause'], ['Z', 'whole map'],
  ['Esc', 'back'],
];

const board = new Board($('board'), whole => $('zoom').setAttribute('aria-pressed', whole));
const legend = new Legend($('legend'));

let client = null;
let currentTurn = null;

/** Shows a game. A turn is the server's reply to an action: a picture, with the legal moves and the history. */
export async function open(gameClient, turn) {
  client = gameClient;
  $('game').hidden = false;
  $('control-area').append($('playback'));
  $('game').style.setProperty('--rows', turn.height);
  $('watch').hidden = !turn.watchable;
  $('playing-part').textContent = `Part ${client.part}`;
  $('playing').textContent = client.puzzle.label;
  $('moves').replaceChildren();
  board.reset();
  legend.reset();
  const shown = showTurn(turn);
  if (turn.warnings.length && !turn.won) showMessage(`Warning: ${turn.warnings.join(' ')}`, 'bad');
  $('board').focus({ preventScroll: true });
  $('game').firstElementChild.scrollIntoView({ block: 'nearest' });
  await shown;
}

/** Hides the game. */
export function close() {
  if (!$('game').hidden) playback.close();
  $('game').hidden = true;
}

/** Returns true if the key belongs to a move, and queues that move. The server decides whether it is legal. */
export function handleKey(key) {
  const playing = !$('game').hidden && !playback.isOpen();
  const move = playing ? currentTurn.moves.findIndex(candidate => candidate.key.toLowerCase() === key) : -1;
  if (move >= 0) enqueue(() => act(`move?index=${move}`));
  return move >= 0;
}

async function act(action) {
  await showTurn(await client.act(action));
}

async function showTurn(turn) {
  currentTurn = turn;
  closePlayback();
  clearFloatingError();
  $('undo').setAttribute('aria-disabled', turn.history.length === 0);
  showMoves(turn);
  show(turn, count(turn.made, 'move'));
  if (turn.won) {
    await announceWin(turn.made);
  } else if (turn.moves.every(move => move.refusal)) {
    showMessage(`${turn.refusal ?? ''} You are trapped: no move is left. Undo or restart.`.trim(), 'bad');
  } else if (turn.refusal) {
    showMessage(turn.refusal, 'bad');
  } else {
    showMessage(turn.made === 0 && turn.history.length ? 'Restarted. Undo brings your game back.' : '', '');
  }
}

/** Shows the win before asking for the best route, so that it stays if that request fails. */
async function announceWin(made) {
  const win = `You arrived in ${count(made, 'move')}.`;
  showMessage(win, 'good');
  const { length } = await client.get('best');
  if (length === undefined) {
    showMessage(`${win} The plugin knows no route to compare it with.`, 'good');
  } else if (length > made) {
    showMessage(`${win} That beats the plugin's best of ${formatNumber(length)}.`, 'good');
  } else {
    const verdict = length === made ? 'That is the best possible!' : `The best is ${formatNumber(length)}, ${formatNumber(made - length)} fewer.`;
    showMessage(`${win} ${verdict}`, 'good');
  }
}

/** An illegal move gets aria-disabled, not disabled, so that pressing its button can still show the reason. */
function showMoves({ moves, watchable }) {
  const buttons = $('moves').children;
  if (moves.length !== buttons.length || moves.some((move, index) => move.name !== buttons[index].textContent)) {
    $('moves').replaceChildren(...moves.map((move, index) => {
      const button = element('button', move.name);
      button.dataset.key = move.key.toLowerCase();
      button.addEventListener('click', () => enqueue(() => act(`move?index=${index}`)));
      return button;
    }));
    const shortcuts = SHORTCUTS.filter(([key]) => (watchable || key !== 'W') && !moves.some(move => move.key.toUpperCase() === key));
    const keys = [...moves.map(({ key, name }) => [KEY_LABELS[key] ?? key, name.toLowerCase()]), ...shortcuts];
    $('keys').replaceChildren(...keys.map(([key, name]) => element('span', element('kbd', key), ` ${name}`)));
  }
  moves.forEach((move, index) => {
    buttons[index].setAttribute('aria-disabled', Boolean(move.refusal));
    Object.assign(buttons[index], { title: move.refusal ?? '', className: '' });
  });
}

/** @param ringedCell the player's cell, if the picture leaves the player out */
function show(picture, progress, ringedCell = -1) {
  $('made').textContent = progress;
  $('facts').replaceChildren(...picture.facts.map(([name, value]) => element('li', `${name} `, element('b', value))));
  const { glyphs, width, height } = picture;
  $('text').textContent = Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width)).join('\n');
  board.show(picture, ringedCell);
  legend.explain(picture, ringedCell >= 0);
}

async function hint() {
  await showTurn({ ...currentTurn, refusal: undefined });
  if (currentTurn.won) return;
  const { move, length } = await client.get('hint');
  if (move === undefined) {
    showMessage(`No way is left from here.${currentTurn.made ? ' Undo or restart.' : ''}`, 'bad');
  } else {
    showMessage(`Hint: ${currentTurn.moves[move].name}. The best way on takes ${count(length, 'move')}.`, 'good');
    $('moves').children[move].className = 'hinted';
  }
}

async function replay() {
  const { length } = await client.get('best');
  if (length === undefined) {
    showMessage('There is no route for this input.', 'bad');
  } else {
    const caption = `The best route of part ${client.part} takes ${count(length, 'move')}.`;
    openPlayback('replay', length, caption, (picture, step) => show(picture, `replay, move ${formatNumber(step)}`));
  }
}

function watch() {
  const ringedCell = findCell(currentTurn, 'PLAYER');
  openPlayback('watch', Infinity, 'The ring marks where you stand. Your game waits.', picture => show(picture, 'watching', ringedCell));
}

function openPlayback(kind, last, caption, showStep) {
  const playedBack = client;
  $('back').hidden = false;
  $('controls').hidden = true;
  playback.open({
    load: step => playedBack.get(`${kind}?step=${step}`),
    show: showStep,
    last,
    speed: last > 2000 && Number.isFinite(last) ? 40 : 10,
  });
  showMessage(caption, '');
  $('pause').focus({ preventScroll: true });
}

function closePlayback() {
  $('controls').hidden = false;
  if (playback.isOpen()) {
    playback.close();
    $('board').focus({ preventScroll: true });
  }
}

function showMessage(text, tone) {
  Object.assign($('message'), { textContent: text, className: tone });
}

const actions = {
  undo: () => act('undo'),
  restart: () => act('restart'),
  hint,
  replay,
  watch,
  back: () => showTurn({ ...currentTurn, refusal: undefined }),
};
for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener('click', () => enqueue(action));
}
$('zoom').addEventListener('click', () => board.toggleZoom());
