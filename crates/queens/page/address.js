/* global LARGEST_SIZE */
/* exported MOST_STEPS, toAddress, fromAddress */
"use strict";

/**
 * @typedef {object} State All that a link, a reload or Back restores.
 * @property {Puzzle} puzzle
 * @property {Queen[]} hand The queens placed by hand.
 * @property {string} tool What a click does: `block`, `fix`, `black` or `white`.
 * @property {string} language `en` or `zh`.
 * @property {string} dialect `cpp` or `python`.
 * @property {number} limit The search is cut after this many steps.
 * @property {number} step
 * @property {number} beat Which of the step's moments is shown, from 0.
 */

/** A phone can still hold this many steps. */
const MOST_STEPS = 5_000_000;

/**
 * As `#board=1111-1011-11Q1-1111&colours=1&step=12.1&hand=b1.2-w3.4&…`. A row of the board has
 * 0 for a blocked square. A queen placed by hand has her colour, row and column.
 * @type {(state: State) => string}
 */
function toAddress({ puzzle, hand, tool, language, dialect, limit, step, beat }) {
  const fields = new URLSearchParams({
    board: puzzle.rows.join("-").replaceAll(".", "1").replaceAll("#", "0"),
    colours: puzzle.pairs ? "2" : "1",
    lang: language,
    step: beat > 0 ? `${step}.${beat}` : String(step),
    limit: String(limit),
    code: dialect,
    click: tool,
  });
  if (hand.length > 0) fields.set("hand", hand.map((queen) => `${queen.isWhite ? "w" : "b"}${queen.row + 1}.${queen.column + 1}`).join("-"));
  return `#${fields}`;
}

/** @type {(address: string, usual: State) => State | null} What it leaves out is as `usual`; null if it is damaged. */
function fromAddress(address, usual) {
  const fields = new URLSearchParams(address.slice(1));
  const given = new URLSearchParams(toAddress(usual).slice(1));
  fields.forEach((value, name) => given.set(name, value));
  /** @type {(name: string) => string} */
  const field = (name) => given.get(name) ?? "";
  const forms = {
    board: /^[01Q-]*$/,
    colours: /^[12]$/,
    lang: /^(en|zh)$/,
    step: /^\d+(\.\d)?$/,
    limit: /^\d+$/,
    code: /^(cpp|python)$/,
    click: /^(block|fix|black|white)$/,
    hand: /^([bw][1-9]\d?\.[1-9]\d?(-|$))*$/,
  };
  if (!Object.entries(forms).every(([name, form]) => form.test(field(name)))) return null;

  const rows = field("board").replaceAll("1", ".").replaceAll("0", "#").split("-").filter(Boolean);
  const pairs = field("colours") === "2";
  const hand = [...field("hand").matchAll(/([bw])(\d+)\.(\d+)/g)].map((found) => ({
    row: Number(found[2]) - 1,
    column: Number(found[3]) - 1,
    isWhite: found[1] === "w",
  }));
  const mostFixedInARow = pairs ? 0 : 1;
  const isSound =
    rows.length <= LARGEST_SIZE &&
    rows.every((symbols) => symbols.length === rows.length && symbols.split("Q").length - 1 <= mostFixedInARow) &&
    hand.every((queen) => rows[queen.row]?.[queen.column] === "." && (pairs || !queen.isWhite)) &&
    new Set(hand.map((queen) => `${queen.row} ${queen.column}`)).size === hand.length &&
    (pairs || field("click") !== "white");
  if (!isSound) return null;
  const [step, beat = 0] = field("step").split(".").map(Number);
  const limit = Math.min(Number(field("limit")), MOST_STEPS);
  return { puzzle: { rows, pairs }, hand, tool: field("click"), language: field("lang"), dialect: field("code"), limit, step, beat };
}
