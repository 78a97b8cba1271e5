// The scripts here are joined into one, so they share a scope. Times are microseconds, and lines count from 1.

// What `../mod.rs` writes. `simulator/trace.rs` explains the fields.

type Queue = "sync" | "microtask" | "task" | "nextTick" | "render";

interface PageData {
  file: string | null;
  runtime: "browser" | "node";
  environment: string;
  lines: string[];
  sites: Record<number, Site>;
  /** The likeliest order comes first. */
  orders: Order[];
  /** The order to show first. */
  selected: number;
  /** The call or event that the run starts at, if not the file's top level. */
  entry: string | null;
  /** Whether every path and order was tried. */
  complete: boolean;
  /** How many outputs were found that have no order here. */
  moreOutputs: number;
}

interface Site {
  kind: "file" | "function" | "await" | "console" | "throw" | "call";
  name: string;
  line: number;
  lastLine: number;
  isAsync: boolean;
  function: number;
  excerpt: string;
}

interface Order {
  /** Its cause, with code in backticks. Empty for the likeliest. */
  when: string;
  callbacks: Callback[];
  jobs: Job[];
  steps: Call[];
  remarks: Remark[];
  logs: Log[];
  skippedLogs: number;
  /** How many logs come before those that are skipped. */
  skippedAt: number;
  recordedUntil: number | null;
  stepsUntil: number | null;
  endTime: number;
  totalJobs: number;
  errors: Thrown[];
  end: "idle" | { exited?: { site: number }; uncaught?: Thrown; limit?: { limit: string; site: number } };
  ending: string;
}

interface Callback {
  api: string;
  queue: Queue;
  site: number;
  functions: [number, number];
  registeredBy: number | null;
  stamp: number;
  delay: number | null;
  due: number | null;
  fate: "waiting" | { ran?: number | null; cancelled?: { site: number; stamp: number } };
}

interface Job {
  queue: Queue;
  callback: number | null;
  queuedBy: [number, number] | null;
  passesThrough: boolean;
  time: number;
  phase: string | null;
  stamp: number;
}

interface Call {
  site: number;
  depth: number;
  stamp: number;
}

interface Remark {
  kind:
    /** The async function `site`, or else the job's handler, returned a promise. */
    | "returned"
    /** A `catch` block began. */
    | "caught"
    /** A promise with no handler yet was rejected. */
    | "rejects"
    /** `callback` was given a rejection. */
    | "rejected"
    /** The import `text` could not be loaded. */
    | "missing"
    /** Time passed within a job, until `time`: by reading the clock at `site`, by blocking, or by heavy work. */
    | "clock"
    | "block"
    | "work";
  /** For an error, its name and message if they are known, with `line` where it was made. */
  text: string;
  site: number;
  line: number | null;
  callback: number | null;
  depth: number;
  time: number;
  stamp: number;
}

interface Log {
  text: string;
  label: string | null;
  doubt: string | null;
  line: number | null;
  file: string | null;
  queue: Queue;
  stamp: number;
}

interface Thrown {
  text: string;
  line: number | null;
  isRejection: boolean;
  stamp: number;
}

// What the page derives.

/** A callback, as it moves from region to region. */
interface Card {
  id: string;
  label: string;
  detail: string;
  queue: Queue;
  line: number | null;
  /** The site of the function that it runs, if that is in the file. */
  function: number | null;
  callback: Callback | null;
  /** The job that runs it, if that was recorded. */
  job: number | null;
  /** For a job that runs none of the program's callbacks: what it does, as a clause. */
  purpose: string | null;
  /** Its place among several callbacks that read the same. */
  ordinal?: number;
  /** Set if its promise was rejected. */
  rejection?: Remark;
  /** Whether its promise had the outcome that it is no handler for. */
  isSkipped?: boolean;
  /** For the job that follows a promise: the one that passes the result on. */
  relay?: Card;
  /** For those two: the promise that follows the other, as a noun phrase. */
  follower?: string;
}

type Place = "pending" | "waiting" | "nextTick" | "microtask" | "task" | "render";

/** The moments that a card spends in one place. Lower ranks are nearer the front. */
interface Stay {
  card: Card;
  place: Place;
  from: number;
  until: number;
  rank: number;
}

type Happening = { stamp: number } & (
  | { kind: "call"; call: Call }
  | { kind: "remark"; remark: Remark }
  | { kind: "register" | "enqueue"; card: Card }
  | { kind: "cancel"; card: Card; site: number }
  | { kind: "print"; output: Output }
);

/** A job and what happens in it. */
interface Episode {
  id: number;
  job: Job;
  card: Card;
  /** Called by the host without passing through a queue. */
  isDirect: boolean;
  happenings: Happening[];
}

/** A line of the console. */
interface Output extends Log {
  kind: "log" | "error" | "rejection" | "gap";
}

interface Frame {
  function: number;
  line: number | null;
  isShown: boolean;
}

/** What a region shows of a card or a frame. */
type Item = Pick<Card, "id" | "label" | "detail" | "queue" | "ordinal"> & { isInternal?: boolean; isActive?: boolean };

interface Step {
  kind: string;
  /** Its place among all steps, folded ones included. */
  moment: number;
  caption: string;
  line: number | null;
  /** Bottom first. */
  stack: Item[];
  queue: Queue;
  job: number;
  /** Unknown past the recording. */
  time: number | null;
  phase: string | null;
  /** How many lines the console holds. */
  printed: number;
  /** The steps that this one stands for. */
  folded?: Step[];
}

interface Timeline {
  steps: Step[];
  stays: Stay[];
  outputs: Output[];
}

/** Where another order leaves the one on show. */
interface Fork {
  order: number;
  job: number;
}

/** The reader's place, in a form that another order or a newer page can take up. */
interface Bookmark {
  order: number;
  moment: number;
  isEnd: boolean;
  isFold: boolean;
}

/** What the editor writes into the page before it shows it. */
interface Handover {
  page: number;
  place?: Bookmark;
}

declare const acquireVsCodeApi: undefined | (() => { postMessage(message: unknown): void });
