// A game on the server, and all that is needed to open it again when the page or the server has forgotten it.

import { get, post, subject } from './api.js';
import { recall, remember } from './memory.js';

export class Match {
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

  /** Returns a new match and its first turn. */
  static async start({ puzzle, part, example, text, body }) {
    const match = new Match(puzzle, part, body, example);
    const turn = await match.#create();
    remember('game input', text);
    match.#save();
    return { match, turn };
  }

  /** Returns the match that this tab last played, if its puzzle is still on offer. */
  static recalled(find) {
    const { key, part, own, example, id, history } = recall('game') ?? {};
    if (!find(key)) return undefined;
    const text = recall('game input');
    // Null stands for an input that was too large to remember.
    const match = new Match(find(key), part, own ? (text === undefined ? null : new Blob([text])) : undefined, example);
    match.#id = id;
    match.#history = history;
    return match;
  }

  ask(question) {
    return this.#call(get, question);
  }

  async act(action) {
    const turn = await this.#call(post, action);
    this.#history = turn.history;
    this.#save();
    return turn;
  }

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
    const turn = await post(`games?${subject(this.puzzle, this.part, this.#body, this.#example)}`, this.#body);
    if (this.#history.length) await post(`games/${turn.id}/resume`, this.#history.join());
    this.#id = turn.id;
    return turn;
  }

  #save() {
    const own = this.#body !== undefined;
    const { puzzle: { key }, part } = this;
    remember('game', { key, part, own, example: this.#example, id: this.#id, history: this.#history });
  }
}
