//! The cycles that are worth setting off in the simulator, to find a witness or to test a proof. That is costly, so a
//! cycle is left out if it waits for code out of sight, or visibly works towards its end.

mod feedback;
mod observers;
mod recursion;
mod settling;
mod streams;
mod surroundings;
mod wiring;

use std::cell::LazyCell;
use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, ForOfStatement, Statement};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::call_graph::Deferrals;
use super::candidates::Cycle;
use super::members::{Definition, is_assigned};
use super::module::{Module, loop_test};
use super::names::Names;
use super::program::Program;
use super::rules::{Description, describe, has_fake_timers, loop_head, may_wait_for_framework};
use super::{Fix, fix};
use crate::event_loop::Runtime;
use crate::syntax::Span;
pub use observers::may_change_page;
use settling::Settling;
use surroundings::Surroundings;
pub use surroundings::switches;

const MOST_RUN_BYTES: usize = 200 << 10;
const MOST_RUN: usize = 40;

#[derive(Clone, Debug)]
pub struct Suspect {
    /// The loop, the function, or the `new MutationObserver`.
    pub span: Span,
    /// Where to report it.
    pub head: Span,
    /// Whether a finding at its head rests on a proof, which a run can only refute.
    pub is_proven: bool,
    /// `None` if it is not run, since its file is too large, fakes the timers or has too many before it.
    pub surroundings: Option<Surroundings>,
    /// Whether it runs callbacks behind a limit, which shows that they may start it again.
    pub expects_reentry: bool,
    pub description: Description,
    pub fix: Option<Fix>,
}

/// The cycles that may go round with no wait and no visible progress, whether or not there is a proof.
pub struct Suspicions {
    cycles: Vec<Cycle>,
    /// Those, and the other functions on their ways round.
    parts: BTreeSet<NodeId>,
    flushes: Vec<NodeId>,
    memory: settling::Memory,
}

impl Suspicions {
    pub fn find(program: &Program, candidates: &[Cycle], deferrals: &Deferrals) -> Suspicions {
        let memory = settling::Memory::default();
        let (module, settling) = (program.entry(), Settling::new(program, &memory));
        let mut covered = BTreeSet::new();
        let may_spin = |cycle: &Cycle| match *cycle {
            Cycle::Loop(node) => {
                may_be_endless(module, settling, node)
                    && !calls_hook(module, node)
                    && !may_wait_for_framework(module, node)
            }
            Cycle::Function(function) if covered.contains(&function) => false,
            Cycle::Function(function) => {
                recursion::way_round(module, settling, deferrals, function).map(|way| covered.extend(way)).is_some()
            }
            Cycle::Observer { .. } => false,
        };
        let (mut cycles, queued) = (candidates.to_vec(), recursion::queued(module, deferrals));
        // The first function of a cycle stands for it, and the fault is more likely in a flush than in what queues that.
        cycles.sort_by_key(|it| matches!(it, Cycle::Function(it) if !queued.contains(it)));
        cycles.retain(may_spin);
        cycles.extend(
            observers::find(program).into_iter().map(|creation| Cycle::Observer { observe: creation, creation }),
        );
        cycles.extend(streams::sources(module, settling).into_iter().map(Cycle::Function));
        cycles.extend(streams::feeding_back(module, settling).into_iter().map(Cycle::Function));
        cycles.extend(streams::refillers(module).into_iter().map(Cycle::Function));
        cycles.extend(streams::piped_pulls(module, settling).into_iter().map(Cycle::Function));
        cycles.extend(streams::iterators(module, settling).into_iter().map(Cycle::Function));
        cycles.extend(streams::piped_loops(module, settling).into_iter().map(Cycle::Loop));
        cycles.extend(
            feedback::find(program, settling).into_iter().filter(|it| !covered.contains(it)).map(Cycle::Function),
        );
        cycles.extend(
            feedback::resubscribers(module, settling)
                .into_iter()
                .filter(|it| !covered.contains(it))
                .map(Cycle::Function),
        );
        let flushes = limited_flushes(module);
        cycles.extend(flushes.iter().filter(|flush| !covered.contains(flush)).copied().map(Cycle::Function));
        covered.extend(cycles.iter().map(|cycle| cycle.node()));
        Suspicions { cycles, parts: covered, flushes, memory }
    }

    pub fn includes(&self, cycle: Cycle) -> bool {
        self.parts.contains(&cycle.node())
    }

    /// For a cycle that has a path with no wait, which the program may or may not be able to take.
    pub fn add(&mut self, program: &Program, cycle: Cycle) {
        if !may_wait_for_framework(program.entry(), cycle.node()) && self.parts.insert(cycle.node()) {
            self.cycles.push(cycle);
        }
    }

