// Usage: node page.mjs FILE [--click SELECTOR] [--slow TEXT] [--fail TEXT] [--missing TEXT]
// Prints what a page logs in Chromium. FILE is a page, or a script to put in an empty one. A URL that is no file of its
// folder answers with a small JSON object; one that contains TEXT answers late, drops the connection, or answers 404.
// A click is real input.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchChromium } from "./chromium.mjs";

const text = { type: "string" };
const options = { click: text, slow: text, fail: text, missing: text };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.length !== 1) {
  console.error("usage: node page.mjs FILE [--click SELECTOR] [--slow TEXT] [--fail TEXT] [--missing TEXT]");
  process.exit(2);
}
const name = path.basename(positionals[0]);
const folder = path.dirname(path.resolve(positionals[0]));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };
const [SLOW_MS, QUIET_MS] = [300, 600];

const server = createServer(async (request, response) => {
  const matches = (option) => values[option] !== undefined && request.url.includes(values[option]);
  const file = path.join(folder, new URL(request.url, "http://127.0.0.1").pathname);
  const send = (type, body) => response.setHeader("content-type", type).end(body);
  if (request.url === "/") {
    const type = name.endsWith(".mjs") ? 'type="module"' : "";
    return send(
      "text/html",
      `<!doctype html><link rel="icon" href="data:,"><body><script ${type} src="${name}"></script>`,
    );
  }
  if (matches("fail")) return request.socket.destroy();
  if (matches("slow")) await sleep(SLOW_MS);
  if (matches("missing")) response.statusCode = 404;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    return send("application/json", '{"ok":true,"items":[1,2]}');
  send(TYPES[path.extname(file)] ?? "application/json", readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const tab = await launchChromium();
let lastLog = 0;
tab.events.on("Runtime.consoleAPICalled", ({ args }) => {
  console.log(args.map((arg) => arg.value ?? arg.description).join(" "));
  lastLog = Date.now();
});
tab.events.on("Runtime.exceptionThrown", () => (process.exitCode = 1));
const evaluate = async (expression) =>
  (await tab.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
async function quiet() {
  for (lastLog = Date.now(); Date.now() - lastLog < QUIET_MS; await evaluate("0")) await sleep(50);
}

await tab.send("Runtime.enable");
await tab.send("Page.enable");
const loaded = once(tab.events, "Page.loadEventFired");
await tab.send("Page.navigate", {
  url: `http://127.0.0.1:${server.address().port}/${name.endsWith(".html") ? name : ""}`,
});
await loaded;
await quiet();
if (values.click) {
  console.log("@@");
  const box = await evaluate(
    `document.querySelector(${JSON.stringify(values.click)}).getBoundingClientRect().toJSON()`,
  );
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 };
  for (const type of ["mousePressed", "mouseReleased"]) await tab.send("Input.dispatchMouseEvent", { type, ...at });
  await quiet();
}
await tab.close();
server.closeAllConnections();
server.close();
