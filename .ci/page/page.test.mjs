// The playground in real browsers, opened from disk. The main tests run in Firefox too.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PLAYGROUND, launchChromium, launchFirefox, photograph, queens, scratchFolder, visit } from "./browser.mjs";

const browsers = { Chromium: await launchChromium(), Firefox: await launchFirefox() };
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

const board = (size) => Array(size).fill("1".repeat(size)).join("-");
const message = (page) => page.textContent("#message");
const stepOf = async (page) => Number(await page.inputValue("#slider"));
const square = (page, row, column) => page.locator(`#squares [data-row="${row - 1}"][data-column="${column - 1}"]`);
const searched = (page) => page.waitForFunction(() => !/so far|还在/.test(document.querySelector("#progress").textContent));

function testIn(names, title, body) {
  for (const name of names) {
    test(`${title} (${name})`, async () => {
      const [faults, pages] = [[], []];
      await body(async (fields, options) => {
        const address = fields.startsWith("file:") ? fields : `${PLAYGROUND}#lang=en&${fields}`;
        pages.push(await visit(browsers[name], faults, address, options));
        await searched(pages.at(-1));
        return pages.at(-1);
      });
      await Promise.all(pages.map((page) => page.close()));
      assert.deepEqual(faults, []);
    });
  }
}
const everywhere = (title, body) => testIn(Object.keys(browsers), title, body);
const inChromium = (title, body) => testIn(["Chromium"], title, body);

/** Presses Step to the end, and says what was on the screen each time. */
const walk = (page) =>
  page.evaluate(() => {
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    const shown = [];
    while (document.querySelector("#forward").getAttribute("aria-disabled") === "false") {
      document.querySelector("#forward").click();
      const ring = document.querySelector(".attacker");
      shown.push({
        step: Number(document.querySelector("#slider").value),
        message: text("#message"),
        line: text("#program [aria-current]").trim(),
        calls: [...document.querySelectorAll("#stack li")].map((call) => call.textContent),
        hatching: text("#hatching"),
        ring: ring && { row: (Number(ring.getAttribute("cy")) + 5) / 10, column: (Number(ring.getAttribute("cx")) + 5) / 10 },
      });
    }
    return shown;
  });

/** Whether an element lies wholly within another, or within the window. */
const isWithin = (page, inner, outer) =>
  page.evaluate(([inner, outer]) => {
    const box = document.querySelector(inner).getBoundingClientRect();
    const frame = outer ? document.querySelector(outer).getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
    const across = inner.includes("aria-current") || (box.left >= frame.left - 1 && box.right <= frame.right + 1);
    return box.height > 0 && across && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  }, [inner, outer]);

everywhere("its steps are those of `trace --format json`, on seeded random boards", async (open) => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const reasons = { blocked: "is blocked", fixed: "fixed queen stands", taken: "already holds", column: "shares a column", diagonal: "shares a diagonal" };
  const met = new Set();
  for (let round = 0; round < 8; round++) {
    const [size, pairs] = [4 + below(3), round % 2 === 1];
    const rows = Array.from({ length: size }, () => Array.from({ length: size }, () => (below(12) === 0 ? "#" : ".")));
    if (!pairs) rows[below(size)][below(size)] = "Q";
    const lines = rows.map((row) => row.join(""));
    const asked = ["trace", "--board", "-", "--format", "json", "--limit", "250", ...(pairs ? ["--pairs"] : [])];
    const steps = queens(asked, lines.join("\n")).trim().split("\n").map((line) => JSON.parse(line));
    const page = await open(`board=${lines.join("-").replaceAll(".", "1").replaceAll("#", "0")}&colours=${pairs ? 2 : 1}&limit=250`);
    const shown = await walk(page);
    assert.equal(shown.at(-1).step, steps.length);
    steps.forEach(({ step, row, column, colour, reason, attacker, number }, at) => {
      const seen = shown.find((moment) => moment.step === at + 1);
      met.add(reason ?? step);
      assert.ok(seen.message.toLowerCase().includes(step === "solution" ? `solution ${number}` : `row ${row}, column ${column}`), seen.message);
      assert.match(seen.line, { place: /^place/, remove: /^take_back/, reject: /continue/, solution: /solutions\+\+/ }[step]);
      if (step !== "solution") assert.equal(seen.calls.at(-1), `search(${pairs ? `${colour[0].toUpperCase()}, ` : ""}${row}) col=${column}`);
      if (reason) assert.ok(seen.message.includes(reasons[reason]), seen.message);
      if (attacker) assert.deepEqual(seen.ring, attacker);
    });
  }
  assert.equal(met.size, 8);
});

