// Draws the cards of one region, and keeps the one that matters in view.

/** A region draws no more than this, around the card that it keeps in view. */
const MOST_ITEMS = 200;
/** The space left beside a card that is scrolled to. */
const MARGIN = 8;

/** @param {string} id */
function listOf(id) {
  return /** @type {HTMLElement} */ (byId(id).querySelector("ol"));
}

/** Returns the card of the item at `inView`. @param {string} id @param {Item[]} items @param {number} inView */
function fillRegion(id, items, inView) {
  const list = listOf(id);
  const old = new Map([...list.querySelectorAll("li")].map((card) => [card.dataset.key, card]));
  const first = Math.max(Math.min(inView - MOST_ITEMS / 2, items.length - MOST_ITEMS), 0);
  const cards = items.slice(first, first + MOST_ITEMS).map((item) => {
    const key = `${item.id} ${item.label} ${item.detail}`;
    const card = old.get(key) ?? cardNode(item, id);
    card.dataset.key ??= key;
    card.ariaCurrent = item.isActive ? "step" : null;
    return card;
  });
  const more = (/** @type {number} */ count) =>
    count > 0 ? [element("li", "more", `${count.toLocaleString("en")} more`)] : [];
  updateChildren(list, [...more(first), ...cards, ...more(items.length - first - cards.length)]);
  const count = items.length > 1 ? items.length.toLocaleString("en") : "";
  byId(id).querySelector("h2")?.setAttribute("data-count", count);
  return cards.at(inView - first);
}

/** Not `scrollIntoView`, which would move the whole page too. @param {string} id @param {HTMLElement | undefined} card */
function scrollRegionTo(id, card) {
  const list = listOf(id);
  // Only a list that has more to show is a stop for the Tab key.
  list.tabIndex = list.scrollWidth > list.clientWidth || list.scrollHeight > list.clientHeight ? 0 : -1;
  if (!card || card === list.firstElementChild) return list.scrollTo(0, 0);
  const [view, box] = [list.getBoundingClientRect(), card.getBoundingClientRect()];
  list.scrollBy(box.right + MARGIN - view.left - list.clientWidth, box.bottom + MARGIN - view.top - list.clientHeight);
}

/** Scrolls a window that is too low for all the regions. The card matters most, so it comes last. */
function revealStep() {
  for (const selector of [".line", "#outputs li", "section .card"]) {
    const box = document.querySelector(`${selector}[aria-current]`)?.getBoundingClientRect();
    const top = byId("deck").getBoundingClientRect().bottom;
    if (box && box.bottom > innerHeight) scrollBy(0, box.bottom - innerHeight + MARGIN);
    else if (box && box.top < top) scrollBy(0, box.top - top - MARGIN);
  }
}

/** @param {Item} item @param {string} region */
function cardNode({ id, queue, label, detail, ordinal, isInternal }, region) {
  const card = element("li", isInternal ? "card internal" : "card");
  Object.assign(card.dataset, { id, queue, region });
  card.title = `${label}\n${detail}`.trim();
  const lead = COMMON_LEAD.exec(label)?.[0] ?? "";
  const name = element("span", "label");
  name.append(lead && element("span", "lead", lead), label.slice(lead.length));
  card.append(name, " ", element("span", "ordinal", ordinal ? ordinalOf(ordinal) : ""), " ");
  card.append(element("span", "detail", detail));
  return card;
}

/** @param {number} number */
function ordinalOf(number) {
  return number + ((Math.floor(number / 10) % 10 !== 1 && ["th", "st", "nd", "rd"][number % 10]) || "th");
}
