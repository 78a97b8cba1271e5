//! Rewrites two kinds of valid loop that QuickJS refuses to compile.

use oxc::ast::AstKind;
use oxc::ast::ast::{ForOfStatement, ForStatementLeft, LabeledStatement, Statement};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::GetSpan;

use super::edits::Edits;

pub fn applies_to(semantic: &Semantic, node: NodeId) -> bool {
    match semantic.nodes().kind(node) {
        AstKind::LabeledStatement(statement) => matches!(statement.body, Statement::LabeledStatement(_)),
        AstKind::ForOfStatement(statement) => pauses_in_binding(semantic, node, statement),
        _ => false,
    }
}

pub fn avoid(semantic: &Semantic, edits: &mut Edits) {
    for node in semantic.nodes().iter() {
        match node.kind() {
            AstKind::ContinueStatement(statement) => {
                let Some(label) = &statement.label else { continue };
                let target = semantic
                    .nodes()
                    .ancestor_kinds(node.id())
                    .find_map(|parent| parent.as_labeled_statement().filter(|target| target.label.name == label.name));
                edits.replace(label.span, target.map_or(label.name.as_str(), innermost_label));
            }
            AstKind::ForOfStatement(statement) if pauses_in_binding(semantic, node.id(), statement) => {
                let (binding, item) = (edits.text(statement.left.span()), format!("{}item", edits.helpers));
                let is_declaration = matches!(statement.left, ForStatementLeft::VariableDeclaration(_));
                let assignment =
                    if is_declaration { format!("{{{binding}={item};") } else { format!("{{({binding}={item});") };
                edits.replace(statement.left.span(), format!("const {item} "));
                edits.wrap(statement.body.span(), assignment, "}");
            }
            _ => {}
        }
    }
}

/// Of `a: b: for (…)`, only `b` can be continued.
fn innermost_label<'a>(mut statement: &LabeledStatement<'a>) -> &'a str {
    while let Statement::LabeledStatement(inner) = &statement.body {
        statement = inner;
    }
    statement.label.name.as_str()
}

fn pauses_in_binding(semantic: &Semantic, node: NodeId, statement: &ForOfStatement) -> bool {
    let nodes = semantic.nodes();
    let mut binding = (node.index() + 1..nodes.len())
        .map(|index| nodes.kind(NodeId::new(index)))
        .take_while(|kind| statement.left.span().contains_inclusive(kind.span()));
    binding.any(|kind| matches!(kind, AstKind::AwaitExpression(_) | AstKind::YieldExpression(_)))
}