everywhere("calls and returns are lit, and the stack grows and empties", async (open) => {
  const shown = await walk(await open(`board=${board(4)}`));
  const lit = (start) => shown.flatMap((moment, at) => (moment.line.startsWith(start) ? [at] : []));
  assert.equal(lit("search(row + 1)").length, 16);
  for (const at of lit("search(row + 1)")) assert.equal(shown[at].calls.length, shown[at - 1].calls.length + 1);
  assert.equal(lit("return").length, 17);
  for (const at of lit("return")) assert.equal(shown[at + 1].calls.length, shown[at].calls.length - 1);
  assert.ok(shown.some((moment) => moment.message.startsWith("Row 3 has no column left")));
  assert.deepEqual(shown.at(-1).calls, []);
  assert.match(shown.at(-1).message, /over. Solutions: 2/);
});

everywhere("a link, a reload and Back restore the board, the language and the step", async (open) => {
  const page = await open("");
  await page.selectOption("#size", "5");
  await square(page, 2, 3).click();
  await page.click("#language");
  for (let presses = 0; presses < 5; presses++) await page.click("#forward");
  await page.waitForFunction(() => location.hash.includes("step=3"));
  const told = await message(page);
  const link = await page.evaluate(() => location.href);
  await page.reload();
  assert.equal(await message(page), told);
  await square(page, 1, 1).click();
  assert.equal(await page.locator(".blocked").count(), 2);
  await page.evaluate(() => history.back());
  await page.waitForFunction((told) => document.querySelector("#message").textContent === told, told);
  assert.equal(await page.locator(".blocked").count(), 1);
  assert.equal(await message(await open(link)), told);
  assert.match(await message(await open("board=11-1")), /no board that can be read/);
});

everywhere("Space pauses once, after a speed is picked and when it is held", async (open) => {
  const page = await open(`board=${board(8)}`);
  await page.click("#play");
  await page.focus("#speed");
  await page.selectOption("#speed", "20 a second");
  await page.keyboard.press(" ");
  assert.equal(await page.textContent("#play"), "Play");
  assert.equal(await page.evaluate(() => document.querySelector("#speed").matches(":is(:open)")), false);
  const paused = await stepOf(page);
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down(" ");
    assert.equal(await page.textContent("#play"), "Pause");
  }
  await page.keyboard.up(" ");
  await page.waitForFunction((paused) => Number(document.querySelector("#slider").value) > paused, paused);
});

everywhere("text stays readable, and the tree and the stack follow the call", async (open) => {
  for (const [width, height] of [[1366, 650], [1280, 600], [683, 325], [1920, 1080]]) {
    const page = await open(`board=${board(12)}&colours=2&step=9000`, { width, height });
    const smallest = await page.evaluate(() => {
      const texts = [...document.querySelectorAll("main *")].filter((part) => part.children.length === 0 && part.textContent && part.getClientRects().length > 0);
      return Math.min(...texts.map((part) => parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1)));
    });
    assert.ok(smallest >= 12, `${smallest} px in ${width} by ${height}`);
    assert.ok(await isWithin(page, "#tree .followed", "#tree-window"));
    assert.ok(await isWithin(page, "#stack [aria-current]", "#stack"));
    assert.ok(await isWithin(page, "#program [aria-current]", "#program"));
    if (width > 900) for (const part of ["#stack", "#tree-window", "#forward"]) assert.ok(await isWithin(page, part), part);
    await photograph(page, `large-${width}`);
  }
});

