// What a user can see and do in VS Code's window.
import assert from "node:assert/strict";
import path from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { eventually } from "./common.ts";

/** For a step inside a retry, which should fail early and be tried again. */
export const BRIEFLY = { timeout: 5000 };

export class Workbench {
  readonly page: Page;
  readonly status: Locator;
  readonly notifications: Locator;
  readonly timeline: FrameLocator;
  /** The text editor in the first column. */
  readonly editor: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.locator('.statusbar-item[id="looplens.looplens.status"]');
    this.notifications = page.locator(".notification-list-item");
    this.timeline = page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    this.editor = page.locator(".editor-instance").first();
  }

  /** The visible lines, with each hint between « and ». */
  async lines(): Promise<string[]> {
    const lines = await this.editor.locator(".view-line").evaluateAll((elements: HTMLElement[]) =>
      elements
        .toSorted((a, b) => a.offsetTop - b.offsetTop)
        .map((line) =>
          // Monaco gives injected text a generated class.
          [...line.querySelectorAll("span > span")]
            .map((span) => (span.className.includes("dyn-rule") ? `«${span.textContent}»` : span.textContent))
            .join(""),
        ),
    );
    return lines.map((line) =>
      line
        .replaceAll("\u00a0", " ")
        .replaceAll(/[\u200a-\u200c]/g, "")
        .replaceAll("»«", "")
        .replaceAll("«»", ""),
    );
  }

  async showsLines(annotated: string[]): Promise<void> {
    await eventually(async () => assert.deepEqual((await this.lines()).slice(0, annotated.length), annotated));
  }

  /** Waits until the timeline's line, and no other, is lit in the editor. */
  async lights(text: string | null): Promise<void> {
    await eventually(async () => {
      const lit = await this.editor.evaluate((editor) => {
        const rows = editor.querySelectorAll<HTMLElement>(".view-overlays > :has(> [class*=TextEditorDecorationType])");
        const tops = new Set([...rows].map((row) => row.style.top));
        const lines = [...editor.querySelectorAll<HTMLElement>(".view-line")];
        return lines.filter((line) => tops.has(line.style.top)).map((line) => line.textContent);
      });
      const isRight = text === null ? lit.length === 0 : lit.length === 1 && lit[0].includes(text);
      assert.ok(isRight, `expected ${text} to be lit, and found ${JSON.stringify(lit)}`);
    });
  }

  async showsTab(title: string): Promise<void> {
    await this.page.locator(".tab").getByText(title, { exact: true }).waitFor();
  }

  /** Waits until a part of the timeline has this text. The frame is replaced with each new page. */
  async timelineShows(text: string | RegExp, selector = "body > :not(script)"): Promise<void> {
    await eventually(() => this.timeline.locator(selector, { hasText: text }).first().waitFor(BRIEFLY));
  }

  async showsStatus(text: string): Promise<void> {
    await eventually(async () => assert.equal((await this.status.innerText(BRIEFLY)).trim(), text));
  }

  /** Rests the pointer on a token until a matching hover appears. `occurrence` -1 is the last. */
  async hover(token: string, expected: RegExp, occurrence = 0): Promise<string> {
    const hover = this.page.locator(".monaco-hover:visible").first();
    return eventually(async () => {
      const box = await this.editor.locator(".view-line").getByText(token).nth(occurrence).boundingBox(BRIEFLY);
      assert.ok(box);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
      await hover.getByText(expected).first().waitFor(BRIEFLY);
      return hover.innerText();
    });
  }

  async command(title: string): Promise<void> {
    await this.#quickOpen(`>${title}`, title);
  }

  async openFile(file: string): Promise<void> {
    const name = path.basename(file);
    await this.#quickOpen(file, name);
    // The tab is active before its text has loaded, and until then keys go to the file before it.
    await this.page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.page.keyboard.press("Control+G");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.#entry(`line ${line}`).click();
  }

  /** Chooses an entry of the open quick pick. */
  async pick(label: string): Promise<void> {
    await this.#entry(label).click();
  }

  async insertFirstLine(text: string): Promise<void> {
    await this.#goToStart();
    await this.page.keyboard.press("Control+Shift+Enter");
    await this.showsLines([""]);
    await this.page.keyboard.type(text);
  }

  async deleteFirstLine(): Promise<void> {
    await this.#goToStart();
    await this.page.keyboard.press("Control+Shift+K");
  }

  async #goToStart(): Promise<void> {
    await this.editor.click({ position: { x: 300, y: 400 } });
    await this.page.keyboard.press("Control+Home");
  }

  async #quickOpen(query: string, label: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(query, BRIEFLY);
      await this.#entry(label).click(BRIEFLY);
    });
  }

  #entry(label: string): Locator {
    return this.page.locator(".quick-input-list .label-name", { hasText: label }).first();
  }
}
