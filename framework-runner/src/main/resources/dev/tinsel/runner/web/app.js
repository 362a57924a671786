// The game: buttons, keys and messages. The server keeps the moves and the plugin knows the rules.

import { get, post } from './api.js';
import { Board } from './board.js';
import { Film } from './film.js';
import { Setup } from './setup.js';

const $ = id => document.getElementById(id);
const KEY_SIGNS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', ' ': 'Space' };

const setup = new Setup();
const board = new Board($('board'), $('legend'));
const film = new Film(show, showError);

let route = null;
let scene = null;
let shown = null;
let queue = Promise.resolve();
let waiting = 0;

/** Actions run one after the other, in the order of their keys, however fast those come. */
function enqueue(action) {
  document.body.setAttribute('aria-busy', 'true');
  waiting++;
  queue = queue.then(action).catch(showError).finally(() => {
    if (--waiting === 0) document.body.removeAttribute('aria-busy');
  });
}

async function start() {
  const { query, body } = setup.request();
  const first = await post(`games?${query}`, body);
  route = `games/${first.id}`;
  document.body.classList.add('playing');
  $('game').hidden = false;
  $('watch').hidden = !first.watchable;
  $('moves').replaceChildren();
  board.reset();
  await showTurn(first);
  if (first.warnings.length) say(`Warning: ${first.warnings.join(' ')}`, 'bad');
  $('board').focus({ preventScroll: true });
  await new Promise(requestAnimationFrame);
  $('controls').scrollIntoView({ block: 'nearest' });
}

async function act(action) {
  await showTurn(await post(`${route}/${action}`));
}

async function showTurn(turn) {
  scene = turn;
  setFilm(false);
  $('error').hidden = true;
  $('undo').disabled = turn.made === 0;
  showMoves(turn.moves);
  show(turn);
  if (turn.won) {
    const { length } = await get(`${route}/best`);
    const verdict = turn.made === length ? 'That is the best possible!' : `The best is ${length}, ${turn.made - length} fewer.`;
    say(`You arrived in ${turn.made} moves. ${verdict}`, 'good');
  } else if (turn.moves.every(move => move.refusal)) {
    say(`${turn.refusal ?? ''} You are trapped: no move is left. Undo or restart.`.trim(), 'bad');
  } else {
    say(turn.refusal ?? '', 'bad');
  }
}

function showMoves(moves) {
  const buttons = $('moves').children;
  if (moves.length !== buttons.length || moves.some((move, index) => move.name !== buttons[index].textContent)) {
    $('moves').replaceChildren(...moves.map((move, index) => {
      const button = element('button', move.name);
      button.dataset.key = move.key.toLowerCase();
      button.addEventListener('click', () => enqueue(() => act(`move?index=${index}`)));
      return button;
    }));
    $('keys').replaceChildren(...moves.flatMap(({ key, name }) => [element('kbd', KEY_SIGNS[key] ?? key), ` ${name.toLowerCase()}`]));
  }
  moves.forEach((move, index) => {
    // A disabled button would swallow the next key.
    if (move.refusal && document.activeElement === buttons[index]) $('board').focus({ preventScroll: true });
    Object.assign(buttons[index], { disabled: Boolean(move.refusal), title: move.refusal ?? '', className: '' });
  });
}

/** Of several pictures within one refresh of the screen, only the last is drawn. */
function show(picture) {
  $('facts').replaceChildren(...picture.facts.map(([name, value]) => {
    const fact = element('li', `${name} `);
    fact.append(element('b', value));
    return fact;
  }));
  const { glyphs, width, height } = picture;
  $('text').textContent = Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width)).join('\n');
  if (shown === null) {
    requestAnimationFrame(() => {
      board.show(shown);
      shown = null;
      $('zoom').setAttribute('aria-pressed', board.isWhole);
    });
  }
  shown = picture;
}

async function hint() {
  await showTurn(scene);
  if (scene.won) return;
  const { move, length } = await get(`${route}/hint`);
  if (move === undefined) {
    say(`No way is left from here.${scene.made ? ' Undo or restart.' : ''}`, 'bad');
  } else {
    say(`Hint: ${scene.moves[move].name}. The best way on takes ${length} ${length === 1 ? 'move' : 'moves'}.`, 'good');
    $('moves').children[move].className = 'hinted';
  }
}

async function replay() {
  const { length } = await get(`${route}/best`);
  if (length === undefined) {
    say('There is no route for this input.', 'bad');
  } else {
    openFilm('replay', length, `The best route takes ${length} moves.`);
  }
}

function openFilm(kind, last, caption) {
  const base = route;
  setFilm(true);
  film.open(step => get(`${base}/${kind}?step=${step}`), last);
  say(caption, '');
  $('pause').focus({ preventScroll: true });
}

function setFilm(open) {
  if (!open && film.isOpen) {
    film.close();
    $('board').focus({ preventScroll: true });
  }
  $('film').hidden = !open;
  $('controls').hidden = open;
}

function say(text, tone) {
  Object.assign($('message'), { textContent: text, className: tone });
}

function showError({ message, line, column, excerpt, caret }) {
  $('error-text').textContent = line ? `Line ${line}, column ${column}: ${message}` : message;
  $('error-line').textContent = line ? `${excerpt}\n${' '.repeat(caret)}^` : '';
  $('error').hidden = false;
  $('error').scrollIntoView({ block: 'nearest' });
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function onKey(event) {
  const key = event.key.toLowerCase();
  const typing = event.target.matches('textarea, select, input[type=file]');
  if (!scene || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  // Whether a move is legal is for the server to say, once the keys before it have had their turn.
  const move = film.isOpen ? -1 : scene.moves.findIndex(candidate => candidate.key.toLowerCase() === key);
  const button = [...document.querySelectorAll('#game .row [data-key]')]
    .find(candidate => candidate.dataset.key === key && candidate.offsetParent);
  if (move >= 0) {
    enqueue(() => act(`move?index=${move}`));
  } else if (button === $('undo')) {
    enqueue(() => act('undo'));
  } else if (button) {
    button.click();
  } else {
    return;
  }
  event.preventDefault();
}

const actions = {
  undo: () => act('undo'),
  restart: () => act('restart'),
  hint,
  replay,
  watch: () => openFilm('watch', Infinity, 'Watching from where you stand. Your game waits.'),
  back: () => showTurn({ ...scene, refusal: undefined }),
  zoom: () => $('zoom').setAttribute('aria-pressed', board.toggleWhole()),
};
for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener('click', () => enqueue(action));
}
$('setup').addEventListener('submit', event => {
  event.preventDefault();
  enqueue(start);
});
addEventListener('keydown', onKey);
enqueue(() => setup.load());
