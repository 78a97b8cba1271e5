//! `fake-yield`: long work that pauses now and then for something that lets no task in. The manual is
//! `docs/rules/fake-yield.md`.

use oxc::ast::AstKind;
use oxc::ast::ast::{AwaitExpression, BinaryOperator, Expression, Statement};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::super::module::Module;
use super::super::names::{ALIAS_DEPTH, Names};
use super::super::program::Program;
use super::super::{Finding, Rule, Wait, fix, proof};
use crate::event_loop::Runtime;
use crate::syntax::Span;

const CLOCKS: &[&str] = &["Date.now", "performance.now", "process.hrtime", "process.hrtime.bigint"];
const FEW_PASSES: f64 = 10.0;

/// A pause that could not be followed to its end goes to `unfinished`.
pub fn find(program: &Program, runtime: impl Fn() -> Runtime, unfinished: &mut Vec<Span>) -> Vec<Finding> {
    let module = program.entry();
    let pauses = module.index.awaits.iter().copied();
    let finding = |pause: &AwaitExpression| {
        let (starved, yielder) = super::starved_and_yielder(runtime());
        let message = format!(
            "This pause is meant to let other work in, but what it awaits settles without a task, so {starved} wait until all the work is done. \
             Await a task in its place, with `await new Promise((resolve) => {yielder}(resolve))`."
        );
        let fix = Some(fix::replace_pause(module, pause, runtime()));
        Finding { fix, ..Finding::new(Rule::FakeYield, pause.span.into(), message) }
    };
    let judged = pauses.filter(|pause| {
        program.was_too_deep.set(false);
        let is_fake = is_fake(program, pause);
        unfinished.extend((!is_fake && program.was_too_deep.get()).then(|| Span::from(pause.span)));
        is_fake
    });
    judged.map(finding).collect()
}

fn is_fake<'a>(program: &Program<'_, 'a>, pause: &'a AwaitExpression<'a>) -> bool {
    let (module, node) = (program.entry(), pause.node_id());
    let owner = module.owner(node);
    let is_discarded =
        matches!(module.kind(module.parent(node)), AstKind::ExpressionStatement(_) | AstKind::LogicalExpression(_));
    // An `await` that is given something to work on is there for that work.
    let is_idle = match pause.argument.get_inner_expression() {
        Expression::CallExpression(call) => {
            let is_nothing = |it: &Expression| {
                it.is_literal()
                    || module.function(it.node_id()).is_some_and(|it| it.statements.is_empty() && it.result.is_none())
            };
            call.arguments.iter().all(|it| it.as_expression().is_some_and(is_nothing))
                && !Names(module).function_of(&call.callee, 0).is_some_and(|function| only_works(module, function))
        }
        _ => true,
    };
    if !is_discarded || !is_idle || !guards(module, node).any(|test| is_periodic(module, test.node_id(), 0)) {
        return false;
    }
    let is_loop = |&around: &NodeId| module.kind(around).is_iteration_statement();
    let work = module.ancestors(node).take_while(|&around| around != owner).filter(is_loop).last();
    let is_helper = || fix::is_idle(module, &pause.argument) || matches!(pause.argument, Expression::NewExpression(_));
    let lets_no_task_in = |inner: NodeId| match module.kind(inner) {
        _ if module.owner(inner) != owner => true,
        AstKind::ForOfStatement(statement) => !statement.r#await,
        AstKind::AwaitExpression(wait) => {
            program.refuel();
            proof::wait_for(program, &wait.argument) == Wait::Microtasks
        }
        _ => true,
    };
    let scope = work.unwrap_or(owner);
    let mut loops = module.ancestors(node).take_while(|&around| around != owner).filter(is_loop);
    let is_long = if work.is_some() { !loops.all(|it| is_short(module.kind(it))) } else { is_helper() };
    is_long && [node, scope].into_iter().chain(module.inside(scope)).all(lets_no_task_in)
}

/// Whether a loop counts up to a small number.
fn is_short(kind: AstKind) -> bool {
    matches!(kind.as_for_statement().and_then(|it| it.test.as_ref()), Some(Expression::BinaryExpression(test))
        if matches!(test.operator, BinaryOperator::LessThan | BinaryOperator::LessEqualThan)
            && matches!(&test.right, Expression::NumericLiteral(bound) if bound.value <= FEW_PASSES))
}

