import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import { full } from "acorn-walk";

const PRELUDE = join(import.meta.dirname, "../../server/simulator/prelude");
/** A file may require its own folder and those of a lower rank. */
const RANKS = { "host.js": 0, language: 1, unknown: 2, common: 3, browser: 4, node: 4, entries: 5 };
const TOLD_OF_DIFFERENCES = ["language", "common"];

const layerOf = (path) => path.split("/")[0];
const nameOf = (node) => node?.name ?? node?.value;

const files = globSync("**/*.js", { cwd: PRELUDE })
  .map((path) => path.replaceAll(sep, "/"))
  .sort()
  .map((path) => {
    const nodes = [];
    const tree = parse(readFileSync(join(PRELUDE, path), "utf8"), { ecmaVersion: "latest", locations: true });
    full(tree, (node) => nodes.push(node));
    return { path, nodes };
  });

/** Fails with a line for each node that `complaintAbout` has something to say about. */
function assertNone(complaintAbout) {
  const offenders = files.flatMap(({ path, nodes }) =>
    nodes.flatMap((node) => {
      const complaint = complaintAbout(node, path);
      return complaint ? [`${path}:${node.loc.start.line} ${complaint}`] : [];
    }),
  );
  assert.ok(offenders.length === 0, `\n${offenders.join("\n")}`);
}

test("every file of the prelude is in a layer", () => {
  assert.ok(files.length > 0);
  assert.deepEqual(
    files.map(({ path }) => path).filter((path) => !Object.hasOwn(RANKS, layerOf(path))),
    [],
  );
});

test("no require goes up a layer, or from one runtime to the other", () => {
  assertNone((node, path) => {
    if (node.type !== "CallExpression" || node.callee.name !== "require") return undefined;
    const specifier = node.arguments[0]?.value;
    if (typeof specifier !== "string") return "requires a computed path";
    const target = posix.join(posix.dirname(path), specifier);
    const [from, to] = [path, target].map(layerOf);
    return from === to || RANKS[to] < RANKS[from] ? undefined : `requires ${target}`;
  });
});

test("the shared layers never ask which runtime they are in", () => {
  const isSettings = (node) => nameOf(node?.property ?? node) === "settings";
  const readsRuntime = ({ type, object, property, id, init }) =>
    type === "MemberExpression"
      ? isSettings(object) && nameOf(property) === "runtime"
      : type === "VariableDeclarator" &&
        isSettings(init) &&
        id.properties?.some(({ key }) => nameOf(key) === "runtime");
  assertNone(
    (node, path) => TOLD_OF_DIFFERENCES.includes(layerOf(path)) && readsRuntime(node) && "reads settings.runtime",
  );
});