    /// `covered` is the code that proofs cover, and `proven` has each of their cycles with the place of its finding.
    pub fn into_suspects(
        self,
        program: &Program,
        covered: &BTreeSet<Span>,
        proven: impl Iterator<Item = (Cycle, Span)>,
        runtime: impl Fn() -> Runtime,
    ) -> Vec<Suspect> {
        let Suspicions { mut cycles, flushes, memory, .. } = self;
        let (module, settling) = (program.entry(), Settling::new(program, &memory));
        cycles.retain(|cycle| !covered.contains(&module.span(cycle.node()).into()));
        // A witness takes each timer for a task.
        let can_run = LazyCell::new(|| module.source.text.len() <= MOST_RUN_BYTES && !has_fake_timers(module));
        let suspect = |(index, (cycle, finding)): (usize, (Cycle, Option<Span>))| {
            let (node, runtime) = (cycle.node(), runtime());
            let span = module.span(node);
            let mut description = describe(module, cycle, runtime);
            let callback =
                if let Cycle::Observer { .. } = cycle { observers::distant_callback(module, node) } else { None };
            if callback.is_some() {
                description.subject = "This callback of a MutationObserver".to_owned();
            }
            let head = match cycle {
                Cycle::Loop(_) => loop_head(module, node).into(),
                _ => head_of(module, callback.unwrap_or(node)),
            };
            Suspect {
                span: span.into(),
                head: finding.unwrap_or(head),
                is_proven: finding.is_some(),
                surroundings: (index < MOST_RUN && *can_run).then(|| surroundings::of(program, settling, node)),
                expects_reentry: flushes.contains(&node),
                description,
                fix: fix::yield_in(module, cycle, &[], runtime),
            }
        };
        let proven = proven.take(MOST_RUN).map(|(cycle, finding)| (cycle, Some(finding)));
        cycles.into_iter().map(|cycle| (cycle, None)).chain(proven).enumerate().map(suspect).collect()
    }
}

/// A method's name, or the first line of other code.
fn head_of(module: &Module, node: NodeId) -> Span {
    let span = module.span(node);
    match module.kind(module.parent(node)) {
        AstKind::MethodDefinition(method) => method.key.span().into(),
        _ => Span::new(span.start, span.end.min(module.source.line_span(module.source.line(span.start)).end)),
    }
}

/// The functions that are queued as microtasks, call back in a loop, and give up past some count other than of items.
fn limited_flushes(module: &Module) -> Vec<NodeId> {
    let names = Names(module);
    let is_limit = |node: NodeId| {
        let AstKind::IfStatement(guard) = module.kind(node) else { return false };
        let last = if let Statement::BlockStatement(block) = &guard.consequent {
            block.body.last()
        } else {
            Some(&guard.consequent)
        };
        let is_bound = |bound: &Expression| {
            let constant = bound.get_identifier_reference().and_then(|name| names.initial_value(module.symbol(name)?));
            matches!(constant.unwrap_or(bound), Expression::NumericLiteral(number) if number.value > 1.0)
        };
        matches!(last, Some(Statement::ReturnStatement(_) | Statement::ThrowStatement(_)))
            && matches!(&guard.test, Expression::BinaryExpression(test) if test.operator.is_compare()
                && is_bound(&test.right)
                && !matches!(module.last_name(&test.left), Some("length" | "size")))
    };
    let loops = |node: NodeId| {
        module.kind(node).is_iteration_statement()
            || module.kind(node).as_call_expression().is_some_and(|it| it.callee_name() == Some("forEach"))
    };
    let queueing = module.index.schedulings.iter().filter(|call| is_queueing(module, call));
    let queued = queueing.filter_map(|call| names.function_of(call.arguments.first()?.as_expression()?, 0));
    let called = |function: NodeId| {
        let calls = module.own_nodes(function).filter_map(|own| module.kind(own).as_call_expression());
        calls.filter_map(move |call| names.function_of(&call.callee, 0)).chain([function])
    };
    let is_flush =
        |&function: &NodeId| module.own_nodes(function).any(is_limit) && module.own_nodes(function).any(loops);
    BTreeSet::from_iter(queued.flat_map(called).filter(is_flush)).into_iter().collect()
}

fn is_queueing<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> bool {
    match module.as_member(&call.callee) {
        Some((promise, "then")) => matches!(promise.get_inner_expression(), Expression::CallExpression(it)
            if it.arguments.is_empty() && it.callee.is_specific_member_access("Promise", "resolve")),
        _ => matches!(call.callee_name(), Some("queueMicrotask" | "nextTick")),
    }
}

