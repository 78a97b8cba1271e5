// The list of the program's outputs, and the notice that one other than the likeliest is on show.

const LOGS_LISTED = 5;

/** What leads to an order, as a caption. @param {Order} order */
function causeOf({ when }) {
  return when === "" ? "The likeliest order" : `Cause: ${fromBackticks(when)}`;
}

/** Its lines from the first that `likeliest` does not have there. @param {Order} order @param {Order} likeliest */
function previewOf(order, likeliest) {
  const [own, usual] = [order, likeliest].map((each) => outputsOf(each).map((output) => output.text));
  if (own.length === 0) return "Prints nothing.";
  const differs = own.findIndex((text, index) => text !== usual[index]);
  const same = order === likeliest ? 0 : differs < 0 ? own.length : differs;
  const rest = own.slice(same, same + LOGS_LISTED).map(mentionLog);
  const tail = rest.length === 0 ? "nothing" : rest.join(", ") + (own.length > same + LOGS_LISTED ? ", …" : ".");
  if (same === 0) return `Prints ${tail}`;
  const lead = `After the same first ${same === 1 ? "line" : counted(same, "line")}, prints`;
  return rest.length === 0 ? `${lead} no more.` : `${lead} ${tail}`;
}

/** @param {PageData} data */
function completenessOf({ complete, moreOutputs }) {
  const more = `${counted(moreOutputs, "more output")} ${moreOutputs === 1 ? "is" : "are"} not listed`;
  if (!complete) {
    const open = "Not every path and order was tried, so there may be other outputs.";
    return moreOutputs > 0 ? `${open} Of those found, ${more}.` : open;
  }
  return `Every path and order was tried${moreOutputs > 0 ? `, but ${more}` : ", so this list is complete"}.`;
}

class OutputPicker {
  #dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
  #data;
  #choices;

  /** @param {PageData} data @param {(order: number) => void} onChoose */
  constructor(data, onChoose) {
    this.#data = data;
    this.#choices = data.orders.map((order, index) => {
      const [button, cause, preview] = [element("button"), element("span", "cause"), element("span", "preview")];
      cause.append(...captionNodes(causeOf(order)));
      preview.append(...captionNodes(previewOf(order, data.orders[0])));
      button.append(element("span", "number", `${index + 1}`), " ", cause, " ", preview);
      button.addEventListener("click", () => (this.#dialog.close(), onChoose(index)));
      byId("choices").appendChild(element("li")).append(button);
      return button;
    });
    byId("completeness").textContent = completenessOf(data);
    byId("pick").addEventListener("click", () => this.#open());
    byId("close").addEventListener("click", () => this.#dialog.close());
    // Only the backdrop is the dialog itself.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    this.#dialog.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {number} shown */
  show(shown) {
    const { orders, complete, moreOutputs } = this.#data;
    const total = (orders.length + moreOutputs).toLocaleString("en");
    const isOnly = complete && total === "1";
    byId("pick").textContent = isOnly
      ? "The only output"
      : `Output ${shown + 1} of ${total}${complete ? "" : " found"}`;
    this.#choices.forEach((button, index) => (button.ariaCurrent = index === shown ? "true" : null));
    byId("aside").hidden = shown === 0;
    byId("cause").replaceChildren(...captionNodes(`${causeOf(orders[shown])}.`));
  }

  #open() {
    this.#dialog.showModal();
    this.#choices.find((button) => button.ariaCurrent)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const at = this.#choices.findIndex((button) => button === document.activeElement);
    const wanted = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: this.#choices.length - 1 }[event.key];
    if (wanted === undefined) return;
    this.#choices[wanted]?.focus();
    event.preventDefault();
  }
}
