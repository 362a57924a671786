// The page's entry point. It starts a game or a trace from the form, and sends each key to its button.

import { $ } from './dom.js';
import { clearError } from './errors.js';
import * as game from './game.js';
import { GameClient } from './game-client.js';
import { loadStored, store } from './storage.js';
import { enqueue } from './queue.js';
import * as liveTrace from './live-trace.js';
import { Setup } from './setup.js';

const setup = new Setup();
let client;

async function startGame(choice, onAccepted) {
  const started = await GameClient.start(choice);
  onAccepted();
  client = started.client;
  await showGame(started.turn);
}

async function showGame(turn) {
  liveTrace.close();
  store('searching', false);
  document.body.classList.add('playing');
  await game.open(client, turn);
}

/** A game in progress is hidden, and can be resumed. */
async function startTrace(choice, onAccepted) {
  await liveTrace.open(choice, error => setup.showInputAt(error));
  onAccepted();
  game.close();
  store('searching', true);
  $('resume').hidden = !client;
}

async function resumeGame() {
  const turn = await client.get('turn');
  clearError();
  await showGame(turn);
}

/** Restores what this tab last showed. Failing that, a puzzle without a view opens on its searches. */
async function load() {
  const returning = await setup.load();
  client = returning ? GameClient.restore(key => setup.find(key)) : undefined;
  if (returning && loadStored('searching')) await setup.submit(startTrace);
  else if (client) await resumeGame();
  else if (!setup.chosen.view) await setup.submit(startTrace);
}

/** The input box needs every key. A list or a slider needs all but the letters and Escape. */
function isForFormField({ target, key }) {
  return target.matches('textarea') || (target.matches('select, input') && !/^([a-z]|Escape)$/i.test(key));
}

addEventListener('keydown', event => {
  if (isForFormField(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const button = [...document.querySelectorAll('[id][data-key]')]
    .find(candidate => candidate.dataset.key === key && !candidate.closest('[hidden]'));
  if (game.handleKey(key)) {
    event.preventDefault();
  } else if (button) {
    event.preventDefault();
    button.click();
  }
});
$('setup').addEventListener('submit', event => {
  event.preventDefault();
  enqueue(() => setup.submit(event.submitter === $('trace') ? startTrace : startGame));
});
for (const id of ['puzzle', 'part', 'example']) {
  $(id).addEventListener('change', () => liveTrace.isOpen() && enqueue(() => setup.submit(startTrace)));
}
$('resume').addEventListener('click', () => enqueue(resumeGame));
enqueue(load);
