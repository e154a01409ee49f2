/* exported WORDS */
"use strict";

/**
 * @typedef {object} Facts What a sentence may tell. Rows and columns count from 1.
 * @property {number} row
 * @property {number} column
 * @property {number} attacker The row of the queen in the way.
 * @property {0 | 1 | 2} colour None, black or white.
 * @property {number} solutions
 */

const ENGLISH = (() => {
  /** @type {(facts: Facts) => string} */
  const square = (facts) => `Row ${facts.row}, column ${facts.column}`;
  /** @type {(facts: Facts) => string} */
  const queen = (facts) => `${["", "black ", "white "][facts.colour]}queen`;
  return {
    tag: "en",
    other: "中文",
    /** @type {(size: number, pairs: boolean) => string} */
    title: (size, pairs) => `Backtracking: ${pairs ? "2N" : "N"}-Queens, ${size} × ${size}`,
    /** @type {Record<string, string>} */
    labels: {
      program: "Program",
      stack: "Call stack",
      tree: "Search tree",
      treeLegend: "a level is a row, a number a column; × dead end, ★\u00a0solution",
      restart: "Restart",
      back: "Back",
      play: "Play",
      pause: "Pause",
      forward: "Step",
      nextSolution: "Next solution",
      speed: "Speed",
      keys: "Keys: Space plays or pauses, ← and → step, N finds the next solution, + and − change the speed, Home and End jump, L switches the language.",
      legend: "Hatched: attacked. ×: the square rejected. Ring: the queen in its way.",
      blockedLegend: " #: blocked.",
      fixedLegend: " Dashed frame: a fixed queen.",
      start: "Each row needs one queen, and no two may share a column or a diagonal. Press Play or Step.",
      startPairs: "First the black queens, then the white. Each fears only her own colour, and needs a square to herself.",
    },
    /** @type {(steps: number) => string} */
    rate: (steps) => `${steps} a second`,
    /** @type {(step: number, steps: number, solutions: number) => string} */
    progress: (step, steps, solutions) => `Step ${step} of ${steps}. Solutions: ${solutions}`,
    /** @type {(steps: number) => string} */
    cut: (steps) => `The search was cut after ${steps} steps. Give --limit to see more.`,
    /** @type {(solutions: number) => string} */
    over: (solutions) => ` The search is over. Solutions: ${solutions}.`,
    /** @type {Record<string, (facts: Facts) => string>} */
    steps: {
      p: (facts) => `${square(facts)} is safe: place a ${queen(facts)}.`,
      r: (facts) => `Nothing is left to try after the ${queen(facts)} on ${square(facts).toLowerCase()}: take her back.`,
      s: (facts) => `Every row is filled. This is solution ${facts.solutions}!`,
      b: (facts) => `${square(facts)} is blocked.`,
      f: (facts) => `${square(facts)} is not where the row's fixed queen stands.`,
      t: (facts) => `${square(facts)} already holds a black queen.`,
      c: (facts) => `${square(facts)} shares a column with the ${queen(facts)} in row ${facts.attacker}.`,
      d: (facts) => `${square(facts)} shares a diagonal with the ${queen(facts)} in row ${facts.attacker}.`,
    },
  };
})();

/** @type {typeof ENGLISH} */
const CHINESE = (() => {
  /** @type {(facts: Facts) => string} */
  const square = (facts) => `第 ${facts.row} 行第 ${facts.column} 列`;
  /** @type {(facts: Facts) => string} */
  const queen = (facts) => `${["", "黑", "白"][facts.colour]}皇后`;
  return {
    tag: "zh-CN",
    other: "English",
    title: (size, pairs) => `回溯法：${pairs ? "2n" : "n"} 皇后，${size} × ${size}`,
    labels: {
      program: "程序",
      stack: "递归栈",
      tree: "搜索树",
      treeLegend: "每层是一行，数字是列号；× 死路，★ 解",
      restart: "重来",
      back: "上一步",
      play: "播放",
      pause: "暂停",
      forward: "下一步",
      nextSolution: "下一个解",
      speed: "速度",
      keys: "快捷键：空格播放或暂停，← → 单步，N 下一个解，+ − 调速，Home 和 End 跳到首尾，L 切换语言。",
      legend: "斜线：受攻击的格子。×：不能放的格子。圆圈：与它冲突的皇后。",
      blockedLegend: "#：障碍。",
      fixedLegend: "虚线框：固定的皇后。",
      start: "每行放一个皇后，任意两个都不能在同一列或同一条对角线上。请点“播放”或“下一步”。",
      startPairs: "先放黑皇后，再放白皇后。只有同色的皇后互相攻击，一个格子只能放一个皇后。",
    },
    rate: (steps) => `每秒 ${steps} 步`,
    progress: (step, steps, solutions) => `第 ${step} / ${steps} 步，已找到 ${solutions} 个解`,
    cut: (steps) => `搜索太长，只显示前 ${steps} 步。用 --limit 可以显示更多。`,
    over: (solutions) => `搜索结束，共 ${solutions} 个解。`,
    steps: {
      p: (facts) => `${square(facts)}没有冲突，放一个${queen(facts)}。`,
      r: (facts) => `后面的放法都试过了，回溯：拿走${square(facts)}的${queen(facts)}。`,
      s: (facts) => `每一行都放好了，这是第 ${facts.solutions} 个解！`,
      b: (facts) => `${square(facts)}是障碍，不能放皇后。`,
      f: (facts) => `这一行的皇后已经固定，不在${square(facts)}。`,
      t: (facts) => `${square(facts)}已经有黑皇后了。`,
      c: (facts) => `${square(facts)}与第 ${facts.attacker} 行的${queen(facts)}在同一列。`,
      d: (facts) => `${square(facts)}与第 ${facts.attacker} 行的${queen(facts)}在同一条对角线上。`,
    },
  };
})();

const WORDS = { english: ENGLISH, chinese: CHINESE };
