// Writes the files of a program in one world.
const { mkdirSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

/** What the source of a hidden export may use. */
const TOOLS = `const kept = (exports.kept = {});
const fail = () => { throw new Error('outside'); };
const failFirst = (times) => () => { if (times-- > 0) fail(); };
const inTurn = (...answers) => { let next = 0; return () => answers[next++ % answers.length]; };
const turns = (count) => (count ? turns(count - 1).then() : Promise.resolve());
const immediate = () => new Promise((resolve) => setImmediate(resolve));
const sleep = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
`;

const CONTENTS = { valid: '{"ok":true}', garbled: "{oops" };

/** @returns {string} The path of the program. */
exports.writeFolder = (folder, { source, fileName }, world) => {
  mkdirSync(folder);
  const exported = Object.entries(world.hidden).map(([name, code]) => `exports.${name} = ${code};\n`);
  writeFileSync(join(folder, "hidden.cjs"), TOOLS + exported.join(""));
  writeFileSync(join(folder, fileName), source);
  for (const [path, { state }] of Object.entries(world.files)) {
    mkdirSync(join(folder, "data"), { recursive: true });
    if (state in CONTENTS) writeFileSync(join(folder, path), CONTENTS[state]);
  }
  return join(folder, fileName);
};
