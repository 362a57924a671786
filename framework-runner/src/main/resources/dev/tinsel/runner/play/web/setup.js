// The form in which the user chooses a puzzle, a part and an input.

import { get, post } from './api.js';
import { inputLabel, puzzleQuery } from './choice.js';
import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { InputBox } from './input-box.js';
import { whileBusy } from './queue.js';
import { loadStored, store } from './storage.js';

// The values of the list of inputs. Any other is the name of an example.
const USUAL = ':usual';
const OWN = ':own';
const PUT_ASIDE = ':aside';
const UNKNOWN_OFFER = { input: 'the usual input', isMissing: false, examples: [], standIns: [], view: true };

export class Setup {
  /** Each puzzle as { day, source, title }, by its query string, which is also its value in the list. */
  #puzzles = new Map();
  /** The puzzle and part that the server was started on. */
  #serverDefault = '';
  /** The chosen puzzle's input, examples and view, as the server last told them. */
  #offer = UNKNOWN_OFFER;
  /** OWN or the name of an example. Unless the user has picked one, the server decides. */
  #picked;
  #askedForAll = false;
  #box = new InputBox(() => this.#pick(this.#box.name ? OWN : undefined));

  /** @param onChange called after a change to one of the lists */
  constructor(onChange) {
    for (const type of ['pointerenter', 'focus']) {
      $('puzzle').addEventListener(type, () => this.#puzzles.size && this.#loadAll());
    }
    // Examples may have come or gone, and while searches are on show nothing else asks.
    const catchUp = () => this.#puzzle && !$('searches').hidden && this.refresh();
    $('source').addEventListener('pointerenter', catchUp);
    $('input-choice').addEventListener('focus', catchUp);
    $('puzzle').addEventListener('change', () => {
      this.#pick(this.#picked === OWN && this.#box.name ? OWN : undefined);
      onChange();
      this.refresh();
    });
    $('part').addEventListener('change', () => {
      this.#pick(this.#picked);
      onChange();
    });
    $('input-choice').addEventListener('change', ({ target: { value } }) => {
      if (value === PUT_ASIDE) this.#box.takeBackPutAside();
      else this.#pick(value === USUAL ? undefined : value);
      if (this.#picked === OWN && !this.#box.name) this.#box.openAt();
      else onChange();
    });
  }

  /** Fills the form. Returns true if this tab last used a server that was started on the same puzzle and part. */
  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#serverDefault = `${puzzleQuery(selected)} ${part}`;
    const stored = loadStored('form');
    const returning = stored?.offered === this.#serverDefault;
    const form = returning ? stored : { puzzle: selected, part };
    this.#listPuzzles(puzzles);
    this.#fill(form);
    return returning;
  }

  /** Makes the form name an earlier choice. */
  show({ puzzle, part, example, own }) {
    if (own) this.#box.show(own);
    this.#fill({ puzzle, part, picked: own ? OWN : example });
    this.refresh();
  }

  get hasView() {
    return this.#offer.view;
  }

  /** Asks what the chosen puzzle offers now. If it is broken or gone this says so, unless its searches will. */
  refresh() {
    const puzzle = this.#puzzle;
    const query = puzzleQuery(puzzle);
    return whileBusy(get(`puzzle?${query}`).catch(error => ({ error })).then(({ error, ...offer }) => {
      if (query !== $('puzzle').value) return;
      if (!error) {
        this.#offer = { ...offer, query };
        this.#listPuzzles([{ ...puzzle, title: offer.title }]);
        if (offer.view) this.#loadAll();
      } else {
        // A save that does not compile leaves the form as it was. Of another puzzle nothing is known.
        if (this.#offer.query !== query) this.#offer = UNKNOWN_OFFER;
        if ($('searches').hidden) showError(error, !$('game').hidden);
      }
      this.#pick(this.#picked);
    }));
  }

  /** Hears which input the server has just taken for the form's choice, and asks for news if the form would name another. */
  catchUpWith(name) {
    const expected = this.#picked ? name : this.#standIn ?? this.#offer.input;
    if (this.#offer === UNKNOWN_OFFER || name !== expected) this.refresh();
  }

  /** Calls `begin(choice, onAccepted)`. If the plugin rejects the user's own input, the box opens at the error. */
  async submit(begin) {
    await this.#box.ready;
    const isOwn = this.#picked === OWN;
    const choice = {
      puzzle: { ...this.#puzzle, label: $('puzzle').selectedOptions[0].text },
      part: Number($('part').value),
      ...(isOwn ? { own: this.#box.content() } : { example: this.#picked }),
    };
    const stale = isOwn ? await this.#box.staleFileWarning() : '';
    try {
      await begin(choice, () => {
        clearError();
        this.#box.close();
        document.body.classList.add('playing');
      });
      if (stale) showError({ message: stale });
    } catch (error) {
      if (error.status !== 422) throw error;
      if (isOwn) this.showInputAt(error);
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

  /** The example that the server takes for want of an input, if it does. */
  get #standIn() {
    return this.#offer.standIns[$('part').value - 1];
  }

  #fill({ puzzle, part, picked }) {
    if (!this.#puzzles.has(puzzleQuery(puzzle))) this.#listPuzzles([puzzle]);
    $('puzzle').value = puzzleQuery(puzzle);
    $('part').value = part;
    this.#pick(picked);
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

  /** Notes the user's pick, which may be none, and brings the form up to date. */
  #pick(picked) {
    this.#picked = picked;
    if (!this.#puzzle) return;
    const { input, isMissing, examples, view } = this.#offer;
    const inUse = picked ?? this.#standIn ?? USUAL;
    const names = new Set([...examples, ...([OWN, USUAL].includes(inUse) ? [] : [inUse])]);
    setOptions($('input-choice'), [
      [`${inputLabel(input)}${isMissing ? ' (missing)' : ''}`, USUAL],
      ...[...names].map(name => [name, name]),
      [this.#box.name ?? 'text to paste…', OWN],
      ...(this.#box.hasPutAside ? [['what the box held before', PUT_ASIDE]] : []),
    ]);
    $('input-choice').options[0].disabled = Boolean(this.#standIn);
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
