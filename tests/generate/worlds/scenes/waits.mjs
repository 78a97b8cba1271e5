// Scenes that wait for something outside, or handle its failure.
import { block } from "../../chooser.mjs";
import { arrow } from "../draft.mjs";
import { file, request, value, variable } from "../unknowns.mjs";

export function wait(draft) {
  const name = draft.word("reply result response");
  const call = () => request(draft, { orValue: true });
  const tested = () => [`const ${name} = await ${call()};`, `if (!${name}.ok) return ${draft.complaint()}`];
  const statements = draft.choose(
    [4, () => [`await ${call()};`]],
    [3, tested],
    [1, () => [`await Promise.${draft.oneOf("all", "race", "allSettled")}([${call()}, ${call()}]);`]],
    [1, () => [`const ${name} = ${call()};`, draft.log(), `await ${name};`]],
    [1, () => [`await fs.promises.readFile(${file(draft)}, 'utf8');`]],
  );
  return [...statements, draft.effect()];
}

export function chain(draft) {
  const rejects = draft.chance(70);
  const start = draft.chance(80) ? request(draft, { rejects }) : `fs.promises.readFile(${file(draft)}, 'utf8')`;
  const link = (method, statement) => `\n  .${method}(${arrow("", [statement])})`;
  const links = [
    link("then", draft.effect()),
    rejects ? link("catch", draft.chance(75) ? draft.complaint() : draft.write()) : "",
    draft.chance(40) ? link(draft.oneOf("then", "finally"), draft.log()) : "",
  ];
  return [`${start}${links.join("")};`];
}

export function readWithCallback(draft) {
  const statements = draft.oneOf(
    [`if (error) return ${draft.complaint()}`, draft.log()],
    [`if (error) ${draft.complaint()}`, draft.log()],
    ["if (error) throw error;", draft.log()],
    ["if (error) return;", draft.log()],
  );
  return [`fs.readFile(${file(draft)}, 'utf8', ${arrow("error", statements)});`];
}

function risky(draft) {
  const texts = ['{"ok":true}', "{oops", "{}", ""];
  return draft.choose(
    [3, () => `${draft.hidden("validate migrate lock", ["() => {}"])}();`],
    [3, () => `await ${request(draft, { orValue: true })};`],
    [1, () => `JSON.parse(${value(draft, "payload raw", texts)});`],
    [1, () => `if (JSON.parse(${variable(draft, [...texts, null])}).ok) ${draft.log()}`],
    [1, () => `JSON.parse(fs.readFileSync(${file(draft)}, 'utf8'));`],
    [1, () => `await fs.promises.readFile(${file(draft)}, 'utf8');`],
  );
}

/** @param {() => string[]} [scene] What to try, if not a call that may fail. */
export function attempt(draft, scene = () => [risky(draft), draft.effect()]) {
  draft.inTry = true;
  const tried = scene();
  draft.inTry = false;
  const handler = draft.choose(
    [6, () => block(draft.complaint())],
    [2, () => block(draft.write())],
    [1, () => "{}"],
    [1, () => block(draft.complaint(), "return;")],
  );
  return [`try ${block(tried)} catch ${handler}${draft.chance(30) ? ` finally ${block(draft.log())}` : ""}`];
}

export function retry(draft) {
  const behaviours = ["() => {}", "fail", "failFirst(1)", "failFirst(2)"];
  const call = `${draft.oneOf("", "await ")}${draft.hidden("ping reconnect", behaviours)}();`;
  const tried = `try ${block(call, "break;")} catch ${block(draft.effect())}`;
  return [`for (let attempt = 0; attempt < 3; attempt++) ${block(tried)}`];
}
