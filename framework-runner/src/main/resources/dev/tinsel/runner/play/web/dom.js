// Small helpers for the document. None of them parses text as HTML.

export const $ = id => document.getElementById(id);

export function element(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

export const formatNumber = value => value.toLocaleString('en');
export const count = (value, noun) => `${formatNumber(value)} ${noun}${value === 1 ? '' : 's'}`;

/** Returns a colour variable of the style sheet, such as `--wall` for 'wall', as it applies to an element. */
export const colour = (name, of = document.body) => getComputedStyle(of).getPropertyValue(`--${name}`).trim();

/** Gives a canvas a pixel for each of the screen's, so that cells have sharp edges. */
export function fitToScreen(canvas) {
  const width = Math.max(1, Math.floor(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.floor(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
