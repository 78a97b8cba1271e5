//! Tells the run where a failure would be handled, and when the program has done something since it could last fail.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, ArrowFunctionBody, Expression};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::GetSpan;
use serde::Serialize;

use super::naming::callee_name;
use super::tags::Tagger;

const GLOBAL_HANDLERS: &[&str] = &["uncaughtException", "unhandledRejection", "unhandledrejection"];

/// The ways in which a file could handle a failure.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Handling {
    /// With `try`, or with a method of promises.
    locally: bool,
    /// With a listener for errors that nothing caught.
    globally: bool,
}

pub fn handling(semantic: &Semantic) -> Handling {
    let mut handling = Handling::default();
    for node in semantic.nodes().iter() {
        match node.kind() {
            AstKind::TryStatement(_) => handling.locally = true,
            AstKind::StaticMemberExpression(member) => {
                handling.locally |= ["catch", "finally", "allSettled", "any"].contains(&member.property.name.as_str());
                let is_window = super::super::names::is_global_object(semantic, &member.object);
                handling.globally |=
                    is_window && ["onerror", "onunhandledrejection"].contains(&member.property.name.as_str());
            }
            AstKind::CallExpression(call) => {
                let name = callee_name(&call.callee);
                handling.locally |=
                    name == "then" && (call.arguments.len() > 1 || call.arguments.iter().any(Argument::is_spread));
                if let Some(Argument::StringLiteral(event)) = call.arguments.first() {
                    let receiver = call.callee.get_member_expr().map(|member| member.object());
                    let is_window =
                        receiver.is_none_or(|object| super::super::names::is_global_object(semantic, object));
                    handling.globally |= GLOBAL_HANDLERS.contains(&event.value.as_str())
                        || (name == "addEventListener" && is_window && event.value == "error");
                }
            }
            _ => {}
        }
    }
    handling
}

pub fn guard(tagger: &mut Tagger, node: NodeId, kind: AstKind) {
    let helpers = tagger.edits.helpers;
    match kind {
        AstKind::TryStatement(statement) => {
            tagger.edits.insert(statement.block.span.start + 1, format!("{helpers}.try();"));
            match &statement.finalizer {
                Some(last) => {
                    tagger.edits.insert(last.span.start + 1, format!("{helpers}.caught();{helpers}.tried();"))
                }
                None => tagger.edits.wrap(statement.span, "", format!("finally{{{helpers}.tried()}}")),
            }
        }
        // An executor's error rejects its promise.
        AstKind::NewExpression(new) if callee_name(&new.callee) == "Promise" => {
            if let Some(executor) = new.arguments.first().and_then(Argument::as_expression) {
                tagger.edits.call(new.span, "tried(");
                tagger.edits.call(executor.span(), "try(");
            }
        }
        _ if tagger.effects.is_none() => {}
        AstKind::AssignmentExpression(assignment) => {
            // A function takes the name of the variable only if nothing stands between them.
            let takes_name =
                assignment.right.is_anonymous_function_definition() && !assignment.left.is_member_expression();
            tagger.edits.call(if takes_name { assignment.span } else { assignment.right.span() }, "wrote(");
        }
        // Past the end of an async function, an error goes elsewhere.
        AstKind::ReturnStatement(statement) if is_in_async_function(tagger.semantic, node) => match &statement.argument
        {
            Some(value) => tagger.edits.pass(value, "wrote("),
            None => tagger.edits.insert(statement.span.start + "return".len() as u32, format!(" {helpers}.wrote()")),
        },
        AstKind::FunctionBody(body) if is_in_async_function(tagger.semantic, node) => {
            tagger.edits.insert(body.span.end - 1, format!(";{helpers}.wrote()"));
        }
        AstKind::ArrowFunctionExpression(arrow)
            if arrow.r#async && !matches!(arrow.body, ArrowFunctionBody::FunctionBody(_)) =>
        {
            arrow.body.as_expression().into_iter().for_each(|body: &Expression| tagger.edits.pass(body, "wrote("));
        }
        _ => {}
    }
}

pub fn is_in_async_function(semantic: &Semantic, node: NodeId) -> bool {
    match semantic.nodes().ancestor_kinds(node).find(|kind| kind.is_function_like()) {
        // In an async generator, `return x` takes a tick more than `return`.
        Some(AstKind::Function(function)) => function.r#async && !function.generator,
        Some(AstKind::ArrowFunctionExpression(arrow)) => arrow.r#async,
        _ => false,
    }
}
