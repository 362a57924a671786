// A game on the server, and all that is needed to open it again when the page or the server has forgotten it.

import { get, post } from './api.js';
import { recall, remember } from './memory.js';

export class Match {
  #body;
  #id;
  #history = [];

  constructor(puzzle, part, body) {
    this.puzzle = puzzle;
    this.part = part;
    this.#body = body;
  }

  /** Returns a new match and its first turn. */
  static async start({ puzzle, part, text, body }) {
    const match = new Match(puzzle, part, body);
    const turn = await match.#create();
    remember('game input', text);
    match.#save();
    return { match, turn };
  }

  /** Returns the match that this tab last played, if its puzzle is still on offer. */
  static recalled(find) {
    const { key, part, own, id, history } = recall('game') ?? {};
    if (!find(key)) return undefined;
    const text = recall('game input');
    // Null stands for an input that was too large to remember.
    const match = new Match(find(key), part, own ? (text === undefined ? null : new Blob([text])) : undefined);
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
    const turn = await post(`games?puzzle=${this.puzzle.index}&part=${this.part}&own=${this.#body ? 1 : 0}`, this.#body);
    if (this.#history.length) await post(`games/${turn.id}/resume`, this.#history.join());
    this.#id = turn.id;
    return turn;
  }

  #save() {
    const own = this.#body !== undefined;
    remember('game', { key: this.puzzle.key, part: this.part, own, id: this.#id, history: this.#history });
  }
}
