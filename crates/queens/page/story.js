/* global attack, fixedQueens, clashesOf */
/* exported sentenceAt, sentenceForHand */
"use strict";

/** @type {(puzzle: Puzzle, isWhite: boolean) => Colour} */
function colourOf(puzzle, isWhite) {
  if (!puzzle.pairs) return "plain";
  return isWhite ? "white" : "black";
}

/** @type {(search: Search, moment: Moment, words: Words) => string} */
function sentenceAt(search, moment, words) {
  const told = sentenceOfBeat(search, moment, words);
  return moment.isCut ? words.cut(told, search.length) : told;
}

/** @type {(search: Search, moment: Moment, words: Words) => string} */
function sentenceOfBeat({ puzzle, size }, { beat, square, attacker, calls, solutions }, words) {
  const fixed = fixedQueens(puzzle);
  /** @type {Facts} */
  const facts = { row: square.row + 1, column: square.column + 1, attacker: attacker + 1, colour: colourOf(puzzle, square.isWhite), solutions };
  if (beat === "start") {
    if (size === 0) return words.labels.startEmpty;
    if (puzzle.pairs) return words.labels.startPairs;
    return fixed.length > 0 ? words.labels.startFixed : words.labels.start;
  }
  if (beat === "call") {
    const { row } = calls[calls.length - 1];
    return row === size ? words.callPastTheEnd(row + 1) : words.beats.call({ ...facts, row: row + 1 });
  }
  if (beat === "place") {
    const unmet = fixed.find((queen) => queen.row > square.row && attack(queen, square.row, square.column) !== null);
    if (unmet !== undefined) return words.placeUnderFixed({ ...facts, attacker: unmet.row + 1 });
    if (puzzle.rows[square.row][square.column] === "Q") return words.meetFixed(facts);
  }
  return words.beats[beat](facts);
}

/** @type {(puzzle: Puzzle, hand: Queen[], words: Words) => string} */
function sentenceForHand(puzzle, hand, words) {
  const queens = [...fixedQueens(puzzle), ...hand];
  const [clash] = clashesOf(queens);
  if (clash !== undefined) {
    const [first, second] = clash.map((queen) => ({ row: queen.row + 1, column: queen.column + 1 }));
    return words.clash(first, second, attack(clash[0], clash[1].row, clash[1].column) ?? "row");
  }
  const missing = puzzle.rows.length * (puzzle.pairs ? 2 : 1) - queens.length;
  if (missing === 0) return words.labels.handSolved;
  return hand.length === 0 ? words.labels.handStart : words.handMissing(missing);
}
