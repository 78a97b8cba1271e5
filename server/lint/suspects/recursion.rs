//! Whether a function can come back to itself through microtasks alone, with nothing that looks like progress.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, BinaryOperator, CallExpression, Expression, SimpleAssignmentTarget};
use oxc::semantic::{NodeId, SymbolId};
use oxc::span::GetSpan;
use rustc_hash::FxHashSet;

use super::super::call_graph::Deferrals;
use super::super::index::is_scheduler;
use super::super::module::Module;
use super::super::names::Names;
use super::settling::Settling;

/// What a way round has done so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Way {
    has_deferred: bool,
    takes: bool,
    puts: bool,
}

/// The functions on such a way round, if there is one.
pub fn way_round<'a>(
    module: &Module<'a>,
    settling: Settling<'_, '_, 'a>,
    deferrals: &Deferrals,
    start: NodeId,
) -> Option<Vec<NodeId>> {
    let (mut pending, mut seen) = (vec![(vec![start], Way::default())], FxHashSet::default());
    while let Some((path, way)) = pending.pop() {
        let function = *path.last()?;
        let (takes, puts) = settling.moves_items(function);
        if counts_up(module, function, puts) {
            continue;
        }
        let way = Way { takes: way.takes || takes, puts: way.puts || puts, ..way };
        for (next, is_deferred) in successors(module, settling, deferrals, function) {
            let way = Way { has_deferred: way.has_deferred || is_deferred, ..way };
            if next == start && way.has_deferred && (way.puts || !way.takes) {
                return Some(path);
            }
            if next != start && seen.insert((next, way)) {
                pending.push(([&path[..], &[next]].concat(), way));
            }
        }
    }
    None
}

/// The functions that are deferred themselves, or are all that a deferred arrow calls.
pub fn queued(module: &Module, deferrals: &Deferrals) -> FxHashSet<NodeId> {
    deferrals
        .iter()
        .flat_map(|&(_, callback)| [Some(callback), Names(module).forwarded_by(callback)])
        .flatten()
        .collect()
}

fn is_compared(module: &Module, symbol: SymbolId) -> bool {
    module.uses(symbol).any(|usage| {
        let test = module.kind(module.parent(usage)).as_binary_expression();
        test.is_some_and(|test| test.operator.is_compare() || test.operator.is_equality())
    })
}

/// Whether a function steps a variable that is compared with something, and that is never set back. One that
/// `puts` items back may do so in place of a step that stands in a branch.
fn counts_up(module: &Module, function: NodeId, puts: bool) -> bool {
    let is_in_branch = |&own: &NodeId| {
        let mut around =
            module.ancestors(own).take_while(|&it| it != function).filter_map(|it| module.kind(it).as_if_statement());
        around.any(|it| it.test.span().end <= module.span(own).start)
    };
    // `again(count++)` passes the old value on.
    let is_passed = |&own: &NodeId| module.kind(module.parent(own)).as_call_expression().is_some();
    let steps = module
        .own_nodes(function)
        .filter(|&own| module.kind(own).as_update_expression().is_some())
        .filter(|own| !(is_passed(own) || (puts && is_in_branch(own))))
        .filter_map(|own| match &module.kind(own).as_update_expression()?.argument {
            SimpleAssignmentTarget::AssignmentTargetIdentifier(name) => module.symbol(name),
            _ => None,
        });
    steps.filter(|&symbol| module.owner(module.declaration(symbol)) != function).any(|symbol| {
        let operator = |write: NodeId| module.kind(module.parent(write)).as_update_expression().map(|it| it.operator);
        let first = module.writes(symbol).next().and_then(operator);
        is_compared(module, symbol) && module.writes(symbol).all(|write| operator(write) == first)
    })
}

