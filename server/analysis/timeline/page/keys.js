// The keyboard. Space always plays or pauses, wherever the focus is: Enter presses a button.

/** @param {Player} player */
function connectKeys(player) {
  document.addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    const { index, steps } = player;
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length - 1 }[event.key];
    if (scrollRegion(event)) return event.preventDefault();
    if (wanted !== undefined) player.goTo(wanted);
    else if (event.key !== " ") return;
    else if (!event.repeat) player.toggle();
    event.preventDefault();
  });
  // Some browsers press a button when Space is let go.
  document.addEventListener("keyup", (event) => isOurs(event) && event.key === " " && event.preventDefault());
  // A click must not take the arrow keys away from stepping.
  for (const list of document.querySelectorAll("#board ol")) {
    list.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

/** @param {KeyboardEvent} event */
function isOurs({ altKey, ctrlKey, metaKey, shiftKey }) {
  return !(altKey || ctrlKey || metaKey || shiftKey || document.querySelector("dialog[open]"));
}

/** A region that has the focus and overflows takes the keys that move. Returns whether it did. @param {KeyboardEvent} event */
function scrollRegion({ target: list, key }) {
  if (!(list instanceof HTMLElement) || !list.matches("#board ol") || list.tabIndex < 0) return false;
  if (key === "Escape") return (scrubber().focus(), true);
  const isLane = list.matches(".lane ol");
  const [page, all] = isLane ? [list.clientWidth, list.scrollWidth] : [list.clientHeight, list.scrollHeight];
  const card = all / list.childElementCount;
  const across = isLane ? { ArrowLeft: -card, ArrowRight: card }[key] : undefined;
  const distance =
    across ?? { ArrowUp: -card, ArrowDown: card, PageUp: -page, PageDown: page, Home: -all, End: all }[key];
  if (distance !== undefined) list.scrollBy(isLane ? { left: distance } : { top: distance });
  return distance !== undefined;
}
