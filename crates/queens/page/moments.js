/* exported beatsOf, momentAt, neighbour */
"use strict";

/**
 * A step of the search may be followed by calls and returns. Each of those is a beat of that step.
 * @typedef {Kind | "start" | "call" | "toWhite" | "returnSolved" | "noColumnLeft" | "over"} Beat
 */

/**
 * @typedef {object} Call One that has not returned.
 * @property {boolean} isWhite
 * @property {number} row From 0; n is past the last row.
 * @property {number | null} column Null until its loop has begun.
 */

/**
 * @typedef {object} Moment All that is shown at one beat.
 * @property {Beat} beat
 * @property {number} number Its step's. The start is 0.
 * @property {Queen} square The one that the step is about.
 * @property {number} attacker
 * @property {Placed[]} path The tree's nodes for the queens on the board.
 * @property {Queen[]} queens
 * @property {Call[]} calls The first first.
 * @property {number} solutions
 * @property {boolean} isCut Whether the search was cut here.
 */

/** @type {(search: Search, number: number) => Beat[]} */
function beatsOf(search, number) {
  if (number === 0) return ["start", "call"];
  const { kind, depth, column } = search.step(number);
  /** @type {Beat[]} */
  const beats = [kind];
  if (kind === "place") {
    beats.push("call");
    if (search.puzzle.pairs && depth === search.size - 1) beats.push("toWhite");
  } else if (kind === "solution") {
    beats.push("returnSolved");
  } else if (column === search.size - 1) {
    beats.push("noColumnLeft");
  }
  if (number === search.length && search.ending === "over") beats.push("over");
  return beats;
}

/**
 * The step and beat that come next, or with -1 before. Null at either end.
 * @type {(search: Search, at: {step: number, beat: number}, direction: 1 | -1) => {step: number, beat: number} | null}
 */
function neighbour(search, { step, beat }, direction) {
  if (beatsOf(search, step)[beat + direction] !== undefined) return { step, beat: beat + direction };
  const other = step + direction;
  if (other < 0 || other > search.length) return null;
  return { step: other, beat: direction > 0 ? 0 : beatsOf(search, other).length - 1 };
}

/** @type {(search: Search, number: number, beatIndex: number) => Moment} */
function momentAt(search, number, beatIndex) {
  const beats = beatsOf(search, number);
  const beat = beats[beatIndex];
  const { depth, column, attacker } = search.step(number);
  /** @type {(depth: number, column: number) => Queen} */
  const queenAt = (depth, column) => ({ row: depth % Math.max(1, search.size), column, isWhite: search.size > 0 && depth >= search.size });
  const path = search.pathTo(search.nodes[search.deepest[number]]);
  const queens = path.map((node) => queenAt(node.depth, node.column));
  const square = queenAt(depth, column);
  const isCut = search.ending === "cut" && number === search.length && beatIndex === beats.length - 1;
  return { beat, number, square, attacker, path, queens, calls: callsAt(search, beat, queens, square), solutions: search.solutionsBy(number), isCut };
}

/** @type {(search: Search, beat: Beat, queens: Queen[], square: Queen) => Call[]} */
function callsAt({ size, puzzle }, beat, queens, square) {
  if (beat === "start" || beat === "over") return [];
  /** @type {Call[]} Each queen on the board belongs to a call that is under way. */
  const calls = [...queens];
  const last = queens.at(-1);
  if (beat === "call" || beat === "solution" || beat === "returnSolved") {
    calls.push({ isWhite: last?.isWhite ?? false, row: last === undefined ? 0 : last.row + 1, column: null });
  } else if (beat === "toWhite") {
    calls.push({ isWhite: true, row: 0, column: null });
  } else if (beat !== "place") {
    calls.push(square);
  }
  // Between the colours stands the call that found the black rows full.
  if (puzzle.pairs && calls[size]?.isWhite) calls.splice(size, 0, { isWhite: false, row: size, column: null });
  return calls;
}
