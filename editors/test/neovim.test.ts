import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, folderWith, repository } from "./support/common.ts";
import { ADD_PLUGIN, Neovim, plugin } from "./support/neovim.ts";
import {
  BY_RUNTIME,
  MARKUP,
  ORDER,
  ORDER_AFTER_INSERT,
  PLAIN,
  RACING,
  source,
  sources,
  STARVING,
  STARVING_MARKUP,
  withoutHints,
  WITNESSED,
} from "./support/programs.ts";

const order = { "order.js": source(ORDER) };
const WITHOUT_BROWSER = `${ADD_PLUGIN}\nvim.ui.open = function(file) vim.g.opened = file return {} end`;

/** Waits for a timeline to be opened, and gives the data that its page holds. */
async function openedTimeline(nvim: Neovim): Promise<{ file: string; entry: string | null; selected: number }> {
  const page = await eventually(async () => fs.readFileSync(String(await nvim.evaluate("vim.g.opened")), "utf8"));
  nvim.command("unlet g:opened");
  assert.match(page, /Microtask queue/);
  return JSON.parse(page.match(/id="data">(.*?)<\/script>/)![1]);
}

test("beside ts_ls, the numbers stay on their lines through edits", async () => {
  const setup = path.join(import.meta.dirname, "support", "beside_ts_ls.lua");
  using nvim = new Neovim(order, `${ADD_PLUGIN}\ndofile(${JSON.stringify(setup)})`);
  await nvim.showsLines(ORDER);
  // A reply shows that ts_ls has loaded the file, and will now race our server.
  const hover = "'textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-16'), 1000";
  const ask = `vim.inspect(vim.lsp.buf_request_sync(0, ${hover}))`;
  await eventually(async () => assert.match(String(await nvim.evaluate(ask)), /function setTimeout/));

  for (let round = 0; round < 5; round++) {
    nvim.command('1normal Oconsole.log("new");');
    await nvim.showsLines(ORDER_AFTER_INSERT);
    nvim.command("1normal O");
    await nvim.showsLines(["", ...ORDER_AFTER_INSERT]);
    nvim.command("1,2delete");
    await nvim.showsLines(ORDER);
  }
  nvim.type('ggOconsole.log("new");');
  await nvim.showsLines(ORDER_AFTER_INSERT);
  nvim.type("\x03");
  await eventually(() => assert.doesNotMatch(nvim.screen(), /INSERT/));
  assert.doesNotMatch(String(await nvim.evaluate("vim.fn.execute('messages')")), /error|invalid|out of range/i);
});

test("each queue has its own highlight group", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  const marks = "vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })";
  const groups = JSON.stringify(await nvim.evaluate(marks)).match(/Looplens(?!Background)\w+/g);
  assert.deepEqual(groups, ["LooplensTask", "LooplensMicrotask", "LooplensSync"]);
});

test("all four languages get hints, as do reloaded and unnamed buffers", async () => {
  const names = ["a.js", "b.jsx", "c.ts", "d.tsx"];
  using nvim = new Neovim(Object.fromEntries(names.map((name) => [name, `// ${name}\n${source(PLAIN)}`])));
  for (const name of names) {
    nvim.command(`edit ${name}`);
    await nvim.showsLines([`// ${name}`, ...PLAIN]);
  }
  fs.writeFileSync(path.join(nvim.folder, "d.tsx"), source(ORDER));
  nvim.command("edit!");
  await nvim.showsLines(ORDER);
  nvim.command('enew | set filetype=javascript | normal iconsole.log("new");');
  await nvim.showsLines([ORDER_AFTER_INSERT[0], "~"]);
  nvim.command("new | set filetype=javascript");
  assert.equal(await nvim.evaluate("#vim.lsp.get_clients({ bufnr = 0 })"), 0, "the two would share one URI");
});

test("pages and components get hints, hover, warnings and a timeline", async () => {
  using nvim = new Neovim(sources({ ...MARKUP, ...STARVING_MARKUP }), WITHOUT_BROWSER);
  for (const [name, lines] of Object.entries(MARKUP)) {
    nvim.command(`edit ${name}`);
    await nvim.showsLines(lines);
    nvim.command("Looplens timeline");
    assert.equal((await openedTimeline(nvim)).file, name);
    nvim.type("gg/console\rK");
    await nvim.shows(/microtask · console call/);
    nvim.command("fclose");
  }
  const places = "vim.tbl_map(function(it) return { it.lnum + 1, it.col + 1 } end, vim.diagnostic.get(0))";
  for (const name of Object.keys(STARVING_MARKUP)) {
    nvim.command(`edit ${name}`);
    await eventually(async () => assert.deepEqual(await nvim.evaluate(places), [[3, 25]]));
  }
});

