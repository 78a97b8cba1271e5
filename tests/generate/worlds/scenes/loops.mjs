// Scenes that go round an unknown number of times.
import { arrow, body } from "../draft.mjs";
import { list, number } from "../unknowns.mjs";

/** Statements for each `item`. */
function pass(draft) {
  const total = () => {
    const name = draft.declare("total bytes", "0", "let");
    draft.checks.push(draft.chance(60) ? draft.log(name) : `if (${name} > 2) ${draft.log()}`);
    return [`${name} += String(item).length;`];
  };
  const collect = () => {
    const name = draft.declare("found names", "[]");
    const tests = [`if (${name}.includes('admin'))`, `if (${name}.length === 3)`, `for (const entry of ${name})`];
    draft.checks.push(`${draft.oneOf(...tests)} ${draft.log()}`);
    return [`${name}.push(item);`];
  };
  return draft.choose(
    [3, () => [draft.log("item")]],
    [2, () => [draft.effect()]],
    [2, () => [`if (item === 'b' || item === 2) ${draft.effect()}`]],
    [3, total],
    [2, collect],
  );
}

export function loop(draft) {
  const statements = pass(draft);
  const jump = () => `if (item === 'b') ${draft.oneOf("break", "continue")};`;
  const pages = () =>
    draft.hidden("nextPage poll", ["inTurn('a', null)", "() => null", "inTurn('a', 'b', 'admin', null)"]);
  const drain = () => {
    const name = draft.word("page chunk");
    const each = statements.map((statement) => statement.replace(/\bitem\b/g, name));
    return [`let ${name};`, `while ((${name} = ${pages()}())) ${body(each)}`];
  };
  return draft.choose(
    [4, () => [`for (const item of ${list(draft)}) ${body(statements)}`]],
    [1, () => [`for (const item of ${list(draft)}) ${body([jump(), ...statements])}`]],
    [1, () => [`for (const item of ${list(draft)}) ${body(["await item;", ...statements])}`]],
    [2, () => [`for (let item = 0, end = ${number(draft)}; item < end; item++) ${body(statements)}`]],
    [4, () => [`${receiver(list(draft))}.${draft.oneOf("forEach", "forEach", "map")}(${arrow("item", statements)});`]],
    [1, () => [`[...${list(draft)}, 'last'].forEach(${arrow("item", statements)});`]],
    [2, drain],
  );
}

const receiver = (source) => (source.startsWith("(") ? `Array.from(${source})` : source);
