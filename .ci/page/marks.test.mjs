// The pages of `queens mark` in Chromium, opened from disk with the network off.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, photograph, queens, scratchFolder, visit } from "./browser.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("names, source and output stay text, and a student's page shows no other student", async () => {
  const folder = scratchFolder();
  const markup = "<img src=x onerror=alert(1)>";
  const right = queens(["submission", "2n-queens", "--lang", "cpp", "--style", "plain"]);
  const programs = {
    [`${markup} #1 50%.cpp`]: right.replace("int main() {", `int main() {\nstd::puts("${markup}</pre>");`),
    "张三.cpp": right.replace("is_open[row][column] = 1;", ""),
    "李四.cpp": right,
  };
  mkdirSync(join(folder, "class"));
  for (const [name, text] of Object.entries(programs)) writeFileSync(join(folder, "class", name), text);
  queens(["mark", "2n-queens", join(folder, "class"), "--out", join(folder, "marks"), "--locale", "zh"]);

  const faults = [];
  const page = await visit(browser, faults, pathToFileURL(join(folder, "marks/index.html")).href, { offline: true });
  const shownFor = async (student) => {
    await page.getByRole("link", { name: student }).click();
    await page.waitForSelector("#score");
    assert.equal(await page.locator("img, script").count(), 0);
    await photograph(page, `student-${student.length}`);
    const shown = { text: await page.textContent("body"), marked: await page.locator("li.marked").allTextContents(), boards: await page.locator(".board").count() };
    await page.goBack();
    return shown;
  };
  assert.match(await page.textContent("body"), /no-undo/);
  const first = await shownFor(markup);
  assert.ok(first.text.includes(`${markup}</pre>`) && !/张三|李四/.test(first.text));
  assert.match(first.marked.join(), /puts/);
  const second = await shownFor("张三");
  assert.ok(second.text.includes("恢复现场") && second.boards > 0 && !second.text.includes("李四"));
  assert.deepEqual(faults, []);
});
