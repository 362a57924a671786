// The form in which the user chooses a puzzle, a part and an input.

import { get, post, puzzleQuery } from './api.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { InputBox } from './input-box.js';
import { enqueue } from './queue.js';
import { loadStored, store } from './storage.js';

// The values of the list of inputs. Any other is the name of an example.
const USUAL = ':usual';
const OWN = ':own';
const UNKNOWN_OFFER = { input: 'the usual input', hasInput: true, examples: [], view: false };

export class Setup {
  /** Each puzzle as { day, source, title }, by its query string, which is also its value in the list. */
  #puzzles = new Map();
  /** The puzzle and part that the server was started on. */
  #serverDefault = '';
  /** The chosen puzzle's input, examples and view, as the server last told them. */
  #offer = UNKNOWN_OFFER;
  /** The input that the user has picked for this puzzle, if any. */
  #picked;
  #askedForAll = false;
  #box = new InputBox(() => this.#pick(this.#box.name && OWN));

  /** @param onChange called after a change to one of the lists, with an error if the new puzzle has one */
  constructor(onChange) {
    for (const type of ['pointerenter', 'focus']) {
      $('puzzle').addEventListener(type, () => this.#puzzles.size && this.#loadAll());
    }
    const catchUp = () => this.#puzzle && enqueue(async () => {
      const [picked, inUse] = [this.#picked, $('input-choice').value];
      await this.refresh();
      // An input that has been saved meanwhile takes over from the example that stood in for it.
      if (!picked && !this.#picked && $('input-choice').value !== inUse) await onChange();
    });
    $('source').addEventListener('pointerenter', catchUp);
    $('input-choice').addEventListener('focus', catchUp);
    $('puzzle').addEventListener('change', () => {
      this.#pick(undefined);
      enqueue(() => this.refresh().then(onChange));
    });
    $('part').addEventListener('change', () => {
      this.#pick(this.#picked);
      enqueue(onChange);
    });
    $('input-choice').addEventListener('change', () => {
      this.#pick($('input-choice').value);
      if (this.#picked === OWN && !this.#box.name) this.#box.openAt();
      else enqueue(onChange);
    });
  }

  /** Fills the form. Returns true if this tab last used a server that was started on the same puzzle and part. */
  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#serverDefault = `${puzzleQuery(selected)} ${part}`;
    const stored = loadStored('form');
    const returning = stored?.offered === this.#serverDefault;
    const form = returning ? stored : { puzzle: selected, part };
    this.#listPuzzles([form.puzzle, ...puzzles]);
    $('puzzle').value = puzzleQuery(form.puzzle);
    $('part').value = form.part;
    this.#picked = form.picked;
    const error = await this.refresh();
    if (error) showError(error, false);
    if (this.hasView) this.#loadAll();
    return returning;
  }

  get hasView() {
    return this.#offer.view;
  }

  /** Asks what the chosen puzzle offers now. Returns an error if it is broken or gone. */
  async refresh() {
    const puzzle = this.#puzzle;
    let error;
    try {
      this.#offer = { ...(await get(`puzzle?${puzzleQuery(puzzle)}`)), puzzle: puzzleQuery(puzzle) };
      this.#listPuzzles([{ ...puzzle, title: this.#offer.title }]);
      error = this.#offer.error;
    } catch (failure) {
      // A save that does not compile leaves the form as it was. Of another puzzle nothing is known.
      if (this.#offer.puzzle !== puzzleQuery(puzzle)) this.#offer = UNKNOWN_OFFER;
      error = failure;
    }
    this.#pick(this.#picked);
    return error;
  }

  /**
   * Calls `begin(choice, onAccepted)`, where the choice has a `puzzle`, a `part`, an `inputName`, and an `example` or the
   * user's own `text` and request `body`. If the plugin rejects the user's own input, the box opens at the error.
   */
  async submit(begin) {
    await this.#box.ready;
    const input = $('input-choice').value;
    const own = input === OWN ? this.#box.content() : {};
    const stale = input === OWN ? await this.#box.staleFileWarning() : '';
    const choice = {
      puzzle: { ...this.#puzzle, label: $('puzzle').selectedOptions[0].text },
      part: Number($('part').value),
      inputName: input === OWN ? this.#box.name : input === USUAL ? this.#usualName : input,
      example: [OWN, USUAL].includes(input) ? undefined : input,
      ...own,
    };
    try {
      await begin(choice, () => {
        clearError();
        this.#box.close();
        document.body.classList.add('playing');
      });
      if (stale) showError({ message: stale });
    } catch (error) {
      if (error.status !== 422) throw error;
      if (input === OWN) this.showInputAt(error);
      showError({ ...error, message: `${error.message} ${stale}`.trim() }, false);
    }
  }

  /** Opens the input box at the line and column of an error. */
  showInputAt({ line, column }) {
    this.#box.openAt(line, column);
  }

  get #puzzle() {
    return this.#puzzles.get($('puzzle').value);
  }

  get #usualName() {
    return this.#offer.input === 'sample' ? 'the made-up sample' : this.#offer.input;
  }

  /** The server loads only the named day at first, to start quickly. This asks it for the others, once. */
  #loadAll() {
    if (this.#askedForAll) return;
    this.#askedForAll = true;
    post('puzzles', undefined, { quiet: true }).then(({ puzzles }) => this.#listPuzzles(puzzles), showError);
  }

  /** Adds puzzles to the list, or gives them new titles. */
  #listPuzzles(more) {
    more.forEach(({ day, source, title }) => this.#puzzles.set(puzzleQuery({ day, source }), { day, source, title }));
    const all = [...this.#puzzles.values()].sort((one, other) => one.day.localeCompare(other.day, 'en', { numeric: true }));
    const chosen = $('puzzle').value;
    setOptions($('puzzle'), all.map(puzzle => {
      const several = all.some(other => other !== puzzle && other.day === puzzle.day);
      return [`${puzzle.day} ${puzzle.title}${several ? ` (${puzzle.source})` : ''}`, puzzleQuery(puzzle)];
    }));
    $('puzzle').value = chosen;
  }

  /** Notes the user's pick, which may be none, and brings the form up to date. Without an input, an example stands in. */
  #pick(picked) {
    this.#picked = picked;
    if (!this.#puzzle) return;
    const { hasInput, examples, view } = this.#offer;
    const example = examples.find(({ parts }) => parts.includes(Number($('part').value))) ?? examples[0];
    const inUse = picked ?? (hasInput || !example ? USUAL : example.name);
    const names = new Set([...examples.map(({ name }) => name), ...([OWN, USUAL].includes(inUse) ? [] : [inUse])]);
    setOptions($('input-choice'), [
      [hasInput ? this.#usualName : `${this.#usualName} (missing)`, USUAL],
      ...[...names].map(name => [name, name]),
      [this.#box.name ?? 'text to paste…', OWN],
    ]);
    $('input-choice').value = inUse;
    $('input').classList.toggle('unused', inUse !== OWN);
    $('start').hidden = !view;
    $('trace').className = view ? '' : 'primary';
    store('form', { offered: this.#serverDefault, puzzle: this.#puzzle, part: $('part').value, picked });
  }
}

/** Gives a list its options, as pairs of a text and a value. It leaves equal ones alone, since the list may be open. */
function setOptions(list, options) {
  if (JSON.stringify([...list.options].map(({ text, value }) => [text, value])) === JSON.stringify(options)) return;
  list.replaceChildren(...options.map(([text, value]) => new Option(text, value)));
}
