//! What the built-in functions do, as far as the lint cares. Schedulers come from the API table.

use oxc::semantic::NodeId;

use super::expressions::undrained;
use super::value::{Input, Kind, Value};
use super::{Abrupt, Flow, LinkKind, Machine, Outcome, Pending};
use crate::event_loop::{Queue, api};
use crate::lint::Wait;
use crate::syntax::names::GLOBAL_OBJECTS;

pub const COLLECTIONS: &[&str] = &["Array", "Map", "Set", "WeakMap", "WeakSet"];
const PURE: &[&str] = &[
    "Math",
    "JSON",
    "Number",
    "String",
    "Boolean",
    "BigInt",
    "Symbol",
    "parseInt",
    "parseFloat",
    "isNaN",
    "isFinite",
    "encodeURIComponent",
    "decodeURIComponent",
    "structuredClone",
    "Array",
    "Object",
    "URL",
    "RegExp",
    "atob",
    "btoa",
];
const MAY_THROW: &[&str] = &["JSON.parse", "URL", "RegExp", "BigInt", "decodeURIComponent", "atob"];
const CHANGING: &[&str] = &[
    "Math.random",
    "Date",
    "performance",
    "process.hrtime",
    "process.uptime",
    "process.memoryUsage",
    "process.cpuUsage",
    "crypto.randomUUID",
];
const HARMLESS: &[&str] = &[
    "console",
    "process.stdout.write",
    "process.stderr.write",
    "clearTimeout",
    "clearInterval",
    "clearImmediate",
    "cancelAnimationFrame",
];
/// Objects whose state the runtime changes, from tasks.
const HOST_OBJECTS: &[&str] =
    &["XMLHttpRequest", "WebSocket", "EventSource", "Image", "Audio", "FileReader", "AbortSignal.timeout"];
/// Node's modules whose callbacks and promises wait for I/O.
const IO_MODULES: &[&str] =
    &["child_process", "net", "http", "https", "http2", "dns", "dgram", "tls", "zlib", "readline"];

