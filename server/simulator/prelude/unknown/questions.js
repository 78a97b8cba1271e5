// A question put to an unknown value is a choice. The value remembers the answer.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap, nativePattern } = require("./native.js");
const state = require("./state.js");
const { sweep } = require("./sweep.js");
const { factsOf, isUnknown } = require("./value.js");

/** @typedef {import("./value.js").Wish} Wish */
/** @typedef {import("./value.js").Facts} Facts */
/** @typedef {import("../host.js").Answer} Answer */

/** Taken before `builtins/` wraps them. */
const [{ assign }, NativeString] = [Object, String];
const includes = Function.prototype.call.bind(String.prototype.includes);

/** After this many questions from one place, the first answer is mostly the other, so that a recursion ends. */
const PATIENCE = 8;
const MEMBER = nativePattern(/^\.[\w$]+$/);
/** What yes and no mean. @type {Record<"truth" | "absence" | "relation", { yes: Answer, no: Answer }>} */
const MEANINGS = {
  truth: { yes: "truthy", no: "falsy" },
  absence: { yes: "missing", no: "present" },
  relation: { yes: "true", no: "false" },
};
/** How often each place has asked. @type {Map<number, number>} */
const counts = new NativeMap();
/**
 * In the search for starvation, a value that is worked out again answers as before, until something may have changed it.
 * @type {Map<string, { answer: boolean, epoch: number }>}
 */
const answered = new NativeMap();
/** Set while a question is to get its first answer, with no choice. */
let isForced = false;

/** What was known of each value before a setup asked about it. @type {Map<Facts, Facts>} */
const unasked = new NativeMap();

/** @param {Facts} facts */
function noteAsked(facts) {
  if (run.isSettingUp && !unasked.has(facts)) unasked.set(facts, { ...facts });
}

/** What a setup decides by an answer that it remembers is no surer than by a new one. @param {Facts | undefined} facts */
function noteRecalled(facts) {
  if (run.isSettingUp && facts && !state.isLooking && unasked.has(facts)) state.questions++;
}

/** A setup gets only the likeliest answers, and those must not bind the entry. */
function forgetAnswers() {
  for (const [facts, { isTruthy, isMissing, equals, least, most, type, exists }] of unasked)
    assign(facts, { isTruthy, isMissing, equals, least, most, type, exists, compared: undefined });
  unasked.clear();
}

/** In the search for starvation: the program has changed what goes by this name. @param {string} name */
function forgetAnswersAbout(name) {
  for (const question of answered.keys()) if (includes(question, name)) answered.delete(question);
}

/** @param {number} site */
const placeOf = (site) => (site > 0 ? site : run.cursor[0]);

/**
 * Notes that the ways on from here cannot all be tried.
 * @param {import("../host.js").GapKind} kind
 * @param {unknown} subject An unknown value, or a name for one.
 */
function doubt(kind, subject, site = 0) {
  if (state.isLooking) return;
  run.giveUpPackage?.(typeof subject === "string" ? subject : factsOf(subject).name);
  // Only these two kinds leave a guess behind in the program's values.
  if (kind === "value" || kind === "loop") state.questions++;
  state.isPastGap ||= kind !== "listener" && kind !== "shared";
  host.noteGap(kind, (typeof subject === "string" ? subject : factsOf(subject).name).toWellFormed(), placeOf(site));
}

/**
 * A choice between the main run's way and one other. Returns whether this path takes the other.
 * @param {Answer} answer What the other way means.
 * @param {string} subject
 */
function departs(answer, subject, site = 0) {
  if (state.isLooking) return false;
  state.questions++;
  if (isForced || host.ask(2, placeOf(site)) === 0) return false;
  host.depart(answer, subject.toWellFormed());
  return true;
}

/**
 * @param {Facts} facts
 * @param {typeof MEANINGS.truth} meanings
 * @param {Wish} wish
 * @param {boolean} [likely] The answer that the value has in the main run, if it has one.
 * @param {boolean} [usual] The answer that such values mostly give.
 * @returns {boolean}
 */
