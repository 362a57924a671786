// The choice of puzzle, part and input.

import { get } from './api.js';

const $ = id => document.getElementById(id);
const MOST_BYTES = 64 * 1024 * 1024;

export class Setup {
  #puzzles = [];
  // A file is sent as its bytes, so that the server sees its encoding as tinsel run would.
  #file = null;

  constructor() {
    $('puzzle').addEventListener('change', () => this.#describe());
    $('input').addEventListener('input', () => this.#choose(null));
    $('file').addEventListener('change', () => this.#choose($('file').files[0] ?? null));
    for (const type of ['dragover', 'dragleave', 'drop']) {
      addEventListener(type, event => this.#drag(event));
    }
  }

  async load() {
    const { puzzles, selected, part } = await get('puzzles');
    this.#puzzles = puzzles;
    $('puzzle').replaceChildren(...puzzles.map(({ puzzle, title, source }, index) => {
      const several = puzzles.filter(other => other.puzzle === puzzle).length > 1;
      return new Option(`${puzzle} ${title}${several ? ` (${source})` : ''}`, index, false, index === selected);
    }));
    $('part').value = part;
    this.#describe();
  }

  /** Returns the query and body that start the chosen game. */
  request() {
    const body = this.#file ?? ($('input').value ? new Blob([$('input').value]) : undefined);
    if (body?.size > MOST_BYTES) throw { message: 'The input is larger than the limit of 64 MiB.' };
    return { query: `puzzle=${$('puzzle').value}&part=${$('part').value}&own=${body ? 1 : 0}`, body };
  }

  #drag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') {
      $('file').files = event.dataTransfer.files;
      this.#choose(event.dataTransfer.files[0]);
    }
  }

  #choose(file) {
    this.#file = file;
    $(file ? 'input' : 'file').value = '';
    this.#describe();
  }

  #describe() {
    const usual = this.#puzzles[$('puzzle').value]?.input;
    const named = usual === 'sample' ? 'the made-up sample' : usual;
    $('input').placeholder = `Paste your input, drop a file, or leave this empty to play ${named}.`;
    $('origin').textContent = `Start uses ${this.#file?.name ?? ($('input').value ? 'the pasted text' : named)}.`;
  }
}
