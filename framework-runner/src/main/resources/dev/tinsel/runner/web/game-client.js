// Talks to one game on the server. It stores the game's input and moves, to restore it after a reload or a restart.

import { choiceQuery, get, post } from './api.js';
import { loadStored, store } from './storage.js';

export class GameClient {
  #body;
  #example;
  #id;
  #history = [];

  constructor(puzzle, part, body, example) {
    this.puzzle = puzzle;
    this.part = part;
    this.#body = body;
    this.#example = example;
  }

  /** Starts a game, and returns its client and its first turn. */
  static async start({ puzzle, part, example, text, body }) {
    const client = new GameClient(puzzle, part, body, example);
    const turn = await client.#create();
    store('game input', text);
    client.#save();
    return { client, turn };
  }

  /** Returns the game that this tab last played, if `findPuzzle` still knows its puzzle. */
  static restore(findPuzzle) {
    const { key, part, own, example, id, history } = loadStored('game') ?? {};
    if (!findPuzzle(key)) return undefined;
    const text = loadStored('game input');
    // Null stands for an input that was too large to store.
    const client = new GameClient(findPuzzle(key), part, own ? (text === undefined ? null : new Blob([text])) : undefined, example);
    client.#id = id;
    client.#history = history;
    return client;
  }

  get(path) {
    return this.#call(get, path);
  }

  async act(action) {
    const turn = await this.#call(post, action);
    this.#history = turn.history;
    this.#save();
    return turn;
  }

  /** If the server no longer has the game, this creates it again from the history, and retries. */
  async #call(method, path) {
    try {
      return await method(`games/${this.#id}/${path}`);
    } catch (error) {
      if (error.status !== 404 || this.#body === null) throw error;
      await this.#create();
      this.#save();
      return method(`games/${this.#id}/${path}`);
    }
  }

  async #create() {
    const turn = await post(`games?${choiceQuery(this.puzzle, this.part, this.#body, this.#example)}`, this.#body);
    if (this.#history.length) await post(`games/${turn.id}/resume`, this.#history.join());
    this.#id = turn.id;
    return turn;
  }

  #save() {
    const own = this.#body !== undefined;
    const { puzzle: { key }, part } = this;
    store('game', { key, part, own, example: this.#example, id: this.#id, history: this.#history });
  }
}
