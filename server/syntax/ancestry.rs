//! Questions about what surrounds a node.

use oxc::ast::AstKind;
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

pub fn is_top_level(semantic: &Semantic, node: NodeId) -> bool {
    !semantic.nodes().ancestor_kinds(node).any(|parent| parent.is_function_like())
}

pub fn awaits_at_top_level(semantic: &Semantic, node: NodeId) -> bool {
    let awaits = match semantic.nodes().kind(node) {
        AstKind::ForOfStatement(statement) => statement.r#await,
        AstKind::VariableDeclaration(declaration) => declaration.kind.is_await(),
        kind => matches!(kind, AstKind::AwaitExpression(_)),
    };
    awaits && is_top_level(semantic, node)
}

/// The `try` statement of the same function that would catch a throw at `node`.
pub fn catching_statement(semantic: &Semantic, node: NodeId) -> Option<Span> {
    let span = semantic.nodes().kind(node).span();
    let parents = semantic.nodes().ancestor_kinds(node).take(32).take_while(|parent| !parent.is_function_like());
    let mut attempts = parents.filter_map(|parent| parent.as_try_statement());
    attempts.find(|attempt| attempt.handler.is_some() && attempt.block.span.contains_inclusive(span)).map(GetSpan::span)
}

/// A loop together with its labels, which nothing may be put between.
pub fn span_with_labels(semantic: &Semantic, node: NodeId) -> Span {
    let labels =
        semantic.nodes().ancestor_kinds(node).take_while(|parent| matches!(parent, AstKind::LabeledStatement(_)));
    labels.last().unwrap_or(semantic.nodes().kind(node)).span()
}
