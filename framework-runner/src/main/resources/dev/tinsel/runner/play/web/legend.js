// The legend under the board. It lists each kind of cell that the game has shown, and those that are bound to follow.

import { findCell, paintCell } from './cells.js';
import { colour, element } from './dom.js';

const SIZE = 40;
const CROWD = { role: 'HAZARD', glyph: '2', text: () => 'A digit: that many hazards on one cell' };
const ENTRIES = {
  WALL: { text: () => 'Wall' },
  HAZARD: { text: glyph => ('<>^v'.includes(glyph) ? 'Hazard, and the way it moves' : 'Hazard') },
  PLAYER: { text: () => 'You' },
  GOAL: { text: () => 'Goal' },
  INNER_PORTAL: { text: glyph => (glyph === '+' ? 'Inner portal: + leads a level down' : 'Inner portal') },
  OUTER_PORTAL: { glyph: '-', text: glyph => (glyph === '-' ? 'Outer portal: - leads a level up' : 'Outer portal') },
  SHUT: { text: () => 'Shut' },
  TRAIL: { text: () => 'Trail' },
};

export class Legend {
  #list;
  #explained = new Map();

  constructor(list) {
    this.#list = list;
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#draw());
  }

  reset() {
    this.#explained.clear();
    this.#draw();
  }

  explain(picture, hasRing) {
    const known = this.#explained.size;
    const add = (name, entry) => this.#explained.has(name) || this.#explained.set(name, entry);
    for (const [role, entry] of Object.entries(ENTRIES)) {
      const glyph = picture.glyphs[findCell(picture, role)];
      if (glyph === undefined) continue;
      if (role !== 'HAZARD' || !/\d/.test(glyph)) add(role, { ...entry, role, glyph });
      // Hazards that move will meet, and a portal that is shut now may open.
      if (role === 'HAZARD' && /[<>^v\d]/.test(glyph)) add('CROWD', CROWD);
      if (role === 'INNER_PORTAL' && glyph === '+') add('OUTER_PORTAL', { ...ENTRIES.OUTER_PORTAL, role: 'OUTER_PORTAL' });
    }
    if (hasRing) add('STANDING', { role: 'STANDING', glyph: '', text: () => 'Where you stand, while watching' });
    if (this.#explained.size > known) this.#draw();
  }

  #draw() {
    this.#list.replaceChildren(...[...this.#explained.values()].map(({ role, glyph, text }) => {
      const swatch = Object.assign(element('canvas'), { width: SIZE, height: SIZE });
      paintCell(swatch.getContext('2d'), role, glyph, SIZE, colour);
      return element('li', swatch, text(glyph));
    }));
  }
}
