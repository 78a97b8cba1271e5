//! Rewrites valid code that QuickJS refuses to compile, or is very slow to.

use std::collections::HashSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{
    Declaration, ForOfStatement, ForStatementInit, ForStatementLeft, LabeledStatement, RegExpFlags, RegExpLiteral,
    Statement, VariableDeclarationKind,
};
use oxc::semantic::{NodeId, Reference, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::Source;
use super::super::ancestry::span_with_labels;
use super::edits::Edits;

/// The engine searches a scope's `let` and `const` names one by one, so thousands of them take seconds.
const MANY_NAMES: usize = 500;

fn has_many_names(semantic: &Semantic) -> bool {
    semantic.scoping().get_bindings(semantic.scoping().root_scope_id()).len() >= MANY_NAMES
}

/// Globals are searched one by one too. A script that cannot look them up by name may as well be a function.
pub fn has_too_many_globals(source: &Source, semantic: &Semantic) -> bool {
    let may_look_up =
        || ["window", "globalThis", "self", "this", "eval", "Function"].iter().any(|way| source.text.contains(way));
    has_many_names(semantic) && !may_look_up()
}

/// In a very long file, makes `var` of each top-level `let` and `const` that cannot tell the difference.
pub fn shorten_scope(semantic: &Semantic, edits: &mut Edits, is_script: bool) {
    if !has_many_names(semantic) {
        return;
    }
    let nodes = semantic.nodes();
    // A script's `var` is also a property of the global object.
    let property_names = nodes.iter().filter(|_| is_script).filter_map(|node| match node.kind() {
        AstKind::StaticMemberExpression(member) => Some(member.property.name.as_str()),
        AstKind::StringLiteral(text) => Some(text.value.as_str()),
        _ => None,
    });
    let property_names: HashSet<&str> = property_names.collect();
    for statement in &nodes.program().body {
        let declaration = match statement {
            Statement::ExportDeclaration(export)
                if let Declaration::VariableDeclaration(declaration) = &export.declaration =>
            {
                declaration
            }
            Statement::VariableDeclaration(declaration) => declaration,
            _ => continue,
        };
        let is_const = declaration.kind.is_const();
        let is_hoisted = |node| {
            nodes
                .ancestor_kinds(node)
                .any(|parent| parent.as_function().is_some_and(|function| function.is_declaration()))
        };
        let is_safe = |usage: &Reference| {
            !(is_const && usage.is_write())
                && semantic.reference_span(usage).start >= declaration.span.end
                && !is_hoisted(usage.node_id())
        };
        let mut names = declaration.declarations.iter().flat_map(|declarator| declarator.id.get_binding_identifiers());
        let is_plain = (is_const || declaration.kind == VariableDeclarationKind::Let)
            && !declaration.declare
            && declaration.declarations.iter().all(|declarator| declarator.init.is_some());
        if is_plain
            && names.all(|name| {
                !property_names.contains(name.name.as_str())
                    && semantic.symbol_references(name.symbol_id()).all(is_safe)
            })
        {
            edits.replace(Span::sized(declaration.span.start, declaration.kind.as_str().len() as u32), "var");
        }
    }
}

pub fn applies_to(semantic: &Semantic, node: NodeId) -> bool {
    match semantic.nodes().kind(node) {
        AstKind::LabeledStatement(statement) => matches!(statement.body, Statement::LabeledStatement(_)),
        AstKind::ForOfStatement(statement) => pauses_in_binding(semantic, node, statement),
        AstKind::AccessorProperty(_) => true,
        AstKind::RegExpLiteral(literal) => !loose_hyphens(literal).is_empty(),
        kind => awaited_resource_of_loop(kind).is_some(),
    }
}

/// The declaration in `for (await using x = …; …)`.
fn awaited_resource_of_loop(kind: AstKind) -> Option<Span> {
    match kind.as_for_statement()?.init.as_ref()? {
        ForStatementInit::VariableDeclaration(declaration) if declaration.kind.is_await() => Some(declaration.span),
        _ => None,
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
            AstKind::RegExpLiteral(literal) => {
                loose_hyphens(literal).into_iter().for_each(|at| edits.replace(Span::sized(at, 1), "\\x2d"));
            }
            // A plain field behaves the same, short of reflection.
            AstKind::AccessorProperty(field) => {
                let modifiers = Span::new(field.span.start, field.key.span().start);
                edits.replace(modifiers, edits.text(modifiers).replacen("accessor", "", 1).replace('\n', " "));
            }
            kind if let Some(declaration) = awaited_resource_of_loop(kind) => {
                edits.wrap(span_with_labels(semantic, node.id()), format!("{{{};", edits.text(declaration)), "}");
                edits.replace(declaration, "");
            }
            _ => {}
        }
    }
}

/// With the `v` flag, the engine wants a hyphen escaped even outside a class.
fn loose_hyphens(literal: &RegExpLiteral) -> Vec<u32> {
    let (mut depth, mut is_escaped, mut hyphens) = (0, false, Vec::new());
    let pattern = literal.regex.pattern.text.bytes().filter(|_| literal.regex.flags.contains(RegExpFlags::V));
    for (at, byte) in (literal.span.start + 1..).zip(pattern) {
        match byte {
            _ if is_escaped => {}
            b'[' => depth += 1,
            b']' => depth -= 1,
            b'-' if depth == 0 => hyphens.push(at),
            _ => {}
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    hyphens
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
    binding.any(|kind| match kind {
        AstKind::VariableDeclaration(declaration) => declaration.kind.is_await(),
        _ => matches!(kind, AstKind::AwaitExpression(_) | AstKind::YieldExpression(_)),
    })
}
