// Small helpers for the document. Text only ever goes in as text.

export const $ = id => document.getElementById(id);

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export const number = value => value.toLocaleString('en');
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** Returns one of the style sheet's colours, as it is for an element. */
export const colour = (name, of = document.body) => getComputedStyle(of).getPropertyValue(`--${name}`).trim();

/** Gives a canvas a pixel for each of the screen's, so that cells have sharp edges. */
export function fit(canvas) {
  const width = Math.max(1, Math.floor(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.floor(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