test("K explains a callback", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  nvim.type("2G0fhK");
  await eventually(() => assert.ok(nvim.screen().match(/microtask/gi)!.length > 1, nvim.screen()));
});

test("starvation is a diagnostic with a fix", async () => {
  using nvim = new Neovim({ "spin.js": source(STARVING) });
  await nvim.shows(/^W /m);
  nvim.type("]dgra");
  await nvim.shows(/1: Yield to a task/);
  nvim.type("1\r");
  await nvim.shows(/#1 task console\.log\("timer"\)/);
});

test("a witnessed cycle opens in the timeline", async () => {
  using nvim = new Neovim({ "lock.js": source(WITNESSED) }, WITHOUT_BROWSER);
  await nvim.shows(/^[IH] /m);
  nvim.type("]dgra");
  await nvim.shows(/Step through this cycle/);
  nvim.type(`${nvim.screen().match(/(\d): Step through/)![1]}\r`);
  assert.match((await openedTimeline(nvim)).entry ?? "", /settle|cycle/);
});

test(":Looplens hints hides and shows the hints", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  nvim.command("Looplens hints");
  await nvim.showsLines(withoutHints(ORDER));
  nvim.command("Looplens hints on");
  await nvim.showsLines(ORDER);
});

test(":Looplens runtime overrides looplens.toml until it is set back to auto", async () => {
  using nvim = new Neovim({ "a.js": source(BY_RUNTIME.node), "looplens.toml": 'runtime = "node"\n' });
  await nvim.showsLines(BY_RUNTIME.node);
  nvim.command("Looplens runtime browser");
  await nvim.showsLines(BY_RUNTIME.browser);
  await nvim.shows(/looplens: browser, script: /);
  nvim.command("Looplens runtime auto");
  await nvim.showsLines(BY_RUNTIME.node);
});

test("writing looplens.toml updates the hints", async () => {
  using nvim = new Neovim({ "a.js": source(BY_RUNTIME.node), "looplens.toml": 'runtime = "node"\n' });
  await nvim.showsLines(BY_RUNTIME.node);
  nvim.command("split looplens.toml | s/node/browser/ | wq");
  await nvim.showsLines(BY_RUNTIME.browser);
});

test(":Looplens order fills the quickfix list", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  nvim.command("Looplens order");
  await nvim.shows(
    /\|3 col 1\| #1 sync +script\n.*\|2 col 38\| #2 microtask +promise\n.*\|1 col 18\| #3 task +timeout/,
  );
});

test(":Looplens timeline opens the page, or says why there is none", async () => {
  using nvim = new Neovim(order, WITHOUT_BROWSER);
  await nvim.showsLines(ORDER);
  nvim.command("Looplens timeline");
  await openedTimeline(nvim);
  nvim.command("1normal Olet = = ;");
  nvim.command("Looplens timeline");
  await nvim.shows(/^looplens: \S/m);
});

test(":Looplens outputs and twice list the outputs at the cursor, and open the chosen one", async () => {
  using nvim = new Neovim({ "race.js": source(RACING) }, WITHOUT_BROWSER);
  await nvim.showsLines(RACING);
  nvim.type("5G:Looplens twice\r");
  await nvim.shows(/looplens: the cursor is in no function/);
  nvim.command("Looplens outputs");
  await nvim.shows(/the top level\. Every path.*\n1: Likeliest: \$\(zap\) cat → dog\n2: If .*: dog → \$\(zap\) cat/);
  nvim.type("2\r");
  assert.partialDeepStrictEqual(await openedTimeline(nvim), { entry: null, selected: 1 });

  nvim.type("2G:Looplens twice\r");
  await nvim.shows(/Outputs of search, started twice[^]*2: If the second start's/);
  nvim.type("2\r");
  const { entry, selected } = await openedTimeline(nvim);
  assert.match(`${entry} ${selected}`, /^search.* 1$/);
});

test(":Looplens completes its words and rejects others", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  assert.deepEqual(await nvim.evaluate("vim.fn.getcompletion('Looplens r', 'cmdline')"), ["restart", "runtime"]);
  assert.deepEqual(await nvim.evaluate("vim.fn.getcompletion('Looplens runtime n', 'cmdline')"), ["node"]);
  nvim.command("Looplens runtime deno");
  await nvim.shows(/usage: :Looplens runtime \[auto\|browser\|node\]/);
});

