//! `possible-starvation`: the cycle can go on without a task on a path that is in sight, or spins
//! on state that only code out of sight could change. The manual is `docs/rules/possible-starvation.md`.

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::{NodeId, SymbolId};
use oxc::span::GetSpan;

use super::super::machine::Input;
use super::super::members::is_assigned;
use super::super::module::{Module, loop_test};
use super::super::program::Program;
use super::super::{Finding, Rule};
use super::{Case, Description, may_wait_for_framework};
use crate::syntax::Span;

/// A lap is proven without the code before it, and without what its calls out of sight do. Where those could matter, the
/// cycle is left to a witness.
pub fn check(program: &Program, case: &Case, span: Span) -> Option<Finding> {
    let (module, node) = (program.entry(), case.proof.cycle.node());
    let is_unsure = match case.proof.has_slow_path {
        true => is_checked_before(module, node) || compares_items(program, case),
        false => touches_own_test(module, node),
    };
    (!is_unsure && !may_wait_for_framework(module, node)).then(|| report(case, span))
}

fn symbols_in(module: &Module, node: NodeId) -> impl Iterator<Item = SymbolId> {
    let nodes = module.inside(node).chain([node]);
    nodes.filter_map(|own| module.symbol(module.kind(own).as_identifier_reference()?))
}

/// Whether the function around a loop has tested or assigned a parameter that the loop uses.
fn is_checked_before(module: &Module, node: NodeId) -> bool {
    let is_check = |usage: NodeId| {
        module.span(usage).end <= module.span(node).start
            && module
                .ancestors(usage)
                .take(4)
                .any(|around| matches!(module.kind(around), AstKind::IfStatement(_) | AstKind::AssignmentExpression(_)))
    };
    let is_parameter = |&symbol: &SymbolId| module.is_parameter(symbol);
    module.kind(node).is_iteration_statement()
        && symbols_in(module, node).filter(is_parameter).any(|symbol| module.uses(symbol).any(is_check))
}

/// Whether the path rests on how two values compare, one of them out of a collection. What was put there may rule that out.
fn compares_items(program: &Program, case: &Case) -> bool {
    let mut tests = case.proof.laps.iter().flat_map(|lap| &lap.stuck_tests);
    let is_open = |side: &Expression| !side.is_literal() && !side.is_undefined();
    case.conditions.iter().flat_map(|(inputs, _)| *inputs).any(|input| matches!(input, Input::Items(_)))
        && tests.any(|(test, _)| {
            let comparison = program.module(test.module).kind(test.node).as_binary_expression();
            comparison.is_some_and(|it| it.operator.is_equality() && is_open(&it.left) && is_open(&it.right))
        })
}

/// Whether a loop calls a method of, sets a member of, or passes to a method, an object that its test reads.
fn touches_own_test(module: &Module, node: NodeId) -> bool {
    let Some(test) = loop_test(module.kind(node)) else { return false };
    let read = Vec::from_iter(symbols_in(module, test.node_id()));
    let calls = module.own_nodes(node).filter_map(|own| module.kind(own).as_call_expression());
    let methods = calls.filter(|call| !test.span().contains_inclusive(call.span) && call.callee.is_member_expression());
    // What is compared is a plain value, which nothing can change by being given it.
    let is_compared = matches!(test, Expression::BinaryExpression(_));
    let touched = methods.map(|call| if is_compared { call.callee.node_id() } else { call.node_id() });
    let owners = module.own_nodes(node).filter(|&own| is_assigned(module, own));
    let owners = owners.filter_map(|own| Some(module.named_member(module.kind(own))?.0.node_id()));
    touched.chain(owners).flat_map(|code| symbols_in(module, code)).any(|symbol| read.contains(&symbol))
}

fn report(case: &Case, span: Span) -> Finding {
    let Description { subject, action, starved, repair } = &case.description;
    let problem = match () {
        () if case.proof.has_slow_path => {
            format!(
                "{subject} waits on some paths, but the path shown skips the wait, and nothing in the cycle leads off that path. It then starves {starved}"
            )
        }
        () => format!(
            "{subject} {action}, and depends on state that only code out of sight could change. If that code needs a task, {starved} are starved for good"
        ),
    };
    Finding::new(Rule::PossibleStarvation, span, format!("{problem}. {repair}"))
}
