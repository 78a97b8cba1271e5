// What holds for the whole run: the file, the runtime, and the imports that could not be loaded.

const IMPORTS_NAMED = 3;

/** @param {PageData} data */
function showHeading({ file, entry, environment, runtime }) {
  const name = [file, entry].filter((part) => part !== null).join(" · ");
  byId("file").textContent = name || "Timeline";
  byId("environment").textContent = `in ${environment}`;
  if (name) document.title = `${name} · looplens timeline`;
  byId("phases").hidden = runtime !== "node";
  if (runtime === "node") byId("task-rule").textContent = "each waits for its phase";
}

/** @param {Order} order */
function showMissingImports({ remarks }) {
  const names = [...new Set(remarks.filter(({ kind }) => kind === "missing").map(({ text }) => text))];
  const more = names.length > IMPORTS_NAMED ? ` and ${names.length - IMPORTS_NAMED} more` : "";
  const text =
    `Missing, or not code that looplens can run: ${names.slice(0, IMPORTS_NAMED).map(code).join(", ")}${more}. ` +
    "This run goes on with unknown values, where a real import of a missing file fails.";
  byId("missing").hidden = names.length === 0;
  byId("missing").replaceChildren(...captionNodes(text));
}
