//! Starts the prelude in a new engine.

use std::rc::Rc;

use rquickjs::{Ctx, Function, Object, Result};

use super::{Host, bindings};
use crate::event_loop::Runtime;

/// Makes the hooks, of which `boot` adds the rest. It loads a prelude file once, in the manner of CommonJS.
const BOOTSTRAP: &str = "(host) => {
    const modules = { __proto__: null, 'host.js': { exports: host } };
    const require = (name) => {
        if (!modules[name]) host.loadPrelude(name)(require, modules[name] = { exports: {} });
        return modules[name].exports;
    };
    const hooks = { __proto__: null };
    hooks.boot = (...needs) => Object.assign(hooks, require('entries/start.js').boot(...needs));
    return hooks;
}";

/// Returns the object that will hold the prelude's hooks.
pub fn bind<'js>(ctx: &Ctx<'js>, host: &Rc<Host>) -> Result<Object<'js>> {
    ctx.eval::<Function, _>(BOOTSTRAP)?.call((bindings::bind(ctx, host)?,))
}

pub fn boot(ctx: &Ctx, host: &Host, Boot { runtime, is_guarded, is_probing }: Boot) -> Result<()> {
    let hooks = host.hooks.borrow().clone().expect("the hooks exist").restore(ctx)?;
    let runtime = if runtime == Runtime::Node { "node" } else { "browser" };
    hooks.get::<_, Function>("boot")?.call((runtime, is_guarded, is_probing))
}

/// What decides the parts of the prelude that every run needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Boot {
    pub runtime: Runtime,
    pub is_guarded: bool,
    pub is_probing: bool,
}
