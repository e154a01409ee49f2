/* global shape */
/* exported drawTree */
"use strict";

/**
 * The shapes of the tree so far, in a box of this many pixels. Each branch has a slot of its own, and
 * the view slides along to keep the newest in sight. Their ancestors wait at its left edge.
 * @type {(search: Search, moment: Moment, width: number, height: number) => SVGElement[]}
 */
function drawTree(search, { step, path, newest }, width, height) {
  const levels = search.size * (search.trace.pairs ? 2 : 1);
  const level = height / (levels + 2);
  const radius = Math.max(2, Math.min(0.42 * level, width / 30));
  const slot = 2.5 * radius;
  const firstSlot = Math.max(0, newest.slot + 2 - Math.floor(width / slot));
  /** @type {(node: Placed) => [number, number]} */
  const centre = (node) => [slot * (Math.max(node.slot - firstSlot, -1) + (firstSlot > 0 ? 1.5 : 0.5)), level * (node.depth + 1.5)];

  let first = newest.index;
  while (first > 1 && search.nodes[first - 1].slot >= firstSlot) first--;
  const shown = [search.nodes[0], ...search.pathTo(search.nodes[first]), ...search.nodes.slice(first + 1, newest.index + 1)];
  /** @type {SVGElement[][]} */
  const [edges, nodes] = [[], []];
  for (const node of shown) {
    const [x, y] = centre(node);
    const look = node.parent === null || path[node.depth] === node ? " on-path" : "";
    /** @type {(text: string, y: number, look: string) => SVGElement} */
    const label = (text, y, look) => shape("text", { x, y, class: look, "font-size": 1.4 * radius }, text);
    nodes.push(shape("circle", { cx: x, cy: y, r: node.parent === null ? radius / 2 : radius, class: `node${look}` }));
    if (node.parent !== null) {
      const [fromX, fromY] = centre(node.parent);
      edges.push(shape("path", { d: `M${fromX} ${fromY}V${fromY + level / 2}H${x}V${y}`, class: `edge${look}` }));
      nodes.push(label(String(node.column + 1), y, ""));
    }
    if (node.solvedAt <= step) {
      nodes.push(label("★", y + 1.9 * radius, "solution"));
    } else if (node.removedAt <= step && search.nodes[node.index + 1]?.parent !== node) {
      nodes.push(label("×", y + 1.7 * radius, "dead-end"));
    }
  }
  /** @type {(edge: SVGElement) => number} */
  const layer = (edge) => Number(edge.classList.contains("on-path"));
  return [...edges.sort((a, b) => layer(a) - layer(b)), ...nodes];
}
