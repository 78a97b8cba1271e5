// Words for programs, worlds and totals.

const indent = (text) => text.replace(/^(?=.)/gm, "    ");

function labelled(source, hints) {
  const lines = source.trimEnd().split("\n");
  const rightmostFirst = hints instanceof Error ? [] : hints.toSorted((a, b) => b.character - a.character);
  for (const { line, character, label } of rightmostFirst) {
    lines[line] = `${lines[line].slice(0, character)}«${label}» ${lines[line].slice(character)}`;
  }
  return lines.map((text, index) => `${String(index + 1).padStart(4)}  ${text}`).join("\n");
}

export function describeRun({ hidden, env, files, machine, args, calls }, { main, entry, ending, error }) {
  const each = (group, describe) => Object.entries(group).map(([key, value]) => describe(key, value));
  const lines = [
    ...each(hidden, (name, code) => `hidden.${name} = ${code}`),
    ...each(env, (name, value) => (value === null ? `${name} is unset` : `${name}='${value}'`)),
    ...each(files, (path, { state, delay }) => `${path} is ${state}, and takes ${delay} ms more`),
    ...each({ ...machine, ...args }, (name, value) => `${name} = ${value}`),
    `main run: ${main.join(" ")}`,
    ...(entry ? [`then: ${calls.toSpliced(-1, 0, "@@").join("; ")}`, `entry: ${entry.join(" ")}`] : []),
    ...(ending ? [`ending: ${ending === "outside" ? "discarded" : ending} ${error ?? ""}`] : []),
  ];
  return indent(lines.join("\n"));
}

/** @param {number[]} indices The worlds to show. */
export function describeProgram({ program, runs, hints }, findings, indices = []) {
  return [
    `seed ${program.seed} (${program.fileName})`,
    labelled(program.source, hints),
    ...findings.map((finding) => `  - ${finding}`),
    ...indices.map((index) => `  world ${index + 1}:\n${describeRun(program.worlds[index], runs[index])}`),
    "",
  ].join("\n");
}

const total = (results, count) => results.reduce((sum, result) => sum + count(result), 0);

export function plainShare(results) {
  const agreed = total(results, ({ verdict }) => verdict.agreed);
  const plain = agreed - total(results, ({ verdict }) => verdict.vague.length);
  return { agreed, plain, share: agreed ? plain / agreed : 0 };
}

export function summarise(results) {
  const line = (kind, words) => {
    const seeds = results.filter(({ verdict }) => verdict[kind].length).map(({ program }) => program.seed);
    const some = seeds.length ? `: seeds ${seeds.slice(0, 12).join(" ")}${seeds.length > 12 ? " …" : ""}` : "";
    return `${total(results, ({ verdict }) => verdict[kind].length)} ${words}, in ${seeds.length} programs${some}`;
  };
  const worlds = total(results, ({ runs }) => runs.length);
  const discarded = total(results, ({ runs }) => runs.filter(({ ending }) => ending === "outside").length);
  const { agreed, plain, share } = plainShare(results);
  return [
    `${results.length} programs in ${worlds} worlds, ${discarded} of them discarded`,
    line("contradictions", "contradictions"),
    line("unnumbered", "calls printed and have no number"),
    line("unjudged", "calls printed only outside the run that their label is about"),
    `${total(results, ({ verdict }) => Number(verdict.complete))} lists of outputs are called complete; the others lack ${total(results, ({ verdict }) => verdict.unlisted)} of all ${total(results, ({ verdict }) => verdict.outputs)} real outputs`,
    `${plain} of the ${agreed} logs on which all worlds agree are plain: ${(100 * share).toFixed(1)}%`,
  ].join("\n");
}