function ask(facts, meanings, wish, likely, usual) {
  const { site, isOfTwo, name = facts.name } = wish;
  if (!state.isLooking) run.giveUpPackage?.(name);
  noteAsked(facts);
  // Two values of one name may be equal, and a name that is cut short or vague tells no value from another.
  const isNamed =
    run.settings.isProbing && likely === undefined && !isOfTwo && !includes(name, "…") && !includes(name, "an object");
  const question = isNamed ? `${site} ${name}` : "";
  const last = question ? answered.get(question) : undefined;
  if (last?.epoch === state.epoch) return last.answer;
  const given = askAnew(facts, meanings, wish, likely, usual);
  if (question) answered.set(question, { answer: given, epoch: state.epoch });
  return given;
}

/** @type {typeof ask} */
function askAnew(
  facts,
  { yes, no },
  { site, answer, otherwise, isFirm, isYesNotable, name = facts.name },
  likely,
  usual,
) {
  const count = (counts.get(site) ?? 0) + 1;
  counts.set(site, count);
  const preferred = answer ?? usual ?? otherwise;
  const isOnEachLap = run.settings.isProbing && likely === undefined && count > PATIENCE && state.laps > PATIENCE;
  const swept = isOnEachLap ? sweep(placeOf(site)) : undefined;
  if (!swept?.isSettled) state.answers++;
  if (swept) return swept.isOther !== preferred;
  const first = likely ?? (site !== 0 && !isFirm && count > PATIENCE && count % 5 !== 0 ? !preferred : preferred);
  if (departs(first ? no : yes, name, site)) return !first;
  // The main run had a real value here, so either answer may be what sets this path apart.
  const isNotable =
    run.settings.isProbing || (first && isYesNotable) || (facts.origin.wasReal && !run.settings.hasEntry);
  if (isNotable && !state.isLooking && !isForced) host.depart(first ? yes : no, name.toWellFormed());
  return first;
}

/** @template T @param {() => T} question Gets the answers of the main run, and leaves no others to try. */
function force(question) {
  isForced = true;
  try {
    return question();
  } finally {
    isForced = false;
  }
}

/** @param {Wish} wish @returns {Wish} */
const opposite = ({ site, answer, otherwise, isFirm }) => ({
  site,
  isFirm,
  answer: answer === undefined ? undefined : !answer,
  otherwise: !otherwise,
});

/** Objects that have become unknown keep their identity, and so are real to a question. @param {unknown} value */
const isOpen = (value) => typeof value === "function" && isUnknown(value);

/** Such an object is new, so to a witness no other value is it. @param {unknown} value */
const isLiteral = (value) => factsOf(value)?.made === "by a literal";

/** The real value behind an unknown one, if its answers have given it away. @param {unknown} value @returns {unknown} */
function settled(value) {
  const facts = typeof value === "function" ? factsOf(value) : undefined;
  if (!facts?.equals) return value;
  noteRecalled(facts);
  return settled(facts.equals.value);
}

/** The same, but a choice between values that was put off is now made. @param {unknown} value @param {Wish} wish @returns {unknown} */
function picked(value, wish) {
  const facts = typeof value === "function" ? factsOf(value) : undefined;
  if (!facts) return value;
  noteRecalled(facts);
  const decide = facts.test ?? facts.pick;
  if (decide) noteAsked(facts);
  if (decide && !facts.equals) facts.equals = { value: decide(wish) };
  return facts.equals ? picked(facts.equals.value, wish) : value;
}

/** @param {Facts} facts @param {number} number */
const mayBe = ({ least = -Infinity, most = Infinity, isInteger }, number) =>
  !(number < least || number > most || (isInteger && number % 1 !== 0));

/** @param {unknown} given @param {Wish} wish @returns {boolean} */
function isTruthy(given, wish) {
  const value = picked(given, wish);
  if (!isOpen(value)) return !!value;
  const facts = factsOf(value);
  if (facts.exists || facts.isThenable) return true;
  if (facts.isInteger) return !isEqual(value, 0, opposite(wish));
  if (facts.isTruthy === undefined && (facts.isMissing || !mayBe(facts, 0))) return !facts.isMissing;
  const likely = facts.likely && !!facts.likely.value;
  // A signal that fired early would end a cycle before it had shown anything.
  const hoped = run.settings.isProbing && facts.key === "aborted" ? { ...wish, answer: false } : wish;
  return (facts.isTruthy ??= ask(facts, MEANINGS.truth, hoped, likely, facts.isLikelyTruthy ?? true));
}

