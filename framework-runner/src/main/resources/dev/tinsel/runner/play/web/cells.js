// The roles of a picture's cells, and how each role is painted.

const ARROWS = { '>': 0, v: 1, '<': 2, '^': 3 };

// Every role differs in shape or glyph as well as in colour.
export const MARKERS = {
  PLAYER: { colour: 'player', shape: 'circle' },
  GOAL: { colour: 'goal', shape: 'square' },
  INNER_PORTAL: { colour: 'inner', shape: 'circle' },
  OUTER_PORTAL: { colour: 'outer', shape: 'diamond' },
  SHUT: { colour: 'shut', shape: 'cross' },
};

// A picture's `roles` has a character for each cell, whose code is an index of `roleNames`.
export const roleIndexAt = ({ roles }, cell) => roles.charCodeAt(cell);
/** Returns the first cell that has a role, or -1. */
export const findCell = ({ roles, roleNames }, role) => roles.indexOf(String.fromCharCode(roleNames.indexOf(role)));

export function paintCell(ctx, role, glyph, size, colour) {
  const marker = MARKERS[role];
  const hazard = role === 'HAZARD' && (/\d/.test(glyph) ? 'crowd' : 'hazard');
  ctx.fillStyle = colour(hazard || { WALL: 'wall', MARGIN: 'margin' }[role] || 'floor');
  ctx.fillRect(0, 0, size, size);
  ctx.translate(size / 2, size / 2);
  const half = size / 2;
  const ink = colour(hazard ? `${hazard}-ink` : marker ? 'marker-ink' : 'text');
  const path = (...points) => points.forEach(([x, y]) => ctx.lineTo(x * half, y * half));
  Object.assign(ctx, { lineWidth: Math.max(1.2, size / 8), lineCap: 'round', lineJoin: 'round' });
  ctx.beginPath();
  if (role === 'WALL') return;
  if (role === 'TRAIL') {
    ctx.fillStyle = colour('trail');
    ctx.arc(0, 0, Math.max(1.2, size / 6), 0, 2 * Math.PI);
    ctx.fill();
  } else if (role === 'STANDING') {
    ctx.strokeStyle = colour('trail');
    ctx.arc(0, 0, half - ctx.lineWidth, 0, 2 * Math.PI);
    ctx.stroke();
  } else if (marker?.shape === 'cross') {
    ctx.strokeStyle = colour(marker.colour);
    path([-0.8, -0.8], [0.8, 0.8], [0.8, -0.8], [-0.8, 0.8], [-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]);
    ctx.stroke();
  } else if (hazard && glyph in ARROWS) {
    ctx.strokeStyle = ink;
    ctx.rotate(ARROWS[glyph] * Math.PI / 2);
    path([-0.22, -0.45], [0.28, 0], [-0.22, 0.45]);
    ctx.stroke();
  } else {
    if (marker) {
      ctx.fillStyle = colour(marker.colour);
      if (marker.shape === 'circle') ctx.arc(0, 0, half, 0, 2 * Math.PI);
      if (marker.shape === 'square') ctx.rect(-half, -half, size, size);
      if (marker.shape === 'diamond') path([0, -1.15], [1.15, 0], [0, 1.15], [-1.15, 0]);
      ctx.fill();
    }
    const font = `bold ${Math.round(size * (size < 14 ? 0.95 : 0.78))}px ui-monospace, "DejaVu Sans Mono", monospace`;
    Object.assign(ctx, { font, fillStyle: ink, textAlign: 'center', textBaseline: 'middle' });
    ctx.fillText(glyph, 0, size * 0.06);
  }
}
