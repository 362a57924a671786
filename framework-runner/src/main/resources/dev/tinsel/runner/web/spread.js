// Draws a search on a canvas: the cells that it has reached, in the colours of their costs, and its route.

import { colour, fit } from './dom.js';

const LARGEST_CELL = 44;
const CLOSE_CELL = 22;
const LEGIBLE_CELL = 9;
const DRAG = 5;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const pixel = rgb => 0xff000000 | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Spread {
  #canvas;
  #onPoint;
  #map = null;
  #step = 0;
  /** A pixel for each cell; for each cell, the first visit to it, counted from 1. */
  #image;
  #firstVisit;
  #pointed = -1;
  #view = { left: 0, top: 0, cell: 1 };
  /** The middle of a close look, in cells; null for the whole map. */
  #middle = null;
  #drag = null;

  /** `onPoint` hears which cell is pointed at, or -1, and whether that lies in the right half of the canvas. */
  constructor(canvas, onPoint) {
    this.#canvas = canvas;
    this.#onPoint = onPoint;
    new ResizeObserver(() => this.#draw()).observe(canvas);
    canvas.addEventListener('pointerdown', event => {
      this.#drag = this.#middle && { x: event.offsetX, y: event.offsetY, middle: this.#middle };
      this.#point(this.#cellAt(event));
    });
    canvas.addEventListener('pointermove', event => this.#move(event));
    canvas.addEventListener('pointerleave', event => event.pointerType === 'mouse' && this.#point(-1));
    canvas.addEventListener('keydown', event => this.#nudge(event));
  }

  get close() {
    return this.#middle !== null;
  }

  /** On a map of the same size as the last, the close look and the pointed cell stay. */
  load(map) {
    if (map.width !== this.#map?.width || map.height !== this.#map?.height) {
      this.#pointed = -1;
      this.#middle = null;
    }
    this.#map = map;
    this.#image = new OffscreenCanvas(map.width, map.height);
    this.#firstVisit = new Int32Array(map.width * map.height);
    map.cells.forEach((cell, visit) => this.#firstVisit[cell] ||= visit + 1);
    this.#step = 0;
    this.show(0);
    this.#report();
  }

  show(step) {
    const { width, symbols, cells, shades, colours, steps } = this.#map;
    const [floor, wall, margin, newest] = ['floor', 'wall', 'margin', 'text']
      .map(name => pixel(parseInt(this.#colour(name).slice(1), 16)));
    const palette = colours.map(pixel);
    const made = steps[step].visits;
    const pixels = new Int32Array(symbols.length);
    for (let cell = 0; cell < pixels.length; cell++) {
      const visit = this.#firstVisit[cell];
      const symbol = symbols[cell];
      pixels[cell] = visit && visit <= made ? palette[shades[visit - 1]] : symbol === '#' ? wall : symbol === ' ' ? margin : floor;
    }
    for (let visit = steps[step - 1]?.visits ?? 0; visit < made; visit++) pixels[cells[visit]] = newest;
    this.#image.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    this.#step = step;
    this.#draw();
  }

  /** Switches between the whole map and a close look at the pointed cell. */
  toggleClose() {
    this.#middle = this.#middle ? null : this.#place(this.#focus());
    this.#draw();
  }

  #colour(name) {
    return colour(name, this.#canvas);
  }

  #focus() {
    return this.#pointed >= 0 ? this.#pointed : Math.max(0, this.#map.cells[0] ?? this.#map.route[0]);
  }

  #place(cell) {
    return [cell % this.#map.width + 0.5, Math.floor(cell / this.#map.width) + 0.5];
  }

  #onCanvas(index) {
    const { left, top, cell } = this.#view;
    const [x, y] = this.#place(index);
    return [left + x * cell, top + y * cell];
  }

  #draw() {
    if (!this.#map || !this.#canvas.clientWidth) return;
    this.#layOut();
    const { left, top, cell } = this.#view;
    const pen = this.#canvas.getContext('2d');
    pen.fillStyle = this.#colour('margin');
    pen.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    pen.imageSmoothingEnabled = cell < 1;
    pen.drawImage(this.#image, left, top, this.#map.width * cell, this.#map.height * cell);
    this.#drawRoute(pen);
    if (cell >= LEGIBLE_CELL * devicePixelRatio) this.#drawSymbols(pen);
    if (this.#pointed >= 0) {
      const side = Math.max(cell, 8 * devicePixelRatio);
      Object.assign(pen, { strokeStyle: this.#colour('text'), lineWidth: 2 * devicePixelRatio });
      pen.strokeRect(...this.#onCanvas(this.#pointed).map(at => at - side / 2), side, side);
    }
  }

  #layOut() {
    fit(this.#canvas);
    const { width, height } = this.#map;
    const fitting = Math.min(this.#canvas.width / width, this.#canvas.height / height, LARGEST_CELL * devicePixelRatio);
    const whole = fitting < 6 ? fitting : Math.floor(fitting);
    const cell = this.#middle ? Math.round(Math.max(CLOSE_CELL * devicePixelRatio, 2 * whole)) : whole;
    const origin = (cells, room, middle) =>
      Math.round(cells * cell <= room + 1 ? (room - cells * cell) / 2 : clamp(room / 2 - middle * cell, room - cells * cell, 0));
    const [x, y] = this.#middle ?? [];
    this.#view = { cell, left: origin(width, this.#canvas.width, x), top: origin(height, this.#canvas.height, y) };
  }

  /** A dark edge sets the line off from every shade. */
  #drawRoute(pen) {
    const route = this.#map.route.slice(0, this.#map.steps[this.#step].route).filter(cell => cell >= 0);
    const width = Math.max(2 * devicePixelRatio, Math.min(this.#view.cell * 0.4, 9 * devicePixelRatio));
    pen.beginPath();
    [...route.slice(0, 1), ...route].forEach(cell => pen.lineTo(...this.#onCanvas(cell)));
    for (const [ink, lineWidth] of [['marker-ink', width + 2 * devicePixelRatio], ['route', width]]) {
      Object.assign(pen, { strokeStyle: this.#colour(ink), lineWidth, lineCap: 'round', lineJoin: 'round' });
      pen.stroke();
    }
  }

  #drawSymbols(pen) {
    const { width, height, symbols, steps } = this.#map;
    const { left, top, cell } = this.#view;
    const [reached, unreached] = [this.#colour('marker-ink'), this.#colour('muted')];
    const font = `${Math.round(cell * 0.75)}px ui-monospace, "DejaVu Sans Mono", monospace`;
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle' });
    for (let y = Math.max(0, Math.floor(-top / cell)); y < Math.min(height, (this.#canvas.height - top) / cell); y++) {
      for (let x = Math.max(0, Math.floor(-left / cell)); x < Math.min(width, (this.#canvas.width - left) / cell); x++) {
        const symbol = symbols[y * width + x];
        const visit = this.#firstVisit[y * width + x];
        const isReached = visit && visit <= steps[this.#step].visits;
        if (symbol !== '.' && symbol !== ' ' && (symbol !== '#' || isReached)) {
          pen.fillStyle = isReached ? reached : unreached;
          pen.fillText(symbol, left + (x + 0.5) * cell, top + (y + 0.55) * cell);
        }
      }
    }
  }

  #cellAt({ offsetX, offsetY }) {
    const { left, top, cell } = this.#view;
    const x = Math.floor((offsetX * devicePixelRatio - left) / cell);
    const y = Math.floor((offsetY * devicePixelRatio - top) / cell);
    return x >= 0 && y >= 0 && x < this.#map.width && y < this.#map.height ? y * this.#map.width + x : -1;
  }

  /** Dragging moves a close look. */
  #move(event) {
    const moved = event.buttons && this.#drag && [event.offsetX - this.#drag.x, event.offsetY - this.#drag.y];
    if (moved && Math.hypot(...moved) > DRAG) {
      const { cell } = this.#view;
      const room = [[this.#canvas.width, this.#map.width], [this.#canvas.height, this.#map.height]];
      const within = (at, axis) => clamp(at, room[axis][0] / cell / 2, room[axis][1] - room[axis][0] / cell / 2);
      this.#middle = this.#drag.middle.map((at, axis) => within(within(at, axis) - moved[axis] * devicePixelRatio / cell, axis));
      this.#draw();
    } else {
      this.#point(this.#cellAt(event));
    }
  }

  #nudge(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { width, height } = this.#map;
    const [dx, dy] = this.#pointed < 0 ? [0, 0] : ARROWS[event.key];
    const [x, y] = this.#place(this.#focus()).map(Math.floor);
    const cell = clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1);
    this.#middle &&= this.#place(cell);
    this.#point(cell);
  }

  #point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.#draw();
    this.#report();
  }

  #report() {
    this.#onPoint(this.#pointed, this.#pointed >= 0 && this.#onCanvas(this.#pointed)[0] > this.#canvas.width / 2);
  }
}
