/* global WORDS, Search, drawBoard, drawTree */
"use strict";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];

/** @type {Record<string, number>} The line that runs at each kind of step. All others reject. */
const LINES = { "": 1, s: 3, p: 8, r: 10 };
const REJECTING_LINE = 7;

/** @type {<T extends Element>(id: string, kind: new () => T) => T} */
function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
const html = (id) => part(id, HTMLElement);

const search = new Search(JSON.parse(html("trace").textContent ?? ""));
const slider = part("slider", HTMLInputElement);
const speed = part("speed", HTMLSelectElement);
const tree = part("tree", SVGSVGElement);
let words = navigator.language.toLowerCase().startsWith("zh") ? WORDS.chinese : WORDS.english;
let step = 0;
/** @type {{frame: number, time: number, owed: number} | null} */
let playing = null;

/** @type {() => string[]} */
function program() {
  const colour = search.trace.pairs ? "side, " : "";
  return [
    `def search(${colour}row):`,
    "  if row > n:",
    search.trace.pairs ? "    count() if side == W else search(W, 1)" : "    record_solution()",
    "    return",
    "  for column in range(1, n + 1):",
    `    if not safe(${colour}row, column):`,
    "      continue",
    `    place(${colour}row, column)`,
    `    search(${colour}row + 1)`,
    `    remove(${colour}row, column)`,
  ].map((line, at) => `${String(at + 1).padStart(2)} ${line}`);
}

/** @type {(moment: Moment) => string[]} The calls that have not returned, the first first. */
function stack({ kind, depth, column, path }) {
  const { size, trace } = search;
  /** @type {(white: boolean, row: number) => string} */
  const call = (white, row) => `search(${trace.pairs ? (white ? "W, " : "B, ") : ""}${row})`;
  if (kind === "" || size === 0) return [call(false, 1)];
  const calls = [...path.slice(0, depth).map((queen) => queen.column), column].flatMap((column, depth) => [
    ...(depth === size ? [call(false, size + 1)] : []),
    `${call(depth >= size, (depth % size) + 1)} column=${column + 1}`,
  ]);
  return kind === "s" ? [...calls, call(true, size + 1)] : calls;
}

/** @type {(id: string, lines: string[], current: number) => void} */
function showList(id, lines, current) {
  const items = lines.map((line, at) => {
    const item = document.createElement("li");
    item.textContent = line;
    if (at + 1 === current) item.setAttribute("aria-current", "step");
    return item;
  });
  html(id).replaceChildren(...items);
}

/** @type {(moment: Moment) => string} */
function sentence({ kind, depth, column, attacker, solutions }) {
  if (kind === "") return search.trace.pairs ? words.labels.startPairs : words.labels.start;
  const colour = search.trace.pairs ? (depth < search.size ? 1 : 2) : 0;
  const told = words.steps[kind]({ row: (depth % search.size) + 1, column: column + 1, attacker: attacker + 1, colour, solutions });
  return step === search.length && !search.trace.isCut ? told + words.over(solutions) : told;
}

/** @type {() => void} */
function draw() {
  const moment = search.at(step);
  const calls = stack(moment);
  html("message").setAttribute("aria-live", playing === null ? "polite" : "off");
  html("message").textContent = sentence(moment);
  html("progress").textContent = words.progress(step, search.length, moment.solutions);
  html("play").textContent = playing === null ? words.labels.play : words.labels.pause;
  for (const id of ["restart", "back"]) html(id).setAttribute("aria-disabled", String(step === 0));
  for (const id of ["forward", "next-solution"]) html(id).setAttribute("aria-disabled", String(step === search.length));
  slider.value = String(step);
  showList("program", program(), LINES[moment.kind] ?? REJECTING_LINE);
  showList("stack", calls, calls.length);
  part("squares", SVGGElement).replaceChildren(...drawBoard(search, moment));
  tree.replaceChildren(...drawTree(search, moment, tree.clientWidth, tree.clientHeight));
}

/** @type {() => void} */
function showWords() {
  const { labels } = words;
  const symbols = search.trace.rows.join("");
  document.documentElement.lang = words.tag;
  document.title = html("title").textContent = words.title(search.size, search.trace.pairs);
  html("language").textContent = words.other;
  html("cut").textContent = words.cut(search.length);
  html("legend").textContent =
    labels.legend + (symbols.includes("#") ? labels.blockedLegend : "") + (symbols.includes("Q") ? labels.fixedLegend : "");
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = labels[element.getAttribute("data-word") ?? ""];
  }
  SPEEDS.forEach((rate, at) => (speed.options[at].text = words.rate(rate)));
  draw();
}

/** @type {(to: number) => void} Stops playing, and shows this step. */
function go(to) {
  if (playing !== null) cancelAnimationFrame(playing.frame);
  playing = null;
  step = Math.max(0, Math.min(search.length, to));
  draw();
}

/** @type {(now: number) => void} */
function advance(now) {
  if (playing === null) return;
  // A hidden tab gets no frames, and should not leap ahead when it is shown again.
  const seconds = Math.max(0, Math.min(0.25, (now - playing.time) / 1000));
  const owed = playing.owed + seconds * SPEEDS[speed.selectedIndex];
  playing = { frame: requestAnimationFrame(advance), time: now, owed: owed % 1 };
  step += Math.floor(owed);
  if (step >= search.length) go(search.length);
  else if (owed >= 1) draw();
}

/** @type {Record<string, () => void>} By the id of the button. */
const ACTIONS = {
  restart: () => go(0),
  back: () => go(step - 1),
  forward: () => go(step + 1),
  "next-solution": () => go(search.solutionSteps[search.solutionsBy(step)] ?? search.length),
  play() {
    if (playing !== null) return go(step);
    if (step === search.length) step = 0;
    playing = { frame: requestAnimationFrame(advance), time: performance.now(), owed: 1 };
    draw();
  },
  language() {
    words = words === WORDS.english ? WORDS.chinese : WORDS.english;
    showWords();
  },
};

/** @type {(by: number) => void} */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": ACTIONS.play,
  arrowleft: ACTIONS.back,
  arrowright: ACTIONS.forward,
  home: ACTIONS.restart,
  end: () => go(search.length),
  n: ACTIONS["next-solution"],
  l: ACTIONS.language,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(ACTIONS)) {
  html(id).addEventListener("click", (event) => {
    action();
    // Space should go on meaning "play" after a click, and "press" on a button reached with Tab.
    if (event.detail > 0) html(id).blur();
  });
}
document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const opensControl = event.key === " " && (event.target === speed || event.target instanceof HTMLButtonElement);
  if (action === undefined || opensControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
slider.addEventListener("input", () => go(Number(slider.value)));
window.addEventListener("resize", draw);

slider.max = String(search.length);
speed.append(...SPEEDS.map(() => new Option()));
speed.selectedIndex = 1;
html("cut").hidden = !search.trace.isCut;
part("board", SVGSVGElement).setAttribute("viewBox", `-6 -6 ${10 * search.size + 7} ${10 * search.size + 7}`);
showWords();
