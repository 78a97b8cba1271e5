// Hooks that are neither React's nor the project's own, such as a router's. They can render a component again.

const host = require("../../../host.js");
const { factsOf, isUnknown } = require("../../../unknown/value.js");
const { isOwn, summaryOf } = require("../../../unknown/functions.js");
const { attempt, lookUp } = require("../../../unknown/objects.js");
const { doubtSoon, steady } = require("../outside.js");
const mounted = require("./mounted.js");

const HOOK = /^use([A-Z]|$)/;
/** React's hooks, as the project gets them. @type {WeakSet<Function>} */
const adapted = new WeakSet();

/**
 * Those that a function calls, itself or through the project's hooks.
 * @param {Function} callee
 * @param {Set<unknown>} [seen]
 * @returns {Array<{ hook: unknown, takesArguments: boolean }>}
 */
function unseenHooksOf(callee, seen = new Set()) {
  if (seen.has(callee)) return [];
  seen.add(callee);
  const uses = /** @type {import("../../../unknown/functions.js").Use[]} */ (
    summaryOf(callee, undefined)?.slice(3) ?? []
  );
  return uses.flatMap(([, name, read, key]) => {
    const isMember = typeof key === "string" && HOOK.test(key);
    if (!isMember && !HOOK.test(name)) return [];
    const root = /** @type {any} */ (attempt(read));
    const hook = isMember && !isUnknown(root) && lookUp(root, key).found ? root[key] : root;
    if (typeof hook !== "function" || adapted.has(hook)) return [];
    if (!isUnknown(hook) && isOwn(hook)) return unseenHooksOf(hook, seen);
    const text = host.siteText(summaryOf(callee, undefined)?.[1] ?? 0) ?? "";
    return [{ hook, takesArguments: !text.includes(`${name}()`) }];
  });
}

/** @param {Function} callee */
function hasOnlyKnownHooks(callee) {
  return unseenHooksOf(callee).length === 0;
}

/**
 * A hook out of sight may render its component again: by itself after a mount, and later if its package is called or
 * it is given something else.
 * @param {Function} Type
 */
function watchUnseenHooks(Type) {
  const found = unseenHooksOf(Type);
  mounted.hasUnseenHooks = found.length > 0;
  mounted.hasHookOfState = found.some(({ takesArguments }) => takesArguments);
  for (const { hook } of found.filter((each) => isUnknown(each.hook))) {
    const { origin } = factsOf(hook);
    origin.onEnter = () => void (mounted.isRendering() || doubtUnseenHooks());
    steady.add(origin);
  }
}

function doubtUnseenHooks() {
  if (mounted.hasUnseenHooks && mounted.isRenderLoud) doubtSoon("a hook that can render the component again");
}

module.exports = { HOOK, adapted, doubtUnseenHooks, hasOnlyKnownHooks, watchUnseenHooks };