/** Whether it is `null` or `undefined`. @param {unknown} given @param {Wish} wish */
function isMissing(given, wish) {
  const value = picked(given, opposite(wish));
  if (!isOpen(value)) return value === undefined || value === null;
  const facts = factsOf(value);
  if (facts.exists || facts.isTruthy || facts.isThenable || facts.type || facts.likely) return false;
  const usual = facts.isLikelyTruthy === false;
  return (facts.isMissing ??= ask(facts, MEANINGS.absence, wish, undefined, usual));
}

/** How a value reads in a condition. @param {unknown} value */
function nameOf(value) {
  if (isUnknown(value)) return factsOf(value).name;
  if (typeof value === "string") return `'${value.length > 30 ? value.slice(0, 30) : value}'`;
  return Object(value) === value ? "an object" : NativeString(value);
}

/** @param {unknown} value @returns {{ value: any } | undefined} */
const likelyOf = (value) => (isUnknown(value) ? factsOf(value).likely : { value });

/** Whether a value may have been worked out from another, going by their names. Its member may equal it, but is no bound for it. @param {string} name @param {string} source @param {string} operator */
const isMadeOf = (name, source, operator) =>
  includes(name, source) && !(operator[0] !== "=" && name.startsWith(source) && MEMBER.test(name.slice(source.length)));

/**
 * Asks about a pair of values, once.
 * @param {unknown} left An unknown value.
 * @param {string} operator
 * @param {unknown} right
 * @param {(left: any, right: any) => boolean} operate
 * @param {Wish} wish
 * @param {boolean} [usual]
 */
function askPair(left, operator, right, operate, wish, usual) {
  const facts = factsOf(left);
  const compared = (facts.compared ??= new NativeMap());
  let answers = compared.get(right);
  if (!answers) compared.set(right, (answers = {}));
  const other = facts.likely && likelyOf(right);
  const likely = other && Object(other.value) !== other.value ? operate(facts.likely?.value, other.value) : undefined;
  const name = wish.name ?? `${facts.name} ${operator} ${nameOf(right)}`;
  const isOfTwo =
    isOpen(right) && (isMadeOf(facts.name, nameOf(right), operator) || isMadeOf(nameOf(right), facts.name, operator));
  if (isOfTwo && run.settings.isProbing) delete answers[operator];
  const { site, answer, otherwise, isFirm, isYesNotable } = wish;
  const changes = (facts.changes ?? 0) + (factsOf(right)?.changes ?? 0);
  return (answers[changes > 0 ? `${operator} ${changes}` : operator] ??= ask(
    facts,
    MEANINGS.relation,
    { site, answer, otherwise, isFirm, isYesNotable, name, isOfTwo },
    likely,
    usual,
  ));
}

/** Whether what is known of a value leaves room for it to be `real`. @param {Facts} facts @param {unknown} real */
function mayEqual(facts, real) {
  const isAbsent = real === undefined || real === null;
  if ((facts.exists || facts.isTruthy) && !real) return false;
  if ((facts.isTruthy === false && real) || facts.isMissing === !isAbsent) return false;
  if (facts.type && facts.type !== typeof real) return false;
  if (Object(real) === real) return !facts.isData || facts.leadsTo !== undefined;
  if (facts.exists && !facts.isData) return false;
  return typeof real === "number" ? mayBe(facts, real) : !facts.isInteger;
}

/** Whether `typeof value` is `name`. @param {unknown} given @param {unknown} name @param {() => boolean} askName @param {Wish} wish */
function hasType(given, name, askName, wish) {
  const value = picked(given, wish);
  if (!isOpen(value)) return typeof value === name;
  const facts = factsOf(value);
  if (name === "undefined") return isEqual(value, undefined, wish);
  if (facts.type) return facts.type === name;
  if (facts.exists && !facts.isData && name !== "object" && name !== "function") return false;
  if ((facts.isMissing && name !== "object") || !askName()) return false;
  if (name !== "object") assign(facts, { type: name, exists: facts.exists || name === "function" });
  return true;
}

/** @param {unknown} left @param {unknown} right */
const areSame = (left, right) => left === right;

const isTwice = () => run.settings.keepsState && !run.settings.isProbing;

/**
 * Two starts are given different arguments in the main run. Any output that needs two unknown values to be equal says so.
 * @param {unknown} value @param {unknown} other @param {Wish} wish
 */
