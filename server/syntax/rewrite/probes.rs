//! Makes suspected cycles report each lap, and conditions report their numbers (`prelude/unknown/progress.js`).

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::GetSpan;

use super::super::{SiteKind, Span};
use super::tags::Tagger;

/// Whether a value only goes into a text, a new object, a fraction or the place of a write, where it decides nothing.
pub fn is_only_shown(semantic: &Semantic, node: NodeId) -> bool {
    let is_computed_with = |kind: &AstKind| {
        matches!(kind, AstKind::ParenthesizedExpression(_))
            || kind.as_binary_expression().is_some_and(|it| it.operator.is_arithmetic())
    };
    let nodes = semantic.nodes();
    let is_divided = |kind: AstKind| kind.as_binary_expression().is_some_and(|it| it.operator.as_str() == "/");
    let is_fraction = nodes.ancestor_kinds(node).take_while(is_computed_with).any(is_divided);
    let mut users = nodes.ancestor_kinds(node).skip_while(is_computed_with);
    match users.next() {
        Some(AstKind::TemplateLiteral(_) | AstKind::ObjectProperty(_)) => true,
        Some(AstKind::CallExpression(_)) => is_fraction,
        Some(AstKind::ComputedMemberExpression(member)) => {
            matches!(users.next(), Some(AstKind::AssignmentExpression(it)) if it.span.start == member.span.start)
        }
        _ => false,
    }
}

/// Call it once the node has its site and its guards.
pub fn add(tagger: &mut Tagger, kind: AstKind) {
    let (body, test) = match kind {
        AstKind::WhileStatement(own) => (Some(&own.body), Some(&own.test)),
        AstKind::DoWhileStatement(own) => (Some(&own.body), Some(&own.test)),
        AstKind::ForStatement(own) => (Some(&own.body), own.test.as_ref()),
        AstKind::ForOfStatement(own) => (Some(&own.body), None),
        AstKind::IfStatement(own) => (None, Some(&own.test)),
        AstKind::ConditionalExpression(own) => (None, Some(&own.test)),
        AstKind::LogicalExpression(own) => (None, Some(&own.left)),
        AstKind::UnaryExpression(own) if own.operator.is_not() => (None, Some(&own.argument)),
        // The class that a parameter's type names has to be loaded.
        AstKind::ImportDeclaration(import) if import.import_kind.is_type() && tagger.options.role.is_open() => {
            let specifier = tagger.edits.text(import.source.span);
            return tagger.edits.insert(import.span.start, format!("import {specifier};"));
        }
        AstKind::NewExpression(new) if new.callee.is_specific_id("Promise") => {
            let helpers = tagger.edits.helpers;
            return tagger.edits.call(new.span, format_args!("promised({helpers}.promising(),"));
        }
        AstKind::CallExpression(call) if call.callee.is_specific_member_access("Promise", "withResolvers") => {
            return tagger.edits.call(call.span, "withResolvers(");
        }
        AstKind::CallExpression(call) if is_waited_for(tagger.semantic, call) => {
            let Expression::StaticMemberExpression(method) = &call.callee else { return };
            // A wrap would cut an optional chain in two.
            if !method.object.is_super() && !tagger.edits.text(method.span).contains("?.") {
                tagger.edits.call_outside(method.object.span(), format_args!("waitsFor('{}',", method.property.name));
            }
            return;
        }
        _ => return,
    };
    let span = Span::from(kind.span());
    if let Some(body) = body.filter(|_| tagger.options.is_suspect(span))
        && let Some((site, _)) = tagger.sites.iter().find(|(_, site)| site.span == span && site.kind == SiteKind::Loop)
    {
        tagger.edits.wrap(body.span(), format!("{{{}.lap({site});", tagger.edits.helpers), "}");
    }
    if let Some(test) = test.filter(|test| may_be_number(test)) {
        let place = tagger.place_id(test.span().start);
        tagger.edits.pass(test, format_args!("tested({place},"));
    }
}

/// Whether the text takes a call's result for a promise.
fn is_waited_for(semantic: &Semantic, call: &CallExpression) -> bool {
    match semantic.nodes().parent_kind(call.node_id()) {
        AstKind::StaticMemberExpression(it) => matches!(it.property.name.as_str(), "then" | "catch" | "finally"),
        user => matches!(user, AstKind::AwaitExpression(_)),
    }
}

fn may_be_number(test: &Expression) -> bool {
    match test.get_inner_expression() {
        Expression::BinaryExpression(binary) => !binary.operator.is_compare() && !binary.operator.is_equality(),
        Expression::UnaryExpression(unary) => !unary.operator.is_not(),
        // Its left side is tested by itself.
        Expression::LogicalExpression(logical) => may_be_number(&logical.right),
        other => !other.is_literal(),
    }
}
