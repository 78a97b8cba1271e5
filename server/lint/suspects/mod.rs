//! The cycles that no proof covers, and that are worth setting off in the simulator. That is costly, so a cycle is
//! left out if it waits for code out of sight, or visibly works towards its end.

mod feedback;
mod recursion;
mod settling;

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, ClassElement, Expression, ForOfStatement, Statement};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::call_graph::Deferrals;
use super::candidates::Cycle;
use super::members::Definition;
use super::module::{Module, loop_test};
use super::names::Names;
use super::program::Program;
use super::rules::{Description, describe, loop_head};
use super::{Fix, fix};
use crate::event_loop::Runtime;
use crate::syntax::Span;
use settling::Settling;

#[derive(Clone, Debug)]
pub struct Suspect {
    /// The loop, the function, or the `new MutationObserver`.
    pub span: Span,
    /// Where to report it.
    pub head: Span,
    /// The specifiers of the imports that it uses.
    pub imports: BTreeSet<String>,
    /// Whether it runs callbacks behind a limit, which shows that they may start it again.
    pub expects_reentry: bool,
    pub description: Description,
    pub fix: Option<Fix>,
}

/// `candidates` are those that a proof was tried on.
pub fn find(
    program: &Program,
    candidates: &[Cycle],
    deferrals: &Deferrals,
    runtime: impl Fn() -> Runtime,
) -> Vec<Suspect> {
    let results = settling::Results::default();
    let (module, settling) = (program.entry(), Settling::new(program, &results));
    let mut covered = BTreeSet::new();
    let may_spin = |cycle: &Cycle| match *cycle {
        Cycle::Loop(node) => may_be_endless(module, settling, node) && !calls_hook(module, node),
        Cycle::Function(function) if covered.contains(&function) => false,
        Cycle::Function(function) => {
            recursion::way_round(module, settling, deferrals, function).map(|way| covered.extend(way)).is_some()
        }
        Cycle::Observer { .. } => false,
    };
    let mut cycles: Vec<Cycle> = candidates.iter().copied().filter(may_spin).collect();
    cycles.extend(module.observers().iter().map(|&creation| Cycle::Observer { observe: creation, creation }));
    cycles.extend(stream_sources(module).into_iter().map(Cycle::Function));
    cycles.extend(piped_loops(module, settling).into_iter().map(Cycle::Loop));
    cycles.extend(feedback::find(program).into_iter().filter(|it| !covered.contains(it)).map(Cycle::Function));
    let flushes = limited_flushes(module);
    cycles.extend(flushes.iter().filter(|flush| !covered.contains(flush)).copied().map(Cycle::Function));
    let suspect = |cycle: Cycle| {
        let (node, runtime) = (cycle.node(), runtime());
        let span = module.span(node);
        let head = match (cycle, module.kind(module.parent(node))) {
            (Cycle::Loop(_), _) => loop_head(module, node).into(),
            (_, AstKind::MethodDefinition(method)) => method.key.span().into(),
            _ => Span::new(span.start, span.end.min(module.source.line_span(module.source.line(span.start)).end)),
        };
        Suspect {
            span: span.into(),
            head,
            imports: imports_used(module, node),
            expects_reentry: flushes.contains(&node),
            description: describe(module, cycle, runtime),
            fix: fix::yield_in(module, cycle, &[], runtime),
        }
    };
    cycles.into_iter().map(suspect).collect()
}

/// Each `read` of a stream that pushes without a callback in between, and with nothing to end it.
fn stream_sources(module: &Module) -> Vec<NodeId> {
    let pushes = |node: NodeId| {
        let call = module.kind(node).as_call_expression()?;
        let is_push = matches!(module.as_member(&call.callee), Some((Expression::ThisExpression(_), "push")));
        is_push.then(|| call.arguments.first().and_then(|it| it.as_expression()).is_some_and(|it| !it.is_null()))
    };
    let reads = ["_read", "read"].into_iter().filter(|_| module.source.text.contains("this.push"));
    let functions =
        reads.flat_map(|name| module.members().definitions(name)).filter_map(|(_, definition)| match definition {
            Definition::Method(function) => Some(*function),
            Definition::Value(value) => Some(value.node_id()).filter(|_| value.is_function()),
            Definition::Getter(_) => None,
        });
    let is_endless = |&function: &NodeId| {
        let runs_dry = |own: NodeId| {
            pushes(own) == Some(false)
                || matches!(module.kind(own), AstKind::AssignmentExpression(it) if it.operator.is_assign())
        };
        module.own_nodes(function).any(|own| pushes(own) == Some(true)) && !module.inside(function).any(runs_dry)
    };
    functions.filter(is_endless).collect()
}

/// The open loops of the generators that a stream is made from.
fn piped_loops<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>) -> Vec<NodeId> {
    let calls = module.semantic.nodes().iter().filter(|_| !module.generators().is_empty());
    let sources = calls.filter_map(|node| {
        let call =
            node.kind().as_call_expression().filter(|it| matches!(it.callee_name(), Some("from" | "pipeline")))?;
        let source = match call.arguments.first()?.as_expression()? {
            Expression::CallExpression(start) => &start.callee,
            other => other,
        };
        Names(module).function_of(source, 0).filter(|function| module.generators().contains(function))
    });
    let is_open = |&node: &NodeId| {
        let is_endless = match module.kind(node) {
            AstKind::ForStatement(it) => it.test.is_none(),
            AstKind::WhileStatement(it) => !counts(module, node, &it.test),
            _ => false,
        };
        is_endless && settling.first_wait(node).is_none()
    };
    BTreeSet::from_iter(sources.flat_map(|generator| module.own_nodes(generator)).filter(is_open)).into_iter().collect()
}