fn may_be_endless<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>, node: NodeId) -> bool {
    let test = loop_test(module.kind(node));
    let is_bounded = match module.kind(node) {
        AstKind::ForOfStatement(statement) => !may_never_run_out(module, settling, statement),
        kind => !matches!(kind, AstKind::ForStatement(_) | AstKind::WhileStatement(_) | AstKind::DoWhileStatement(_)),
    };
    // Whoever holds a generator decides how fast it goes.
    let yields = || settling.always_yields(node);
    let is_for_await = module.kind(node).as_for_of_statement().is_some_and(|statement| statement.r#await);
    !is_bounded
        && !test.is_some_and(|test| {
            counts(module, node, test)
                || (settling.moves_items(node) == (true, false) && may_tell_of_items(module, node, test))
        })
        && !yields()
        && (is_for_await || settling.has_ready_await(node))
        && settling.first_wait(node).is_none()
}

/// Whether a loop's test may notice that items were taken: it is more than a flag that only other code sets.
fn may_tell_of_items<'a>(module: &Module<'a>, node: NodeId, test: &'a Expression<'a>) -> bool {
    let flag = match test.get_inner_expression() {
        Expression::UnaryExpression(not) => not.argument.get_inner_expression(),
        other => other,
    };
    let is_set_here = |own: NodeId| module.name_at(own) == module.last_name(flag) && is_assigned(module, own);
    match module.last_name(flag) {
        Some("length" | "size" | "done") if module.as_member(flag).is_some() => true,
        Some(_) => module.inside(node).any(is_set_here),
        None => !test.is_literal(),
    }
}

/// Whether every pass steps a variable that the test reads, and nothing else in the loop writes it.
fn counts(module: &Module, node: NodeId, test: &Expression) -> bool {
    let start = test.span().start;
    let is_inside = |&write: &NodeId| (start..module.span(node).end).contains(&module.span(write).start);
    let is_on_each_pass = |write: NodeId| {
        let mut around = module.ancestors(write).take_while(|&around| around != node).map(|around| module.kind(around));
        let is_step = match around.next() {
            Some(AstKind::AssignmentExpression(step)) => step.operator.to_binary_operator().is_some(),
            first => matches!(first, Some(AstKind::UpdateExpression(_))),
        };
        is_step
            && around.all(|kind| {
                !kind.is_statement() || matches!(kind, AstKind::BlockStatement(_) | AstKind::ExpressionStatement(_))
            })
    };
    let mut names =
        module.inside(test.node_id()).filter_map(|own| module.symbol(module.kind(own).as_identifier_reference()?));
    let is_text = |symbol| Names(module).initial_value(symbol).is_some_and(Expression::is_string_literal);
    names.any(|symbol| {
        !is_text(symbol)
            && matches!(Vec::from_iter(module.writes(symbol).filter(is_inside))[..], [write] if is_on_each_pass(write))
    })
}

/// Whether it takes from one of the project's generators, or from a collection that its body adds to.
fn may_never_run_out<'a>(
    module: &Module<'a>,
    settling: Settling<'_, '_, 'a>,
    statement: &'a ForOfStatement<'a>,
) -> bool {
    let source = match statement.right.get_inner_expression() {
        Expression::CallExpression(call) if settling.takes_own_event(call, "on", statement.node_id()) => return true,
        Expression::CallExpression(call) => &call.callee,
        other => other,
    };
    if statement.r#await && (settling.makes_web_stream() || settling.may_generate_for_ever(&statement.right)) {
        return true;
    }
    let Some(name) = module.last_name(source) else { return false };
    let is_endless_source = |&generator: &NodeId| {
        module.name_of(generator).is_some_and(|own| own == name || own.starts_with("Symbol."))
            && settling::is_open_generator(module, generator)
    };
    let adds = |node: NodeId| {
        let call = module.kind(node).as_call_expression().and_then(|call| module.as_member(&call.callee));
        call.is_some_and(|(object, method)| {
            let is_own =
                |it: &'a Expression<'a>| matches!(module.as_member(it), Some((Expression::ThisExpression(_), _)));
            matches!(method, "add" | "push" | "set" | "write")
                && module.last_name(object) == Some(name)
                && (is_own(object) || !is_own(source) || module.as_member(object).is_none())
        })
    };
    let helpers = || {
        let calls = module.inside(statement.node_id()).filter_map(|node| module.kind(node).as_call_expression());
        calls.filter_map(|call| Names(module).function_of(&call.callee, 0)).filter(|_| statement.r#await)
    };
    [statement.node_id()].into_iter().chain(helpers()).flat_map(|code| module.inside(code)).any(adds)
        || module.index.generators.iter().any(is_endless_source)
}

/// Whether it calls an empty method of its own, which is there to be overridden.
fn calls_hook(module: &Module, node: NodeId) -> bool {
    module.own_nodes(node).filter_map(|own| module.kind(own).as_call_expression()).any(|call| {
        let is_own = matches!(module.as_member(&call.callee), Some((Expression::ThisExpression(_), name)) if !name.starts_with('#'));
        let name = module.last_name(&call.callee).filter(|_| is_own).unwrap_or_default();
        let is_empty = |(_, it): &(NodeId, Definition)| matches!(it, Definition::Method(it) if module.function(*it).is_some_and(|it| it.statements.is_empty()));
        module.members().definitions(name).iter().any(is_empty)
    })
}
