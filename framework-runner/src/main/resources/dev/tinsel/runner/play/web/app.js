// The page's entry point. It starts a game or a trace from the form, follows saves, and sends each key to its button.

import { get, pause } from './api.js';
import { $ } from './dom.js';
import { clearError } from './errors.js';
import * as game from './game.js';
import { GameClient } from './game-client.js';
import { loadStored, store } from './storage.js';
import { enqueue, runInstead } from './queue.js';
import * as liveTrace from './live-trace.js';
import { Setup } from './setup.js';

const setup = new Setup(onChoice);
/** What the tab shows, or would if the plugin worked: 'game', 'searches', or nothing but the form. */
let showing;

function setShowing(what) {
  showing = what;
  store('showing', what);
}

async function startGame(choice, onAccepted) {
  const client = new GameClient(choice, game.current());
  const picture = await client.pictureAfter([]);
  onAccepted();
  await showGame(client, picture);
}

/** Shows the game as the files now are. If its input has changed, its moves do not apply, so a new game begins. */
async function resumeGame() {
  const before = game.current();
  const client = await before.upToDate().finally(game.showCaption);
  const picture = await client.pictureAfter(client.moves);
  clearError();
  if (client !== before) await showGame(client, picture, 'The input has changed, so this is a new game.');
  else if (game.isOpen()) await game.redraw(picture);
  else await showGame(client, picture);
}

async function showGame(client, picture, news) {
  liveTrace.close();
  setShowing('game');
  document.body.classList.add('playing');
  await game.open(client, picture, news);
}

/** A game in progress is hidden, and can be resumed. */
async function startTrace(choice, onAccepted) {
  await liveTrace.open(choice, {
    onInput: name => setup.catchUpWith(name),
    onBadInput: error => choice.own && setup.showInputAt(error),
  });
  onAccepted();
  game.close();
  setShowing('searches');
  $('resume').hidden = !game.current();
}

/** Searches follow the form at once. A game waits for Start. */
function onChoice() {
  if (showing === 'searches') runInstead(() => setup.submit(startTrace));
  else clearError();
}

/** Restores what this tab last showed, unless the server was started on another puzzle. */
async function load() {
  const { version } = await get('version');
  game.setAside(GameClient.restore());
  const isReturning = await setup.load();
  setShowing(isReturning ? loadStored('showing') : undefined);
  followSaves(version);
  await showAgain();
}

/** Brings the game and the form up to date. A puzzle without a view opens on its searches. */
async function showAgain() {
  try {
    if (showing === 'game' && game.current()) await resumeGame();
    else if (showing === 'searches') await setup.submit(startTrace);
    else clearError();
  } finally {
    // No action waits for this, since it calls the plugin, which may hang.
    setup.refresh().then(() => enqueue(() => !showing && !setup.hasView && setup.submit(startTrace)));
  }
}

/** The version changes with each save, and when another server takes over. */
async function followSaves(first) {
  for (let known = first; ; await pause()) {
    const { version = known } = await get('version', { quiet: true }).catch(() => ({}));
    if (version === known) continue;
    // If the action is dropped, the next poll tries again.
    await enqueue(async () => {
      known = version;
      // A trace follows saves by itself. The form can wait, so that the searches have the machine to themselves.
      if (!liveTrace.isOpen()) await showAgain();
    });
  }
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
  runInstead(() => setup.submit(event.submitter === $('trace') ? startTrace : startGame));
});
$('resume').addEventListener('click', () => runInstead(async () => {
  await resumeGame();
  setup.show(game.current().choice);
}));
game.onBringingBack(choice => setup.show(choice));
enqueue(load);
