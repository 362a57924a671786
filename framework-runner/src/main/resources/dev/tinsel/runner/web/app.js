// Joins the form to what it starts, and the keys to their buttons.

import { $ } from './dom.js';
import * as game from './game.js';
import { Match } from './match.js';
import { enqueue } from './queue.js';
import { Setup } from './setup.js';

const setup = new Setup();

async function play(choice, accepted) {
  const { match, turn } = await Match.start(choice);
  accepted();
  await game.open(match, turn);
}

async function load() {
  const known = await setup.load();
  const match = known && Match.recalled(key => setup.find(key));
  if (match) {
    const turn = await match.ask('turn');
    document.body.classList.add('playing');
    await game.open(match, turn);
  }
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
  enqueue(() => setup.submit(play));
});
enqueue(load);
