//! Sources of streams that may never wait for I/O.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, AssignmentExpression, CallExpression, Expression};
use oxc::semantic::NodeId;

use super::super::members::Definition;
use super::super::module::{Module, loop_test};
use super::super::names::Names;
use super::settling::Settling;
use super::{counts, is_queueing};

/// Each `read` of a stream that pushes with no task in between, with nothing to end it, and whose reader may be in sight.
pub fn sources<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let pushes = |node: NodeId| {
        let call = module.kind(node).as_call_expression()?;
        let is_push = matches!(module.as_member(&call.callee), Some((Expression::ThisExpression(_), "push")));
        let chunk = call.arguments.first().and_then(|it| it.as_expression());
        is_push.then(|| chunk.is_some_and(|it| !may_be_null(it)))
    };
    let has_pushes = module.index.streaming("push").next().is_some();
    let reads = ["_read", "read"].into_iter().filter(|_| has_pushes);
    let functions =
        reads.flat_map(|name| module.members().definitions(name)).filter_map(|(_, definition)| match definition {
            Definition::Method(function) => Some(*function),
            Definition::Value(value) => Some(value.node_id()).filter(|_| value.is_function()),
            Definition::Getter(_) => None,
        });
    let calls_back_soon = |call: &'a CallExpression<'a>| match module.as_member(&call.callee) {
        Some((promise, "then")) => settling.may_be_ready(promise),
        _ => is_queueing(module, call),
    };
    let is_endless = |&function: &NodeId| {
        let runs_dry = |own: NodeId| {
            let is_flag = |it: &AssignmentExpression| it.right.is_literal() || it.right.is_function();
            (pushes(own) == Some(false) && !is_behind_flag(module, own) && !is_only_if_empty(module, own))
                || module.kind(own).as_assignment_expression().is_some_and(|it| it.operator.is_assign() && is_flag(it))
        };
        let is_soon = |push: NodeId| {
            let callback = module.owner(push);
            let is_given = |call: &'a CallExpression<'a>| {
                call.arguments
                    .iter()
                    .any(|it| it.as_expression().and_then(|it| Names(module).function_of(it, 0)) == Some(callback))
            };
            let mut calls = module.inside(function).filter_map(|it| module.kind(it).as_call_expression());
            callback == function || calls.any(|call| is_given(call) && calls_back_soon(call))
        };
        // The test for the last page is easy to get wrong.
        let mut calls = module.inside(function).filter_map(|node| module.kind(node).as_call_expression());
        let is_paged = takes_slice(module, function)
            || calls.any(|call| settling.any_callee(call, |_, home, it| takes_slice(home, it)));
        module.inside(function).any(|node| pushes(node).is_some_and(|is_chunk| is_chunk || is_paged) && is_soon(node))
            && (is_paged || !module.inside(function).any(runs_dry))
    };
    functions.filter(is_endless).filter(|&read| !is_only_given_away(module, read)).collect()
}

fn takes_slice(module: &Module, function: NodeId) -> bool {
    let mut calls = module.inside(function).filter_map(|node| module.kind(node).as_call_expression());
    calls.any(|call| call.callee_name() == Some("slice") && call.arguments.len() == 2)
}

/// Whether the nearest condition around some code is one variable, which it takes other code to set.
fn is_behind_flag(module: &Module, node: NodeId) -> bool {
    let around = module.ancestors(node).map(|it| module.kind(it)).take_while(|it| !it.is_function_like());
    around.filter_map(AstKind::as_if_statement).take(1).any(|it| {
        module.last_name(&it.test).is_some() && !matches!(module.as_member(&it.test), Some((_, "length" | "size")))
    })
}

/// Whether the nearest condition around some code is that a list is empty, and its function takes nothing from one.
fn is_only_if_empty(module: &Module, node: NodeId) -> bool {
    let around = module.ancestors(node).map(|it| module.kind(it)).take_while(|it| !it.is_function_like());
    let counted = around.filter_map(AstKind::as_if_statement).next().and_then(|it| match &it.test {
        Expression::BinaryExpression(test) if test.right.is_number_0() => Some(&test.left),
        Expression::UnaryExpression(not) => Some(&not.argument),
        _ => None,
    });
    let takes = |own: NodeId| {
        let method = module.kind(own).as_call_expression().and_then(|it| it.callee_name());
        matches!(method, Some("shift" | "pop" | "splice" | "slice"))
    };
    counted.is_some_and(|it| matches!(module.as_member(it), Some((_, "length"))))
        && !module.inside(module.owner(node)).any(takes)
}

