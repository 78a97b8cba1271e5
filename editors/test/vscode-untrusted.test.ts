import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { CodeServer } from "./support/code-server.ts";
import { eventually, folderWith, writeFile } from "./support/common.ts";
import { ORDER, source, withoutHints } from "./support/programs.ts";
import { BRIEFLY, type Workbench } from "./support/workbench.ts";

const folder = folderWith({ "order.js": source(ORDER), planted: '#!/bin/sh\ntouch "$0.ran"\n' });
const planted = path.join(folder, "planted");
writeFile(path.join(folder, ".vscode", "settings.json"), JSON.stringify({ "looplens.server.path": planted }));

const standIn = path.join(import.meta.dirname, "support", "unsandboxed.ts");
const launcher = folderWith({ looplens: `#!/bin/sh\nexec "${process.execPath}" "${standIn}"\n` });
const WITH_STAND_IN = { "looplens.server.path": path.join(launcher, "looplens") };

const server = new CodeServer({ trusted: false });
let code: Workbench;
before(async () => {
  code = await server.open(folder, "order.js");
  await code.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
});
after(() => server[Symbol.asyncDispose]());

test("in Restricted Mode the sandboxed server gives hints, and the workspace's binary is ignored", async () => {
  await code.showsLines(ORDER);
  await code.showsStatus("Looplens: Browser");
  assert.ok(!fs.existsSync(`${planted}.ran`));
});

test("without a sandbox the status item says why there are no hints, until the workspace is trusted", async () => {
  server.setMachineSettings(WITH_STAND_IN);
  await code.showsStatus("Looplens: no simulation");
  await code.showsLines(withoutHints(ORDER));
  assert.match((await code.status.getAttribute("aria-label")) ?? "", /no sandbox here/);

  await code.status.click();
  await eventually(() => code.page.getByRole("button", { name: "Trust", exact: true }).click(BRIEFLY));
  await code.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor({ state: "detached" });
  await code.page.keyboard.press("Escape");
  await code.openFile("order.js");
  await code.showsStatus("Looplens: Browser");
  assert.ok(!fs.existsSync(`${planted}.ran`));
});

test("each setting reaches the server as it was written, even a wrong one", async () => {
  const written = { "looplens.runtime": "node", "looplens.loggers": "logger.info", "looplens.rules": "off" };
  server.setMachineSettings({ ...WITH_STAND_IN, ...written });
  await eventually(async () => {
    const sent = (await code.status.getAttribute("aria-label"))!.match(/sent (\{.*\})/)![1];
    assert.deepEqual(JSON.parse(sent), { runtime: "node", loggers: "logger.info", exclude: null, rules: "off" });
  });
});