function isEqualAcrossStarts(value, other, wish) {
  const [own, others] = [value, other].map((it) => factsOf(it).origin.start);
  const areApart = own && others && own !== others;
  const hoped = areApart ? { ...wish, answer: false } : { ...wish, isYesNotable: true };
  return askPair(value, "===", other, areSame, hoped);
}

/** `===`. @param {unknown} first @param {unknown} second @param {Wish} wish @returns {boolean} */
function isEqual(first, second, wish) {
  const a = picked(first, wish);
  const b = picked(second, wish);
  if (a === b || !(isOpen(a) || isOpen(b))) return a === b;
  const value = isOpen(a) ? a : b;
  const other = value === a ? b : a;
  const facts = factsOf(value);
  const nodes = run.relateNodes?.(value, other);
  if (nodes === "apart" || (run.settings.isProbing && (isLiteral(value) || isLiteral(other)))) return false;
  if (nodes) return askPair(value, "===", other, areSame, { ...wish, answer: false });
  const isAbsent = other === undefined || (other === "undefined" && facts.typeOf !== undefined);
  // What is likely unset equals nothing but `undefined`.
  const usual = facts.isLikelyTruthy === false ? isAbsent : isAbsent || other === null ? false : undefined;
  const askIt = () => askPair(value, "===", other, areSame, wish, usual);
  if (isOpen(other)) return isTwice() ? isEqualAcrossStarts(value, other, wish) : askIt();
  if (!(facts.typeOf === undefined ? mayEqual(facts, other) : hasType(facts.typeOf, other, askIt, wish))) return false;
  const isOnlyOne = facts.isInteger && facts.least === facts.most;
  const isSame = facts.typeOf !== undefined || isOnlyOne || askIt();
  if (isSame) facts.equals = { value: other };
  else if (facts.isInteger && other === facts.least) facts.least = Number(other) + 1;
  else if (facts.isInteger && other === facts.most) facts.most = Number(other) - 1;
  return isSame;
}

/** @typedef {"<" | "<=" | ">" | ">="} Relation */
/** @type {Record<Relation, { holds: (left: any, right: any) => boolean, mirror: Relation, negation: Relation }>} */
const RELATIONS = {
  "<": { holds: (left, right) => left < right, mirror: ">", negation: ">=" },
  "<=": { holds: (left, right) => left <= right, mirror: ">=", negation: ">" },
  ">": { holds: (left, right) => left > right, mirror: "<", negation: "<=" },
  ">=": { holds: (left, right) => left >= right, mirror: "<=", negation: "<" },
};

/** @param {Facts} facts @param {Relation} relation @param {number} bound */
function narrow(facts, relation, bound) {
  const isWhole = (facts.isInteger || run.settings.isProbing) && bound % 1 === 0;
  const step = isWhole && relation.length === 1 ? 1 : 0;
  if (relation[0] === "<") facts.most = Math.min(facts.most ?? Infinity, bound - step);
  else facts.least = Math.max(facts.least ?? -Infinity, bound + step);
}

/** @param {unknown} first @param {Relation} relation @param {unknown} second @param {Wish} wish @returns {boolean} */
function isRelated(first, relation, second, wish) {
  const left = picked(first, wish);
  const right = picked(second, wish);
  const { holds, mirror, negation } = RELATIONS[relation];
  if (!isOpen(left)) return isOpen(right) ? isRelated(right, mirror, left, wish) : holds(left, right);
  if (left === right && relation.length === 1) return false;
  if (typeof right !== "number") return askPair(left, relation, right, holds, wish);
  const facts = factsOf(left);
  // Without bounds it may be NaN, of which no relation holds.
  const isNumber = facts.least !== undefined || facts.most !== undefined;
  const atLeast = holds(facts.least ?? -Infinity, right);
  if (isNumber && atLeast === holds(facts.most ?? Infinity, right)) return atLeast;
  const isSo = askPair(left, relation, right, holds, wish);
  // One world is enough for a witness, and it need not be that of NaN.
  if (isSo || isNumber || run.settings.isProbing) narrow(facts, isSo ? relation : negation, right);
  return isSo;
}

module.exports = {
  askPair,
  departs,
  doubt,
  force,
  forgetAnswers,
  forgetAnswersAbout,
  isEqual,
  isMissing,
  isOpen,
  isRelated,
  isTruthy,
  likelyOf,
  nameOf,
  opposite,
  picked,
  settled,
};
