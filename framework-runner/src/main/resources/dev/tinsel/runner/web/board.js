// Draws a picture on a canvas: whole if that is legible, else around the player, with a small map beside.

import { MARKERS, paintCell } from './cells.js';
import { colour, fit } from './dom.js';

const LEGIBLE_CELL = 13;
const CLOSE_CELL = 20;
const LARGEST_CELL = 44;

export class Board {
  #canvas;
  #zoomed;
  #picture = null;
  #standing = -1;
  #due = false;
  #whole = false;
  #chosen = false;
  #pointed = -1;
  #view = { left: 0, top: 0, cell: 1 };
  #sprites = new Map();
  #colours = new Map();

  /** `zoomed` hears after each drawing whether the whole map is shown. */
  constructor(canvas, zoomed) {
    this.#canvas = canvas;
    this.#zoomed = zoomed;
    new ResizeObserver(() => this.#draw()).observe(canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#colours.clear();
      this.#sprites.clear();
      this.#draw();
    });
    canvas.addEventListener('pointermove', event => this.#point(event));
    canvas.addEventListener('pointerdown', event => this.#point(event));
  }

  /** Returns the first cell of a picture that has a role, or -1. */
  static cellOf({ roles, roleNames }, role) {
    return roles.indexOf(String.fromCharCode(97 + roleNames.indexOf(role)));
  }

  reset() {
    this.#sprites.clear();
    this.#pointed = -1;
    this.#chosen = false;
  }

  /** Of several pictures within one refresh of the screen, only the last is drawn. `standing` is a cell to ring, or -1. */
  show(picture, standing) {
    this.#picture = picture;
    this.#standing = standing;
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  /** Switches between the whole map and a close look. */
  toggleWhole() {
    this.#whole = !this.#whole;
    this.#chosen = true;
    this.#draw();
  }

  #draw() {
    if (!this.#picture || !this.#canvas.clientWidth) return;
    const player = this.#standing >= 0 ? this.#standing : Board.cellOf(this.#picture, 'PLAYER');
    this.#layOut(player);
    const pen = this.#canvas.getContext('2d');
    pen.fillStyle = this.#colour('margin');
    pen.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#drawCells(pen);
    this.#drawFarEnd(pen, this.#view, this.#pointed);
    this.#drawFarEnd(pen, this.#view, player);
    this.#ring(pen, this.#view, this.#standing, 'trail', 0.6);
    if (this.#view.cell < CLOSE_CELL * devicePixelRatio) this.#ring(pen, this.#view, player, 'player');
    if (!this.#whole) this.#drawSmallMap(pen, player);
    this.#zoomed(this.#whole);
  }

  /** The style sheet alone sizes the canvas, so nothing that is drawn can move the page. */
  #layOut(player) {
    const { width, height } = this.#picture;
    const ratio = devicePixelRatio;
    fit(this.#canvas);
    const { width: across, height: down } = this.#canvas;
    const fitting = Math.min(across / width, down / height, LARGEST_CELL * ratio);
    if (!this.#chosen) this.#whole = fitting >= LEGIBLE_CELL * ratio;
    const cell = this.#whole ? (fitting < 3 ? fitting : Math.floor(fitting)) : Math.floor(Math.max(CLOSE_CELL * ratio, fitting));
    const origin = (cells, room, at, old) => {
      if (cells * cell <= room) return Math.round((room - cells * cell) / 2);
      return Math.round(Math.min(0, Math.max(room - cells * cell, player < 0 ? old : room / 2 - (at + 0.5) * cell)));
    };
    this.#view = {
      cell,
      left: origin(width, across, player % width, this.#view.left),
      top: origin(height, down, Math.floor(player / width), this.#view.top),
    };
  }

  #drawCells(pen) {
    const { width, height, glyphs, roles, roleNames } = this.#picture;
    const { left, top, cell } = this.#view;
    if (cell < 3) {
      pen.drawImage(this.#overview(), left, top, width * cell, height * cell);
      return;
    }
    const lastColumn = Math.min(width, (this.#canvas.width - left) / cell);
    const lastRow = Math.min(height, (this.#canvas.height - top) / cell);
    for (let y = Math.max(0, Math.floor(-top / cell)); y < lastRow; y++) {
      for (let x = Math.max(0, Math.floor(-left / cell)); x < lastColumn; x++) {
        const role = roleNames[roles.charCodeAt(y * width + x) - 97];
        const glyph = glyphs[y * width + x];
        if (role === 'WALL' || (role === 'FLOOR' && glyph === '.')) {
          pen.fillStyle = this.#colour(role === 'WALL' ? 'wall' : 'floor');
          pen.fillRect(left + x * cell, top + y * cell, cell, cell);
        } else if (role !== 'MARGIN' || glyph !== ' ') {
          pen.drawImage(this.#sprite(role, glyph, cell), left + x * cell, top + y * cell);
        }
      }
    }
  }

  /** The small map goes in the corner furthest from the player. */
  #drawSmallMap(pen, player) {
    const { width, height } = this.#picture;
    const canvas = this.#canvas;
    const view = this.#view;
    if (width * view.cell <= canvas.width && height * view.cell <= canvas.height) return;
    const cell = Math.min(canvas.width * 0.3 / width, canvas.height * 0.45 / height, 2 * devicePixelRatio);
    const gap = 10 * devicePixelRatio;
    const [x, y] = this.#centre(view, Math.max(0, player));
    const map = {
      cell,
      left: x > canvas.width * 0.6 ? gap : canvas.width - width * cell - gap,
      top: y > canvas.height * 0.6 ? gap : canvas.height - height * cell - gap,
    };
    pen.fillStyle = this.#colour('card');
    pen.fillRect(map.left - gap / 2, map.top - gap / 2, width * cell + gap, height * cell + gap);
    pen.drawImage(this.#overview(), map.left, map.top, width * cell, height * cell);
    const scale = cell / view.cell;
    pen.strokeStyle = this.#colour('text');
    pen.lineWidth = devicePixelRatio;
    pen.strokeRect(
      map.left - Math.min(0, view.left) * scale, map.top - Math.min(0, view.top) * scale,
      Math.min(width * cell, canvas.width * scale), Math.min(height * cell, canvas.height * scale));
    this.#ring(pen, map, Board.cellOf(this.#picture, 'GOAL'), 'goal');
    this.#ring(pen, map, player, 'player');
    this.#drawFarEnd(pen, map, this.#pointed);
    this.#drawFarEnd(pen, map, player);
  }

  /** Returns the picture with a pixel for each cell. */
  #overview() {
    const { width, height, roles, roleNames } = this.#picture;
    const image = new OffscreenCanvas(width, height);
    const pen = image.getContext('2d', { willReadFrequently: true });
    const colours = roleNames.map(role => {
      pen.fillStyle = this.#colour(MARKERS[role]?.colour ?? role.toLowerCase()) || this.#colour('margin');
      pen.fillRect(0, 0, 1, 1);
      return new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
    });
    const pixels = Uint32Array.from({ length: roles.length }, (_, at) => colours[roles.charCodeAt(at) - 97]);
    pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    return image;
  }

  #drawFarEnd(pen, view, from) {
    const links = this.#picture.links;
    const at = links.findIndex((cell, index) => index % 2 === 0 && cell === from);
    if (at < 0) return;
    pen.strokeStyle = this.#colour('text');
    pen.lineWidth = 2 * devicePixelRatio;
    pen.setLineDash([5 * devicePixelRatio, 4 * devicePixelRatio]);
    pen.beginPath();
    pen.moveTo(...this.#centre(view, from));
    pen.lineTo(...this.#centre(view, links[at + 1]));
    pen.stroke();
    pen.setLineDash([]);
    this.#ring(pen, view, links[at + 1], 'text');
  }

  #ring(pen, view, cell, ink, radius = 1.8) {
    if (cell < 0) return;
    pen.strokeStyle = this.#colour(ink);
    pen.lineWidth = (radius < 1 ? 3 : 2) * devicePixelRatio;
    pen.beginPath();
    pen.arc(...this.#centre(view, cell), Math.max(radius * view.cell, 4 * devicePixelRatio), 0, 2 * Math.PI);
    pen.stroke();
  }

  #centre({ left, top, cell }, index) {
    const width = this.#picture.width;
    return [left + (index % width + 0.5) * cell, top + (Math.floor(index / width) + 0.5) * cell];
  }

  #point(event) {
    if (!this.#picture) return;
    const { left, top, cell } = this.#view;
    const x = Math.floor((event.offsetX * devicePixelRatio - left) / cell);
    const y = Math.floor((event.offsetY * devicePixelRatio - top) / cell);
    const index = y * this.#picture.width + x;
    const pointed = this.#picture.links.includes(index) ? index : -1;
    if (pointed !== this.#pointed) {
      this.#pointed = pointed;
      this.#draw();
    }
  }

  #sprite(role, glyph, size) {
    const key = role + glyph + size;
    if (!this.#sprites.has(key)) {
      const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
      paintCell(sprite.getContext('2d'), role, glyph, size, name => this.#colour(name));
      this.#sprites.set(key, sprite);
    }
    return this.#sprites.get(key);
  }

  #colour(name) {
    if (!this.#colours.has(name)) {
      this.#colours.set(name, colour(name));
    }
    return this.#colours.get(name);
  }
}
