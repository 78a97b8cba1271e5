// Runs effects, and notes which of them could print once more.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const state = require("../../../unknown/state.js");
const { isUnknown } = require("../../../unknown/value.js");
const { departs, doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { siteOf } = require("../events.js");
const { doubtSoon, isSteady, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");
const { doubtUnseenHooks } = require("./unseen-hooks.js");

/** Whether it can neither print, nor leave anything but state for other code to find. @param {unknown} effect */
function isIdle(effect) {
  const { prints, changes, mayFire } = new Reach((it) => it.add(effect, false));
  return !prints && !changes && !mayFire;
}

/** How many of an effect's `return` statements have a value, those of inner functions included. @param {unknown} effect */
const countResults = (effect) => host.siteText(siteOf(effect))?.match(/\breturn +[^;}\s]|\breturn[({]/g)?.length;

/** @param {unknown} cleanUp @param {unknown} effect */
const isWrittenInReturn = (cleanUp, effect) =>
  siteOf(cleanUp) > 0 && !!host.siteText(siteOf(effect))?.includes(`return ${host.siteText(siteOf(cleanUp))}`);

/** @param {unknown} effect */
const mayLeaveLoudCleanup = (effect) => (siteOf(effect) === 0 || !!countResults(effect)) && mayPrint([effect]);

/** @param {Function} real @param {any} effect @param {any} list */
function useEffect(real, effect, list) {
  if (isUnknown(list)) doubt("value", list);
  const known = isUnknown(list) ? undefined : list;
  if (!known || known.some(isUnknown)) mounted.isRenderLoud ||= mayPrint([effect]);
  if (known?.every(isSteady)) mounted.mountEffects.push(effect);
  else mounted.hasRepeatingEffects ||= !isIdle(effect);
  function watched() {
    if (real === mounted.React.useEffect) mounted.onEffect();
    const { questions } = state;
    const cleanUp = effect();
    const isUnsure = run.isSettingUp && state.questions !== questions && mayLeaveLoudCleanup(effect);
    mounted.isRenderLoud ||= mayPrint([cleanUp]);
    doubtUnseenHooks();
    // It may have subscribed to something that they use.
    if (mounted.skipped.length > 0 && !state.isPastGap && mayPrint([effect]) && mayPrint(mounted.skipped))
      doubtSoon("a child component with a hook out of sight");
    const known = isUnknown(cleanUp) ? undefined : cleanUp;
    if (!isUnsure) return known;
    return () => {
      const isOnlyOne = !!known && countResults(effect) === 1 && isWrittenInReturn(known, effect);
      if (!run.isSettingUp && !isOnlyOne) doubt("model", "whether an effect has left a cleanup");
      if (run.isSettingUp || !isOnlyOne || !departs("missing", "the effect's last cleanup")) known?.();
    };
  }
  return real(watched, known);
}

module.exports = { useEffect };
