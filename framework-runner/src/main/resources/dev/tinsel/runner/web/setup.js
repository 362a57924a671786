// The choice of puzzle, part and input.

import { get, post } from './api.js';
import { Box } from './box.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { recall, remember } from './memory.js';

/** Names a puzzle in a way that outlasts the server, which an index in its list does not. */
const keyOf = ({ puzzle, source, title }) => `${puzzle} ${source} ${title}`;

export class Setup {
  #puzzles = [];
  #offered = '';
  #loading;
  #box = new Box(() => this.chosen && this.#describe());

  constructor() {
    for (const type of ['pointerenter', 'focus']) {
      $('puzzle').addEventListener(type, () => this.#puzzles.length && this.#loadAll());
    }
    for (const id of ['puzzle', 'part', 'example']) {
      $(id).addEventListener('change', () => {
        if (id === 'puzzle') this.#offerExamples('');
        remember('choice', { offered: this.#offered, key: this.chosen.key, part: $('part').value, example: $('example').value });
        this.#describe();
      });
    }
  }

  /** Tells whether this tab was last used with a server that started on the same puzzle and part. */
  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#offer(puzzles);
    this.#offered = `${this.#puzzles[selected].key} ${part}`;
    const known = recall('choice')?.offered === this.#offered;
    const choice = known ? recall('choice') : { offered: this.#offered, key: this.#puzzles[selected].key, part };
    remember('choice', choice);
    if (known && [choice, recall('game') ?? choice].some(({ key }) => !this.find(key))) await this.#loadAll();
    $('puzzle').value = this.find(choice.key)?.index ?? selected;
    $('part').value = choice.part;
    this.#offerExamples(choice.example ?? '');
    this.#describe();
    if (this.chosen.view) this.#loadAll();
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
      await begin({ puzzle: this.chosen, part: Number($('part').value), example: this.#example, text, body }, () => {
        clearError();
        this.#box.close();
        document.body.classList.add('playing');
      });
      if (stale) showError({ message: stale });
    } catch (error) {
      if (error.status !== 422) throw error;
      this.goTo(error);
      showError({ ...error, message: `${error.message} ${stale}`.trim() }, false);
    }
  }

  /** Opens the box at the place of an error. */
  goTo({ line, column }) {
    this.#box.goTo(line, column);
  }

  /** The server starts with the named day alone. Who came to play may well try another; who came to debug seldom will. */
  #loadAll() {
    this.#loading ??= post('puzzles').then(({ puzzles }) => this.#offer(puzzles), showError);
    return this.#loading;
  }

  #offer(puzzles) {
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

  #offerExamples(chosen) {
    const { examples } = this.chosen;
    $('example').replaceChildren(new Option('Usual input', ''), ...examples.map((name, index) => new Option(name, index)));
    $('example').value = chosen in examples ? chosen : '';
    $('example').hidden = !examples.length;
  }

  #describe() {
    const { input, view, examples } = this.chosen;
    const usual = examples[this.#example] ?? (input === 'sample' ? 'the made-up sample' : input);
    const begins = view ? 'Start begins part' : 'See searches runs part';
    $('start').hidden = !view;
    $('trace').className = view ? '' : 'primary';
    $('input').placeholder = `Paste your input, drop a file, or leave this empty to use ${usual}.`;
    $('origin').textContent = `${begins} ${$('part').value} on ${this.#box.name ?? usual}.`;
  }
}
