//! `fake-yield`: long work that pauses now and then for something that lets no task in. The manual is
//! `docs/rules/fake-yield.md`.

mod chains;
mod periods;

use oxc::ast::AstKind;
use oxc::ast::ast::{AwaitExpression, Expression};
use oxc::semantic::NodeId;

use crate::event_loop::Runtime;
use crate::lint::module::Module;
use crate::lint::names::Names;
use crate::lint::program::Program;
use crate::lint::{Finding, Rule, Wait, fix, proof};
use crate::syntax::Span;
use periods::{is_now_and_then, is_short};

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
    let link = |chain: &Expression| {
        let (starved, yielder) = super::starved_and_yielder(runtime());
        let message = format!(
            "This chain is meant to let other work in between its steps, but each step follows the last in a microtask, so {starved} wait until all the work is done. \
             Put a task between them, with `.finally(() => new Promise((resolve) => {yielder}(resolve)))`."
        );
        let fix = Some(fix::pause_after(module, chain, runtime()));
        Finding { fix, ..Finding::new(Rule::FakeYield, module.span(module.parent(chain.node_id())).into(), message) }
    };
    judged.map(finding).chain(chains::find(module).map(link)).collect()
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
    if !is_discarded || !is_idle || !is_now_and_then(module, node) {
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
