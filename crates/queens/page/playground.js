/* global MOST_STEPS, Search, inSlices, beatsOf, momentAt, neighbour, completion, toAddress, fromAddress */
/* global withSquare, wordsOf, isByHand, showSetUp, show */
/* exported Playground */
"use strict";

/** The page's state, and all that can change it. */
class Playground {
  /** @param {State} usual What the page shows when its address says nothing. */
  constructor(usual) {
    this.usual = usual;
    this.state = usual;
    this.search = new Search(usual.puzzle, 0);
    /** @type {string | null} Shown in place of the step's sentence, until the next action. */
    this.notice = null;
    /** @type {Queen[]} A completion of the position that was set by hand. */
    this.suggested = [];
    this.isPlaying = false;
    this.stopSearching = () => {};
    this.stopCompleting = () => {};
    this.addressTimer = 0;
  }

  /** Takes the state from the address. */
  restore() {
    clearTimeout(this.addressTimer);
    this.addressTimer = 0;
    const stored = fromAddress(location.hash, this.usual);
    this.adopt(stored ?? this.usual);
    if (stored === null) this.tell(wordsOf(this.state).labels.badAddress);
  }

  /** @param {State} state */
  adopt(state) {
    const isSameSearch = JSON.stringify(state.puzzle) === JSON.stringify(this.search.puzzle) && state.limit === this.search.limit;
    this.calmDown();
    this.state = state;
    showSetUp(state);
    if (isSameSearch && this.search.ending !== "running") {
      show(this);
      return;
    }
    this.stopSearching();
    this.search = new Search(state.puzzle, state.limit);
    // Drawing costs more than a slice of the search, so it is done only a few times a second.
    let nextDrawing = 0;
    this.stopSearching = inSlices(this.search.run(), ({ done }) => {
      if (!done && performance.now() < nextDrawing) return;
      show(this);
      nextDrawing = performance.now() + 250;
    });
  }

  calmDown() {
    this.stopCompleting();
    this.isPlaying = false;
    this.notice = null;
    this.suggested = [];
  }

  /** @param {Partial<State>} changes Back undoes them. */
  change(changes) {
    history.replaceState(null, "", toAddress(this.state));
    this.adopt({ ...this.state, ...(changes.puzzle && { step: 0, beat: 0 }), ...changes });
    history.pushState(null, "", toAddress(this.state));
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    show(this);
  }

  /** @returns {{step: number, beat: number}} The state's own, or the last that the search has found. */
  reached() {
    const step = Math.min(this.state.step, this.search.length);
    const beat = this.state.step > step ? Infinity : this.state.beat;
    return { step, beat: Math.min(beat, beatsOf(this.search, step).length - 1) };
  }

  /** @returns {Moment} */
  moment() {
    const { step, beat } = this.reached();
    return momentAt(this.search, step, beat);
  }

  /** @type {(at: {step: number, beat: number}, keepPlaying?: boolean) => void} */
  go(at, keepPlaying = false) {
    if (isByHand(this.state)) this.change({ tool: "block" });
    this.calmDown();
    this.isPlaying = keepPlaying;
    this.state = { ...this.state, ...at };
    show(this);
    // Browsers refuse more than a few changes of address a second.
    this.addressTimer ||= setTimeout(() => {
      this.addressTimer = 0;
      history.replaceState(null, "", toAddress(this.state));
    }, 350);
  }

  /** @type {(direction: 1 | -1, moments?: number, keepPlaying?: boolean) => void} */
  move(direction, moments = 1, keepPlaying = false) {
    let at = this.reached();
    for (let left = moments; left > 0; left--) at = neighbour(this.search, at, direction) ?? at;
    this.go(at, keepPlaying && (neighbour(this.search, at, 1) !== null || this.search.ending === "running"));
  }

  goToEnd() {
    this.go({ step: this.search.limit + 1, beat: 0 });
  }

  goToNextSolution() {
    const step = this.search.solutionSteps[this.search.solutionsBy(this.reached().step)];
    if (step === undefined) this.goToEnd();
    else this.go({ step, beat: 0 });
  }

  playOrPause() {
    const at = this.reached();
    const startsAgain = !this.isPlaying && neighbour(this.search, at, 1) === null;
    this.go(startsAgain ? { step: 0, beat: 0 } : at, !this.isPlaying);
  }

  searchFurther() {
    this.change({ ...this.reached(), limit: Math.min(Math.max(1000, 10 * this.state.limit), MOST_STEPS) });
  }

  /** @type {(row: number, column: number) => void} */
  click(row, column) {
    const { puzzle, hand, tool } = this.state;
    const words = wordsOf(this.state);
    const symbol = puzzle.rows[row][column];
    const others = hand.filter((queen) => queen.row !== row || queen.column !== column);
    if (isByHand(this.state)) {
      if (symbol !== ".") this.tell(symbol === "#" ? words.labels.handBlocked : words.labels.handFixed);
      else this.change({ hand: others.length < hand.length ? others : [...hand, { row, column, isWhite: tool === "white" }] });
      return;
    }
    const mark = tool === "fix" ? "Q" : "#";
    if (mark === "Q" && puzzle.pairs) this.tell(words.labels.fixedWithPairs);
    else if (mark === "Q" && symbol !== "Q" && puzzle.rows[row].includes("Q")) this.tell(words.twoFixed(row + 1));
    else this.change({ puzzle: { ...puzzle, rows: withSquare(puzzle.rows, row, column, symbol === mark ? "." : mark) }, hand: others });
  }

  /** @param {Puzzle} puzzle It is refused if it has both fixed queens and two colours. */
  replacePuzzle(puzzle) {
    if (puzzle.pairs && puzzle.rows.join("").includes("Q")) {
      showSetUp(this.state);
      this.tell(wordsOf(this.state).labels.fixedWithPairs);
      return;
    }
    const [unusable, instead] = puzzle.pairs ? ["fix", "block"] : ["white", "black"];
    this.change({ puzzle, hand: [], tool: this.state.tool === unusable ? instead : this.state.tool });
  }

  askForCompletion() {
    const { labels } = wordsOf(this.state);
    this.calmDown();
    this.stopCompleting = inSlices(completion(this.state.puzzle, this.state.hand), (progress) => {
      if (progress.done) {
        this.suggested = progress.value ?? [];
        this.tell(progress.value === null ? labels.cannotComplete : labels.canComplete);
      } else {
        this.tell(labels.completing);
      }
    });
  }
}