pub fn is_among(path: &str, roots: &[&str]) -> bool {
    roots.iter().any(|root| path.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
}

pub fn is_known(path: &str) -> bool {
    api::find_path(path).is_some()
        || matches!(path, "" | "process" | "process.exit" | "process.abort" | "document")
        || [PURE, CHANGING, HARMLESS, COLLECTIONS, &["Promise"]].iter().any(|roots| is_among(path, roots))
}

/// The queue on which the global at `path` runs its callback or settles its promise.
pub fn queue_of(path: &str) -> Option<Queue> {
    let is_io = path
        .strip_prefix("node:")
        .is_some_and(|path| is_among(&path.replace("/promises", ""), IO_MODULES) && !path.ends_with("Sync"));
    api::find_path(path).map(|api| api.queue).or(is_io.then_some(Queue::Task))
}

pub fn is_error_type(global: &str) -> bool {
    global.ends_with("Error") && javascript_globals::GLOBALS_BUILTIN.contains_key(global)
}

/// A property of a global is a path too, and may be state that something else changes.
pub fn member(object: &Value, name: &str, symbolic: Value) -> Value {
    if object.term.is_empty() && GLOBAL_OBJECTS.contains(&name) {
        return object.clone();
    }
    let path = symbolic.term.trim_start_matches('.');
    if is_known(path) {
        return Value::fixed(Kind::Global, path);
    }
    let owners: &[Input] = match path.strip_prefix("document.") {
        Some("readyState" | "hidden" | "visibilityState") => &[Input::Host],
        Some(_) => &[Input::Host, Input::Page],
        None => &[Input::Open],
    };
    Value::new(Kind::Global, path, symbolic.inputs.clone(), false).with_inputs(owners)
}

impl<'a> Machine<'_, '_, 'a> {
    /// Calls or constructs the global `callee`.
    pub(super) fn call_global(&mut self, callee: &Value, arguments: Vec<Value>, node: NodeId) -> Flow<'a> {
        let path = &*callee.term;
        let first = undrained(arguments.first().cloned().unwrap_or_else(Value::undefined))?;
        if let Some(result) = self.call_promise_function(path, &arguments, node)? {
            return Ok(result);
        }
        match (path, queue_of(path)) {
            _ if is_among(path, HOST_OBJECTS) || (path.starts_with("node:fs.") && path.ends_with("Stream")) => {
                return Ok(self.fresh(Kind::Object(None)).with_inputs(&[Input::Host]));
            }
            ("queueMicrotask", _) => self.queue_call(first, Vec::new(), self.link(node, LinkKind::Microtask)),
            (_, Some(Queue::NextTick)) => {
                self.queue_call(first, arguments.into_iter().skip(1).collect(), self.link(node, LinkKind::Tick))
            }
            (_, Some(Queue::Task | Queue::Render)) => {
                self.effects.tasks += 1;
                let gives_handle = api::find_path(path)
                    .is_some_and(|api| api.name.starts_with("set") || api.name.starts_with("request"));
                return Ok(if gives_handle {
                    self.fresh(Kind::Object(None))
                } else {
                    self.pending_promise(Pending::On(Wait::Task)).with_inputs(&[Input::Host])
                });
            }
            ("process.exit" | "process.abort", _) => return Err(Abrupt::Stop(Outcome::Ends)),
            _ if is_among(path, &["node:assert", "node:assert/strict"]) && !self.decide_freely()? => {
                return Err(Abrupt::Throw(self.volatile(Kind::Opaque)));
            }
            ("require", _) => return self.require(node),
            ("Object.assign" | "Object.defineProperty" | "Reflect.set", _) => {
                self.mutate(&first);
                return Ok(first);
            }
            // What these give may have a `then`.
            ("Array.fromAsync" | "Object.create" | "Object.setPrototypeOf", _) => {
                return self.call_foreign(path, None, &arguments);
            }
            ("Proxy", _) => return Ok(self.fresh(Kind::Proxy)),
            ("Object.freeze", _) => return Ok(first),
            ("node:events.EventEmitter" | "node:events" | "AbortController" | "EventTarget", _) => {
                return Ok(self.fresh(Kind::Object(None)));
            }
            _ if is_error_type(path) => return Ok(self.fresh(Kind::Error(path.into()))),
            _ if is_among(path, CHANGING) => return Ok(self.volatile(Kind::Data)),
            _ if is_among(path, HARMLESS) => {}
            _ if COLLECTIONS.contains(&path) => return Ok(self.fresh(Kind::Collection)),
            _ if is_among(path, PURE)
                && !arguments.iter().any(|argument| matches!(argument.kind, Kind::Function(_))) =>
            {
                return self.call_pure(path, &arguments);
            }
            _ => {
                let (receiver, method) = path.rsplit_once('.').unwrap_or(("", path));
                let receiver = Value::new(Kind::Global, receiver, callee.inputs.clone(), false);
                return self.call_on_unknown(method, &receiver, &arguments, node);
            }
        }
        Ok(Value::undefined())
    }

    fn call_pure(&mut self, path: &str, arguments: &[Value]) -> Flow<'a> {
        let kind = if ["Object.keys", "Object.values", "Object.entries", "Array.from"].contains(&path) {
            Kind::Collection
        } else {
            Kind::Data
        };
        // The result depends on all that is inside an object.
        let is_primitive = path.starts_with("Math") || arguments.iter().all(|argument| !argument.is_object());
        // Of constants there is one result, which a proof must not choose.
        let is_fixed = !MAY_THROW.contains(&path) && arguments.iter().all(|it| it.as_constant().is_some());
        let result = if is_primitive && !is_fixed && !path.starts_with("Object") && path != "JSON.stringify" {
            Value::derived(kind, path, &arguments.iter().collect::<Vec<_>>())
        } else {
            self.volatile(kind)
        };
        if MAY_THROW.contains(&path)
            && self.catchers > 0
            && !self.decide(&Value::derived(Kind::Data, "succeeds", &[&result]))?
        {
            return Err(Abrupt::Throw(Value::derived(Kind::Object(None), "error", &[&result])));
        }
        Ok(result)
    }

    fn require(&mut self, node: NodeId) -> Flow<'a> {
        let Some(specifier) = self.module.kind(node).as_call_expression().and_then(|call| call.common_js_require())
        else {
            return Ok(self.volatile(Kind::Opaque));
        };
        let module = self.import(&specifier.value, None)?;
        match module.kind {
            Kind::Module(id)
                if self.program.module(id).export("default").is_some()
                    && !self.program.module(id).semantic.source_type().is_module() =>
            {
                self.export(id, "default")
            }
            _ => Ok(module),
        }
    }
}
