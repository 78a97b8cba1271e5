// What the simulator gives the prelude (`../host/bindings.rs`). The program never sees this object.
// Every file in this folder is a CommonJS module, compiled and run only when something requires it.

/** Names one registered callback. 0 means that the trace is full and nothing was recorded. */
export type Ticket = number;
/** A place in the open file, or 0. Guards in imported code use negative numbers. */
export type Site = number;
export type Queue = "sync" | "microtask" | "task" | "nextTick" | "render";
/** Where a task comes from (`Source` in `event_loop/mod.rs`). */
export type Source =
  | "timer"
  | "repeat"
  | "unclampedTimer"
  | "immediate"
  | "close"
  | "port"
  | "windowMessage"
  | "dom"
  | "page"
  | "frame"
  | "intersection"
  | "idle"
  | "io"
  | "userBlockingYield"
  | "userBlocking"
  | "userVisibleYield"
  | "userVisible"
  | "backgroundYield"
  | "background";
/** See `GapKind` in `../trace.rs`. `listener` costs certainty from the next task on; the others at once. */
export type GapKind =
  "value" | "loop" | "callback" | "lead" | "listener" | "chance" | "model" | "shared" | "longWork" | "untried";
/** See `Answer` in `../trace.rs`. */
export type Answer =
  | "truthy"
  | "falsy"
  | "true"
  | "false"
  | "missing"
  | "present"
  | "throws"
  | "fails"
  | "calls"
  | "subscribes"
  | "calledFirst"
  | "calledNext"
  | "passed"
  | "imports"
  | "called"
  | "neverCalls"
  | "otherDelay"
  | "cancelled"
  | "keepsAlive";

/** Records a callback that the prelude will run by itself. */
export function register(api: string, queue: Queue, site: Site, first: Site, second: Site): Ticket;
/** Whether callbacks are still recorded: only the first of a long run are. */
export function isRecording(): boolean;
/** Queues a Node tick. */
export function tick(api: string, site: Site, callback: Site): Ticket;
/** Hands a task to the event loop. `delay` is in milliseconds. */
export function schedule(api: string, source: Source, delay: number, site: Site, callback: Site): Ticket;
export function cancel(ticket: Ticket, site: Site): void;
/** Moves a waiting task to another source, keeping its age. */
export function move(ticket: Ticket, source: Source): void;
export function setReferenced(ticket: Ticket, referenced: boolean): void;
/** Says whether something besides a task keeps the process alive. */
export function setHeld(isHeld: boolean): void;
/** Says which callback the running microtask is. */
export function identify(ticket: Ticket, passesThrough: boolean): void;
/** Leaves the running microtask out of the trace; the next one is `ticket`. */
export function hideJob(ticket: Ticket): void;
export function currentQueue(): Queue;
/** Begins another job within the current turn. */
export function startJob(queue: Queue, ticket: Ticket): void;
/** Runs waiting ticks and microtasks. Call it only with none of the program's code on the stack. */
export function checkpoint(): void;
/** A free choice (`Race` in `event_loop/chooser.rs`). It is false in the likeliest order. */
export function takesOtherWay(race: "unknownPromise" | "browsers" | "io" | "testRunner" | "nodeVersions"): boolean;

/** Returns whether later calls of this function are wanted too. */
export function enter(callee: Site, caller: Site): boolean;
/** Returns whether more steps are wanted. */
export function step(site: Site): boolean;
/** Tells the timeline something (`Remark` in its `types.d.ts`). `place` is a line, or an error's stack. */
export function remark(
  kind: string,
  text: string,
  site: Site,
  ticket: Ticket,
  place: string | number | undefined,
): void;
export function log(text: string, method: string, site: Site, reference: Site, showsUnknown: boolean): void;
export function logInImport(text: string, module: number, line: number): void;
export function countLogs(): number;
/** How many microtasks and ticks have run. */
export function countJobs(): number;
/** Something new begins, so the run is not just repeating itself. */
export function noteProgress(): void;
/** Whether a callback that was given to one of these, or any that could be cancelled, has yet to run. */
export function isAnyWaiting(apis?: string[]): boolean;
/** A fatal error does not return. */
export function uncaught(text: string, stack: string, site: Site, isRejection: boolean, isFatal: boolean): void;
export function exit(code: number, site: Site): never;

/** Starts the run again with guards, unless it has them. */
export function needGuards(): void;

