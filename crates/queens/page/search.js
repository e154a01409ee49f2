/* exported Search */
"use strict";

/**
 * @typedef {object} Trace What `queens trace` writes into the page.
 * @property {string[]} rows The board, in `.`, `#` and `Q`.
 * @property {boolean} pairs
 * @property {boolean} isCut
 * @property {string} steps Four characters each, as `src/trace/page.rs` sets out.
 */

/**
 * @typedef {object} Placed A queen that was placed: a node of the search tree.
 * @property {number} index Nodes are numbered as they are placed. The root, the empty board, is 0.
 * @property {Placed | null} parent
 * @property {number} depth Her row from 0, plus n if she is white; -1 for the root.
 * @property {number} column
 * @property {number} slot How many branches had ended before hers: her place from the left.
 * @property {number} removedAt The step that takes her back.
 * @property {number} solvedAt The step that reports her as completing a solution.
 */

/**
 * @typedef {object} Moment The search just after one step.
 * @property {number} step From 1; 0 is before the first.
 * @property {string} kind The step's letter; empty before the first.
 * @property {number} depth
 * @property {number} column
 * @property {number} attacker The row from 0 of the queen in the way.
 * @property {Placed[]} path The queens on the board, the first first.
 * @property {Placed} newest The last queen placed so far, who may be gone.
 * @property {number} solutions
 */

/** The whole search, indexed so that any moment takes only as long as the board is deep. */
class Search {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.size = trace.rows.length;
    this.length = trace.steps.length / 4;
    /** @type {Placed} */
    let top = { index: 0, parent: null, depth: -1, column: 0, slot: 0, removedAt: Infinity, solvedAt: Infinity };
    this.nodes = [top];
    /** @type {number[]} */
    this.solutionSteps = [];
    // By step: the deepest queen on the board, and the last one placed.
    this.tops = new Int32Array(this.length + 1);
    this.newests = new Int32Array(this.length + 1);
    for (let step = 1; step <= this.length; step++) {
      const kind = trace.steps[4 * step - 4];
      if (kind === "p") {
        const last = this.nodes[this.nodes.length - 1];
        top = {
          index: this.nodes.length,
          parent: top,
          depth: top.depth + 1,
          column: this.digit(step, 2),
          slot: last === top ? last.slot : last.slot + 1,
          removedAt: Infinity,
          solvedAt: Infinity,
        };
        this.nodes.push(top);
      } else if (kind === "r") {
        top.removedAt = step;
        top = top.parent ?? top;
      } else if (kind === "s") {
        top.solvedAt = step;
        this.solutionSteps.push(step);
      }
      this.tops[step] = top.index;
      this.newests[step] = this.nodes.length - 1;
    }
  }

  /** @type {(step: number, place: number) => number} */
  digit(step, place) {
    return step === 0 ? 0 : parseInt(this.trace.steps[4 * step - 4 + place], 36);
  }

  /** @type {(step: number) => number} */
  solutionsBy(step) {
    const later = this.solutionSteps.findIndex((found) => found > step);
    return later < 0 ? this.solutionSteps.length : later;
  }

  /** @type {(node: Placed) => Placed[]} */
  pathTo(node) {
    return node.parent === null ? [] : [...this.pathTo(node.parent), node];
  }

  /** @type {(step: number) => Moment} */
  at(step) {
    return {
      step,
      kind: step === 0 ? "" : this.trace.steps[4 * step - 4],
      depth: this.digit(step, 1),
      column: this.digit(step, 2),
      attacker: this.digit(step, 3),
      path: this.pathTo(this.nodes[this.tops[step]]),
      newest: this.nodes[this.newests[step]],
      solutions: this.solutionsBy(step),
    };
  }
}
