// The choice of puzzle, part and input.

import { get } from './api.js';
import { Box } from './box.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { recall, remember } from './memory.js';

/** Names a puzzle in a way that outlasts the server, which an index in its list does not. */
const keyOf = ({ puzzle, source, title }) => `${puzzle} ${source} ${title}`;

export class Setup {
  #puzzles = [];
  #offered = '';
  #box = new Box(() => this.#describe());

  constructor() {
    for (const id of ['puzzle', 'part']) {
      $(id).addEventListener('change', () => {
        remember('choice', { offered: this.#offered, key: this.chosen.key, part: $('part').value });
        this.#describe();
      });
    }
  }

  /** Tells whether this tab was last used with a server that started on the same puzzle and part. */
  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#puzzles = puzzles.map((entry, index) => {
      const several = puzzles.filter(other => other.puzzle === entry.puzzle).length > 1;
      const label = `${entry.puzzle} ${entry.title}${several ? ` (${entry.source})` : ''}`;
      return { ...entry, index, label, key: keyOf(entry) };
    });
    this.#offered = `${this.#puzzles[selected].key} ${part}`;
    const known = recall('choice')?.offered === this.#offered;
    const choice = known ? recall('choice') : { offered: this.#offered, key: this.#puzzles[selected].key, part };
    remember('choice', choice);
    $('puzzle').replaceChildren(...this.#puzzles.map(({ label, index }) => new Option(label, index)));
    $('puzzle').value = this.find(choice.key)?.index ?? selected;
    $('part').value = choice.part;
    this.#describe();
    return known;
  }

  get chosen() {
    return this.#puzzles[$('puzzle').value];
  }

  find(key) {
    return this.#puzzles.find(puzzle => puzzle.key === key);
  }

  /** Hands the chosen puzzle, part and input to `begin`. If that refuses the input, the box opens at the fault. */
  async submit(begin) {
    const { text, body } = await this.#box.content();
    const stale = await this.#box.staleness();
    try {
      await begin({ puzzle: this.chosen, part: Number($('part').value), text, body }, () => {
        clearError();
        this.#box.close();
        document.body.classList.add('playing');
      });
      if (stale) showError({ message: stale });
    } catch (error) {
      if (error.status !== 422) throw error;
      this.#box.goTo(error.line, error.column);
      showError({ ...error, message: `${error.message} ${stale}`.trim() }, false);
    }
  }

  #describe() {
    const usual = this.chosen?.input === 'sample' ? 'the made-up sample' : this.chosen?.input;
    $('input').placeholder = `Paste your input, drop a file, or leave this empty to use ${usual}.`;
    $('origin').textContent = `Start begins part ${$('part').value} on ${this.#box.name ?? usual}.`;
  }
}
