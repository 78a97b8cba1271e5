//! Recognises console calls, configured loggers, aliases and thin wrappers.

use std::collections::HashSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingPattern, Expression, MemberExpression};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::names::{is_global_object, symbol_of};
use super::super::{SiteId, SiteKind, Sites};

pub const PRINTING_METHODS: &[&str] = &[
    "log",
    "info",
    "warn",
    "error",
    "debug",
    "table",
    "dir",
    "dirxml",
    "trace",
    "group",
    "groupCollapsed",
    "count",
    "timeEnd",
    "timeLog",
    "assert",
];

/// A cheap test that is true of every file with a call to number.
pub fn mentions_console(text: &str, loggers: &[String]) -> bool {
    text.contains("console") || loggers.iter().any(|logger| logger.split('.').all(|part| text.contains(part)))
}

fn is_console(semantic: &Semantic, expression: &Expression) -> bool {
    match expression.get_inner_expression() {
        Expression::Identifier(name) => name.name == "console" && symbol_of(semantic, name).is_none(),
        Expression::StaticMemberExpression(member) => {
            member.property.name == "console" && is_global_object(semantic, &member.object)
        }
        _ => false,
    }
}

pub fn is_printing_method(semantic: &Semantic, object: &Expression, method: Option<&str>) -> bool {
    method.is_none_or(|method| PRINTING_METHODS.contains(&method)) && is_console(semantic, object)
}

/// Whether `callee` is `console.log`, or a name taken from `const { log } = console`.
pub fn is_console_callee(semantic: &Semantic, callee: &Expression) -> bool {
    let Expression::Identifier(name) = callee.get_inner_expression() else {
        let is_method =
            |member: &MemberExpression| is_printing_method(semantic, member.object(), member.static_property_name());
        return callee.get_member_expr().is_some_and(is_method);
    };
    let declaration = symbol_of(semantic, name).map(|symbol| semantic.symbol_declaration(symbol).kind());
    matches!(declaration, Some(AstKind::VariableDeclarator(declarator))
        if matches!(declarator.id, BindingPattern::ObjectPattern(_))
            && declarator.init.as_ref().is_some_and(|init| is_console(semantic, init)))
}

/// Whether `text` is a configured logger, such as `logger.info`, alone or as in `this.logger?.info`.
pub fn is_logger(loggers: &[String], text: &str) -> bool {
    if loggers.is_empty() || text.len() > 200 || text.contains(['(', '[']) {
        return false;
    }
    let path: String = text.chars().filter(|c| !c.is_whitespace() && !"?!".contains(*c)).collect();
    loggers
        .iter()
        .any(|logger| path.strip_suffix(logger.as_str()).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
}

/// Whether the method at `span` is handed on, and not called, replaced or merely inspected.
pub fn is_passed_on(semantic: &Semantic, node: NodeId, span: Span) -> bool {
    match semantic.nodes().parent_kind(node) {
        AstKind::CallExpression(call) => call.callee.span() != span,
        AstKind::NewExpression(new) => new.callee.span() != span,
        AstKind::AssignmentExpression(assignment) => assignment.right.span() == span,
        AstKind::StaticMemberExpression(member) => ["bind", "call", "apply"].contains(&member.property.name.as_str()),
        AstKind::VariableDeclarator(_)
        | AstKind::ObjectProperty(_)
        | AstKind::PropertyDefinition(_)
        | AstKind::FormalParameter(_)
        | AstKind::AssignmentPattern(_)
        | AstKind::ArrayExpression(_)
        | AstKind::ConditionalExpression(_)
        | AstKind::LogicalExpression(_)
        | AstKind::ReturnStatement(_)
        | AstKind::ArrowFunctionExpression(_)
        | AstKind::TSAsExpression(_)
        | AstKind::JSXExpressionContainer(_) => true,
        _ => false,
    }
}

/// Whether `node` is an argument that names a listener to look up, as in `off("data", console.log)`.
pub fn is_looked_up(semantic: &Semantic, node: NodeId) -> bool {
    let AstKind::CallExpression(call) = semantic.nodes().parent_kind(node) else { return false };
    call.callee_name().is_some_and(|name| {
        name.starts_with("remove") || ["off", "delete", "has", "includes", "indexOf", "unsubscribe"].contains(&name)
    })
}

/// Marks thin wrappers, and the calls of wrappers and aliases. `forwards` lists each call that is
/// given a parameter of its function. The run confirms which function a name really reaches.
pub fn mark_wrappers(sites: &mut Sites, forwards: &HashSet<SiteId>) {
    let is_alias = |site: &&super::super::Site| site.kind == SiteKind::ConsoleReference && !site.name.is_empty();
    let mut names: HashSet<String> = sites.0.iter().filter(is_alias).map(|site| site.name.clone()).collect();
    // A wrapper of a wrapper is found in the next round.
    for _ in 0..4 {
        let mut printing = vec![Vec::new(); sites.0.len()];
        let mut is_thin = vec![true; sites.0.len()];
        for (id, site) in (0..).zip(&mut sites.0) {
            if site.kind == SiteKind::Call && names.contains(&site.name) {
                site.kind = SiteKind::WrapperCall;
            }
            match site.kind {
                _ if site.prints() => printing[site.function as usize].push(id),
                SiteKind::Await | SiteKind::Loop | SiteKind::Function(_) => is_thin[site.function as usize] = false,
                _ => {}
            }
        }
        let known = names.len();
        for (id, site) in sites.0.iter_mut().enumerate() {
            if let (SiteKind::Function(facts), [only]) = (&mut site.kind, &printing[id][..])
                && facts.is_wrapper | (is_thin[id] && forwards.contains(only) && !site.name.is_empty())
            {
                facts.is_wrapper = true;
                names.insert(site.name.clone());
            }
        }
        if names.len() == known {
            return;
        }
    }
}
