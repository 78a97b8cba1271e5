//! `fake-yield`: long work that pauses now and then for something that lets no task in. The manual is
//! `docs/rules/fake-yield.md`.

use oxc::ast::AstKind;
use oxc::ast::ast::{AwaitExpression, BinaryOperator, Expression, Statement};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::super::module::Module;
use super::super::names::Names;
use super::super::program::Program;
use super::super::{Finding, Rule, Wait, fix, proof};
use crate::event_loop::Runtime;

const CLOCKS: &[&str] = &["Date.now", "performance.now", "process.hrtime", "process.hrtime.bigint"];

pub fn find(program: &Program, runtime: impl Fn() -> Runtime) -> Vec<Finding> {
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
    pauses.filter(|pause| is_fake(program, pause)).map(finding).collect()
}

fn is_fake<'a>(program: &Program<'_, 'a>, pause: &'a AwaitExpression<'a>) -> bool {
    let (module, node) = (program.entry(), pause.node_id());
    let owner = module.owner(node);
    let is_discarded =
        matches!(module.kind(module.parent(node)), AstKind::ExpressionStatement(_) | AstKind::LogicalExpression(_));
    // An `await` that is given something to work on is there for that work.
    let is_idle = match pause.argument.get_inner_expression() {
        Expression::CallExpression(call) => {
            call.arguments.iter().all(|it| it.as_expression().is_some_and(Expression::is_literal))
                && !Names(module).function_of(&call.callee, 0).is_some_and(|function| only_works(module, function))
        }
        _ => true,
    };
    if !is_discarded || !is_idle || !guards(module, node).any(|test| is_periodic(module, test)) {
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
    (work.is_some() || is_helper()) && [node, scope].into_iter().chain(module.inside(scope)).all(lets_no_task_in)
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

/// Whether a condition holds now and then: it takes a remainder, reads the clock, or compares a count that is reset.
fn is_periodic<'a>(module: &Module<'a>, test: &'a Expression<'a>) -> bool {
    let reads_clock = |node: NodeId| {
        module
            .kind(node)
            .as_call_expression()
            .is_some_and(|call| CLOCKS.contains(&&*module.path(call.callee.node_id())))
    };
    let with_inside = |node: NodeId| [node].into_iter().chain(module.inside(node));
    let is_count = |places: &[NodeId]| {
        let steps = |&place: &NodeId| match module.kind(module.parent(place)) {
            AstKind::AssignmentExpression(assignment) => assignment.operator.to_binary_operator().is_some(),
            parent => matches!(parent, AstKind::UpdateExpression(_)),
        };
        places.iter().any(steps) && !places.iter().all(steps)
    };
    with_inside(test.node_id()).any(|node| match module.kind(node) {
        AstKind::BinaryExpression(binary) => {
            matches!(binary.operator, BinaryOperator::Remainder | BinaryOperator::BitwiseAnd)
        }
        AstKind::IdentifierReference(name) => module.symbol(name).is_some_and(|symbol| {
            let declaration = module.declaration(symbol);
            let is_time = module
                .kind(declaration)
                .as_variable_declarator()
                .and_then(|it| it.init.as_ref())
                .is_some_and(|init| !init.is_function() && with_inside(init.node_id()).any(reads_clock));
            is_time || is_count(&Vec::from_iter(module.writes(symbol)))
        }),
        kind if let Some((_, name)) = module.named_member(kind) => is_count(module.members().assignments(name)),
        _ => reads_clock(node),
    })
}
