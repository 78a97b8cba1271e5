// Runs effects, and notes which of them could print once more.

const state = require("../../../unknown/state.js");
const { isUnknown } = require("../../../unknown/value.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { doubtSoon, isSteady, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");
const { doubtUnseenHooks } = require("./unseen-hooks.js");

/** Whether it can neither print, nor leave anything but state for other code to find. @param {unknown} effect */
function isIdle(effect) {
  const { prints, changes, mayFire } = new Reach((it) => it.add(effect, false));
  return !prints && !changes && !mayFire;
}

/** @param {Function} real @param {any} effect @param {any} list */
function useEffect(real, effect, list) {
  if (isUnknown(list)) doubt("value", list);
  const known = isUnknown(list) ? undefined : list;
  if (!known || known.some(isUnknown)) mounted.isRenderLoud ||= mayPrint([effect]);
  if (known?.every(isSteady)) mounted.mountEffects.push(effect);
  else mounted.hasRepeatingEffects ||= !isIdle(effect);
  function watched() {
    if (real === mounted.React.useEffect) mounted.onEffect();
    const cleanUp = effect();
    mounted.isRenderLoud ||= mayPrint([cleanUp]);
    doubtUnseenHooks();
    // It may have subscribed to something that they use.
    if (mounted.skipped.length > 0 && !state.isPastGap && mayPrint([effect]) && mayPrint(mounted.skipped))
      doubtSoon("a child component with a hook out of sight");
    return isUnknown(cleanUp) ? undefined : cleanUp;
  }
  return real(watched, known);
}

module.exports = { useEffect };
