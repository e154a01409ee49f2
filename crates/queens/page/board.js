/* exported shape, drawBoard */
"use strict";

/** @type {(name: string, attributes: Record<string, string | number>, text?: string) => SVGElement} */
function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/**
 * The shapes of the board. A square is ten units wide, and the coordinates stand left of and above it.
 * @type {(search: Search, moment: Moment) => SVGElement[]}
 */
function drawBoard({ size, trace }, { kind, depth, column, attacker, path }) {
  const row = depth % size;
  const own = depth < size ? path.slice(0, size) : path.slice(size);
  /** @type {(row: number, column: number, look: string, inset?: number) => SVGElement} */
  const box = (row, column, look, inset = 0) =>
    shape("rect", { x: 10 * column + inset, y: 10 * row + inset, width: 10 - 2 * inset, height: 10 - 2 * inset, class: look });
  /** @type {(row: number, column: number, look: string) => SVGElement} */
  const crown = (row, column, look) => shape("use", { href: "#crown", x: 10 * column, y: 10 * row, class: look });
  /** @type {(row: number, column: number) => boolean} */
  const isAttacked = (row, column) =>
    !own.some((queen, own) => own === row && queen.column === column) &&
    own.some((queen, own) => own === row || [0, Math.abs(own - row)].includes(Math.abs(queen.column - column)));

  const shapes = trace.rows.flatMap((symbols, row) => [
    shape("text", { x: -3, y: 10 * row + 5, class: "coordinate" }, String(row + 1)),
    shape("text", { x: 10 * row + 5, y: -3, class: "coordinate" }, String(row + 1)),
    ...[...symbols].flatMap((symbol, column) => {
      if (symbol === "#") {
        const sign = shape("text", { x: 10 * column + 5, y: 10 * row + 5, class: "blocked-sign" }, "#");
        return [box(row, column, "blocked"), sign];
      }
      return [
        box(row, column, (row + column) % 2 === 0 ? "light" : "dark"),
        ...(isAttacked(row, column) ? [box(row, column, "attacked")] : []),
        ...(symbol === "Q" ? [box(row, column, "fixed", 1)] : []),
      ];
    }),
  ]);
  shapes.push(...path.map((queen) => crown(queen.depth % size, queen.column, queen.depth < size ? "black" : "white")));

  const [x, y] = [10 * column + 5, 10 * row + 5];
  if (kind === "p" || kind === "r") shapes.push(box(row, column, "current", 0.45));
  if (kind === "r") shapes.push(crown(row, column, "ghost"));
  if (kind === "s") shapes.push(shape("rect", { width: 10 * size, height: 10 * size, class: "current" }));
  if (kind === "c" || kind === "d" || kind === "t") {
    const [cx, cy] = kind === "t" ? [x, y] : [10 * own[attacker].column + 5, 10 * attacker + 5];
    shapes.push(shape("path", { d: `M${cx} ${cy}L${x} ${y}`, class: "ray" }));
    shapes.push(shape("circle", { cx, cy, r: 4.5, class: "alarm attacker" }));
  }
  if (/[bftcd]/.test(kind)) shapes.push(shape("path", { d: `M${x - 3} ${y - 3}l6 6m0-6l-6 6`, class: "alarm" }));
  return shapes;
}
