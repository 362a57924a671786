// The page's entry point. It starts a game or a trace from the form, follows saves, and sends each key to its button.

import { get, pause } from './api.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import * as game from './game.js';
import { GameClient } from './game-client.js';
import { loadStored, store } from './storage.js';
import { enqueue } from './queue.js';
import * as liveTrace from './live-trace.js';
import { Setup } from './setup.js';

const setup = new Setup(onChoice);

async function startGame(choice, onAccepted) {
  const client = new GameClient(choice, game.current());
  const picture = await client.pictureAfter([]);
  onAccepted();
  await showGame(client, picture);
}

async function resumeGame() {
  const client = game.current();
  client.forgetInput();
  const picture = await client.pictureAfter(client.moves);
  clearError();
  await showGame(client, picture);
}

async function showGame(client, picture) {
  liveTrace.close();
  store('searching', false);
  document.body.classList.add('playing');
  await game.open(client, picture);
}

/** A game in progress is hidden, and can be resumed. */
async function startTrace(choice, onAccepted) {
  await liveTrace.open(choice, error => choice.body && setup.showInputAt(error));
  onAccepted();
  game.close();
  store('searching', true);
  $('resume').hidden = !game.current();
}

/** Searches follow the form at once. A game waits for Start. */
async function onChoice(error) {
  if (liveTrace.isOpen()) await setup.submit(startTrace);
  else if (error) showError(error, false);
  else clearError();
}

/** Restores what this tab last showed. Failing that, a puzzle without a view opens on its searches. */
async function load() {
  const { version } = await get('version');
  const returning = await setup.load();
  followSaves(version);
  const searching = returning && loadStored('searching');
  if (returning) game.setAside(GameClient.restore());
  if (game.current() && !searching) await resumeGame();
  else if (searching || !setup.hasView) await setup.submit(startTrace);
}

/** The version changes with each save, and when another server takes over. A trace follows both by itself. */
async function followSaves(first) {
  for (let known = first; ; await pause()) {
    const { version = known } = await get('version', { quiet: true }).catch(() => ({}));
    if (version !== known) enqueue(afterSave);
    known = version;
  }
}

async function afterSave() {
  // The form can wait until the user comes to it, so that the searches have the machine to themselves.
  if (liveTrace.isOpen()) return;
  const error = await setup.refresh();
  if (game.isOpen()) await game.reload();
  else if (game.current()) await resumeGame();
  else await onChoice(error);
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
$('resume').addEventListener('click', () => enqueue(resumeGame));
enqueue(load);
