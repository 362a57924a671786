// Joins the form to what it starts, a game or a look at the searches, and the keys to their buttons.

import { $ } from './dom.js';
import { clearError } from './errors.js';
import * as game from './game.js';
import { Match } from './match.js';
import { recall, remember } from './memory.js';
import { enqueue } from './queue.js';
import * as searches from './searches.js';
import { Setup } from './setup.js';

const setup = new Setup();
let match;

async function play(choice, accepted) {
  const started = await Match.start(choice);
  accepted();
  match = started.match;
  await showGame(started.turn);
}

async function showGame(turn) {
  searches.close();
  remember('searching', false);
  document.body.classList.add('playing');
  await game.open(match, turn);
}

/** The game waits meanwhile. */
async function trace(choice, accepted) {
  await searches.open(choice, error => setup.goTo(error));
  accepted();
  game.close();
  remember('searching', true);
  $('resume').hidden = !match;
}

async function resume() {
  const turn = await match.ask('turn');
  clearError();
  await showGame(turn);
}

/** A puzzle without a game has nothing to wait for. */
async function load() {
  const known = await setup.load();
  match = known ? Match.recalled(key => setup.find(key)) : undefined;
  if (known && recall('searching')) await setup.submit(trace);
  else if (match) await resume();
  else if (!setup.chosen.view ) await setup.submit(trace);
}

/** The box takes every key. A list or a slider takes those that work it, which are not the letters or Escape. */
function isTaken({ target, key }) {
  return target.matches('textarea') || (target.matches('select, input') && !/^([a-z]|Escape)$/i.test(key));
}

addEventListener('keydown', event => {
  if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const button = [...document.querySelectorAll('[id][data-key]')]
    .find(candidate => candidate.dataset.key === key && !candidate.closest('[hidden]'));
  if (game.press(key)) {
    event.preventDefault();
  } else if (button) {
    event.preventDefault();
    button.click();
  }
});
$('setup').addEventListener('submit', event => {
  event.preventDefault();
  enqueue(() => setup.submit(event.submitter === $('trace') ? trace : play));
});
for (const id of ['puzzle', 'part', 'example']) {
  $(id).addEventListener('change', () => searches.isOpen() && enqueue(() => setup.submit(trace)));
}
$('resume').addEventListener('click', () => enqueue(resume));
enqueue(load);
