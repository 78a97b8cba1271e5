//! The functions through which the prelude finds and runs modules and scripts.

use std::rc::Rc;

use rquickjs::function::Opt;
use rquickjs::{Ctx, Function, Object, Result, Value};

use super::super::library::{Link, Module, Way};
use super::super::limits::{IMPORTED_BYTES, WITNESS_IMPORTED_BYTES, WITNESS_SMALL_FILE_BYTES};
use super::super::page::PAGE_ID;
use super::super::path::Need;
use super::Host;
use super::bindings::bind_all;
use crate::event_loop::Runtime;
use crate::syntax::environment::is_node_builtin;
use crate::syntax::markup::places_of;

pub fn bind<'js>(object: &Object<'js>, host: &Rc<Host>) -> Result<()> {
    bind_all! { object, host:
        "findModule" => move |from: u32, specifier: String, is_import: bool| {
            let runtime = host.state().program.environment.runtime;
            let id = host.import((from, specifier, Way::of_module(is_import, runtime)))?;
            host.state().outcome.imports_itself |= id == 0;
            Some(id)
        };
        "findLoaded" => move |from: u32, specifier: String, is_import: bool| {
            let way = Way::of_module(is_import, host.state().program.environment.runtime);
            let id = host.library.borrow_mut().link((from, specifier, way));
            id.filter(|id| *id != 0 && host.state().loaded.contains_key(id))
        };
        "findComponent" => move |from: u32, specifier: String| {
            host.import((from, specifier, Way { is_component: true, ..Way::of_module(true, Runtime::Browser) }))
        };
        "findScript" => move |page: u32, source: String, is_module: bool| {
            let way = Way { is_classic: !is_module, ..Way::of_module(true, Runtime::Browser) };
            places_of(&source).into_iter().find_map(|place| host.import((page, place, way)))
        };
        "loadScript" => move |id: u32| {
            let script = host.library.borrow_mut().script(id);
            script.map(|script| host.state().loaded.insert(id, script)).is_some()
        };
        "describeModule" => move |id: u32| host.state().loaded.get(&id).map(|module| module.description.clone());
        "evaluateModule" => move |ctx: Ctx<'js>, id: u32| {
            let module = host.state().loaded.get(&id).cloned();
            module.map(|module| module.bytecode.evaluate(&ctx)).transpose()
        };
        "defineHelpers" => move |ctx: Ctx<'js>, helpers: Value<'js>, id: Opt<u32>| {
            let name = host.state().loaded[&id.0.unwrap_or(0)].helpers.clone();
            if ctx.eval::<bool, _>(format!("typeof {name} != 'undefined'"))? {
                return Ok(());
            }
            ctx.globals().set("helpers", helpers)?;
            ctx.eval::<(), _>(format!("const {name} = helpers; delete this.helpers"))
        };
    }
    Ok(())
}

impl Host {
    fn import(&self, link: Link) -> Option<u32> {
        let (from, specifier, _) = &link;
        let (package, budget) = self.with(|state| {
            let most = if state.program.is_probed() { WITNESS_IMPORTED_BYTES } else { IMPORTED_BYTES };
            let room = most.saturating_sub(state.loaded_bytes).min(state.packages.room_for(*from));
            (state.packages.imported(*from, specifier), room)
        });
        if package.is_some_and(|name| self.state().program.hidden_packages.contains_key(name)) {
            return None;
        }
        let mut library = self.library.borrow_mut();
        // A verdict must not turn on what is installed.
        let program = self.state().program.clone();
        let is_unused = *from == 0
            && !link.2.is_classic
            && program.cycles.imports.as_ref().is_some_and(|it| !it.contains(specifier));
        if program.is_probed() && (is_unused || library.is_package(link.clone())) && !is_node_builtin(specifier) {
            return None;
        }
        let target = library.link(link.clone());
        let is_followed = |id| library.path(id).is_some_and(|path| program.cycles.followed.contains(&path));
        let is_aside = program.is_probed() && *from != 0 && *from < PAGE_ID && !target.is_some_and(is_followed);
        let budget = if is_aside { budget.min(WITNESS_SMALL_FILE_BYTES) } else { budget };
        let module = library.import(link.clone(), budget);
        if module.is_none()
            && let Some((name, reason)) = package.zip(library.explain_package(link.clone(), budget))
        {
            self.state().outcome.unknown_packages.push((name.to_owned(), reason.to_owned()));
        }
        if module.is_none() && is_node_builtin(specifier) && self.state().program.environment.suits_both_runtimes {
            self.need(Need::Node);
        }
        self.note_import(&link, module.as_ref());
        Some(module?.id)
    }

    fn note_import(&self, link: &Link, module: Option<&Rc<Module>>) {
        let state = &mut *self.state();
        // The open file is another after each edit.
        if state.is_loading && module.is_none_or(|module| module.id != 0) {
            state.links.push((link.clone(), module.cloned()));
        }
        if let Some(module) = module.filter(|&module| state.loaded.insert(module.id, module.clone()).is_none()) {
            state.loaded_bytes += module.size;
            if module.is_package {
                state.packages.note(link.0, &link.1, module);
            }
        }
    }
}
