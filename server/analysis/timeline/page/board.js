// The call stack, the host and the queues.

/** @type {Place[]} */
const PLACES = ["pending", "waiting", "nextTick", "microtask", "task", "render"];
const MOST_ITEMS = 24;

/** Some regions appear only for a program that uses them. @param {Timeline} timeline */
function prepareBoard({ stays }) {
  for (const place of ["waiting", "nextTick", "render"]) {
    byId(place).hidden = !stays.some((stay) => stay.place === place && stay.from < stay.until);
  }
}

/** @param {Timeline} timeline @param {Step} step */
function showBoard({ stays }, step) {
  const present = stays.filter(({ from, until }) => from <= step.moment && step.moment < until);
  fillRegion("stack", step.stack.toReversed());
  for (const place of PLACES) {
    fillRegion(
      place,
      present
        .filter((stay) => stay.place === place)
        .toSorted((a, b) => a.rank - b.rank)
        .map(itemOf),
    );
  }
  byId("clock").textContent = step.time === null ? "not recorded" : milliseconds(step.time);
  for (const phase of byId("phases").querySelectorAll("li")) {
    phase.ariaCurrent = phase.textContent === step.phase ? "step" : null;
  }
}

/** @param {Stay} stay @returns {Item} */
function itemOf({ card, place }) {
  const item = { ...card, isInternal: card.purpose !== null };
  if (place !== "pending" || !card.callback) return item;
  const { delay, due } = card.callback;
  const when = delay === null || due === null ? "time unknown" : `due at ${milliseconds(due)}`;
  return { ...item, detail: `${when} · ${card.detail}` };
}

/** @param {string} id @param {Item[]} items */
function fillRegion(id, items) {
  const rows = items.slice(0, MOST_ITEMS).map((item) => {
    const row = element("li", item.isInternal ? "card internal" : "card");
    Object.assign(row.dataset, { id: item.id, queue: item.queue, region: id });
    row.title = `${item.label}\n${item.detail}`.trim();
    row.append(labelNode(item.label), " ", element("span", "detail", item.detail));
    return row;
  });
  const hidden = items.length - rows.length;
  if (hidden > 0) rows.push(element("li", "more", `and ${hidden.toLocaleString("en")} more`));
  const region = byId(id);
  region.querySelector("ol")?.replaceChildren(...rows);
  region.querySelector("h2")?.setAttribute("data-count", items.length > 1 ? items.length.toLocaleString("en") : "");
}

/** A narrow panel hides the start that most excerpts share, to show what tells them apart. @param {string} text */
function labelNode(text) {
  const lead = /^(?:async )?\(\) => (?:\{ )?(?:console\.)?(?=[\w$])/.exec(text)?.[0] ?? "";
  const label = element("span", "label");
  label.append(element("span", "lead", lead), text.slice(lead.length));
  return label;
}
