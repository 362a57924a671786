// The panel that says what went wrong.

import { $ } from './dom.js';

/** A floating error covers the page instead of pushing it down, so that no button moves during a game. */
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

/** Leaves an error that is not floating, since removing it would move the game. */
export function clearFloatingError() {
  if ($('error').classList.contains('floating')) clearError();
}

$('error').addEventListener('click', () => getSelection().isCollapsed && clearFloatingError());
