//! Callbacks that are given to an object and call it back, as a store's subscriber may.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, CallExpression, Expression};
use oxc::semantic::{NodeId, SymbolId};

use super::super::members::{declared_shape, is_adding};
use super::super::module::Module;
use super::super::names::{Names, maker_of};
use super::super::program::Program;
use super::settling::Settling;

/// How many calls deep a method is searched for the microtask that it queues.
const HELPERS: usize = 2;

pub fn find<'a>(program: &Program<'_, 'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let module = program.entry();
    let callback = |call: &'a CallExpression<'a>| {
        let given = call.arguments.last()?.as_expression()?;
        let (object, given_to) = method_called(module, call)?;
        let is_parameter = module.is_parameter(object);
        let maker = Names(module).initial_value(object).and_then(maker_of);
        let callback = Names(module).function_of(given, 0).filter(|_| maker.is_some() || is_parameter)?;
        // Two objects of one kind may each be given a callback that changes the other.
        let is_twin = |other: SymbolId| {
            let others = Names(module).initial_value(other).and_then(maker_of);
            let is_given_one =
                |usage| module.named_member(module.kind(module.parent(usage))).is_some_and(|it| it.1 == given_to);
            maker.zip(others).is_some_and(|(a, b)| module.last_name(a) == module.last_name(b))
                && module.uses(other).any(is_given_one)
        };
        // A change is told something, where a question need not be.
        let changes = |function: NodeId| {
            let helpers = calls_in(module, function).filter_map(|it| Names(module).function_of(&it.callee, 0));
            let helpers = helpers.filter(move |&it| module.owner(it) == module.owner(function));
            let methods = [function]
                .into_iter()
                .chain(helpers)
                .flat_map(|it| calls_in(module, it))
                .filter(|it| !it.arguments.is_empty());
            let methods = methods.filter_map(|it| method_called(module, it));
            methods.filter(move |it| (it.0 == object || is_twin(it.0)) && it.1 != given_to).map(|it| it.1)
        };
        if maker.is_some_and(|maker| changes(callback).any(|change| may_notify(program, maker, given_to, change))) {
            return Some(callback);
        }
        // The microtask may be the subscriber's own, and then the object need only call back.
        let queueing =
            calls_in(module, callback).filter(|it| module.index.may_schedule && super::is_queueing(module, it));
        let mut queued = queueing.filter_map(|it| Names(module).function_of(it.arguments.first()?.as_expression()?, 0));
        let keeps = |home: &Module| Names(home).methods_named(given_to).any(|it| keeps_parameter(home, it));
        let is_kept = || match maker {
            Some(maker) => home_of(program, maker).is_some_and(keeps),
            None => settling.any_callee(call, |_, home, method| keeps_parameter(home, method)),
        };
        (queued.any(|it| changes(it).next().is_some()) && is_kept()).then_some(callback)
    };
    module.index.handovers.iter().copied().filter_map(callback).collect()
}

