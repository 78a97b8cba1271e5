//! Runs a test file's module mocks before its imports, as Vitest and Jest do.
//!
//! Each stays on its line, inside a function that the file calls first.

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, Statement};
use oxc::semantic::Semantic;
use oxc::span::{GetSpan, Span};

use super::super::build::Runner;
use super::edits::Edits;

/// The call of `vi.mock` or the like that a statement makes, and whether it is awaited.
fn hoisted_call<'a>(statement: &'a Statement<'a>) -> Option<(&'a CallExpression<'a>, bool)> {
    let value = match statement {
        Statement::ExpressionStatement(statement) => &statement.expression,
        Statement::VariableDeclaration(all) if all.declarations.len() == 1 => all.declarations[0].init.as_ref()?,
        _ => return None,
    };
    let (value, is_awaited) = match value.get_inner_expression() {
        // The tag of an `await` goes around its operand.
        Expression::AwaitExpression(awaited) => match &awaited.argument {
            Expression::CallExpression(tag) if !is_hoisted(tag) => (tag.arguments.last()?.as_expression()?, true),
            operand => (operand, true),
        },
        value => (value, false),
    };
    let Expression::CallExpression(call) = value else { return None };
    is_hoisted(call).then_some((call, is_awaited))
}

fn is_hoisted(call: &CallExpression) -> bool {
    let Expression::StaticMemberExpression(member) = &call.callee else { return false };
    let method = member.property.name.as_str();
    match &member.object {
        Expression::Identifier(name) if name.name == "vi" || name.name == "vitest" => {
            matches!(method, "mock" | "unmock" | "hoisted")
        }
        Expression::Identifier(name) if name.name == "jest" => {
            matches!(method, "mock" | "unmock" | "deepUnmock" | "enableAutomock" | "disableAutomock")
        }
        Expression::CallExpression(inner) => matches!(method, "mock" | "unmock") && is_hoisted(inner),
        _ => false,
    }
}

pub fn applies_to(semantic: &Semantic) -> bool {
    semantic.nodes().program().body.iter().any(|statement| hoisted_call(statement).is_some())
}

pub fn hoist(semantic: &Semantic, edits: &mut Edits, runner: Runner) {
    let (program, helpers) = (semantic.nodes().program(), edits.helpers);
    let mut calls = String::new();
    for (index, statement) in program.body.iter().enumerate() {
        let Some((call, is_awaited)) = hoisted_call(statement) else { continue };
        let (kind, wait) = if is_awaited { ("async function", "await ") } else { ("function", "") };
        let mut head = format!("{kind} {helpers}hoisted{index}(){{");
        if let Statement::VariableDeclaration(all) = statement {
            let declarator = &all.declarations[0];
            let names: Vec<_> = declarator.id.get_binding_identifiers().iter().map(|id| id.name.as_str()).collect();
            head = format!("var {};{head}", names.join(","));
            edits.replace(Span::new(all.span.start, declarator.span.start), "");
            edits.wrap(declarator.span, "(", ")");
        }
        edits.wrap_outside(statement.span(), head, "}".to_owned());
        name_imported_path(semantic, edits, call);
        calls += &format!("{wait}{helpers}hoisted{index}();");
    }
    let wait = if runner == Runner::Vitest { "await " } else { "" };
    let start = program.body.first().map_or(0, |first| first.span().start);
    edits.insert(start, format!(";{calls}{wait}{helpers}.beforeImports();"));
}

/// In `vi.mock(import("./a.js"))`, the import only names the module.
fn name_imported_path(semantic: &Semantic, edits: &mut Edits, call: &CallExpression) {
    let Some(first) = call.arguments.first().map(GetSpan::span) else { return };
    for node in semantic.nodes().iter() {
        if let AstKind::ImportExpression(import) = node.kind()
            && first.contains_inclusive(import.span)
            && !call.callee.is_specific_member_access("vi", "hoisted")
        {
            edits.replace(import.span, edits.text(import.source.span()));
        }
    }
}