/** Starts the search for starvation again with a summary in each function, unless it has them. */
export function needSummaries(): void;
/** From now on, the hook `beginJob` is wanted. */
export function noteUnknowns(): void;
/** A question with so many answers. It gets 0 in the main run; any other must be followed by `depart`. */
export function ask(count: number, site: Site): number;
/** In the search for starvation: a question about how the cycle is set off, whose other answers are tried first. */
export function pickScene(count: number): number;
/** In that search: which samples this path takes, counted from 1. It is 0 for none, and during a setup. */
export function sceneOfSamples(): number;
/** In that search: asks for another path, on which an attribute has this value in place of its sample. */
export function suggestWord(attribute: string, value: string): void;
export function wordFor(attribute: string): string | undefined;
/** Which of several functions made at one site is the entry. */
export function pickInstance(count: number, site: Site): number;
export function depart(answer: Answer, subject: string): void;
/** From here, the ways on cannot all be tried. */
export function noteGap(kind: GapKind, subject: string, site: Site): void;
/** The same, for a rough model whose flaw showed only afterwards. */
export function noteGapAfter(logs: number, subject: string, site: Site): void;
/** A broader run would have made something unknown here. */
export function noteChange(): void;
/** A broader run has made a real value unknown. */
export function noteMadeUnknown(): void;
/** A suspected cycle goes round. One of the counts has risen if it is getting anywhere. Returns whether a task has run since the last lap. */
export function lap(site: Site, questions: number, approaches: number): boolean;
export function noteQuietBranch(): void;
/** Functions that the entry can run, and whether there may be more. Each call adds to the last. */
export function noteReach(functions: Site[], isWhole: boolean): void;
/** Names an entry that is more than a call, such as `GET /users`. */
export function nameEntry(name: string): void;
/** The test runner passes over this function. */
export function noteSkipped(callee: Site): void;
/** These are numbered in an event of their own, though this one may reach them. */
export function noteGuests(functions: Site[]): void;
/** In `reason`, what follows a colon is text of the package's. */
export function noteUnknownPackage(name: string, reason: string): void;
export function noteHandedOver(callee: Site): void;
/** Something out of sight could still run code, so nothing is marked `never`. */
export function leaveOpen(): void;
/** Ends a run that no world within the promise has. */
export function exclude(): never;
/** The engine's number for the kind of an object. */
export function classOf(value: unknown): number;
/** The loop or function was too long to run, and has taken any time. */
export function stepOver(site: Site): void;
/** Whether a method of elements by this name fires events. */
export function firesEvents(method: string): boolean;
/** Whether the built-in that is running was called by the program, and not by the prelude. */
export function isProgramCalling(): boolean;
/** Whether the nearest caller outside the prelude is a package. */
export function isPackageCalling(): boolean;

/** Virtual milliseconds, as the program reads them: reading takes time, and may make the run depend on the clock. */
export function readClock(site: Site): number;
/** Virtual milliseconds, for the prelude's own use. */
export function peekClock(): number;
/** Blocks the thread. An infinite duration ends the run. */
export function block(milliseconds: number): void;
/** Blocks the thread for an unknown time. */
export function blockAWhile(mostMilliseconds?: number): void;
/** In the search for starvation: what a parameter takes (`Takes` in `syntax/sites.rs`), unless that is anything. */
export function takes(
  site: number,
  index: number,
): [kind: "nothing" | "options" | "instance", maker?: string] | undefined;
/** In that search: what importers pass for a parameter. The key is empty unless the object is one of some options. */
export function wiringOf(
  site: number,
  index: number,
): Array<[key: string, file: string, exported: string, kind: "maker" | "object", maker: string]>;
/** In that search: the names of the fields that callers may turn on or off. */
export function switches(): string[];
/** The source text of a call or a function. */
export function siteText(site: Site): string | undefined;
/** Undefined for anything but a promise; without `value` while it is pending. */
export function inspectPromise(value: unknown): { isRejected: boolean; value?: unknown } | undefined;
/** Puts an unused iterator of the same kind of collection where `iterator` is. Returns whether they give entries. */
export function copyIterator(iterator: object, spare: object): boolean | undefined;

export function findModule(from: number, specifier: string, isImport: boolean): number | undefined;
/** The same, if this run has loaded it already. */
export function findLoaded(from: number, specifier: string, isImport: boolean): number | undefined;
/** A `.vue` file, which `findModule` never gives. */
export function findComponent(from: number, specifier: string): number | undefined;
export function describeModule(id: number): string;
export function evaluateModule(id: number): any;
/** Gives a classic script, by default the open file, its name for the helpers. */
export function defineHelpers(helpers: object, id?: number): void;
/** The module of a script's `src`, unless it is remote or missing. */
export function findScript(page: number, source: string, isModule: boolean): number | undefined;
/** Compiles an inline script or a handler of the page, and returns whether it could. */
export function loadScript(id: number): boolean;
/** Whether the function has run. An entry starts with none that has. */
export function wasCalled(site: Site): boolean;
/** Whether React can render the function. */
export function isComponent(site: Site): boolean;

export type HtmlNode =
  | [depth: number, type: "element", name: string, attributes: [name: string, value: string][]]
  | [depth: number, type: "text" | "comment", data: string];
/** A document, or the content of an element named `context`, in order. A template's content is its children. */
export function parseHtml(text: string, context: string | undefined): HtmlNode[];

export type UrlPart =
  "protocol" | "username" | "password" | "host" | "hostname" | "port" | "pathname" | "search" | "hash";
export type UrlParts = Record<UrlPart | "href" | "origin", string>;
/** Undefined if the URL or its base is not valid. Strings must be well formed. */
export function parseUrl(input: string, base: string | undefined): UrlParts | undefined;
/** What the standard's setter makes of a valid URL. */
export function changeUrl(href: string, part: UrlPart, value: string): UrlParts;
/** `environment` is a name from the `globals` package, such as `browser`, `node` or `jest`. */
export function isGlobalOf(environment: string, name: string): boolean;
/** The built-in modules that Node finds without the `node:` prefix. */
export function nodeBuiltins(): string[];
/** By the rules of this system. Undefined for a path that is not absolute. */
export function urlOfFile(path: string): string | undefined;
export function fileOfUrl(url: string): string | undefined;
export const isWindows: boolean;
/** The methods of `console` that can print. */
export const printingMethods: string[];
