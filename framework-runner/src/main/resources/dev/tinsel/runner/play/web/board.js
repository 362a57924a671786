// Draws a game's picture on a canvas: the whole map if that is legible, else the player's surroundings and a minimap.

import { findCell, MARKERS, paintCell, roleIndexAt } from './cells.js';
import { colour, fitToScreen } from './dom.js';

const LEGIBLE_CELL_SIZE = 13;
const ZOOMED_CELL_SIZE = 20;
const MAX_CELL_SIZE = 44;

export class Board {
  #canvas;
  #onDrawn;
  #picture = null;
  #ringedCell = -1;
  #drawScheduled = false;
  #showsWholeMap = false;
  #userChoseZoom = false;
  #pointed = -1;
  #viewport = { left: 0, top: 0, cell: 1 };
  #sprites = new Map();
  #colours = new Map();

  /** @param onDrawn called after each drawing, with true if the whole map is shown */
  constructor(canvas, onDrawn) {
    this.#canvas = canvas;
    this.#onDrawn = onDrawn;
    new ResizeObserver(() => this.#draw()).observe(canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#colours.clear();
      this.#sprites.clear();
      this.#draw();
    });
    canvas.addEventListener('pointermove', event => this.#point(event));
    canvas.addEventListener('pointerdown', event => this.#point(event));
  }

  reset() {
    this.#sprites.clear();
    this.#pointed = -1;
    this.#userChoseZoom = false;
  }

  /** Draws a picture at the screen's next refresh, unless a newer one comes first. `ringedCell` may be -1. */
  show(picture, ringedCell) {
    this.#picture = picture;
    this.#ringedCell = ringedCell;
    if (this.#drawScheduled) return;
    this.#drawScheduled = true;
    requestAnimationFrame(() => {
      this.#drawScheduled = false;
      this.#draw();
    });
  }

  /** Switches between the whole map and a zoomed view. */
  toggleZoom() {
    this.#showsWholeMap = !this.#showsWholeMap;
    this.#userChoseZoom = true;
    this.#draw();
  }

  #draw() {
    if (!this.#picture || !this.#canvas.clientWidth) return;
    const player = this.#ringedCell >= 0 ? this.#ringedCell : findCell(this.#picture, 'PLAYER');
    this.#layOut(player);
    const ctx = this.#canvas.getContext('2d');
    ctx.fillStyle = this.#colour('margin');
    ctx.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#drawCells(ctx);
    this.#drawLink(ctx, this.#viewport, this.#pointed);
    this.#drawLink(ctx, this.#viewport, player);
    this.#ring(ctx, this.#viewport, this.#ringedCell, 'trail', 0.6);
    if (this.#viewport.cell < ZOOMED_CELL_SIZE * devicePixelRatio) this.#ring(ctx, this.#viewport, player, 'player');
    if (!this.#showsWholeMap) this.#drawMinimap(ctx, player);
    this.#onDrawn(this.#showsWholeMap);
  }

  /** Sets the viewport: a cell's size and the map's offset, in pixels. Only the style sheet sizes the canvas. */
  #layOut(player) {
    const { width, height } = this.#picture;
    const ratio = devicePixelRatio;
    fitToScreen(this.#canvas);
    const { width: canvasWidth, height: canvasHeight } = this.#canvas;
    const fitting = Math.min(canvasWidth / width, canvasHeight / height, MAX_CELL_SIZE * ratio);
    if (!this.#userChoseZoom) this.#showsWholeMap = fitting >= LEGIBLE_CELL_SIZE * ratio;
    const cell = this.#showsWholeMap ? (fitting < 3 ? fitting : Math.floor(fitting)) : Math.floor(Math.max(ZOOMED_CELL_SIZE * ratio, fitting));
    const origin = (cells, room, at, old) => {
      if (cells * cell <= room) return Math.round((room - cells * cell) / 2);
      return Math.round(Math.min(0, Math.max(room - cells * cell, player < 0 ? old : room / 2 - (at + 0.5) * cell)));
    };
    this.#viewport = {
      cell,
      left: origin(width, canvasWidth, player % width, this.#viewport.left),
      top: origin(height, canvasHeight, Math.floor(player / width), this.#viewport.top),
    };
  }

  #drawCells(ctx) {
    const { width, height, glyphs, roleNames } = this.#picture;
    const { left, top, cell } = this.#viewport;
    if (cell < 3) {
      ctx.drawImage(this.#thumbnail(), left, top, width * cell, height * cell);
      return;
    }
    const lastColumn = Math.min(width, (this.#canvas.width - left) / cell);
    const lastRow = Math.min(height, (this.#canvas.height - top) / cell);
    for (let y = Math.max(0, Math.floor(-top / cell)); y < lastRow; y++) {
      for (let x = Math.max(0, Math.floor(-left / cell)); x < lastColumn; x++) {
        const role = roleNames[roleIndexAt(this.#picture, y * width + x)];
        const glyph = glyphs[y * width + x];
        if (role === 'WALL' || (role === 'FLOOR' && glyph === '.')) {
          ctx.fillStyle = this.#colour(role === 'WALL' ? 'wall' : 'floor');
          ctx.fillRect(left + x * cell, top + y * cell, cell, cell);
        } else if (role !== 'MARGIN' || glyph !== ' ') {
          ctx.drawImage(this.#sprite(role, glyph, cell), left + x * cell, top + y * cell);
        }
      }
    }
  }

  /** The minimap goes in the corner furthest from the player. */
  #drawMinimap(ctx, player) {
    const { width, height } = this.#picture;
    const canvas = this.#canvas;
    const viewport = this.#viewport;
    if (width * viewport.cell <= canvas.width && height * viewport.cell <= canvas.height) return;
    const cell = Math.min(canvas.width * 0.3 / width, canvas.height * 0.45 / height, 2 * devicePixelRatio);
    const gap = 10 * devicePixelRatio;
    const [x, y] = this.#centre(viewport, Math.max(0, player));
    const map = {
      cell,
      left: x > canvas.width * 0.6 ? gap : canvas.width - width * cell - gap,
      top: y > canvas.height * 0.6 ? gap : canvas.height - height * cell - gap,
    };
    ctx.fillStyle = this.#colour('card');
    ctx.fillRect(map.left - gap / 2, map.top - gap / 2, width * cell + gap, height * cell + gap);
    ctx.drawImage(this.#thumbnail(), map.left, map.top, width * cell, height * cell);
    const scale = cell / viewport.cell;
    ctx.strokeStyle = this.#colour('text');
    ctx.lineWidth = devicePixelRatio;
    ctx.strokeRect(
      map.left - Math.min(0, viewport.left) * scale, map.top - Math.min(0, viewport.top) * scale,
      Math.min(width * cell, canvas.width * scale), Math.min(height * cell, canvas.height * scale));
    this.#ring(ctx, map, findCell(this.#picture, 'GOAL'), 'goal');
    this.#ring(ctx, map, player, 'player');
    this.#drawLink(ctx, map, this.#pointed);
    this.#drawLink(ctx, map, player);
  }

  /** Returns the picture with a pixel for each cell. */
  #thumbnail() {
    const { width, height, roles, roleNames } = this.#picture;
    const image = new OffscreenCanvas(width, height);
    const ctx = image.getContext('2d', { willReadFrequently: true });
    const colours = roleNames.map(role => {
      ctx.fillStyle = this.#colour(MARKERS[role]?.colour ?? role.toLowerCase()) || this.#colour('margin');
      ctx.fillRect(0, 0, 1, 1);
      return new Uint32Array(ctx.getImageData(0, 0, 1, 1).data.buffer)[0];
    });
    const pixels = Uint32Array.from({ length: roles.length }, (_, at) => colours[roleIndexAt(this.#picture, at)]);
    ctx.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    return image;
  }

  /** If a portal is at the cell `from`, draws a dashed line to its far end. `links` holds pairs of cells. */
  #drawLink(ctx, viewport, from) {
    const links = this.#picture.links;
    const at = links.findIndex((cell, index) => index % 2 === 0 && cell === from);
    if (at < 0) return;
    ctx.strokeStyle = this.#colour('text');
    ctx.lineWidth = 2 * devicePixelRatio;
    ctx.setLineDash([5 * devicePixelRatio, 4 * devicePixelRatio]);
    ctx.beginPath();
    ctx.moveTo(...this.#centre(viewport, from));
    ctx.lineTo(...this.#centre(viewport, links[at + 1]));
    ctx.stroke();
    ctx.setLineDash([]);
    this.#ring(ctx, viewport, links[at + 1], 'text');
  }

  #ring(ctx, viewport, cell, ink, radius = 1.8) {
    if (cell < 0) return;
    ctx.strokeStyle = this.#colour(ink);
    ctx.lineWidth = (radius < 1 ? 3 : 2) * devicePixelRatio;
    ctx.beginPath();
    ctx.arc(...this.#centre(viewport, cell), Math.max(radius * viewport.cell, 4 * devicePixelRatio), 0, 2 * Math.PI);
    ctx.stroke();
  }

  #centre({ left, top, cell }, index) {
    const width = this.#picture.width;
    return [left + (index % width + 0.5) * cell, top + (Math.floor(index / width) + 0.5) * cell];
  }

  #point(event) {
    if (!this.#picture) return;
    const { left, top, cell } = this.#viewport;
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
