// The panel that says what went wrong.

import { $, element } from './dom.js';

/**
 * A floating error covers the page instead of pushing it down, so that no button moves during a game. Above a search, an
 * error takes its room from the picture. Lines after the first, such as a compiler's, are set in a fixed width.
 */
export function showError({ message, line, column, excerpt, caret, trace = [] }, floating = true) {
  const [first, ...rest] = message.split('\n');
  $('error-text').textContent = line ? `Line ${line}, column ${column}: ${first}` : first;
  const details = [...rest, ...(line ? [excerpt, `${' '.repeat(caret)}^`] : trace)].join('\n');
  const [, before, marked, after] = details.match(/^(.*?)([^\n]*\n[ \t]*)\^(?:\n|$)(.*)/s) ?? [];
  const mark = element('b', '^');
  $('error-line').replaceChildren(...(marked ? [before, element('samp', marked, mark), after] : details ? [details] : []));
  const aboveSearch = !$('searches').hidden;
  $(aboveSearch ? 'search-error' : 'page-error').append($('error'));
  $('error').classList.toggle('floating', floating);
  $('error').hidden = false;
  if (!floating && !aboveSearch) $('error').scrollIntoView({ block: 'nearest' });
  if (marked) scrollToCaret(mark);
}

/** On a small screen the caret may lie beyond the panel's edge. */
function scrollToCaret(mark) {
  const [caret, lines, panel] = [mark, mark.parentElement, $('error')].map(each => each.getBoundingClientRect());
  if (caret.right > lines.right) mark.parentElement.scrollLeft = caret.left - lines.left - lines.width / 2;
  $('error').scrollTop += Math.max(0, caret.bottom - panel.bottom + 4);
}

export function clearError() {
  $('error').hidden = true;
}

/** Leaves an error that is not floating, since removing it would move the game. */
export function clearFloatingError() {
  if ($('error').classList.contains('floating')) clearError();
}

$('error').addEventListener('click', () => getSelection().isCollapsed && clearFloatingError());
