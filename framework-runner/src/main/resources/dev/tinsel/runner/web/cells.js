// The look of one cell.

const ARROWS = { '>': 0, v: 1, '<': 2, '^': 3 };

// Every role differs in shape or glyph as well as in colour.
export const MARKERS = {
  PLAYER: { colour: 'player', shape: 'circle' },
  GOAL: { colour: 'goal', shape: 'square' },
  INNER_PORTAL: { colour: 'inner', shape: 'circle' },
  OUTER_PORTAL: { colour: 'outer', shape: 'diamond' },
  SHUT: { colour: 'shut', shape: 'cross' },
};

export function paintCell(pen, role, glyph, size, colour) {
  const marker = MARKERS[role];
  const hazard = role === 'HAZARD' && (/\d/.test(glyph) ? 'crowd' : 'hazard');
  pen.fillStyle = colour(hazard || { WALL: 'wall', MARGIN: 'margin' }[role] || 'floor');
  pen.fillRect(0, 0, size, size);
  pen.translate(size / 2, size / 2);
  const half = size / 2;
  const ink = colour(hazard ? `${hazard}-ink` : marker ? 'marker-ink' : 'text');
  const path = (...points) => points.forEach(([x, y]) => pen.lineTo(x * half, y * half));
  Object.assign(pen, { lineWidth: Math.max(1.2, size / 8), lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  if (role === 'WALL') return;
  if (role === 'TRAIL') {
    pen.fillStyle = colour('trail');
    pen.arc(0, 0, Math.max(1.2, size / 6), 0, 2 * Math.PI);
    pen.fill();
  } else if (role === 'STANDING') {
    pen.strokeStyle = colour('trail');
    pen.arc(0, 0, half - pen.lineWidth, 0, 2 * Math.PI);
    pen.stroke();
  } else if (marker?.shape === 'cross') {
    pen.strokeStyle = colour(marker.colour);
    path([-0.8, -0.8], [0.8, 0.8], [0.8, -0.8], [-0.8, 0.8], [-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]);
    pen.stroke();
  } else if (hazard && glyph in ARROWS) {
    pen.strokeStyle = ink;
    pen.rotate(ARROWS[glyph] * Math.PI / 2);
    path([-0.22, -0.45], [0.28, 0], [-0.22, 0.45]);
    pen.stroke();
  } else {
    if (marker) {
      pen.fillStyle = colour(marker.colour);
      if (marker.shape === 'circle') pen.arc(0, 0, half, 0, 2 * Math.PI);
      if (marker.shape === 'square') pen.rect(-half, -half, size, size);
      if (marker.shape === 'diamond') path([0, -1.15], [1.15, 0], [0, 1.15], [-1.15, 0]);
      pen.fill();
    }
    const font = `bold ${Math.round(size * (size < 14 ? 0.95 : 0.78))}px ui-monospace, "DejaVu Sans Mono", monospace`;
    Object.assign(pen, { font, fillStyle: ink, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(glyph, 0, size * 0.06);
  }
}