/// Whether a function makes calls, and has no word of waiting.
fn only_works(module: &Module, function: NodeId) -> bool {
    let waits = |node: NodeId| match module.kind(node) {
        AstKind::IdentifierReference(name) => name.name == "Promise",
        AstKind::ReturnStatement(it) => it.argument.is_some(),
        kind => matches!(kind, AstKind::AwaitExpression(_)),
    };
    let has_block = module.function(function).is_some_and(|it| it.result.is_none());
    has_block
        && module.inside(function).any(|node| module.kind(node).as_call_expression().is_some())
        && !module.inside(function).any(waits)
}

/// The conditions that decide whether code runs: those around it, and those of a `continue` or `return` just before.
fn guards<'a>(module: &Module<'a>, node: NodeId) -> impl Iterator<Item = &'a Expression<'a>> {
    let start = module.span(node).start;
    let skipping = move |statements: &'a [Statement<'a>]| {
        let Statement::IfStatement(guard) = statements
            .iter()
            .take_while(|it| it.span().end <= start)
            .filter(|it| matches!(it, Statement::IfStatement(_)))
            .last()?
        else {
            return None;
        };
        let last = if let Statement::BlockStatement(block) = &guard.consequent {
            block.body.last()?
        } else {
            &guard.consequent
        };
        matches!(last, Statement::ContinueStatement(_) | Statement::ReturnStatement(_)).then_some(&guard.test)
    };
    let is_inner = |kind: &AstKind| !kind.is_function_like() && !kind.is_iteration_statement();
    module.ancestors(node).map(|around| module.kind(around)).take_while(is_inner).filter_map(move |kind| match kind {
        AstKind::IfStatement(statement) => Some(&statement.test).filter(|test| test.span().end <= start),
        AstKind::LogicalExpression(logical) => Some(&logical.left).filter(|test| test.span().end <= start),
        AstKind::BlockStatement(block) => skipping(&block.body),
        AstKind::FunctionBody(body) => skipping(&body.statements),
        _ => None,
    })
}

/// Whether a condition holds now and then: it takes a remainder, reads the clock, or compares a count that is reset. It may
/// do so through variables and helpers. One about the item at hand follows the data instead.
fn is_periodic(module: &Module, code: NodeId, depth: usize) -> bool {
    let nodes = || [code].into_iter().chain(module.inside(code));
    let symbol_at = |node: NodeId| module.symbol(module.kind(node).as_identifier_reference()?);
    let reads_item = |node: NodeId| {
        let item = module.named_member(module.kind(node)).and_then(|it| symbol_at(it.0.node_id()));
        item.is_some_and(|it| {
            module.kind(module.parent(module.parent(module.declaration(it)))).as_for_of_statement().is_some()
        })
    };
    let is_count = |places: &[NodeId]| {
        let steps = |&place: &NodeId| match module.kind(module.parent(place)) {
            AstKind::AssignmentExpression(assignment) => assignment.operator.to_binary_operator().is_some(),
            parent => matches!(parent, AstKind::UpdateExpression(_)),
        };
        places.iter().any(steps) && !places.iter().all(steps)
    };
    let leads_on =
        |code: Option<NodeId>| depth < ALIAS_DEPTH && code.is_some_and(|it| is_periodic(module, it, depth + 1));
    let is_part = |node: NodeId| match module.kind(node) {
        AstKind::BinaryExpression(it) => matches!(it.operator, BinaryOperator::Remainder | BinaryOperator::BitwiseAnd),
        AstKind::NewExpression(new) => new.callee.is_specific_id("Date") && new.arguments.is_empty(),
        AstKind::CallExpression(call) => {
            CLOCKS.contains(&&*module.path(call.callee.node_id()))
                || (call.arguments.is_empty() && leads_on(Names(module).function_of(&call.callee, 0)))
        }
        kind if let Some((_, name)) = module.named_member(kind) => is_count(module.members().assignments(name)),
        _ => symbol_at(node).is_some_and(|symbol| {
            let value = Names(module).initial_value(symbol).filter(|it| !it.is_function());
            is_count(&Vec::from_iter(module.writes(symbol))) || leads_on(value.map(Expression::node_id))
        }),
    };
    match module.kind(code) {
        AstKind::LogicalExpression(it) => {
            [&it.left, &it.right].iter().any(|it| is_periodic(module, it.node_id(), depth))
        }
        _ => !nodes().any(reads_item) && nodes().any(is_part),
    }
}
