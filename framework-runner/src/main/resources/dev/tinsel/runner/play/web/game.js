// The game: its buttons and messages. Its client keeps the moves, and the plugin knows the rules.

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

let client;
/** The picture of the game as it stands, with the moves that it offers and the number of `movesMade`. */
let currentTurn = null;
let tellBroughtBack;
/** Whether a key is down, and repeats by itself. */
let isKeyHeld = false;
let lastUndoWasOfAMove = false;

/** Returns the client of this tab's game, even while that is hidden. */
export const current = () => client;
export const isOpen = () => !$('game').hidden;

/** @param listener called with the choice of a game that Undo has brought back */
export function onBringingBack(listener) {
  tellBroughtBack = listener;
}

/** Takes a game without showing it. */
export function setAside(gameClient) {
  client = gameClient;
}

/** @param news why this game has begun, if the user did not ask for it */
export async function open(gameClient, turn, news) {
  client = gameClient;
  client.keep();
  $('game').hidden = false;
  $('control-area').append($('playback'));
  $('playing-part').textContent = `Part ${client.choice.part}`;
  showCaption();
  $('moves').replaceChildren();
  board.reset();
  legend.reset();
  const shown = showTurn(turn);
  if (news) showMessage(`${news}${client.replaced ? ' Undo brings back the one before.' : ''}`, '');
  if (turn.warnings.length && !turn.won) showMessage(`Warning: ${turn.warnings.join(' ')}`, 'bad');
  $('board').focus({ preventScroll: true });
  $('game').firstElementChild.scrollIntoView({ block: 'nearest' });
  await shown;
}

/** Draws the game again after a save, by the new rules. A replay ends, since it was of the old ones. */
export async function redraw(turn) {
  legend.reset();
  await showTurn(turn);
}

export function showCaption() {
  $('playing').textContent = client.caption;
}

/** Hides the game. */
export function close() {
  if (isOpen()) playback.close();
  $('game').hidden = true;
}

/** Queues a key's move, if it has one. Returns true if the key is the game's, so that it must not scroll the page. */
export function handleKey(key) {
  const playing = isOpen() && !playback.isOpen();
  const move = playing ? currentTurn.moves.findIndex(candidate => candidate.key.toLowerCase() === key) : -1;
  if (move >= 0) enqueue(() => makeMove(move));
  return move >= 0 || (isOpen() && key.startsWith('arrow') && !$('as-text').contains(document.activeElement));
}

/** After a save the plugin may accept fewer moves than were made. The others are kept until the player goes on. */
const legalMoves = () => client.moves.slice(0, currentTurn.movesMade);

async function goTo(history) {
  await showTurn(await client.goTo(history));
}

async function makeMove(index) {
  const refusal = currentTurn.moves[index]?.refusal;
  await (refusal ? showTurn(currentTurn, refusal) : goTo([...client.historyUpTo(currentTurn.movesMade), index]));
}

/** Takes back a move, a restart, or the Start that began this game. A key that is held stops where a game begins. */
async function undo(isRepeat) {
  const { history, moves, replaced } = client;
  if (isRepeat && !(lastUndoWasOfAMove && moves.length)) return;
  lastUndoWasOfAMove = moves.length > 0;
  if (history.length) await goTo(client.historyUpTo(currentTurn.movesMade).slice(0, -1));
  else if (replaced) await bringBack(replaced);
  else await showTurn(currentTurn, 'There is no move to undo.');
}

async function bringBack(earlier) {
  await earlier.bringBack();
  const turn = await earlier.pictureAfter(earlier.moves);
  tellBroughtBack(earlier.choice);
  await open(earlier, turn);
}

/** @param refusal why the player's last attempt changed nothing */
async function showTurn(turn, refusal) {
  currentTurn = turn;
  closePlayback();
  clearFloatingError();
  $('game').style.setProperty('--rows', turn.height);
  $('watch').hidden = !turn.watchable;
  $('undo').setAttribute('aria-disabled', !client.history.length && !client.replaced);
  showMoves(turn);
  show(turn, count(turn.movesMade, 'move'));
  if (turn.won) {
    await announceWin(turn.movesMade);
  } else if (turn.movesMade < client.moves.length && !refusal) {
    showMessage(`Move ${formatNumber(turn.movesMade + 1)} of your game is no longer legal, so it stands before that move.`, 'bad');
  } else if (turn.moves.every(move => move.refusal)) {
    showMessage(`${refusal ?? ''} You are trapped: no move is left. Undo or restart.`.trim(), 'bad');
  } else if (refusal) {
    showMessage(refusal, 'bad');
  } else if (client.history.length) {
    showMessage(turn.movesMade === 0 ? 'Restarted. Undo brings your game back.' : '', '');
  } else {
    showMessage(client.replaced ? 'A new game. Undo brings back the one before.' : '', '');
  }
}

/** Shows the win before asking for the best route, so that it stays if that request fails. */
async function announceWin(made) {
  const win = `You arrived in ${count(made, 'move')}.`;
  showMessage(win, 'good');
  const length = (await client.bestWay([]))?.length;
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
      button.addEventListener('click', () => enqueue(() => makeMove(index)));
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
  await showTurn(currentTurn);
  if (currentTurn.won) return;
  const way = await client.bestWay(legalMoves());
  if (!way) {
    showMessage(`No way is left from here.${currentTurn.movesMade ? ' Undo or restart.' : ''}`, 'bad');
  } else {
    showMessage(`Hint: ${currentTurn.moves[way[0]].name}. The best way on takes ${count(way.length, 'move')}.`, 'good');
    $('moves').children[way[0]].className = 'hinted';
  }
}

async function replay() {
  const played = client;
  const way = await played.bestWay([]);
  if (!way) {
    showMessage('There is no route for this input.', 'bad');
  } else {
    openPlayback(`The best route of part ${played.choice.part} takes ${count(way.length, 'move')}.`, {
      kind: 'replay',
      load: step => played.pictureAfter(way.slice(0, step)),
      show: (picture, step) => show(picture, `replay, move ${formatNumber(step)}`),
      last: way.length,
      speed: way.length > 2000 ? 40 : 10,
    });
  }
}

function watch() {
  const [played, moves, ringedCell] = [client, legalMoves(), findCell(currentTurn, 'PLAYER')];
  openPlayback('The ring marks where you stand. Your game waits.', {
    kind: 'watch',
    load: step => played.pictureLater(moves, step),
    show: picture => show(picture, 'watching', ringedCell),
    last: Infinity,
    speed: 10,
  });
}

function openPlayback(caption, animation) {
  $('back').hidden = false;
  $('controls').hidden = true;
  playback.open({ place: $('control-area'), ...animation });
  showMessage(caption, '');
  $('pause').focus({ preventScroll: true });
}

function closePlayback() {
  $('controls').hidden = false;
  if (playback.isOpen()) {
    const hadFocus = $('playback').contains(document.activeElement);
    playback.close();
    if (hadFocus) $('board').focus({ preventScroll: true });
  }
}

function showMessage(text, tone) {
  Object.assign($('message'), { textContent: text, className: tone });
}

const actions = {
  restart: () => goTo(client.historyAfterRestart),
  hint,
  replay,
  watch,
  back: () => showTurn(currentTurn),
};
for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener('click', () => enqueue(action));
}
for (const type of ['keydown', 'keyup', 'pointerdown']) {
  addEventListener(type, event => (isKeyHeld = Boolean(event.repeat)), { capture: true });
}
$('undo').addEventListener('click', () => enqueue(undo.bind(null, isKeyHeld)));
$('zoom').addEventListener('click', () => board.toggleZoom());
