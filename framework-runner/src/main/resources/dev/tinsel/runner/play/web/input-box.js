// The box that holds the input: typed, pasted, or read from a file.

import { $ } from './dom.js';
import { clearError, showError } from './errors.js';
import { loadStored, store } from './storage.js';

const MAX_BYTES = 64 * 1024 * 1024;
const MAX_SHOWN_BYTES = 4 * 1024 * 1024;
const PASTED = 'the pasted text';
const TOO_LARGE = { message: 'The input is larger than the limit of 64 MiB.' };

export class InputBox {
  #onChange;
  /** The chosen file as { name, handle, body }, or null once its text is edited. A reload keeps only the name. */
  #file = null;
  /** The { text, file } that the box held before `show` put another input there. */
  #putAside;
  #fitsInStorage = true;
  #isMouseDown = false;
  #reading = Promise.resolve();

  constructor(onChange) {
    this.#onChange = onChange;
    const { text = '', name } = loadStored('box') ?? {};
    $('input').value = text;
    this.#file = name && text ? { name } : null;
    $('input').addEventListener('input', () => this.#setFile(null));
    $('input').addEventListener('focus', () => $('source').classList.add('open'));
    $('input').addEventListener('blur', () => this.#closeIfLeft());
    addEventListener('mousedown', () => (this.#isMouseDown = true));
    addEventListener('mouseup', () => {
      this.#isMouseDown = false;
      this.#closeIfLeft();
    });
    $('input').addEventListener('keydown', event => event.key === 'Escape' && this.close());
    $('file').addEventListener('change', () => {
      this.#chooseFile($('file').files[0]);
      // Otherwise choosing the same file again, once it is corrected, would go unnoticed.
      $('file').value = '';
    });
    for (const type of ['dragover', 'dragleave', 'drop']) {
      addEventListener(type, event => this.#onDrag(event));
    }
  }

  /** Resolves once a chosen file has been read. */
  get ready() {
    return this.#reading;
  }

  /** What to call the input, unless the box is empty. */
  get name() {
    const name = this.#file?.name ?? ($('input').value ? PASTED : undefined);
    return this.#fitsInStorage ? name : `${name}, which is too large to outlast a reload`;
  }

  /** Returns the `own` input of a choice. A file is sent as its bytes, so that the server decodes it as tinsel run would. */
  content() {
    const text = $('input').value || undefined;
    const body = this.#file?.body ?? (text && new Blob([text]));
    if (!body) throw { message: 'The box is empty. Paste an input there, or choose another.' };
    if (body.size > MAX_BYTES) throw TOO_LARGE;
    return { name: this.#file?.name ?? PASTED, isFile: Boolean(this.#file), text, body };
  }

  /** Puts the `own` input of an earlier choice into the box. What was there can be had back. */
  show({ name, isFile, text = '', body }) {
    if (text && text === $('input').value) return;
    this.#replaceWith({ text, file: isFile ? { name, body } : null });
  }

  get hasPutAside() {
    return Boolean(this.#putAside);
  }

  takeBackPutAside() {
    this.#replaceWith(this.#putAside);
  }

  #replaceWith({ text, file }) {
    this.#putAside = this.name && { text: $('input').value, file: this.#file };
    $('input').value = text;
    this.#setFile(file);
  }

  /** Returns a warning if the chosen file has changed on disk. Chromium refuses to read such a file again; Firefox does read it. */
  async staleFileWarning() {
    const { name, handle, body } = this.#file ?? {};
    if (!handle || await handle.text().catch(() => undefined) === await body.text()) return '';
    return `${name} has changed on disk, and the box holds its old text. Choose the file again to use the new one.`;
  }

  close() {
    $('source').classList.remove('open');
    $('input').blur();
  }

  /** Opens the box, with the character at a line and column, if one is given, selected and in sight. */
  openAt(line, column) {
    const box = $('input');
    box.focus({ preventScroll: true });
    $('source').classList.add('open');
    if (!line || !box.value) return;
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const text = lines[line - 1] ?? '';
    const before = [...text].slice(0, column - 1).join('').length;
    box.setSelectionRange(start + before, start + Math.min(before + 1, text.length));
    const longest = lines.reduce((most, other) => Math.max(most, other.length), 1);
    box.scrollTop = box.scrollHeight * (line - 0.5) / lines.length - box.clientHeight / 2;
    box.scrollLeft = box.scrollWidth * before / longest - box.clientWidth / 2;
  }

  /** Closing moves what lies below the box, so it waits for the end of a click, which would otherwise miss. */
  #closeIfLeft() {
    if (!this.#isMouseDown && document.activeElement !== $('input')) $('source').classList.remove('open');
  }

  #onDrag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') this.#chooseFile(event.dataTransfer.files[0]);
  }

  #chooseFile(handle) {
    const typed = !this.#file && $('input').value.trim();
    if (!handle || (typed && !confirm(`Replace the text in the box with ${handle.name}?`))) return;
    this.#reading = this.#read(handle).catch(error => showError(error, false));
  }

  async #read(handle) {
    if (handle.size > MAX_BYTES) throw TOO_LARGE;
    const buffer = await handle.arrayBuffer().catch(() => {
      throw { message: `${handle.name} cannot be read. Choose a text file.` };
    });
    const bytes = new Uint8Array(buffer);
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
    $('input').value = bytes.length > MAX_SHOWN_BYTES ? '' : new TextDecoder(encoding).decode(bytes);
    clearError();
    this.#setFile({ name: handle.name, handle, body: new Blob([bytes]) });
  }

  #setFile(file) {
    this.#file = file;
    const text = $('input').value;
    this.#fitsInStorage = store('box', { text, name: file?.name }) && !(file?.body?.size > MAX_SHOWN_BYTES);
    this.#onChange();
  }
}