everywhere("a phone shows the board, the message, the lit line and Step together", async (open) => {
  for (const [width, height] of [[740, 360], [360, 740]]) {
    for (const language of ["en", "zh"]) {
      const page = await open(`board=${board(8)}&step=400&lang=${language}`, { width, height });
      for (const part of ["#board", "#message", "#lit-line", "#forward"]) assert.ok(await isWithin(page, part), `${part} in ${width}`);
      const boxes = await page.$$eval(".controls :is(button, select, input), summary", (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      assert.ok(boxes.every((box) => box.width === 0 || (box.width >= 44 && box.height >= 44)));
      assert.equal(new Set(await page.$$eval("#buttons :not([hidden])", (parts) => parts.map((part) => part.offsetTop))).size, 1);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
      await photograph(page, `phone-${width}-${language}`);
    }
  }
});

inChromium("a fixed queen is drawn from the start, and no square that she attacks is called free", async (open) => {
  const page = await open("");
  await page.selectOption("#tool", "fix");
  await square(page, 3, 1).click();
  assert.equal(await page.locator("use.black").count(), 1);
  assert.match(await square(page, 1, 1).getAttribute("class"), /attacked/);
  await square(page, 3, 4).click();
  assert.match(await message(page), /Row 3 already has a fixed queen/);
  await page.selectOption("#colours", "2");
  assert.match(await message(page), /only with one colour/);
  const told = (await walk(page)).map((moment) => moment.message);
  assert.match(told[1], /row 1, column 1. The fixed queen in row 3 attacks it/);
  for (const [, row, column] of told.flatMap((text) => [...text.matchAll(/No queen attacks row (\d), column (\d)/g)])) {
    assert.ok(column !== "1" && Math.abs(row - 3) !== column - 1, `${row}, ${column}`);
  }
});

inChromium("two colours show in the tree, the story and the legend", async (open) => {
  const page = await open(`board=${board(4)}&colours=2`);
  const shown = await walk(page);
  const changes = shown.filter((moment) => moment.message.includes("Now the white ones"));
  assert.equal(changes.length, 2);
  assert.deepEqual(changes[0].calls.slice(-2), ["search(B, 5)", "search(W, 1)"]);
  assert.match(changes[0].hatching, /by a white queen/);
  assert.match(shown[3].hatching, /by a black queen/);
  assert.equal(await page.textContent("#levels"), "B1B2B3B4W1W2W3W4");
  assert.equal(await page.locator("circle.of-black").count(), 17);
  await page.keyboard.press("Home");
  await page.keyboard.press("n");
  assert.equal(await page.locator(".attacked").count(), 8);
  await photograph(page, "pairs");
});

inChromium("every theme has the contrast of WCAG AA", async (open) => {
  const grounds = new Set();
  for (const [name, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, forced: { colorScheme: "dark", forcedColors: "active" } })) {
    const page = await open("board=111111-110111-111111-111111-111111-111111&colours=2&step=620", options);
    const { least, ground } = await page.evaluate(() => {
      const luminance = (colour) => {
        const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => value / 255).map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      };
      const behind = (part) => {
        if (part.matches("text.of-black, text.of-white")) return getComputedStyle(part.previousSibling).fill;
        const colour = getComputedStyle(part).backgroundColor;
        return /^rgba.*, 0\)$/.test(colour) ? behind(part.parentElement) : colour;
      };
      const texts = [...document.querySelectorAll("main *")].filter((part) => part.children.length === 0 && part.textContent && part.getClientRects().length > 0);
      const ratios = texts.map((part) => {
        const pair = [luminance(getComputedStyle(part)[part.matches("text") ? "fill" : "color"]), luminance(behind(part))];
        return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
      });
      return { least: Math.min(...ratios), ground: luminance(behind(document.body)) };
    });
    assert.ok(least >= 4.5, `${least} in the ${name} theme`);
    grounds.add(ground > 0.5);
    await photograph(page, `theme-${name}`);
  }
  assert.equal(grounds.size, 2);
});

