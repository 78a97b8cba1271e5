// Programs for the editors to open. A hint is written where it is expected, between « and ».

export function source(annotated: string[]): string {
  return annotated.map((line) => `${line.replaceAll(/«.*?»/g, "")}\n`).join("");
}

export function withoutHints(annotated: string[]): string[] {
  return source(annotated).split("\n").slice(0, -1);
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

/** By file name. The emoji stand in markup, before the code on their lines. */
export const MARKUP = {
  "page.html": [
    "<!doctype html>",
    '<p>é😀</p><script>«#1 sync»console.log("a");</script>',
    '<button onclick="«click #1 task»console.log(1)">go</button>',
  ],
  "Card.vue": ["<template><p>é😀</p></template>", "<script setup>", ...PLAIN, "</script>"],
};
