//! The calls of the platform that need no task, going by what the file does with them.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, CallExpression, Expression};
use oxc::semantic::NodeId;

use super::{Settling, is_caught, loop_around};
use crate::lint::members::event_of;
use crate::lint::names::{Names, maker_of};

impl<'a> Settling<'_, '_, 'a> {
    pub(super) fn may_platform_give_ready(self, call: &'a CallExpression<'a>) -> bool {
        let (module, names) = (self.module, Names(self.module));
        let maker = |object| names.defined_value(object).and_then(maker_of);
        match module.as_member(&call.callee) {
            Some((reader, "read")) => {
                let is_reader = maker(reader).is_some_and(|it| module.last_name(it) == Some("getReader"));
                self.makes_web_stream() || (is_reader && (self.ignores_end(call) || self.is_retried(reader, call)))
            }
            Some((_, "next")) => self.outlasts_generator(call),
            Some((storage, "run"))
                if maker(storage).is_some_and(|it| self.is_of_node(it, "async_hooks", "AsyncLocalStorage")) =>
            {
                let callback = call.arguments.get(1).and_then(|it| names.function_of(it.as_expression()?, 0));
                callback.is_some_and(|it| self.may_return_ready(module, it))
            }
            _ => self.takes_own_event(call, "once", NodeId::ROOT),
        }
    }

    /// Whether the file makes a web stream that may give a chunk with no task, whenever one is asked for.
    pub fn makes_web_stream(self) -> bool {
        self.module.creations_of("ReadableStream").next().is_some()
            && Names(self.module).methods_named("pull").any(|pull| self.may_return_ready(self.module, pull))
    }

    /// Whether a call is the `on` or `once` of `node:events`, for an event that `scope` itself emits.
    pub fn takes_own_event(self, call: &'a CallExpression<'a>, function: &str, scope: NodeId) -> bool {
        let module = self.module;
        let [emitter, Argument::StringLiteral(event), ..] = &call.arguments[..] else { return false };
        let wanted = emitter.as_expression().and_then(|it| module.last_name(it)).map(|it| (it, event.value.as_str()));
        let emits = |other: &'a CallExpression<'a>| {
            other.callee_name() == Some("emit")
                && event_of(module, other) == wanted
                && module.span(scope).contains_inclusive(other.span)
        };
        self.is_of_node(&call.callee, "events", function) && module.calls().any(emits)
    }

    /// Whether `next` is called on one of the project's generators, by a function that would not notice its end.
    pub(super) fn outlasts_generator(self, call: &'a CallExpression<'a>) -> bool {
        let made = self.module.as_member(&call.callee).and_then(|it| Names(self.module).defined_value(it.0));
        matches!(made.map(Expression::get_inner_expression), Some(Expression::CallExpression(start))
            if self.ignores_end(call) && self.any_callee(start, |_, home, it| home.index.generators.contains(&it)))
    }

    pub(super) fn is_of_node(self, value: &'a Expression<'a>, module: &str, export: &str) -> bool {
        let import = Names(self.module).import_of(value, 0);
        import.is_some_and(|(specifier, name)| (specifier.trim_start_matches("node:"), name) == (module, Some(export)))
    }

    /// Whether the function that makes a call never looks at `done`.
    fn ignores_end(self, call: &CallExpression) -> bool {
        let module = self.module;
        let is_done = |node: NodeId| module.kind(node).as_identifier_name().is_some_and(|it| it.name == "done");
        !module.inside(module.owner(call.node_id())).any(is_done)
    }

    /// Whether a loop catches the error of a read, and keeps its reader.
    fn is_retried(self, reader: &'a Expression<'a>, call: &CallExpression) -> bool {
        let module = self.module;
        let leaves = |handler: NodeId| {
            module.own_nodes(handler).any(|own| {
                matches!(
                    module.kind(own),
                    AstKind::BreakStatement(_) | AstKind::ReturnStatement(_) | AstKind::ThrowStatement(_)
                ) && module.parent(module.parent(own)) == handler
            })
        };
        let handler =
            module.ancestors(call.node_id()).find_map(|it| module.kind(it).as_try_statement()?.handler.as_ref());
        let made = Names(module).defined_value(reader).map(Expression::node_id);
        loop_around(module, call.node_id()).is_some_and(|around| {
            is_caught(module, call.node_id(), around)
                && made.is_some_and(|it| !module.span(around).contains_inclusive(module.span(it)))
                && handler.is_some_and(|it| !leaves(it.node_id()))
        })
    }
}
