// What the browser tests share. QUEENS names the binary.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const installed = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export const queens = (words, input) =>
  execFileSync(process.env.QUEENS, words, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

export const PLAYGROUND = new URL("../../crates/queens/page/index.html", import.meta.url).href;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "queens-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? installed("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });

/** Playwright drives only its own build of Firefox. So Puppeteer drives it, under Playwright's names. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? installed("firefox-esr") });
  async function newPage({ viewport }) {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    const waitForFunction = page.waitForFunction.bind(page);
    return Object.assign(page, {
      textContent: (selector) => page.$eval(selector, (part) => part.textContent),
      inputValue: (selector) => page.$eval(selector, (part) => part.value),
      selectOption: (selector, value) => page.select(selector, value),
      waitForFunction: (holds, argument) => waitForFunction(holds, { polling: 50 }, argument),
      locator: (selector) => ({ click: () => page.click(selector), count: () => page.$$eval(selector, (parts) => parts.length) }),
    });
  }
  return { newPage, close: () => browser.close() };
}

/** Opens a page. What it throws, and what it asks of the network, is added to `faults`. */
export async function visit(browser, faults, address, { width = 1280, height = 720, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, ...options });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => /^(file|data|about):/.test(request.url()) || faults.push(request.url()));
  await page.goto(address);
  return page;
}

/** With SCREENSHOTS set, a picture goes into that folder. */
export async function photograph(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}
