// Lets the eye follow a card from one place to the next.

const MOVE = { duration: 380, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

function prefersStillness() {
  return (
    matchMedia("(prefers-reduced-motion: reduce)").matches || document.body.classList.contains("vscode-reduce-motion")
  );
}

function cardsOnShow() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("section .card"))];
}

function stopMotion() {
  byId("flights").replaceChildren();
}

/** Runs `change`, and moves each card from where it was to where it now is. @param {() => void} change */
function withMotion(change) {
  if (prefersStillness()) return change();
  const before = new Map(
    cardsOnShow().map((card) => [card.dataset.id, { box: card.getBoundingClientRect(), region: card.dataset.region }]),
  );
  change();
  for (const { card, box } of cardsOnShow().map((each) => ({ card: each, box: each.getBoundingClientRect() }))) {
    const old = before.get(card.dataset.id);
    if (!old) card.animate({ opacity: [0, 1], scale: [0.92, 1] }, MOVE);
    else if (old.region !== card.dataset.region) fly(card, old.box, box);
    else if (old.box.x !== box.x || old.box.y !== box.y) {
      card.animate({ translate: [`${old.box.x - box.x}px ${old.box.y - box.y}px`, "0 0"] }, MOVE);
    }
  }
}

/** Regions clip their contents, so a copy makes the trip. @param {HTMLElement} card @param {DOMRect[]} boxes */
function fly(card, ...boxes) {
  const copy = byId("flights").appendChild(/** @type {HTMLElement} */ (card.cloneNode(true)));
  const frames = boxes.map(({ x, y, width }) => ({ translate: `${x}px ${y}px`, width: `${width}px` }));
  copy.animate(frames, MOVE).addEventListener("finish", () => copy.remove());
  card.animate({ opacity: [0, 0] }, MOVE);
}