/// The functions that are queued as microtasks, call back in a loop, and give up past some count.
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
            && matches!(&guard.test, Expression::BinaryExpression(test) if test.operator.is_compare() && is_bound(&test.right))
    };
    let loops = |node: NodeId| {
        module.kind(node).is_iteration_statement()
            || module.kind(node).as_call_expression().is_some_and(|it| it.callee_name() == Some("forEach"))
    };
    let calls = module.semantic.nodes().iter().filter_map(|node| node.kind().as_call_expression());
    let queueing = calls.filter(|call| is_queueing(module, call));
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
        Some((promise, "then")) => module.text(promise.span()) == "Promise.resolve()",
        _ => matches!(call.callee_name(), Some("queueMicrotask" | "nextTick")),
    }
}

fn may_be_endless<'a>(module: &Module<'a>, settling: Settling<'_, '_, 'a>, node: NodeId) -> bool {
    let test = loop_test(module.kind(node));
    let is_bounded = match module.kind(node) {
        AstKind::ForOfStatement(statement) => !may_never_run_out(module, statement),
        kind => !matches!(kind, AstKind::ForStatement(_) | AstKind::WhileStatement(_) | AstKind::DoWhileStatement(_)),
    };
    // Whoever holds a generator decides how fast it goes.
    let yields = || module.own_nodes(node).any(|own| matches!(module.kind(own), AstKind::YieldExpression(_)));
    let is_for_await = module.kind(node).as_for_of_statement().is_some_and(|statement| statement.r#await);
    !is_bounded
        && !test.is_some_and(|test| {
            counts(module, node, test) || (!test.is_literal() && settling.moves_items(node) == (true, false))
        })
        && !yields()
        && (is_for_await || settling.has_ready_await(node))
        && settling.first_wait(node).is_none()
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
    names.any(|symbol| matches!(Vec::from_iter(module.writes(symbol).filter(is_inside))[..], [write] if is_on_each_pass(write)))
}

/// Whether it takes from one of the file's generators, or from a collection that its body adds to.
fn may_never_run_out<'a>(module: &Module<'a>, statement: &'a ForOfStatement<'a>) -> bool {
    let source = match statement.right.get_inner_expression() {
        Expression::CallExpression(call) => &call.callee,
        other => other,
    };
    if statement.r#await && settling::makes_web_stream(module) {
        return true;
    }
    let Some(name) = module.last_name(source) else { return false };
    let is_endless_source = |&generator: &NodeId| {
        let is_open_loop = |own: NodeId| match module.kind(own) {
            AstKind::ForStatement(it) => it.test.is_none(),
            kind => matches!(kind, AstKind::WhileStatement(_) | AstKind::DoWhileStatement(_)),
        };
        module.name_of(generator).is_some_and(|own| own == name || own.starts_with("Symbol."))
            && module.own_nodes(generator).any(is_open_loop)
    };
    let adds = |node: NodeId| {
        let call = module.kind(node).as_call_expression().and_then(|call| module.as_member(&call.callee));
        call.is_some_and(|(object, method)| {
            matches!(method, "add" | "push" | "set") && module.last_name(object) == Some(name)
        })
    };
    module.inside(statement.node_id()).any(adds) || module.generators().iter().any(is_endless_source)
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

/// Goes from a cycle through the names that it uses. A class's base, and what its constructor takes, are always needed.
fn imports_used(module: &Module, cycle: NodeId) -> BTreeSet<String> {
    let names = Names(module);
    let bases = module
        .ancestors(cycle)
        .filter_map(|around| Some(module.kind(around).as_class()?.heritage.as_ref()?.expression.node_id()));
    let constructors =
        module.ancestors(cycle).filter_map(|around| module.kind(around).as_class_body()).flat_map(|body| &body.body);
    let given = constructors.filter_map(|member| match member {
        ClassElement::MethodDefinition(method) if method.kind.is_constructor() => Some(method.value.params.node_id()),
        _ => None,
    });
    let mut pending = Vec::from_iter(bases.chain(given).chain([cycle]));
    let (mut reached, mut imports) = (BTreeSet::from_iter(pending.clone()), BTreeSet::new());
    while let Some(code) = pending.pop() {
        for node in module.inside(code).chain([code]) {
            let mut found = Vec::new();
            if let Some(symbol) = module.kind(node).as_identifier_reference().and_then(|name| module.symbol(name)) {
                imports.extend(names.import_named(symbol, 0).map(|import| import.0.to_owned()));
                let declaration = module.declaration(symbol);
                found.extend(Some(declaration).filter(|&it| {
                    let kind = module.kind(it);
                    kind.is_function_like()
                        || matches!(kind, AstKind::VariableDeclarator(_) | AstKind::FormalParameter(_))
                }));
            } else if let Some((Expression::ThisExpression(_), name)) = module.named_member(module.kind(node)) {
                found.extend(module.members().definitions(name).iter().map(|(_, definition)| match definition {
                    Definition::Method(function) | Definition::Getter(function) => *function,
                    Definition::Value(value) => value.node_id(),
                }));
            }
            pending.extend(found.into_iter().filter(|&node| reached.insert(node)));
        }
    }
    imports
}
