// One game of this tab. The tab keeps the moves, and sends them with each request; the server keeps only the input.

import { post } from './api.js';
import { caption, choiceQuery } from './choice.js';
import { signal } from './queue.js';
import { loadStored, store } from './storage.js';

const RESTART = -1;

export class GameClient {
  /** See choice.js. */
  choice;
  /** The index of each move, and RESTART for each restart. */
  history = [];
  /** The game that this one has replaced, which Undo brings back. */
  replaced;
  /** The game's `id` on the server, and the name (`input`) and `hash` of the input that the server took for it. */
  #opened;
  /** Whether the choice has come to mean another input since. */
  #isOutdated = false;
  /** Whether the user has gone back to this game although it is outdated. */
  #keepsOldInput = false;

  /** @param before the game that was in play, if any */
  constructor(choice, before) {
    this.choice = choice;
    this.replaced = before?.history.length ? before : before?.replaced;
  }

  /** Returns the game that this tab last played, if any. */
  static restore() {
    const [game, replaced] = ['current game', 'replaced game'].map(name => {
      const { choice, history, opened, keepsOldInput } = loadStored(name) ?? {};
      if (!opened) return undefined;
      const text = loadStored(`${name}'s input`);
      const own = choice.own && { ...choice.own, text, body: text && new Blob([text]) };
      const client = new GameClient({ ...choice, own });
      client.history = history;
      client.#opened = opened;
      client.#keepsOldInput = keepsOldInput;
      return client;
    });
    return game && Object.assign(game, { replaced });
  }

  /** Makes this the game that a reload brings back. */
  keep() {
    // Only one game is kept behind this one, and its input must not take the room of this one's.
    if (this.replaced) this.replaced.replaced = undefined;
    store("replaced game's input", undefined);
    store("current game's input", this.choice.own?.text);
    store("replaced game's input", this.replaced?.choice.own?.text);
    store('replaced game', this.replaced?.#stored());
    store('current game', this.#stored());
  }

  /** The puzzle and the input, in words. */
  get caption() {
    return caption(this.choice, this.#opened.input) + (this.#isOutdated ? ' as it was' : '');
  }

  /** The moves since the last restart. */
  get moves() {
    return sinceRestart(this.history);
  }

  /** Returns the history without the moves that the plugin no longer accepts, given how many it does. */
  historyUpTo(legalMoves) {
    return this.history.slice(0, this.history.length - this.moves.length + legalMoves);
  }

  get historyAfterRestart() {
    return this.moves.length ? [...this.history, RESTART] : this.history;
  }

  /** Returns the picture after a history, and only then takes that history, so that a view that throws changes nothing. */
  async goTo(history) {
    const picture = await this.pictureAfter(sinceRestart(history));
    this.history = history;
    store('current game', this.#stored());
    return picture;
  }

  pictureAfter(moves) {
    return this.#ask('scene', moves).then(withRolesDecoded);
  }

  pictureLater(moves, ticks) {
    return this.#ask(`watch?ticks=${ticks}`, moves).then(withRolesDecoded);
  }

  /** Returns the best moves after some moves, or undefined if no way is left. */
  async bestWay(moves) {
    return (await this.#ask('best', moves)).way;
  }

  /** Returns the game to go on with: this one, or a new one if the input is no longer that on which the moves were made. */
  async upToDate() {
    if (!this.choice.own) await this.#open();
    return this.#isOutdated && !this.#keepsOldInput ? new GameClient(this.choice, this) : this;
  }

  /** Gets this game ready to be played again, on its own input, whatever has become of the file. */
  async bringBack() {
    await this.upToDate().catch(() => (this.#isOutdated = true));
    this.#keepsOldInput = this.#isOutdated;
  }

  /** Has the server resolve the choice. A game never changes its input, so the reply may only show that it is outdated. */
  async #open() {
    const { own } = this.choice;
    const opened = await post(`games?${choiceQuery(this.choice)}`, own?.body, { signal: signal() });
    this.#isOutdated = Boolean(!own && this.#opened && this.#opened.hash !== opened.hash);
    this.#keepsOldInput &&= this.#isOutdated;
    if (!this.#isOutdated) this.#opened = opened;
  }

  /** If the server does not have the game, or no longer, this opens it there first. */
  async #ask(action, moves) {
    const { own } = this.choice;
    const send = () => post(`games/${this.#opened.id}/${action}`, moves.join(), { signal: signal() });
    try {
      if (this.#opened) return await send();
    } catch (error) {
      if (error.status !== 404 || (own && !own.body)) throw error;
    }
    await this.#open();
    return send();
  }

  #stored() {
    const own = this.choice.own && { name: this.choice.own.name, isFile: this.choice.own.isFile };
    return { choice: { ...this.choice, own }, history: this.history, opened: this.#opened, keepsOldInput: this.#keepsOldInput };
  }
}

const withRolesDecoded = picture => ({ ...picture, roles: atob(picture.roles) });

function sinceRestart(history) {
  return history.slice(history.lastIndexOf(RESTART) + 1);
}
