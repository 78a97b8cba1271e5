// The buttons, the scrubber, the caption and the notice of a race.

const LOGS_PREVIEWED = 3;

function scrubber() {
  return /** @type {HTMLInputElement} */ (byId("scrubber"));
}

/** @param {Player} player */
function connectControls(player) {
  byId("previous").addEventListener("click", () => player.goTo(player.index - 1));
  byId("next").addEventListener("click", () => player.goTo(player.index + 1));
  byId("play").addEventListener("click", () => player.toggle());
  byId("replay").addEventListener("click", () => player.replay());
  byId("unfold").addEventListener("click", () => (player.unfold(), scrubber().focus()));
  byId("likeliest").addEventListener("click", () => (player.switchTo(0, -1), scrubber().focus()));
  scrubber().addEventListener("input", () => player.goTo(scrubber().valueAsNumber));
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { index, steps } = player;
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length - 1 }[event.key];
    if (wanted !== undefined) player.goTo(wanted);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) player.toggle();
    else return;
    event.preventDefault();
  });
}

/** Marks races and folds along the track. @param {Step[]} steps @param {Map<Step, Fork[]>} forks */
function prepareScrubber(steps, forks) {
  scrubber().max = `${steps.length - 1}`;
  byId("marks").replaceChildren(
    ...steps.flatMap((step, index) => {
      const isRace = forks.has(step) && step.kind !== "due";
      if (!isRace && !step.folded) return [];
      const mark = element("span", isRace ? "race" : "fold");
      mark.style.left = `${(100 * index) / (steps.length - 1)}%`;
      return [mark];
    }),
  );
}

/** @param {Step} step @param {number} index @param {number} last */
function showPosition(step, index, last) {
  scrubber().value = `${index}`;
  scrubber().ariaValueText = `Step ${index} of ${last}`;
  byId("position").textContent = `${index} / ${last}`;
  // Not `disabled`, which would drop the keyboard's focus at either end.
  byId("previous").ariaDisabled = `${index === 0}`;
  byId("next").ariaDisabled = `${index === last}`;
  byId("caption").replaceChildren(...captionNodes(step.caption));
  byId("story").dataset.queue = step.queue;
  byId("unfold").hidden = !step.folded;
}

/** @param {boolean} isPlaying */
function showPlaying(isPlaying) {
  byId("play").classList.toggle("playing", isPlaying);
  byId("play-name").textContent = isPlaying ? "Pause" : "Play";
}

/** @param {number} order */
function showOrder(order) {
  byId("likeliest").hidden = order === 0;
}

/** @param {Order[]} orders @param {Fork[]} forks @param {(fork: Fork) => void} onChoose */
function showForks(orders, forks, onChoose) {
  const notice = byId("race");
  const hadFocus = notice.contains(document.activeElement);
  notice.replaceChildren(
    ...forks.map((fork) => {
      const { jobs, logs } = orders[fork.order];
      const next = logs.filter((log) => log.stamp > (jobs[fork.job]?.stamp ?? Infinity)).slice(0, LOGS_PREVIEWED);
      const prints =
        next.length > 0 ? `goes on with ${next.map((log) => code(log.text)).join(", ")}` : "prints no more";
      const [row, text, button] = [element("div"), element("p"), element("button", "", "Show the other order")];
      text.append(element("strong", "", "Race: "), ...captionNodes(`${fork.reason}. The other order ${prints}.`));
      button.addEventListener("click", () => onChoose(fork));
      row.append(text, button);
      return row;
    }),
  );
  if (hadFocus) (notice.querySelector("button") ?? scrubber()).focus();
}