/// The functions that one can run before it has waited for a task, each with whether it does so from a microtask.
fn successors<'a>(
    module: &Module<'a>,
    settling: Settling<'_, '_, 'a>,
    deferrals: &Deferrals,
    function: NodeId,
) -> Vec<(NodeId, bool)> {
    let (names, until) = (Names(module), settling.first_wait(function).unwrap_or(u32::MAX));
    let first_pause = module.own_nodes(function).find_map(|own| Some(module.kind(own).as_await_expression()?.span.end));
    let mut found = Vec::new();
    for own in module.own_nodes(function).take_while(|&own| module.span(own).start < until) {
        let has_paused = first_pause.is_some_and(|end| end <= module.span(own).start);
        let (callee, arguments) = match module.kind(own) {
            AstKind::CallExpression(call) => {
                found.extend(names.listeners(call).into_iter().map(|listener| (listener, has_paused)));
                let target = names.function_of(&call.callee, 0).filter(|&target| !moves_on(module, call, target));
                found.extend(target.map(|target| (target, has_paused)));
                (&call.callee, &call.arguments)
            }
            AstKind::NewExpression(new) if module.last_name(&new.callee) == Some("Promise") => {
                (&new.callee, &new.arguments)
            }
            AstKind::AssignmentExpression(write) => {
                found.extend(names.setters(write).map(|setter| (setter, has_paused)));
                continue;
            }
            _ => continue,
        };
        let callbacks: Vec<NodeId> =
            arguments.iter().filter_map(|it| names.function_of(it.as_expression()?, 0)).collect();
        let may_call_back_soon = || {
            let index =
                arguments.iter().position(|it| it.as_expression().is_some_and(|it| names.function_of(it, 0).is_some()));
            let call = module.kind(own).as_call_expression().zip(index);
            call.is_some_and(|(call, index)| settling.may_call_back_soon(call, index))
        };
        let is_deferred = match (module.as_member(callee), module.last_name(callee).unwrap_or_default()) {
            _ if callbacks.is_empty() => continue,
            (Some((promise, method @ ("then" | "catch" | "finally"))), _)
                if !settling.may_react_soon(promise, method, arguments.len()) =>
            {
                continue;
            }
            (_, name) if is_scheduler(name) => true,
            (_, "Promise" | "forEach") => has_paused,
            _ if deferrals.contains(&(own, callbacks[0])) && may_call_back_soon() => true,
            _ => continue,
        };
        found.extend(callbacks.into_iter().map(|callback| (callback, is_deferred)));
    }
    found
}

/// Whether a function calls itself with other arguments than it was given. A count that nothing compares is no progress.
fn moves_on<'a>(module: &Module<'a>, call: &'a CallExpression<'a>, target: NodeId) -> bool {
    let constant = |value: &'a Expression<'a>| {
        let symbol = module.symbol(value.get_identifier_reference()?)?;
        let is_local = module.span(target).contains_inclusive(module.span(module.declaration(symbol)));
        Names(module).initial_value(symbol).filter(|it| is_local && matches!(it, Expression::BinaryExpression(_)))
    };
    let is_kept = |value: &'a Expression<'a>| match constant(value).unwrap_or(value).get_inner_expression() {
        Expression::ConditionalExpression(_) | Expression::LogicalExpression(_) | Expression::CallExpression(_) => {
            has_fallback(module, value, true)
        }
        Expression::Identifier(name) => module.symbol(name).is_none_or(|symbol| {
            let declaration = module.declaration(symbol);
            let is_parameter =
                module.kind(declaration).as_formal_parameter().is_some() && module.owner(declaration) == target;
            is_parameter || !module.span(target).contains_inclusive(module.span(declaration))
        }),
        Expression::BinaryExpression(step) if step.operator == BinaryOperator::Remainder => true,
        Expression::BinaryExpression(step) => {
            let count = step.left.get_identifier_reference().and_then(|name| module.symbol(name));
            step.right.is_literal() && count.is_some_and(|symbol| !is_compared(module, symbol))
        }
        // It passes the old value on.
        Expression::UpdateExpression(step) => !step.prefix,
        other => other.is_literal() || matches!(other, Expression::ThisExpression(_)),
    };
    let is_inside = module.span(target).contains_inclusive(call.span);
    let has_other_receiver = module.as_member(&call.callee).is_some_and(|(object, _)| {
        let own = object.get_identifier_reference().and_then(|name| Names(module).initial_value(module.symbol(name)?));
        !matches!(own.unwrap_or(object), Expression::ThisExpression(_)) && !is_kept(object)
    });
    // What is worked out from nothing that the function was given is no step along it.
    let is_own = |node: NodeId| {
        let symbol = module.kind(node).as_identifier_reference().and_then(|name| module.symbol(name));
        symbol.is_some_and(|it| module.span(target).contains_inclusive(module.span(module.declaration(it))))
    };
    let is_afresh = |value: &'a Expression<'a>| {
        matches!(value, Expression::CallExpression(it) if Names(module).function_of(&it.callee, 0).is_some())
            && !module.inside(value.node_id()).any(is_own)
    };
    let is_same = |it: &'a Argument<'a>| it.as_expression().is_none_or(|it| is_kept(it) || is_afresh(it));
    is_inside && (has_other_receiver || !call.arguments.iter().all(is_same) || closes_its_guard(module, call, target))
}

