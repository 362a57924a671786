// Draws a search on a canvas: the cells that it has reached, in the colours of their values, its route and its marks.

import { colour, fitToScreen } from './dom.js';

const MAX_CELL_SIZE = 44;
const ZOOMED_CELL_SIZE = 22;
const LEGIBLE_CELL_SIZE = 9;
const MIN_DRAG_PIXELS = 5;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** Turns 0xRRGGBB into the opaque 0xAABBGGRR that ImageData holds. */
const toPixel = rgb => 0xff000000 | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class SearchCanvas {
  #canvas;
  #onPoint;
  #map = null;
  #step = 0;
  /** The map, with one pixel for each cell. */
  #image;
  /** For each cell, the number of its first visit, counted from 1; 0 if it has none. */
  #firstVisit;
  #pointed = -1;
  #viewport = { left: 0, top: 0, cell: 1 };
  /** The centre of the zoomed view, as [x, y] in cells; null while the whole map is shown. */
  #zoomCentre = null;
  #drag = null;

  /** @param onPoint called with the cell that is pointed at, or -1, and whether it is in the right half of the canvas */
  constructor(canvas, onPoint) {
    this.#canvas = canvas;
    this.#onPoint = onPoint;
    new ResizeObserver(() => this.#draw()).observe(canvas);
    canvas.addEventListener('pointerdown', event => {
      this.#drag = this.#zoomCentre && { x: event.offsetX, y: event.offsetY, centre: this.#zoomCentre };
      this.#point(this.#cellAt(event));
    });
    canvas.addEventListener('pointermove', event => this.#onPointerMove(event));
    canvas.parentElement.addEventListener('pointerleave', event => event.pointerType === 'mouse' && this.#point(-1));
    canvas.addEventListener('keydown', event => this.#onArrowKey(event));
  }

  get isZoomed() {
    return this.#zoomCentre !== null;
  }

  /** The zoom and the pointed cell are kept if the new map has the same size as the old one. */
  load(map) {
    if (map.width !== this.#map?.width || map.height !== this.#map?.height) {
      this.#pointed = -1;
      this.#zoomCentre = null;
    }
    this.#map = map;
    this.#image = new OffscreenCanvas(map.width, map.height);
    this.#firstVisit = new Int32Array(map.width * map.height);
    map.cells.forEach((cell, visit) => this.#firstVisit[cell] ||= visit + 1);
    this.#step = 0;
    this.show(0);
    this.#notifyPointed();
  }

  show(step) {
    const { width, symbols, cells, shades, colours, steps } = this.#map;
    const [floor, wall, margin, newest] = ['floor', 'wall', 'margin', 'text']
      .map(name => toPixel(parseInt(this.#colour(name).slice(1), 16)));
    const palette = colours.map(toPixel);
    const visited = steps[step].visits;
    const pixels = new Int32Array(symbols.length);
    for (let cell = 0; cell < pixels.length; cell++) {
      const visit = this.#firstVisit[cell];
      const symbol = symbols[cell];
      pixels[cell] = visit && visit <= visited ? palette[shades[visit - 1]] : symbol === '#' ? wall : symbol === ' ' ? margin : floor;
    }
    for (let visit = steps[step - 1]?.visits ?? 0; visit < visited; visit++) pixels[cells[visit]] = newest;
    this.#image.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    this.#step = step;
    this.#draw();
  }

  /** Switches between the whole map and a zoomed view of the pointed cell. */
  toggleZoom() {
    this.#zoomCentre = this.#zoomCentre ? null : this.#centreOf(this.#focusedCell());
    this.#draw();
  }

  #colour(name) {
    return colour(name, this.#canvas);
  }

  #focusedCell() {
    return this.#pointed >= 0 ? this.#pointed : Math.max(0, this.#map.cells[0] ?? this.#map.route[0]);
  }

  #centreOf(cell) {
    return [cell % this.#map.width + 0.5, Math.floor(cell / this.#map.width) + 0.5];
  }

  #onCanvas(index) {
    const { left, top, cell } = this.#viewport;
    const [x, y] = this.#centreOf(index);
    return [left + x * cell, top + y * cell];
  }

  #draw() {
    if (!this.#map || !this.#canvas.clientWidth) return;
    this.#layOut();
    const { left, top, cell } = this.#viewport;
    const ctx = this.#canvas.getContext('2d');
    ctx.fillStyle = this.#colour('margin');
    ctx.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    ctx.imageSmoothingEnabled = cell < 1;
    ctx.drawImage(this.#image, left, top, this.#map.width * cell, this.#map.height * cell);
    if (this.isZoomed) this.#drawCellEdges(ctx);
    this.#drawRoute(ctx);
    if (cell >= LEGIBLE_CELL_SIZE * devicePixelRatio) this.#drawSymbols(ctx);
    if (this.#step === this.#map.steps.length - 1) this.#drawMarks(ctx);
    if (this.#pointed >= 0) {
      const side = Math.max(cell, 8 * devicePixelRatio);
      Object.assign(ctx, { strokeStyle: this.#colour('text'), lineWidth: 2 * devicePixelRatio });
      ctx.strokeRect(...this.#onCanvas(this.#pointed).map(at => at - side / 2), side, side);
    }
  }

  #layOut() {
    fitToScreen(this.#canvas);
    const { width, height } = this.#map;
    const fitting = Math.min(this.#canvas.width / width, this.#canvas.height / height, MAX_CELL_SIZE * devicePixelRatio);
    const whole = fitting < 6 ? fitting : Math.floor(fitting);
    const cell = this.#zoomCentre ? Math.round(Math.max(ZOOMED_CELL_SIZE * devicePixelRatio, 2 * whole)) : whole;
    const origin = (cells, room, centre) =>
      Math.round(cells * cell <= room + 1 ? (room - cells * cell) / 2 : clamp(room / 2 - centre * cell, room - cells * cell, 0));
    const [x, y] = this.#zoomCentre ?? [];
    this.#viewport = { cell, left: origin(width, this.#canvas.width, x), top: origin(height, this.#canvas.height, y) };
  }

  /** The lines are a see-through black, so that they show on the floor's colour and on every shade. */
  #drawCellEdges(ctx) {
    const { width, height } = this.#map;
    const { left, top, cell } = this.#viewport;
    const thickness = Math.ceil(devicePixelRatio);
    ctx.fillStyle = '#0008';
    for (let x = 1; x < width; x++) ctx.fillRect(left + x * cell, top, thickness, height * cell);
    for (let y = 1; y < height; y++) ctx.fillRect(left, top + y * cell, width * cell, thickness);
  }

  #drawRoute(ctx) {
    const route = this.#map.route.slice(0, this.#map.steps[this.#step].route).filter(cell => cell >= 0);
    ctx.beginPath();
    [...route.slice(0, 1), ...route].forEach(cell => ctx.lineTo(...this.#onCanvas(cell)));
    this.#stroke(ctx, Math.max(2 * devicePixelRatio, Math.min(this.#viewport.cell * 0.4, 9 * devicePixelRatio)));
  }

  #drawMarks(ctx) {
    const radius = Math.max(4 * devicePixelRatio, this.#viewport.cell * 0.42);
    ctx.beginPath();
    for (const [x, y] of this.#map.marks.filter(cell => cell >= 0).map(cell => this.#onCanvas(cell))) {
      ctx.moveTo(x + radius, y);
      ctx.arc(x, y, radius, 0, 2 * Math.PI);
    }
    this.#stroke(ctx, Math.max(2 * devicePixelRatio, radius / 5));
  }

  /** Draws the path twice, first wider and dark, so that it shows on every shade. */
  #stroke(ctx, width) {
    for (const [ink, lineWidth] of [['marker-ink', width + 2 * devicePixelRatio], ['route', width]]) {
      Object.assign(ctx, { strokeStyle: this.#colour(ink), lineWidth, lineCap: 'round', lineJoin: 'round' });
      ctx.stroke();
    }
  }

  #drawSymbols(ctx) {
    const { width, height, symbols, steps } = this.#map;
    const { left, top, cell } = this.#viewport;
    const [reached, unreached] = [this.#colour('marker-ink'), this.#colour('muted')];
    const font = `${Math.round(cell * 0.75)}px ui-monospace, "DejaVu Sans Mono", monospace`;
    Object.assign(ctx, { font, textAlign: 'center', textBaseline: 'middle' });
    for (let y = Math.max(0, Math.floor(-top / cell)); y < Math.min(height, (this.#canvas.height - top) / cell); y++) {
      for (let x = Math.max(0, Math.floor(-left / cell)); x < Math.min(width, (this.#canvas.width - left) / cell); x++) {
        const symbol = symbols[y * width + x];
        const visit = this.#firstVisit[y * width + x];
        const isReached = visit && visit <= steps[this.#step].visits;
        if (symbol !== '.' && symbol !== ' ' && (symbol !== '#' || isReached)) {
          ctx.fillStyle = isReached ? reached : unreached;
          ctx.fillText(symbol, left + (x + 0.5) * cell, top + (y + 0.55) * cell);
        }
      }
    }
  }

  #cellAt({ offsetX, offsetY }) {
    const { left, top, cell } = this.#viewport;
    const x = Math.floor((offsetX * devicePixelRatio - left) / cell);
    const y = Math.floor((offsetY * devicePixelRatio - top) / cell);
    return x >= 0 && y >= 0 && x < this.#map.width && y < this.#map.height ? y * this.#map.width + x : -1;
  }

  /** Dragging pans a zoomed map. Any other movement points at a cell. */
  #onPointerMove(event) {
    const moved = event.buttons && this.#drag && [event.offsetX - this.#drag.x, event.offsetY - this.#drag.y];
    if (moved && Math.hypot(...moved) > MIN_DRAG_PIXELS) {
      const { cell } = this.#viewport;
      const room = [[this.#canvas.width, this.#map.width], [this.#canvas.height, this.#map.height]];
      const within = (at, axis) => clamp(at, room[axis][0] / cell / 2, room[axis][1] - room[axis][0] / cell / 2);
      this.#zoomCentre = this.#drag.centre.map((at, axis) => within(within(at, axis) - moved[axis] * devicePixelRatio / cell, axis));
      this.#draw();
    } else {
      this.#point(this.#cellAt(event));
    }
  }

  #onArrowKey(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { width, height } = this.#map;
    const [dx, dy] = this.#pointed < 0 ? [0, 0] : ARROWS[event.key];
    const [x, y] = this.#centreOf(this.#focusedCell()).map(Math.floor);
    const cell = clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1);
    this.#zoomCentre &&= this.#centreOf(cell);
    this.#point(cell);
  }

  #point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.#draw();
    this.#notifyPointed();
  }

  #notifyPointed() {
    this.#onPoint(this.#pointed, this.#pointed >= 0 && this.#onCanvas(this.#pointed)[0] > this.#canvas.width / 2);
  }
}
