// The kinds of event that a page's code makes or receives.

const { eventClass } = require("../common/event.js");

const KEYS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };
const PLACE = { clientX: 0, clientY: 0, screenX: 0, screenY: 0, pageX: 0, pageY: 0, offsetX: 0, offsetY: 0 };

const UIEvent = eventClass("UIEvent", { view: null, detail: 0, which: 0 });
const MouseEvent = eventClass("MouseEvent", { ...KEYS, ...PLACE, button: 0, buttons: 0, relatedTarget: null }, UIEvent);

module.exports = {
  ErrorEvent: eventClass("ErrorEvent", { message: "", filename: "", lineno: 0, colno: 0, error: undefined }),
  FocusEvent: eventClass("FocusEvent", { relatedTarget: null }, UIEvent),
  InputEvent: eventClass("InputEvent", { data: null, inputType: "", isComposing: false }, UIEvent),
  KeyboardEvent: eventClass("KeyboardEvent", { ...KEYS, key: "", code: "", keyCode: 0, repeat: false }, UIEvent),
  MouseEvent,
  PageTransitionEvent: eventClass("PageTransitionEvent", { persisted: false }),
  PointerEvent: eventClass("PointerEvent", { pointerId: 0, pointerType: "", isPrimary: false }, MouseEvent),
  ProgressEvent: eventClass("ProgressEvent", { lengthComputable: false, loaded: 0, total: 0 }),
  PromiseRejectionEvent: eventClass("PromiseRejectionEvent", { promise: undefined, reason: undefined }),
  SubmitEvent: eventClass("SubmitEvent", { submitter: null }),
  UIEvent,
};
