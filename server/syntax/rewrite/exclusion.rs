//! Which code of a function cannot run once a console call in it has, within one call of that function.

use oxc::ast::AstKind;
use oxc::ast::ast::{BlockStatement, Statement};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

const MOST_LEVELS: usize = 40;
const MOST_NODES: usize = 1000;

/// Whether the code at `node` runs each time that an object is made, though it is no function.
pub fn is_in_field(semantic: &Semantic, node: NodeId) -> bool {
    let mut around = semantic.nodes().ancestor_kinds(node).take_while(|kind| !kind.is_function_like());
    around.any(|kind| matches!(kind, AstKind::PropertyDefinition(_) | AstKind::AccessorProperty(_)))
}

pub fn excluded_by(semantic: &Semantic, call: NodeId) -> Vec<Span> {
    let span = semantic.nodes().kind(call).span();
    let around: Vec<AstKind> =
        semantic.nodes().ancestor_kinds(call).take_while(|kind| !kind.is_function_like()).take(MOST_LEVELS).collect();
    let mut excluded = Vec::new();
    for (level, kind) in around.iter().enumerate().filter(|_| around.len() < MOST_LEVELS) {
        let outer = &around[level + 1..];
        let is_repeated = outer.iter().any(|kind| kind.is_iteration_statement());
        let other_way = |first: Span, second: Span| (first.contains_inclusive(span) && !is_repeated).then_some(second);
        match kind {
            AstKind::IfStatement(statement) => excluded.extend(
                statement.alternate.as_ref().and_then(|other| other_way(statement.consequent.span(), other.span())),
            ),
            AstKind::ConditionalExpression(both) => {
                excluded.extend(other_way(both.consequent.span(), both.alternate.span()))
            }
            AstKind::ReturnStatement(_) | AstKind::ThrowStatement(_) => {
                excluded.extend(left_behind(kind.span(), outer))
            }
            AstKind::BlockStatement(block) if leaves(semantic, block, outer) => {
                excluded.extend(left_behind(block.span, outer));
            }
            _ => {}
        }
    }
    excluded
}

/// Whether a block can end only by leaving the function.
fn leaves(semantic: &Semantic, block: &BlockStatement, outer: &[AstKind]) -> bool {
    let is_target = |kind: &AstKind| {
        kind.is_iteration_statement() || matches!(kind, AstKind::SwitchStatement(_) | AstKind::LabeledStatement(_))
    };
    let may_jump_out = || {
        let later = (block.node_id().index()..semantic.nodes().len()).map(|id| semantic.nodes().kind(NodeId::new(id)));
        let mut inside = later.take_while(|kind| kind.span().start < block.span.end).enumerate();
        inside.any(|(count, kind)| {
            count > MOST_NODES || matches!(kind, AstKind::BreakStatement(_) | AstKind::ContinueStatement(_))
        })
    };
    matches!(block.body.last(), Some(Statement::ReturnStatement(_) | Statement::ThrowStatement(_)))
        && !(outer.iter().any(is_target) && may_jump_out())
}

/// What is skipped when `exit` leaves the function. A `try` may take over at its end.
fn left_behind(exit: Span, outer: &[AstKind]) -> Vec<Span> {
    let is_repeated = outer.iter().any(|kind| kind.is_iteration_statement());
    let taken_over = outer.iter().filter_map(|kind| kind.as_try_statement()).find_map(|statement| {
        let in_handler = statement.handler.as_ref().filter(|clause| clause.span.contains_inclusive(exit));
        let finalizer = statement.finalizer.as_ref().and(in_handler).map(|clause| clause.span.end);
        statement.block.span.contains_inclusive(exit).then_some(statement.block.span.end).or(finalizer)
    });
    match taken_over {
        None => vec![Span::new(0, exit.start), Span::new(exit.end, u32::MAX)],
        Some(_) if is_repeated => Vec::new(),
        Some(end) => vec![Span::new(exit.end, end)],
    }
}
