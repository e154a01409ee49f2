// The trace page in real Chromium, opened from disk with the network off.
// QUEENS names the binary. With SCREENSHOTS set, pictures of each layout go into that folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "queens-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
const faults = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const queens = (words, input) => execFileSync(process.env.QUEENS, words, { input, encoding: "utf8", stdio: "pipe" });

async function open(words, { locale = "en-GB", width = 1280, height = 720, board } = {}) {
  const file = join(folder, "页 1.html");
  queens(["trace", ...words.split(" "), "--out", file], board);
  const page = await browser.newPage({ locale, viewport: { width, height }, offline: true });
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

const stepOf = async (page) => Number(await page.inputValue("#slider"));

test("every step shows what the JSON view says", async () => {
  for (const [words, board] of [["4 --pairs"], ["--board -", ".#... ..... Q.... ..... ....."]]) {
    const page = await open(words, { board });
    const shown = await page.evaluate(() =>
      Array.from({ length: Number(document.querySelector("#slider").max) }, () => {
        document.querySelector("#forward").click();
        const ring = document.querySelector(".attacker");
        return {
          message: document.querySelector("#message").textContent.toLowerCase(),
          queens: document.querySelectorAll("use.black, use.white").length,
          line: document.querySelector("#program [aria-current]").textContent,
          call: document.querySelector("#stack [aria-current]").textContent,
          ring: ring && { row: (Number(ring.getAttribute("cy")) + 5) / 10, column: (Number(ring.getAttribute("cx")) + 5) / 10 },
        };
      }),
    );
    const steps = queens(["trace", ...words.split(" "), "--format", "json"], board).trim().split("\n").map((line) => JSON.parse(line));
    assert.equal(shown.length, steps.length);
    let placed = 0;
    steps.forEach(({ step, row, column, attacker, number }, at) => {
      placed += { place: 1, remove: -1 }[step] ?? 0;
      assert.equal(shown[at].queens, placed);
      assert.ok(shown[at].message.includes(step === "solution" ? `solution ${number}` : `row ${row}, column ${column}`));
      assert.match(shown[at].line, { place: /place/, remove: /remove/, reject: /continue/, solution: /count|record/ }[step]);
      if (step !== "solution") assert.ok(shown[at].call.endsWith(`${row}) column=${column}`));
      if (attacker) assert.deepEqual(shown[at].ring, attacker);
    });
  }
});

test("mouse and keyboard drive the whole 8x8 search", async () => {
  const page = await open("8");
  await page.click("#forward");
  assert.equal(await page.locator(".attacked").count(), 21);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await stepOf(page), 1);
  await page.click("#next-solution");
  await page.keyboard.press("n");
  assert.match(await page.textContent("#message"), /solution 2!/);
  assert.ok((await page.locator("#tree .solution").count()) > 0);
  await page.locator("#slider").fill("9000");
  assert.match(await page.textContent("#progress"), /Step 9000 of 17868/);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => Number(document.querySelector("#slider").value) > 9000);
  await page.click("#play");
  const paused = await stepOf(page);
  await page.waitForTimeout(700);
  assert.equal(await stepOf(page), paused);
  for (let presses = 0; presses < 9; presses++) await page.keyboard.press("+");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#message").textContent.includes("over. Solutions: 92"));
  await page.keyboard.press("Home");
  assert.equal(await stepOf(page), 0);
});

test("it follows the browser's language, and fits a phone and a projector", async () => {
  for (const [locale, own, other] of [["en-GB", "Play", "播放"], ["zh-CN", "播放", "Play"]]) {
    for (const [width, height] of [[360, 740], [1024, 768], [1920, 1080]]) {
      for (const words of ["8", "12 --pairs"]) {
        const page = await open(words, { locale, width, height });
        await page.locator("#slider").fill(words === "8" ? "1003" : "9000");
        assert.equal(await page.textContent("#play"), own);
        assert.equal(await page.isVisible("#cut"), words !== "8");
        const [wide, tall] = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
        assert.ok(wide <= width && (width < 800 || tall <= height), `${wide} by ${tall} in ${width} by ${height}`);
        if (process.env.SCREENSHOTS) {
          await page.screenshot({ path: join(process.env.SCREENSHOTS, `${locale}-${width}-${parseInt(words)}.png`), fullPage: true });
        }
        await page.click("#language");
        assert.equal(await page.textContent("#play"), other);
        await page.close();
      }
    }
  }
});

test("the smallest searches open, and no page has thrown or asked for anything", async () => {
  for (const words of ["0", "1 --pairs", "4 --limit 0"]) await (await open(words)).keyboard.press("End");
  assert.deepEqual(faults, []);
});
