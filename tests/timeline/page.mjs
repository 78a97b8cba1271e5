// Writes a program's timeline with the real binary, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Starts Chromium. A missing tool is a failure, never a skip. */
export async function launch() {
  const binary = process.env.LOOPLENS_BIN;
  assert.ok(binary, "set LOOPLENS_BIN to the looplens binary");
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(executablePath, '"chromium" is not on PATH');
  const browser = await chromium.launch({ executablePath });
  const folder = mkdtempSync(join(tmpdir(), "looplens-timeline-"));

  return {
    /**
     * @param {string} name The program's file name.
     * @param {string} source
     * @param {import('playwright-core').BrowserContextOptions & { flags?: string[], edit?: (data: any) => void }} [options]
     *   `edit` changes the page's data, for cases that are hard to come by.
     * @param {(page: import('playwright-core').Page) => Promise<unknown>} [prepare] Runs before the page loads.
     */
    async open(name, source, { flags = [], edit, ...options } = {}, prepare) {
      const [program, file] = [join(folder, name), join(folder, "timeline.html")];
      writeFileSync(program, source);
      const html = execFileSync(binary, ["run", program, "--format", "html", ...flags], { maxBuffer: Infinity });
      writeFileSync(file, edit ? withData(`${html}`, edit) : html);
      const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...options });
      page.setDefaultTimeout(15_000);
      const timeline = new Timeline(page, pathToFileURL(file).href, html.length);
      await prepare?.(page);
      await page.goto(timeline.url);
      return timeline;
    },
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** @param {string} html @param {(data: any) => void} edit */
function withData(html, edit) {
  return html.replace(/(?<=id="data">).*(?=<\/script>)/, (json) => {
    const data = JSON.parse(json);
    edit(data);
    return JSON.stringify(data).replaceAll("<", "\\u003c");
  });
}

/** The page, as a reader finds their way around it: by roles and names. */
class Timeline {
  /** Errors, policy violations, dialogs and requests. @type {string[]} */
  #problems = [];

  /** @param {import('playwright-core').Page} page @param {string} url @param {number} bytes */
  constructor(page, url, bytes) {
    this.page = page;
    this.url = url;
    this.bytes = bytes;
    this.scrubber = page.getByRole("slider");
    page.on("pageerror", (error) => this.#problems.push(`error: ${error.stack}`));
    page.on("console", (message) => this.#problems.push(`console: ${message.text()}`));
    page.on("dialog", (dialog) => (this.#problems.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
    page.on("request", (request) => request.url() === url || this.#problems.push(`request: ${request.url()}`));
  }

  /** @param {string} name */
  region = (name) => this.page.getByRole("region", { name, exact: true });
  /** @param {string} name */
  button = (name) => this.page.getByRole("button", { name, exact: true });
  /** What each item of a region is called. @param {string} name */
  items = (name) => this.region(name).getByRole("listitem").locator(".label, .text").allTextContents();
  caption = () => this.page.getByRole("status").innerText();
  position = async () => Number(await this.scrubber.inputValue());
  lastPosition = async () => Number(await this.scrubber.getAttribute("max"));
  clock = () => this.page.locator("#clock").innerText();
  phase = async () =>
    (await this.page.getByRole("list", { name: "Node's phase" }).locator("[aria-current]").allInnerTexts()).join();
  /** @param {string} key */
  press = (key) => this.page.keyboard.press(key);

  async line() {
    const [lit] = await this.region("Source").locator("[aria-current]").all();
    return (await lit?.getAttribute("data-number")) ?? "";
  }

  /** Steps forward to the next caption that matches. @param {RegExp} pattern */
  async stepTo(pattern) {
    for (let left = (await this.lastPosition()) - (await this.position()); left > 0; left--) {
      await this.press("ArrowRight");
      if (pattern.test(await this.caption())) return;
    }
    assert.fail(`no caption matches ${pattern}`);
  }

  /**
   * Steps through the whole run, and compares each step with a row of `table`.
   * Its first row names the columns: regions, `Line` for the lit line, `Phase` or `Clock`.
   * @param {string} table
   */
  async assertSteps(table) {
    const [columns, ...rows] = table
      .trim()
      .split("\n")
      .map((row) => row.split("|").map((cell) => cell.trim()));
    const others = { Line: () => this.line(), Phase: this.phase, Clock: this.clock };
    const read = async (column) => others[column]?.() ?? (await this.items(column)).join(", ");
    const seen = [];
    for (let left = await this.lastPosition(); left >= 0; left--) {
      seen.push((await Promise.all(columns.map(read))).join(" | "));
      await this.press("ArrowRight");
    }
    assert.deepEqual(
      seen,
      rows.map((row) => row.join(" | ")),
    );
  }

  /** So every test also checks that nothing went wrong and that no request left the page. */
  async [Symbol.asyncDispose]() {
    await this.page.close();
    assert.deepEqual(this.#problems, []);
  }
}
