// The buttons, the scrubber, the caption and the notice of where another output parts from this one.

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
  byId("fold").addEventListener("click", () => player.toggleFold());
  byId("likeliest").addEventListener("click", () => (player.switchTo(0), scrubber().focus()));
  byId("pick").addEventListener("click", () => player.pause());
  scrubber().addEventListener("input", () => player.goTo(scrubber().valueAsNumber));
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
}

/** @param {string | null} action */
function showFold(action) {
  const button = byId("fold");
  if (action === null && document.activeElement === button) scrubber().focus();
  button.hidden = action === null;
  button.textContent = action;
}

/** @param {boolean} isPlaying */
function showPlaying(isPlaying) {
  byId("play").classList.toggle("playing", isPlaying);
  byId("play-name").textContent = isPlaying ? "Pause" : "Play";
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
        next.length > 0 ? `goes on with ${next.map((log) => mentionLog(log.text)).join(", ")}` : "prints no more";
      const heading = element("strong", "", `Output ${fork.order + 1} parts here. `);
      const [row, text, button] = [element("div"), element("p"), element("button", "", "Show the other order")];
      text.append(heading, ...captionNodes(`${causeOf(orders[fork.order])}. It ${prints}.`));
      button.addEventListener("click", () => onChoose(fork));
      row.append(text, button);
      return row;
    }),
  );
  if (hadFocus) (notice.querySelector("button") ?? scrubber()).focus();
}
