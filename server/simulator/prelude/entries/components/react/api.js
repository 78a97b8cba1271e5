// React's exports as the project gets them. Outside a render, as in a function that is run by itself, hooks are out of sight.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const fixtures = require("../../../unknown/fixtures.js");
const { isObject } = require("../../../unknown/objects.js");
const { doubt } = require("../../../unknown/questions.js");
const { PARENT, asPackage, given } = require("../outside.js");
const classes = require("./classes.js");
const { useEffect } = require("./effects.js");
const mounted = require("./mounted.js");
const { useAction, useActionState, useReducer, useRef, useState } = require("./state.js");
const { HOOK, adapted } = require("./unseen-hooks.js");
const { isDescribing, watchConsole } = require("./warnings.js");

const ORIGIN = { isForeign: true };

/** @type {Record<string, (real: Function, ...args: any[]) => unknown>} */
const WRAPPERS = {
  useActionState,
  useOptimistic: useAction,
  useTransition: useAction,
  useRef,
  useState,
  useReducer,
  useContext: (real, context) => (isUnknown(context) ? context.value : real(context)),
  useEffect,
  useLayoutEffect: useEffect,
  use: (real, source) => (isUnknown(source) ? (doubt("value", source), source.value) : real(source)),
  useSyncExternalStore(real, ...args) {
    if (args.some(isUnknown)) doubt("value", args.find(isUnknown));
    return args.some(isUnknown) ? given("the store") : real(...args);
  },
};

/** Where no provider is in sight, the value is unknown. @param {unknown} fallback */
function createContext(fallback) {
  const leadsTo = isObject(fallback) ? [fallback] : undefined;
  const context = mounted.React.createContext(unknown("the context", { origin: PARENT, leadsTo }));
  for (const part of [context, context.Provider, context.Consumer]) run.selfContained.add(part);
  return context;
}

/** The static analysis must not make the result of `memo` or `forwardRef` unknown. @param {Function} real @param {unknown[]} args */
function wrapComponent(real, args) {
  if (isUnknown(args[0])) return args[0];
  const type = real(...args);
  fixtures.add(type, { follow: (reach) => reach.addAll(args, false) });
  return type;
}

/** Returns whether it is a React that has hooks. @param {any} React */
function adapt(React) {
  const newer = React?.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  const older = React?.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentDispatcher;
  if (mounted.React || !(newer || older)) return !!mounted.React;
  mounted.dispatcher = () => (newer ? newer.H : older.current);
  mounted.React = { ...React };
  [React.Component, React.PureComponent].forEach(classes.adapt);
  watchConsole();
  React.createContext = asPackage(createContext);
  for (const name of ["memo", "forwardRef"])
    React[name] = asPackage((/** @type {unknown[]} */ ...args) => wrapComponent(mounted.React[name], args));
  for (const [name, real] of Object.entries(React).filter(([key]) => HOOK.test(key))) {
    React[name] = asPackage((/** @type {any[]} */ ...args) => {
      if (!mounted.isRendering() && run.settings.hasEntry && run.entry >= 0 && !isDescribing())
        return unknown(name, { exists: true, origin: ORIGIN })(...args);
      return WRAPPERS[name] ? WRAPPERS[name](real, ...args) : real(...args);
    });
    adapted.add(React[name]);
  }
  return true;
}

module.exports = { adapt };
