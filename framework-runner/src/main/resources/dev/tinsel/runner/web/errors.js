// The panel that says what went wrong.

import { $ } from './dom.js';

/** A floating panel lies over the page, so that no button moves from under a finger. */
export function showError({ message, line, column, excerpt, caret, trace = [] }, floating = true) {
  $('error-text').textContent = line ? `Line ${line}, column ${column}: ${message}` : message;
  $('error-line').textContent = line ? `${excerpt}\n${' '.repeat(caret)}^` : trace.join('\n');
  $('error').classList.toggle('floating', floating);
  $('error').hidden = false;
  if (!floating) $('error').scrollIntoView({ block: 'nearest' });
}

export function clearError() {
  $('error').hidden = true;
}

/** An error about the input stays while the game goes on, since the page would move without it. */
export function clearFloatingError() {
  if ($('error').classList.contains('floating')) clearError();
}

$('error').addEventListener('click', () => getSelection().isCollapsed && clearFloatingError());