/// Whether a value may end up as a constant, and so stay the same from then on.
fn has_fallback<'a>(module: &Module<'a>, value: &'a Expression<'a>, may_call: bool) -> bool {
    let names = Names(module);
    let falls_back = |value: &'a Expression<'a>| has_fallback(module, value, false);
    match value.get_inner_expression() {
        Expression::ConditionalExpression(choice) => falls_back(&choice.consequent) || falls_back(&choice.alternate),
        Expression::LogicalExpression(choice) => falls_back(&choice.right),
        Expression::CallExpression(call) if may_call && let Some(helper) = names.function_of(&call.callee, 0) => {
            let returned =
                module.own_nodes(helper).filter_map(|own| module.kind(own).as_return_statement()?.argument.as_ref());
            returned.chain(module.function(helper).and_then(|it| it.result)).any(falls_back)
        }
        Expression::Identifier(name) => {
            module.symbol(name).and_then(|it| names.initial_value(it)).is_some_and(Expression::is_literal)
        }
        other => other.is_literal(),
    }
}

/// Whether a call under `if (!isRetry)` passes `true` for that parameter, or the reverse.
fn closes_its_guard(module: &Module, call: &CallExpression, target: NodeId) -> bool {
    let given = |name: &Expression| {
        let symbol = module.symbol(name.get_identifier_reference()?).filter(|&it| !module.is_reassigned(it))?;
        let parameter = Some(module.declaration(symbol)).filter(|&it| module.owner(it) == target)?;
        let index = module.index_of_parameter(parameter).filter(|&at| module.parameter_at(target, at).is_some())?;
        let is_placed = !call.arguments.iter().take(index).any(Argument::is_spread);
        if let Argument::BooleanLiteral(flag) = call.arguments.get(index).filter(|_| is_placed)? {
            Some(flag.value)
        } else {
            None
        }
    };
    let guards = module
        .ancestors(call.node_id())
        .take_while(|&it| it != target)
        .filter_map(|it| module.kind(it).as_if_statement());
    let mut tests =
        Vec::from_iter(guards.filter(|it| it.consequent.span().contains_inclusive(call.span)).map(|it| &it.test));
    while let Some(test) = tests.pop() {
        match test.get_inner_expression() {
            Expression::LogicalExpression(both) if both.operator.is_and() => tests.extend([&both.left, &both.right]),
            Expression::UnaryExpression(not) if not.operator.is_not() && given(&not.argument) == Some(true) => {
                return true;
            }
            flag if given(flag) == Some(false) => return true,
            _ => {}
        }
    }
    false
}
