// Expressions whose values differ between worlds.

const literal = (value) => JSON.stringify(value) ?? "undefined";

const DATES = ["2025-03-03T09:00Z", "2025-03-05T23:30Z", "2031-12-28T14:00Z", "2024-06-01T02:00Z"];
const ROLLS = [[0.5], [0], [0.9999], [0.2, 0.8], [0.8, 0.0001]];

function machine(draft, key, options) {
  if (!draft.knobs.some((knob) => knob.group === "machine" && knob.key === key)) draft.knob("machine", key, options);
}

/** Always adds exactly one knob, whose options are in the order of `values`. */
export function value(draft, nouns, values) {
  const sources = values.map(literal);
  const getters = nouns.replace(/\b\w/g, (letter) => `get${letter.toUpperCase()}`);
  const constant = (wrap) => draft.knob("hidden", draft.word(nouns), sources.map(wrap)).key;
  const parameter = () => {
    draft.parameters.push(draft.knob("args", draft.word(nouns), sources).key);
    return draft.parameters.at(-1);
  };
  const answers = [...sources.map((source) => `() => (${source})`), `inTurn(${sources.toReversed().join(", ")})`];
  return draft.choose(
    [4, () => `${draft.hidden(getters, answers)}()`],
    [1, () => draft.namespace + constant((source) => source)],
    [1, () => `${draft.namespace}${constant((source) => `{ current: ${source} }`)}.current`],
    [draft.parameters ? 6 : 0, parameter],
  );
}

export function variable(draft, values) {
  return `process.env.${draft.knob("env", draft.word("DEBUG CI VERBOSE STAGE REGION DRY_RUN"), values).key}`;
}

/** Its knob's second option is truthy. */
export const flag = (draft) =>
  draft.chance(45) ? variable(draft, [null, "1", ""]) : value(draft, "enabled admin online beta", [false, true, 0]);

export const text = (draft) =>
  draft.chance(45)
    ? variable(draft, [null, "fast", "safe", "", "other"])
    : value(draft, "mode kind plan", ["safe", "fast", "other", "", undefined]);

export const number = (draft) =>
  draft.chance(25)
    ? `Number(${variable(draft, [null, "0", "1", "3", "7"])})`
    : value(draft, "size level limit", [1, 0, 2, 3, 7]);

export const list = (draft) =>
  draft.chance(15)
    ? `(${variable(draft, [null, "a", "b,a", "b,c,admin"])} ?? '').split(',')`
    : value(draft, "items users tags roles", [["a"], [], ["b", "a"], ["b", "c", "admin"], ["a", "a", "b", "admin"]]);

function chance(draft) {
  machine(draft, "rolls", ROLLS);
  return draft.oneOf("Math.random() < 0.3", "Math.random() > 0.999", "Math.floor(Math.random() * 3) === 0");
}

function date(draft) {
  machine(draft, "date", DATES);
  machine(draft, "zone", ["UTC", "Asia/Tokyo", "America/Los_Angeles"]);
  return draft.oneOf(
    "new Date().getDay() === 3",
    "new Date().getHours() < 12",
    "new Date().getMonth() === 11",
    "Date.now() > Date.parse('2030-01-01')",
    "new Date().getTimezoneOffset() > 0",
  );
}

const membership = (draft) =>
  draft.choose(
    [2, () => `${list(draft)}.includes('admin')`],
    [1, () => `${list(draft)}.indexOf('b') ${draft.oneOf("!== -1", "< 0", "=== 0")}`],
    [1, () => `${list(draft)}.some((name) => name === 'b')`],
    [1, () => `new Set(${list(draft)}).has('a')`],
    [1, () => `['fast', 'other'].includes(${text(draft)})`],
    [1, () => `[${text(draft)}, 'slow'].${draft.oneOf("includes('fast')", "indexOf('fast') >= 0")}`],
    [1, () => `new Set([${text(draft)}]).has('fast')`],
    [1, () => `new Map([[${text(draft)}, true]]).get('fast')`],
    [1, () => `${draft.declare("allowed known", "new Set(['fast', 'safe'])")}.has(${text(draft)})`],
  );

export const condition = (draft) =>
  draft.choose(
    [5, () => flag(draft)],
    [2, () => `!${flag(draft)}`],
    [3, () => `${text(draft)} ${draft.oneOf("===", "!==")} 'fast'`],
    [1, () => `${text(draft)}?.startsWith('f')`],
    [3, () => `${number(draft)} ${draft.oneOf("> 2", "<= 1", "=== 3", "% 2 === 0")}`],
    [1, () => `${list(draft)}.length ${draft.oneOf("=== 0", "> 1")}`],
    [4, () => membership(draft)],
    [1, () => chance(draft)],
    [1, () => date(draft)],
  );

/** The path of a file that may be missing, slow or not JSON. */
export function file(draft) {
  draft.usesFiles = true;
  const states = ["valid", "missing", "garbled"].flatMap((state) => [0, 70, 500].map((delay) => ({ state, delay })));
  return `'${draft.knob("files", `data/${draft.word("settings notes index")}.json`, states).key}'`;
}

/** A call of a hidden function that returns a promise, or with `orValue` maybe a bare value. */
export function request(draft, { rejects = false, orValue = false } = {}) {
  const waits = ["turns(1)", "turns(4)", "immediate()", "sleep(10)", "sleep(70)", "sleep(500)"];
  const behaviours = [
    "async () => ({ ok: true })",
    "async () => ({ ok: false })",
    ...waits.map((wait) => `() => ${wait}.then(() => ({ ok: ${draft.chance(70)} }))`),
    ...(orValue ? ["() => ({ ok: true })"] : []),
    ...(rejects || draft.inTry
      ? ["async () => fail()", "() => sleep(10).then(fail)", "() => sleep(500).then(fail)"]
      : []),
  ];
  return `${draft.hidden("load query send fetchUser upload", behaviours)}()`;
}
