// The form in which the user chooses a puzzle, a part and an input.

import { get, post } from './api.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { InputBox } from './input-box.js';
import { loadStored, store } from './storage.js';

/** Identifies a puzzle across restarts of the server, which its index in the list does not. */
const keyOf = ({ puzzle, source, title }) => `${puzzle} ${source} ${title}`;

export class Setup {
  #puzzles = [];
  /** The puzzle and part that the server was started on. */
  #serverDefault = '';
  #loading;
  #box = new InputBox(() => this.chosen && this.#updateLabels());

  constructor() {
    for (const type of ['pointerenter', 'focus']) {
      $('puzzle').addEventListener(type, () => this.#puzzles.length && this.#loadAll());
    }
    for (const id of ['puzzle', 'part', 'example']) {
      $(id).addEventListener('change', () => {
        if (id === 'puzzle') this.#listExamples('');
        store('choice', { offered: this.#serverDefault, key: this.chosen.key, part: $('part').value, example: $('example').value });
        this.#updateLabels();
      });
    }
  }

  /** Fills the form. Returns true if this tab last used a server that was started on the same puzzle and part. */
  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#listPuzzles(puzzles);
    this.#serverDefault = `${this.#puzzles[selected].key} ${part}`;
    const returning = loadStored('choice')?.offered === this.#serverDefault;
    const choice = returning ? loadStored('choice') : { offered: this.#serverDefault, key: this.#puzzles[selected].key, part };
    store('choice', choice);
    if (returning && [choice, loadStored('game') ?? choice].some(({ key }) => !this.find(key))) await this.#loadAll();
    $('puzzle').value = this.find(choice.key)?.index ?? selected;
    $('part').value = choice.part;
    this.#listExamples(choice.example ?? '');
    this.#updateLabels();
    if (this.chosen.view) this.#loadAll();
    return returning;
  }

  get chosen() {
    return this.#puzzles[$('puzzle').value];
  }

  find(key) {
    return this.#puzzles.find(puzzle => puzzle.key === key);
  }

  /** Calls `begin(choice, onAccepted)`. If the plugin rejects the input, the box opens at the error. */
  async submit(begin) {
    const { text, body } = await this.#box.content();
    const stale = await this.#box.staleFileWarning();
    try {
      await begin({ puzzle: this.chosen, part: Number($('part').value), example: this.#example, text, body }, () => {
        clearError();
        this.#box.close();
        document.body.classList.add('playing');
      });
      if (stale) showError({ message: stale });
    } catch (error) {
      if (error.status !== 422) throw error;
      this.showInputAt(error);
      showError({ ...error, message: `${error.message} ${stale}`.trim() }, false);
    }
  }

  /** Opens the input box at the line and column of an error. */
  showInputAt({ line, column }) {
    this.#box.openAt(line, column);
  }

  /** The server loads only the named day at first, to start quickly. This asks it for the others, once. */
  #loadAll() {
    this.#loading ??= post('puzzles').then(({ puzzles }) => this.#listPuzzles(puzzles), showError);
    return this.#loading;
  }

  #listPuzzles(puzzles) {
    this.#puzzles = puzzles.map((entry, index) => {
      const several = puzzles.filter(other => other.puzzle === entry.puzzle).length > 1;
      const label = `${entry.puzzle} ${entry.title}${several ? ` (${entry.source})` : ''}`;
      return { ...entry, index, label, key: keyOf(entry) };
    });
    const chosen = $('puzzle').value;
    const byDay = [...this.#puzzles].sort((one, other) => one.puzzle.localeCompare(other.puzzle, 'en', { numeric: true }));
    $('puzzle').replaceChildren(...byDay.map(({ label, index }) => new Option(label, index)));
    $('puzzle').value = chosen;
  }

  get #example() {
    return $('example').value === '' ? undefined : Number($('example').value);
  }

  #listExamples(chosen) {
    const { examples } = this.chosen;
    $('example').replaceChildren(new Option('Usual input', ''), ...examples.map((name, index) => new Option(name, index)));
    $('example').value = chosen in examples ? chosen : '';
    $('example').hidden = !examples.length;
  }

  #updateLabels() {
    const { input, view, examples } = this.chosen;
    const usual = examples[this.#example] ?? (input === 'sample' ? 'the made-up sample' : input);
    const begins = view ? 'Start begins part' : 'See searches runs part';
    $('start').hidden = !view;
    $('trace').className = view ? '' : 'primary';
    $('input').placeholder = `Paste your input, drop a file, or leave this empty to use ${usual}.`;
    $('origin').textContent = `${begins} ${$('part').value} on ${this.#box.name ?? usual}.`;
  }
}
