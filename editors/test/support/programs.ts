// Programs for the editors to open. A hint is written where it is expected, between « and ».

export function source(annotated: string[]): string {
  return annotated.map((line) => `${line.replaceAll(/«.*?»/g, "")}\n`).join("");
}

export function sources(files: Record<string, string[]>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, source(lines)]));
}

export function withoutHints(annotated: string[]): string[] {
  return source(annotated).split("\n").slice(0, -1);
}

/** The line and the column, in UTF-16 units and counted from 1, at which a word first stands. */
export function placeOf(annotated: string[], word: string): [line: number, column: number] {
  const lines = withoutHints(annotated);
  const row = lines.findIndex((line) => line.includes(word));
  return [row + 1, lines[row].indexOf(word) + 1];
}

/** The emoji has a different length in bytes, UTF-16 units and screen cells. */
export const ORDER = [
  'setTimeout(() => «#3 task»console.log("timeout"));',
  'Promise.resolve("é😀").then(() => «#2 microtask»console.log("promise"));',
  '«#1 sync»console.log("script");',
];

export const ORDER_AFTER_INSERT = [
  '«#1 sync»console.log("new");',
  'setTimeout(() => «#4 task»console.log("timeout"));',
  'Promise.resolve("é😀").then(() => «#3 microtask»console.log("promise"));',
  '«#2 sync»console.log("script");',
];

/** Valid in each of the four languages. */
export const PLAIN = ['queueMicrotask(() => «#2 microtask»console.log("b"));', '«#1 sync»console.log("a");'];

/** Its hints tell which runtime is assumed: a timer's handle is a number only in the browser. */
export const BY_RUNTIME = {
  browser: ['if (typeof setTimeout(() => {}) === "number") «#1 sync»console.log("web");', 'else console.log("node");'],
  node: ['if (typeof setTimeout(() => {}) === "number") console.log("web");', 'else «#1 sync»console.log("node");'],
};

export const STARVING = [
  'setTimeout(() => console.log("timer"));',
  "async function spin() {",
  "  while (true) await null;",
  "}",
  "spin();",
];

/** No proof covers the loop on line 4, so it gets a note with a witness. */
export const WITNESSED = [
  "const pending = new Map();",
  "export function start(key) { pending.set(key, Promise.resolve()); }",
  "export async function settle(key) {",
  "  while (pending.has(key)) await pending.get(key);",
  "}",
];

/** The top level has two outputs. `search` has one, and more when it overlaps itself. */
export const RACING = [
  "export async function search(query) {",
  '  const reply = await fetch("/search?q=" + query);',
  '  «search() #1 microtask»console.log("shown", query);',
  "}",
  'fetch("/cat").then(() => «#1–2 microtask»console.log("$(zap) cat"));',
  'fetch("/dog").then(() => «#1–2 microtask»console.log("dog"));',
];

/** By file name. The emoji stand in markup, before the code on their lines. */
export const MARKUP = {
  "page.html": [
    "<!doctype html>",
    '<p>é😀</p><script>queueMicrotask(() => «#1 microtask»console.log("b"));</script>',
    '<button onclick="«click #1 task»console.log(1)">go</button>',
  ],
  "Card.vue": ["<template><p>é😀</p></template>", "<script setup>", ...PLAIN, "</script>"],
  "List.svelte": ["<p>é😀</p>", "<script>", ...PLAIN, "</script>"],
};

/** By file name. The first `while` of each is at line 3, column 25, and starves the loop. */
export const STARVING_MARKUP = Object.fromEntries(
  ["spin.html", "Spin.vue", "Spin.svelte"].map((name) => [
    name,
    [
      name.endsWith(".vue") ? "<template><p>é😀</p></template>" : "<p>é😀</p>",
      "<script>",
      "async function spin() { while (true) await null; }",
      "spin();",
      "</script>",
    ],
  ]),
);
