// Finds where an error was thrown. The trace holds each `throw` statement, but other errors only by what they reject.

const ENGINE_ERROR = /^(Type|Syntax|Range|Reference|URI)Error\b/;

/** @param {Site} site @param {number | null} line */
function spansLine(site, line) {
  return line !== null && site.line <= line && line <= site.lastLine;
}

/** The index of the innermost function in which an error was made, or -1. @param {PageData} data @param {Frame[]} frames @param {Remark} error */
function frameOfError(data, frames, { line }) {
  return frames.findLastIndex((frame) => frame.function !== 0 && spansLine(data.sites[frame.function], line));
}

/**
 * Whether the engine or a built-in threw it in this job and nothing caught it, so that no code can have handed it to
 * a `reject`.
 * @param {PageData} data
 * @param {Episode} episode
 * @param {Remark} error
 */
function hasEscaped(data, { happenings }, { text, line }) {
  const isMadeHere = (/** @type {Site} */ site) => site.name.endsWith("Error") && spansLine(site, line);
  const isCaught = happenings.some((each) => each.kind === "remark" && each.remark.kind === "caught");
  return ENGINE_ERROR.test(text) && !isCaught && !Object.values(data.sites).some(isMadeHere);
}