test("a crash clears the hints, and :Looplens restart brings them back", async () => {
  const cmd = "{ 'sh', '-c', 'echo $$ > pid; exec looplens lsp' }";
  using nvim = new Neovim(order, `${ADD_PLUGIN}\nvim.lsp.config('looplens', { cmd = ${cmd} })`);
  await nvim.showsLines(ORDER);
  process.kill(Number(fs.readFileSync(path.join(nvim.folder, "pid"), "utf8")), "SIGKILL");
  await nvim.showsLines(withoutHints(ORDER));
  nvim.command("Looplens restart");
  await nvim.showsLines(ORDER);
  nvim.command('Looplens restart | 1normal Oconsole.log("new");');
  await nvim.showsLines(ORDER_AFTER_INSERT);
});

test(":Looplens restart attaches the open buffers where vim.lsp.enable does not, as in Neovim 0.11.0", async () => {
  using nvim = new Neovim({ ...order, "plain.js": source(PLAIN) });
  await nvim.showsLines(ORDER);
  nvim.command("split plain.js");
  await nvim.showsLines(PLAIN);
  const idAndBuffers = "function(it) return { it.id, vim.tbl_count(it.attached_buffers) } end";
  const servers = `vim.tbl_map(${idAndBuffers}, vim.lsp.get_clients())`;
  nvim.command("Looplens restart");
  await eventually(async () => assert.deepEqual(await nvim.evaluate(servers), [[2, 2]]));
  nvim.command("lua vim.lsp.enable = function() end");
  nvim.command("Looplens restart");
  await eventually(async () => assert.deepEqual(await nvim.evaluate(servers), [[3, 2]]));
  await nvim.showsLines(PLAIN);
});

test("a missing server is named at once and in :checkhealth", async () => {
  using nvim = new Neovim(order, `${ADD_PLUGIN}\nvim.lsp.config('looplens', { cmd = { 'no-such-looplens' } })`);
  await nvim.shows(/`no-such-looplens` was not found\. Install it/);
  nvim.command("checkhealth looplens");
  await nvim.shows(/ERROR `?no-such-looplens`? was not found/);
});

test(":checkhealth passes, and :help has current tags", async () => {
  using nvim = new Neovim(order);
  await nvim.showsLines(ORDER);
  nvim.command("checkhealth looplens");
  await nvim.shows(/OK looplens \d+\.\d+[^]*OK Attached to 1 buffer/);
  nvim.command("help :Looplens-order");
  await nvim.shows(/Fill the quickfix list/);

  // Plugin managers build no tags for a subfolder, so they are committed.
  const copy = folderWith({ "looplens.txt": fs.readFileSync(path.join(plugin, "doc", "looplens.txt"), "utf8") });
  execFileSync("nvim", ["--clean", "--headless", "-c", `helptags ${copy}`, "-c", "quit"]);
  const [committed, fresh] = [path.join(plugin, "doc"), copy].map((doc) => fs.readFileSync(path.join(doc, "tags")));
  assert.deepEqual(committed, fresh, "run :helptags editors/neovim/doc");
});

/** The Lua block under a heading of the manual. */
function documented(heading: string): string {
  const manual = fs.readFileSync(path.join(repository, "docs", "editors.md"), "utf8");
  return manual.split(`# ${heading}\n`)[1].match(/```lua\n([^]*?)```/)![1];
}

test("the manual's vim.pack lines install the plugin", async () => {
  const origin = path.join(folderWith(), "looplens");
  fs.cpSync(plugin, path.join(origin, "editors", "neovim"), { recursive: true });
  const commit = "git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test";
  execFileSync("sh", ["-c", commit], { cwd: origin });
  using nvim = new Neovim(order, documented("vim.pack").replace(/https:[^"]+/, `file://${origin}`));
  await nvim.shows(/These plugins will be installed/);
  nvim.type("y");
  await eventually(() => {
    if (/Press ENTER/.test(nvim.screen())) nvim.type("\r");
    assert.match(nvim.screen(), /#1 sync console\.log\("script"\)/);
  });
});

test("the manual's lazy.nvim spec works when loaded as lazy.nvim loads one", async () => {
  // lazy.nvim turns Neovim's own plugin loading off, and calls `config` with the clone's folder.
  const init = `
    vim.go.loadplugins = false
    local spec = ${documented("lazy.nvim")}
    spec.config({ dir = ${JSON.stringify(repository)} })`;
  using nvim = new Neovim(order, init);
  await nvim.showsLines(ORDER);
});
