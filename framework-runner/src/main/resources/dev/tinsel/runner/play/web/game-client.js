// One game of this tab. The tab keeps the moves, and sends them with each request; the server keeps only the input.

import { choiceQuery, post } from './api.js';
import { loadStored, store } from './storage.js';

const RESTART = -1;

export class GameClient {
  /** The puzzle, part and input, as Setup gives them. Its `body` is null if a reload has lost the input. */
  choice;
  /** The index of each move, and RESTART for each restart. */
  history = [];
  /** The game that Start replaced with this one, which Undo brings back. */
  replaced;
  #id;

  /** @param before the game that was in play, if any */
  constructor(choice, before) {
    this.choice = choice;
    this.replaced = before?.history.length ? before : before?.replaced;
  }

  /** Returns the game that this tab last played, if any. */
  static restore() {
    const [game, replaced] = ['current game', 'replaced game'].map(name => {
      const { choice, own, id, history } = loadStored(name) ?? {};
      if (!choice) return undefined;
      const text = loadStored(`${name}'s input`);
      const client = new GameClient({ ...choice, text, body: own ? (text === undefined ? null : new Blob([text])) : undefined });
      client.#id = own ? id : undefined;
      client.history = history;
      return client;
    });
    return game && Object.assign(game, { replaced });
  }

  /** Makes this the game that a reload brings back. */
  keep() {
    // Only one game is kept behind this one, and its input must not take the room of this one's.
    if (this.replaced) this.replaced.replaced = undefined;
    store("replaced game's input", undefined);
    store("current game's input", this.choice.text);
    store("replaced game's input", this.replaced?.choice.text);
    store('replaced game', this.replaced?.#stored());
    store('current game', this.#stored());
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
    return this.#ask('scene', moves);
  }

  pictureLater(moves, ticks) {
    return this.#ask(`watch?ticks=${ticks}`, moves);
  }

  /** Returns the best moves after some moves, or undefined if no way is left. */
  async bestWay(moves) {
    return (await this.#ask('best', moves)).way;
  }

  /** Has the server read the input again, unless it is the user's own. */
  forgetInput() {
    if (this.choice.body === undefined) this.#id = undefined;
  }

  /** If the server does not have the game, or no longer, this opens it there first. */
  async #ask(action, moves) {
    const send = () => post(`games/${this.#id}/${action}`, moves.join());
    try {
      if (this.#id) return await send();
    } catch (error) {
      if (error.status !== 404 || this.choice.body === null) throw error;
    }
    this.#id = (await post(`games?${choiceQuery(this.choice)}`, this.choice.body)).id;
    return send();
  }

  #stored() {
    const { puzzle, part, inputName, example, body } = this.choice;
    return { choice: { puzzle, part, inputName, example }, own: body !== undefined, id: this.#id, history: this.history };
  }
}

function sinceRestart(history) {
  return history.slice(history.lastIndexOf(RESTART) + 1);
}
