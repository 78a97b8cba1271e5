// The events that come from the user, and which of them one action fires together.

/** @typedef {{ kind: string, bubbles: boolean, cancelable: boolean }} Kind */

/** @type {Map<string, Kind>} */
const KINDS = new Map();
for (const [kind, bubbles, cancelable, types] of /** @type {const} */ ([
  ["PointerEvent", true, true, "click auxclick contextmenu pointerdown pointerup pointermove pointerover pointerout"],
  ["PointerEvent", false, false, "pointerenter pointerleave"],
  ["MouseEvent", true, true, "dblclick mousedown mouseup mousemove mouseover mouseout wheel"],
  ["MouseEvent", true, true, "dragstart drag dragenter dragover dragleave drop dragend"],
  ["MouseEvent", false, false, "mouseenter mouseleave"],
  ["UIEvent", true, true, "touchstart touchmove touchend"],
  ["KeyboardEvent", true, true, "keydown keypress keyup"],
  ["InputEvent", true, true, "beforeinput"],
  ["InputEvent", true, false, "input"],
  ["FocusEvent", false, false, "focus blur"],
  ["FocusEvent", true, false, "focusin focusout"],
  ["SubmitEvent", true, true, "submit"],
  ["Event", true, true, "reset copy cut paste"],
  ["Event", true, false, "change"],
])) {
  for (const type of types.split(" ")) KINDS.set(type, { kind, bubbles, cancelable });
}

const PRESS = "pointerover pointerenter mouseover mouseenter pointerdown touchstart mousedown";
const RELEASE = "blur focusout focus focusin pointerup touchend mouseup";
/** What one action of the user's fires, in order. */
const ACTIONS = [
  `${PRESS} ${RELEASE} click input change`,
  `${PRESS} ${RELEASE} click submit`,
  `${PRESS} ${RELEASE} click reset`,
  `${PRESS} ${RELEASE} click dblclick`,
  `${PRESS} contextmenu ${RELEASE} auxclick`,
  "pointerout pointerleave mouseout mouseleave pointerover pointerenter mouseover mouseenter",
  "pointermove touchmove mousemove",
  "keydown keypress beforeinput input keyup",
  "keydown keypress submit",
  "keydown copy cut paste beforeinput input",
  "drop dragend",
].map((action) => action.split(" "));

/** The events that can come just before and just after one of this type. @param {string} type */
function neighborsOf(type) {
  const actions = ACTIONS.filter((action) => action.includes(type));
  return {
    before: new Set(actions.flatMap((action) => action.slice(0, action.indexOf(type)))),
    after: new Set(actions.flatMap((action) => action.slice(action.indexOf(type) + 1))),
  };
}

module.exports = { KINDS, neighborsOf };
