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
use super::super::writers::Writer;
use super::super::{Finding, Rule};
use super::{Case, Description, may_wait_for_framework};
use crate::syntax::Span;

/// A lap is proven without the code before it, the state that the program can really be in, or what its calls out of sight
/// do. Where those could matter, the cycle is left to a witness.
pub fn check(program: &Program, case: &Case, span: Span) -> Option<Finding> {
    let (module, node) = (program.entry(), case.proof.cycle.node());
    let is_unsure = match case.proof.has_slow_path {
        true => is_checked_before(module, node) || has_tied_conditions(module, case),
        false => touches_own_test(module, node),
    };
    (!is_unsure && !may_wait_for_framework(module, node)).then(|| report(case, span))
}

fn symbols_in(module: &Module, node: NodeId) -> impl Iterator<Item = SymbolId> {
    let nodes = module.inside(node).chain([node]);
    nodes.filter_map(|own| module.symbol(module.kind(own).as_identifier_reference()?))
}

/// Whether the function around a loop has tested, assigned or given a default to a parameter that the loop uses.
fn is_checked_before(module: &Module, node: NodeId) -> bool {
    let is_check = |usage: NodeId| {
        module.span(usage).end <= module.span(node).start
            && module
                .ancestors(usage)
                .take(4)
                .any(|around| matches!(module.kind(around), AstKind::IfStatement(_) | AstKind::AssignmentExpression(_)))
    };
    let is_parameter = |&symbol: &SymbolId| module.is_parameter(symbol);
    let has_default = |symbol: SymbolId| {
        let declaration = module.declaration(symbol);
        module.kind(declaration).as_formal_parameter().is_some_and(|it| it.initializer.is_some())
            || module.inside(declaration).any(|own| module.kind(own).as_assignment_pattern().is_some())
    };
    let is_checked = |symbol: SymbolId| has_default(symbol) || module.uses(symbol).any(is_check);
    module.kind(node).is_iteration_statement() && symbols_in(module, node).filter(is_parameter).any(is_checked)
}

/// Whether two conditions of the path are about one piece of state, or about two that one function changes. They may then
/// never hold together, as when a queue has items and its last one is missing.
fn has_tied_conditions(module: &Module, case: &Case) -> bool {
    let is_state = |input: &&Input| match input {
        Input::Variable(file, symbol) => *file != 0 || module.is_reassigned(*symbol),
        Input::Property(name) => !matches!(&**name, "length" | "size"),
        _ => matches!(input, Input::Items(_)),
    };
    let is_within = |outer: &Writer, inner: &Writer| {
        outer.owner != NodeId::ROOT && module.span(outer.owner).contains_inclusive(inner.span)
    };
    case.conditions.iter().enumerate().any(|(at, (inputs, writers))| {
        case.conditions[..at].iter().any(|(others, other_writers)| {
            inputs.iter().filter(is_state).any(|input| others.contains(input))
                || writers.iter().any(|a| other_writers.iter().any(|b| is_within(a, b) || is_within(b, a)))
        })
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
