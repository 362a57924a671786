// The panel that says what went wrong.

import { $ } from './dom.js';

/**
 * A floating error covers the page instead of pushing it down, so that no button moves during a game. Above a search, an
 * error takes its room from the picture. Lines after the first, such as a compiler's, are set in a fixed width.
 */
export function showError({ message, line, column, excerpt, caret, trace = [] }, floating = true) {
  const [first, ...rest] = message.split('\n');
  $('error-text').textContent = line ? `Line ${line}, column ${column}: ${first}` : first;
  $('error-line').textContent = [...rest, ...(line ? [excerpt, `${' '.repeat(caret)}^`] : trace)].join('\n');
  const aboveSearch = !$('searches').hidden;
  $(aboveSearch ? 'search-error' : 'page-error').append($('error'));
  $('error').classList.toggle('floating', floating);
  $('error').hidden = false;
  if (!floating && !aboveSearch) $('error').scrollIntoView({ block: 'nearest' });
}

export function clearError() {
  $('error').hidden = true;
}

/** Leaves an error that is not floating, since removing it would move the game. */
export function clearFloatingError() {
  if ($('error').classList.contains('floating')) clearError();
}

$('error').addEventListener('click', () => getSelection().isCollapsed && clearFloatingError());