inChromium("the end of n = 8 says what the tree leaves out", async (open) => {
  const page = await open(`board=${board(8)}`);
  await page.keyboard.press("End");
  assert.match(await page.textContent("#progress"), /Step 17868 of 17868. Solutions: 92/);
  const leftOut = Number((await page.textContent("#left-out")).match(/Solutions among them: (\d+)/)[1]);
  assert.equal(leftOut + (await page.locator("#tree .solution").count()), 92);
  assert.ok(await page.isVisible("#left-out"));
});

inChromium("a cut is told at its step, and a long search leaves the page alive", async (open) => {
  const page = await open(`board=${board(12)}&limit=500000`);
  assert.doesNotMatch(await message(page), /cut/);
  await page.keyboard.press("End");
  assert.match(await message(page), /cut here, after 500000 steps/);
  const turns = await page.evaluate(async () => {
    document.querySelector("#further").click();
    let turns = 0;
    for (; document.querySelector("#progress").textContent.includes("so far"); turns++) await new Promise((resume) => setTimeout(resume));
    return turns;
  });
  assert.ok(turns > 10);
  assert.match(await page.textContent("#progress"), /Step 500000 of 5000000/);
});

inChromium("queens are placed by hand, and the page says whether they can be completed", async (open) => {
  const page = await open("click=black");
  const answer = async () => {
    await page.click("#ask");
    await page.waitForFunction(() => /^(Yes|No)[,.]/.test(document.querySelector("#message").textContent));
    return message(page);
  };
  await square(page, 1, 1).click();
  assert.equal(await page.locator(".attacked").count(), 9);
  assert.match(await answer(), /^No/);
  await square(page, 3, 3).click();
  assert.match(await message(page), /row 1, column 1 and on row 3, column 3 share a diagonal/);
  await page.click("#clear");
  await square(page, 1, 2).click();
  assert.match(await answer(), /^Yes/);
  assert.equal(await page.locator(".ghost").count(), 3);
  await page.selectOption("#colours", "2");
  await square(page, 1, 2).click();
  assert.match(await answer(), /^Yes/);
  await page.selectOption("#tool", "white");
  await square(page, 2, 4).click();
  assert.match(await answer(), /^No/);
});

inChromium("a board is pasted and copied as 2n-queens input", async (open) => {
  const page = await open("");
  const input = "5\n1 0 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n";
  await page.click("#open-text");
  for (const [text, fault] of [["13", /from 0 to 12/], ["2 1 1 1", /needs 4 squares, but there are 3/], ["1 <b>", /“<b>”/]]) {
    await page.fill("#text", text);
    await page.click("#use-text");
    assert.match(await page.textContent("#text-note"), fault);
  }
  await page.fill("#text", input);
  await page.click("#use-text");
  await page.keyboard.press("End");
  assert.ok((await message(page)).endsWith(`Solutions: ${queens(["solve", "2n-queens"], input).trim()}.`));
  await page.click("#open-text");
  assert.equal(await page.inputValue("#text"), input);
});

inChromium("`queens trace` writes the same page, opened at its board", async (open) => {
  const file = join(scratchFolder(), "页 1.html");
  queens(["trace", "--board", "-", "--out", file], ".#... ..... Q.... ..... .....");
  const page = await open(pathToFileURL(file).href, { locale: "zh-CN", offline: true });
  assert.equal(await page.locator(".blocked, .fixed").count(), 2);
  assert.match(await page.textContent("#program"), /\/\/ 回溯/);
  assert.match(await page.textContent("#hatching"), /阴影/);
  assert.match(await page.textContent("#tree-legend"), /死结点/);
  await page.selectOption("#dialect", "python");
  assert.match(await page.textContent("#program"), /^def search/);
});

inChromium("the smallest searches are explained, and the page prints on one sheet", async (open) => {
  assert.match(await message(await open("board=")), /size 0/);
  for (const fields of ["board=", "board=&colours=2", "board=1&colours=2", "limit=0"]) assert.ok((await walk(await open(fields))).length > 0);
  const sheets = await (await open(`board=${board(12)}&colours=2&step=9000`)).pdf({ format: "Letter" });
  assert.equal(sheets.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  const faults = [];
  const still = await visit(browsers.Chromium, faults, PLAYGROUND, { javaScriptEnabled: false });
  assert.ok(await still.isVisible("noscript p"));
});