/// Each `transform` or `write` of a stream that writes to one which the file pipes on, and so may get the chunk back.
pub fn feeding_back<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let is_piped_on = |stream: &'a Expression<'a>| {
        let first = |call: &'a CallExpression<'a>| call.arguments.first()?.as_expression();
        let piped = module.index.streaming("pipe").filter_map(|it| Some(module.as_member(&it.callee)?.0));
        let mut sources = piped.chain(module.index.streaming("pipeline").filter_map(first));
        matches!(Names(module).defined_value(stream), Some(Expression::NewExpression(_)))
            && sources.any(|it| module.last_name(it) == module.last_name(stream))
    };
    let writes_back = |&function: &NodeId| {
        let until = settling.first_wait(function).unwrap_or(u32::MAX);
        let calls = module.inside(function).filter_map(|own| module.kind(own).as_call_expression());
        let mut methods = calls.filter(|it| it.span.start < until).filter_map(|it| module.as_member(&it.callee));
        methods.any(|(stream, method)| method == "write" && is_piped_on(stream))
    };
    let is_any_piped = module.index.streaming("pipe").chain(module.index.streaming("pipeline")).next().is_some();
    let names = ["transform", "_transform", "write", "_write"]
        .into_iter()
        .filter(|_| is_any_piped && !module.index.creations.is_empty());
    names.flat_map(|name| Names(module).methods_named(name)).filter(writes_back).collect()
}

/// Each function that writes to one of the file's own streams, and goes on when that has drained.
pub fn refillers<'a>(module: &Module<'a>) -> Vec<NodeId> {
    let refiller = |call: &'a CallExpression<'a>| {
        let [Argument::StringLiteral(event), listener] = &call.arguments[..] else { return None };
        let (stream, _) =
            module.as_member(&call.callee).filter(|it| event.value == "drain" && matches!(it.1, "on" | "once"))?;
        let function = Names(module).function_of(listener.as_expression()?, 0)?;
        let is_write = |node: NodeId| {
            module
                .named_member(module.kind(node))
                .is_some_and(|it| it.1 == "write" && module.last_name(it.0) == module.last_name(stream))
        };
        let is_own = matches!(Names(module).defined_value(stream), Some(Expression::NewExpression(_)))
            && ["write", "_write"].iter().any(|name| Names(module).methods_named(name).next().is_some());
        (is_own && module.own_nodes(function).any(is_write)).then_some(function)
    };
    BTreeSet::from_iter(module.index.handovers.iter().copied().filter_map(refiller)).into_iter().collect()
}

/// Whether the stream that takes `read` as an option is only destroyed, or passed to a method out of sight.
fn is_only_given_away(module: &Module, read: NodeId) -> bool {
    let stream = module.ancestors(read).nth(2).filter(|&it| module.kind(it).as_new_expression().is_some());
    let is_given = |call: &CallExpression| {
        let receiver =
            call.callee.get_member_expr().and_then(|it| module.symbol(it.object().get_identifier_reference()?));
        let method = call.callee_name().unwrap_or_default();
        receiver.is_some_and(|it| module.is_parameter(it)) && Names(module).methods_named(method).next().is_none()
    };
    stream.and_then(|it| module.variable_of(it)).is_some_and(|variable| {
        module.uses(variable).map(|usage| module.kind(module.parent(usage))).all(|user| match user {
            AstKind::CallExpression(call) => is_given(call),
            other => module.named_member(other).is_some_and(|(_, name)| name == "destroy"),
        })
    })
}

/// Each `pull` of a web stream, if the file pipes one.
pub fn piped_pulls<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let is_piped = module.index.streaming("pipeTo").next().is_some() && settling.makes_web_stream();
    if is_piped { Names(module).methods_named("pull").collect() } else { Vec::new() }
}

/// Each async `next` of a hand-made iterator that may be ready at once, if the file drains one.
pub fn iterators<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let makes_one = || !module.members().definitions("Symbol.asyncIterator").is_empty();
    let is_stream = |call: &'a CallExpression<'a>| matches!(module.as_member(&call.callee), Some((class, "from")) if module.last_name(class) == Some("Readable"));
    if (module.index.awaiting_loops.is_empty() && !module.index.streaming("from").any(is_stream)) || !makes_one() {
        return Vec::new();
    }
    let is_endless = |&next: &NodeId| settling.is_endless_next(next) && settling.moves_items(next) != (true, false);
    Names(module).methods_named("next").filter(is_endless).collect()
}

fn may_be_null(value: &Expression) -> bool {
    match value.get_inner_expression() {
        Expression::ConditionalExpression(choice) => may_be_null(&choice.consequent) || may_be_null(&choice.alternate),
        Expression::LogicalExpression(choice) => may_be_null(&choice.right),
        other => other.is_null(),
    }
}

/// The open loops of the generators that a stream is made from.
pub fn piped_loops<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let sources = module.index.streaming("from").chain(module.index.streaming("pipeline")).filter_map(|call| {
        let source = match call.arguments.first()?.as_expression()? {
            Expression::CallExpression(start) => &start.callee,
            other => other,
        };
        Names(module).function_of(source, 0).filter(|function| module.index.generators.contains(function))
    });
    let is_open = |&node: &NodeId| {
        let is_endless = matches!(module.kind(node), AstKind::ForStatement(_) | AstKind::WhileStatement(_))
            && loop_test(module.kind(node)).is_none_or(|test| !counts(module, node, test));
        is_endless && settling.first_wait(node).is_none()
    };
    BTreeSet::from_iter(sources.flat_map(|generator| module.own_nodes(generator)).filter(is_open)).into_iter().collect()
}
