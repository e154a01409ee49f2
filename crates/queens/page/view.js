/* global ENGLISH, CHINESE, MOST_STEPS, part, html, element, keepInView, neighbour, sentenceAt, sentenceForHand */
/* global programLines, litLine, callText, layOutBoard, showMoment, showHand, showTree */
/* exported SPEEDS, wordsOf, isByHand, showSetUp, show */
"use strict";

/** Moments a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];

/** @type {(state: State) => Words} */
function wordsOf({ language }) {
  return language === "zh" ? CHINESE : ENGLISH;
}

/** @type {(state: State) => boolean} */
function isByHand({ tool }) {
  return tool === "black" || tool === "white";
}

/** @type {(state: State) => void} Shows what no step changes. */
function showSetUp(state) {
  const { rows, pairs } = state.puzzle;
  const words = wordsOf(state);
  document.documentElement.lang = words.tag;
  document.title = words.title(rows.length, pairs);
  html("title").textContent = document.title;
  html("language").textContent = words.other;
  for (const labelled of document.querySelectorAll("[data-word]")) {
    labelled.textContent = words.labels[labelled.getAttribute("data-word") ?? ""];
  }
  html("tree-legend").textContent = pairs ? words.labels.treeLegendPairs : words.labels.treeLegend;
  html("marks").replaceChildren(...words.marks.map((mark) => element("li", mark)));
  SPEEDS.forEach((rate, at) => (part("speed", HTMLSelectElement).options[at].text = words.rate(rate)));
  const chosen = { size: String(rows.length), colours: pairs ? "2" : "1", tool: state.tool, dialect: state.dialect };
  for (const [id, value] of Object.entries(chosen)) part(id, HTMLSelectElement).value = value;
  for (const option of part("tool", HTMLSelectElement).options) {
    option.disabled = option.value === (pairs ? "fix" : "white");
    if (pairs && option.value === "black") option.text = words.labels.toolBlack;
  }
  html("ask").hidden = !isByHand(state);
  layOutBoard(rows.length);
}

/** @type {(id: string, lines: string[], current: number) => void} */
function showList(id, lines, current) {
  const items = lines.map((line) => element("li", line));
  items[current]?.setAttribute("aria-current", "step");
  html(id).replaceChildren(...items);
  keepInView(html(id), items[current] ?? null, { down: 20 });
}

/** @type {(playground: Playground) => void} */
function show(playground) {
  const { state, search, notice, isPlaying } = playground;
  const words = wordsOf(state);
  const at = playground.reached();
  const moment = playground.moment();
  const told = isByHand(state) ? sentenceForHand(state.puzzle, state.hand, words) : sentenceAt(search, moment, words);
  html("message").setAttribute("aria-live", isPlaying ? "off" : "polite");
  html("message").textContent = notice ?? told;
  html("progress").textContent = words.progress(at.step, search.length, search.ending, moment.solutions);
  html("play").textContent = isPlaying ? words.labels.pause : words.labels.play;
  html("further").hidden = !moment.isCut || search.limit === MOST_STEPS;
  html("next-solution").hidden = !html("further").hidden;
  for (const id of ["restart", "back"]) html(id).setAttribute("aria-disabled", String(neighbour(search, at, -1) === null));
  for (const id of ["forward", "next-solution"]) html(id).setAttribute("aria-disabled", String(neighbour(search, at, 1) === null));
  const slider = part("slider", HTMLInputElement);
  slider.max = String(search.length);
  slider.value = String(at.step);

  const lines = programLines(state.dialect, state.puzzle.pairs, words);
  const lit = lines.findIndex((line) => line.role === litLine(moment));
  html("lit-line").textContent = isByHand(state) ? "" : (lines[lit]?.text.trim() ?? "");
  showList("program", lines.map((line) => line.text), lit);
  showList("stack", moment.calls.map((call) => callText(call, state.puzzle.pairs)), moment.calls.length - 1);
  showTree(search, moment, words);
  if (isByHand(state)) showHand(state, playground.suggested, words);
  else showMoment(state.puzzle, moment, words);
}