/// The functions that subscribe to something, and are themselves part of the subscriber, as an observable's `repeat` is.
pub fn resubscribers<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let may_be_soon = !module.index.awaits.is_empty() || !module.index.schedulings.is_empty();
    let is_given = |source: &Expression| {
        let symbol = source.get_identifier_reference().and_then(|name| module.symbol(name));
        matches!(source, Expression::ThisExpression(_)) || symbol.is_some_and(|it| module.is_parameter(it))
    };
    let resubscriber = |call: &'a CallExpression<'a>| {
        let Argument::ObjectExpression(subscriber) = call.arguments.last()? else { return None };
        let function = module.owner(call.node_id());
        let named = |node: NodeId| match module.kind(node) {
            AstKind::IdentifierReference(name) => Names(module).function_named(module.symbol(name)?, 0),
            AstKind::CallExpression(again) if module.owner(node) != function => {
                Names(module).function_of(&again.callee, 0)
            }
            _ => None,
        };
        // An observable may be a function of its subscriber.
        let is_returned = matches!(module.kind(module.parent(function)), AstKind::ReturnStatement(_));
        let is_given_source = call.arguments.len() == 1
            && is_given(module.as_member(&call.callee).map_or(&call.callee, |member| member.0))
            && module.function(function).is_some_and(|it| !it.parameters.has_parameter() || is_returned);
        let leads_back = |callback: NodeId| {
            callback == function
                || (module.owner(callback) == module.owner(function)
                    && calls_in(module, callback).any(|it| Names(module).function_of(&it.callee, 0) == Some(function)))
        };
        let is_part =
            module.name_of(function).is_some() && module.inside(subscriber.node_id()).filter_map(named).any(leads_back);
        let may_queue = || settling.any_callee(call, |_, home, callee| queues(home, callee, 0));
        if is_part && is_given_source {
            settling.note_all_importers();
        }
        (is_part && (is_given_source || may_queue())).then_some(function)
    };
    module.calls().take_while(|_| may_be_soon).filter_map(resubscriber).collect()
}

fn method_called<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<(SymbolId, &'a str)> {
    let (object, method) = module.as_member(&call.callee)?;
    Some((module.symbol(object.get_identifier_reference()?)?, method))
}

/// Whether what `maker` makes may keep what one method is given, and call that from a microtask that another queues.
fn may_notify<'a>(program: &Program<'_, 'a>, maker: &'a Expression<'a>, subscribe: &str, change: &str) -> bool {
    if let Some(("stream" | "node:stream", name)) = Names(program.entry()).import_of(maker, 0) {
        return matches!(name, Some("Transform" | "PassThrough"));
    }
    home_of(program, maker).is_some_and(|home| {
        Names(home).methods_named(subscribe).any(|it| keeps_parameter(home, it))
            && Names(home)
                .methods_named(change)
                .any(|it| queues(home, it, HELPERS) || calls_scheduling_import(program, home, it))
    })
}

fn home_of<'p, 'a>(program: &Program<'p, 'a>, maker: &'a Expression<'a>) -> Option<&'p Module<'a>> {
    let module = program.entry();
    let Some(import) = Names(module).import_of(maker, 0) else {
        return declared_shape(module, maker).map(|_| module);
    };
    Some(program.source_of(module, import)?.0)
}

/// Whether a function, or a callback in it, calls one of the project's other files that may queue a microtask.
fn calls_scheduling_import<'a>(program: &Program<'_, 'a>, module: &Module<'a>, function: NodeId) -> bool {
    let calls = module.inside(function).filter_map(|node| module.kind(node).as_call_expression());
    let mut imports = calls.filter_map(|call| Names(module).import_of(&call.callee, 0));
    imports.any(|import| {
        let home = program.source_of(module, import);
        home.is_some_and(|(home, _)| home.index.schedulings.iter().any(|call| super::is_queueing(home, call)))
    })
}

fn calls_in<'a>(module: &Module<'a>, function: NodeId) -> impl Iterator<Item = &'a CallExpression<'a>> {
    module.own_nodes(function).filter_map(|own| module.kind(own).as_call_expression())
}

fn keeps_parameter(module: &Module, function: NodeId) -> bool {
    let is_parameter = |value: &Argument| {
        let symbol = value.as_expression().and_then(|it| module.symbol(it.get_identifier_reference()?));
        symbol.is_some_and(|it| module.is_parameter(it))
    };
    calls_in(module, function).any(|call| is_adding(call) && call.arguments.iter().any(is_parameter))
}

fn queues(module: &Module, function: NodeId, depth: usize) -> bool {
    let in_helper =
        |call| depth > 0 && Names(module).function_of(call, 0).is_some_and(|it| queues(module, it, depth - 1));
    calls_in(module, function).any(|call| super::is_queueing(module, call) || in_helper(&call.callee))
}
