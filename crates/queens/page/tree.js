/* global part, html, shape, keepInView */
/* exported showTree */
"use strict";

/** In pixels. The tree keeps its size, and its window scrolls. */
const TREE = { level: 30, branch: 26, radius: 11, labels: 34 };
const BRANCHES_SHOWN = 150;

/**
 * Each branch has a column of its own. Of the older ones only the ancestors stay, at the left edge.
 * @type {(search: Search, moment: Moment, words: Words) => void}
 */
function showTree(search, { number, path }, words) {
  const newest = search.nodes[search.newest[number]];
  const leftOut = Math.max(0, newest.branch + 1 - BRANCHES_SHOWN);
  /** @type {(node: Placed) => [number, number]} */
  const centre = (node) => [
    TREE.branch * (Math.max(node.branch - leftOut, -1) + (leftOut > 0 ? 1.5 : 0.5)),
    TREE.level * (node.depth + 1.5),
  ];
  let first = newest.index;
  while (first > 1 && search.nodes[first - 1].branch >= leftOut) first--;
  const shown = [search.nodes[0], ...search.pathTo(search.nodes[first]), ...search.nodes.slice(first + 1, newest.index + 1)];
  const current = path.at(-1) ?? newest;

  const edges = { old: "", current: "" };
  /** @type {SVGElement[]} */
  const nodes = [];
  for (const node of shown) {
    const [x, y] = centre(node);
    const isOnPath = node.parent === null || path[node.depth] === node;
    const colour = search.puzzle.pairs && node.depth < search.size ? "of-black" : "of-white";
    const look = `node ${colour}${isOnPath ? " on-path" : ""}${node === current ? " followed" : ""}`;
    nodes.push(shape("circle", { cx: x, cy: y, r: node.parent === null ? 5 : TREE.radius, class: look }));
    if (node.parent !== null) {
      const [fromX, fromY] = centre(node.parent);
      edges[isOnPath ? "current" : "old"] += `M${fromX} ${fromY}V${fromY + TREE.level / 2}H${x}V${y}`;
      nodes.push(shape("text", { x, y, class: colour }, String(node.column + 1)));
    }
    if (node.solvedAt <= number) {
      nodes.push(shape("text", { x, y: y + 20, class: "solution" }, "★"));
    } else if (node.removedAt <= number && search.nodes[node.index + 1]?.parent !== node) {
      nodes.push(shape("text", { x, y: y + 19, class: "dead-end" }, "×"));
    }
  }
  const height = showLevels(search, words);
  const tree = part("tree", SVGSVGElement);
  tree.setAttribute("width", String(centre(newest)[0] + TREE.branch));
  tree.setAttribute("height", String(height));
  tree.replaceChildren(shape("path", { d: edges.old, class: "edge" }), shape("path", { d: edges.current, class: "edge on-path" }), ...nodes);
  html("left-out").hidden = leftOut === 0;
  html("left-out").textContent = words.leftOut(leftOut, search.solutionsBy(search.nodes[first].placedAt));
  keepInView(html("tree-window"), tree.querySelector(".followed"), { across: TREE.labels + TREE.branch, down: 1.5 * TREE.level });
}

/** @type {(search: Search, words: Words) => number} Names the row of each level, and returns their height. */
function showLevels({ size, puzzle }, words) {
  const depths = size * (puzzle.pairs ? 2 : 1);
  const labels = Array.from({ length: depths }, (_, depth) => {
    const colour = depth < size ? words.labels.blackLetter : words.labels.whiteLetter;
    return shape("text", { x: TREE.labels / 2, y: TREE.level * (depth + 1.5) }, `${puzzle.pairs ? colour : ""}${(depth % size) + 1}`);
  });
  const height = TREE.level * (depths + 2);
  const levels = part("levels", SVGSVGElement);
  levels.setAttribute("width", String(TREE.labels));
  levels.setAttribute("height", String(height));
  levels.replaceChildren(...labels);
  return height;
}
