//! Whether a function may run the callback that it is given in a microtask.

use oxc::ast::AstKind;
use oxc::ast::ast::CallExpression;
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::Settling;
use crate::lint::index::is_scheduler;
use crate::lint::members::is_adding;
use crate::lint::module::Module;
use crate::lint::names::Names;

impl<'p, 'a> Settling<'_, 'p, 'a> {
    /// Whether a call that has to do with schedulers may run an argument in a microtask, with no task before it.
    pub fn may_call_back_soon(self, call: &'a CallExpression<'a>, index: usize) -> bool {
        match self.module.as_member(&call.callee) {
            Some((promise, method @ ("then" | "catch" | "finally"))) => {
                self.may_react_soon(promise, method, call.arguments.len())
            }
            _ if call.callee_name().is_some_and(is_scheduler) => true,
            _ => match self.function_called(call) {
                Some((module, function)) => Settling { module, ..self }.defers_parameter(function, index),
                // Past the first call, what cannot be followed is taken to call at once.
                None => self.aliases == 0,
            },
        }
    }

    fn function_called(self, call: &'a CallExpression<'a>) -> Option<(&'p Module<'a>, NodeId)> {
        let imported = || {
            let (module, function) = self.imported(&call.callee)?;
            let method = || Names(module).methods_named(self.module.as_member(&call.callee)?.1).next();
            Some((module, function.or_else(method)?))
        };
        Names(self.module).function_of(&call.callee, 0).map(|function| (self.module, function)).or_else(imported)
    }

    /// One that is stored, or that a named function uses, may be run by anything that the function defers.
    fn defers_parameter(self, function: NodeId, index: usize) -> bool {
        let module = self.module;
        let Some(inner) = self.through_alias() else { return false };
        let parameter = module.parameter_at(function, index);
        let defers = |call: &'a CallExpression<'a>, at: u32| {
            let index = call.arguments.iter().position(|it| it.span().start <= at && at < it.span().end);
            index.is_some_and(|index| inner.may_call_back_soon(call, index))
        };
        let defers_any = || {
            module.inside(function).any(|node| match module.kind(node) {
                AstKind::AwaitExpression(wait) => self.may_be_ready(&wait.argument),
                AstKind::CallExpression(call) => {
                    let mut callbacks = call.arguments.iter().filter_map(|it| it.as_expression());
                    callbacks.any(|it| Names(module).function_of(it, 0).is_some() && defers(call, it.span().start))
                }
                _ => false,
            })
        };
        let is_deferred = |usage: NodeId| {
            let around = || module.ancestors(usage).take_while(move |&it| it != function);
            let is_named = |it: NodeId| module.kind(it).is_function_like() && module.name_of(it).is_some();
            let is_stored = match module.kind(module.parent(usage)) {
                AstKind::CallExpression(call) => is_adding(call),
                parent => matches!(
                    parent,
                    AstKind::AssignmentExpression(_) | AstKind::ObjectProperty(_) | AstKind::ArrayExpression(_)
                ),
            };
            // What it returns is not the callback.
            let is_called = module.is_callee(usage);
            let mut calls = around()
                .skip_while(|&it| is_called && !module.kind(it).is_function_like())
                .filter_map(|it| module.kind(it).as_call_expression());
            calls.any(|call| defers(call, module.span(usage).start))
                || self.has_ready_await(module.owner(usage))
                || ((is_stored || around().any(is_named)) && defers_any())
        };
        parameter.map_or_else(defers_any, |it| module.uses(it.symbol_id()).any(is_deferred))
    }
}
