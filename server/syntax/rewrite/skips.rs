//! Guards code that runs only if a value is there, or only if it is not: defaults, what follows `?.`,
//! and the `catch` around a parse.
//!
//! An unknown value always looks present and valid. That costs certainty only if the code in question can print.
//! The rest of an unknown object or list costs none: it is unknown too.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, BindingPattern, BindingRestElement, Expression, VariableDeclarator};
use oxc::semantic::NodeId;
use oxc::span::{GetSpan, Span};

use super::super::SiteKind;
use super::super::ancestry::catching_statement;
use super::effects::Printers;
use super::tags::Tagger;

pub fn guard(tagger: &mut Tagger) {
    let nodes = tagger.semantic.nodes();
    let printers = Printers::new(tagger);
    // The program's own traps would see the read that announces a rest.
    let has_proxies = tagger.semantic.scoping().root_unresolved_references().contains_key("Proxy");
    for node in nodes.iter() {
        match node.kind() {
            AstKind::AssignmentPattern(pattern) if printers.are_in(pattern.right.span()) => {
                guard_default(tagger, node.id(), &pattern.left)
            }
            AstKind::FormalParameter(parameter)
                if parameter.initializer.as_ref().is_some_and(|value| printers.are_in(value.span())) =>
            {
                guard_default(tagger, node.id(), &parameter.pattern)
            }
            AstKind::ObjectPattern(pattern) if !has_proxies => {
                pattern.rest.iter().for_each(|rest| guard_rest(tagger, node.id(), rest))
            }
            AstKind::VariableDeclarator(declarator) => guard_list_rest(tagger, declarator),
            AstKind::ChainExpression(chain) => {
                let is_skipped = |head: &Span| printers.are_in(Span::new(head.end, chain.span.end));
                if let Some(head) = head_of_chain(tagger, node.id()).filter(is_skipped) {
                    let site = tagger.site(node.id(), SiteKind::Branch, head, "");
                    tagger.edits.call_outside(head, format_args!("present({site},"));
                }
            }
            AstKind::CallExpression(call) => guard_parse(tagger, &printers, node.id(), &call.callee, &call.arguments),
            AstKind::NewExpression(new) => guard_parse(tagger, &printers, node.id(), &new.callee, &new.arguments),
            _ => {}
        }
    }
}

fn guard_parse(tagger: &mut Tagger, printers: &Printers, call: NodeId, callee: &Expression, arguments: &[Argument]) {
    let is_parser = ["JSON.parse", "URL", "RegExp", "BigInt", "decodeURIComponent", "atob"]
        .contains(&tagger.edits.text(callee.span()));
    let Some(text) = arguments.first().and_then(Argument::as_expression).filter(|_| is_parser) else { return };
    let catcher = catching_statement(tagger.semantic, call);
    if catcher.is_some_and(|catcher| printers.are_in(Span::new(text.span().end, catcher.end))) {
        let site = tagger.site(call, SiteKind::Branch, text.span(), "");
        tagger.edits.call_outside(text.span(), format_args!("select({site},"));
    }
}

/// What stands before a chain's first `?.`. For `a.b?.()` that is `a`, since wrapping `a.b` would lose `this`.
fn head_of_chain(tagger: &Tagger, chain: NodeId) -> Option<Span> {
    let nodes = tagger.semantic.nodes();
    let start = nodes.kind(chain).span().start;
    // Each link of a chain is the first child of the last.
    let links = (chain.index() + 1..nodes.len()).map(|index| nodes.kind(NodeId::new(index)));
    let links = links.take_while(|link| link.span().start == start && !matches!(link, AstKind::ChainExpression(_)));
    let head = |link: AstKind| match link {
        AstKind::CallExpression(call) if call.optional => {
            Some(call.callee.get_member_expr().map_or(&call.callee, |member| member.object()))
                .filter(|head| !head.is_super())
                .map(GetSpan::span)
        }
        link => {
            link.as_member_expression_kind().filter(|member| member.optional()).map(|member| member.object().span())
        }
    };
    links.filter_map(head).last()
}

fn guard_default(tagger: &mut Tagger, node: NodeId, pattern: &BindingPattern) {
    let Some(name) = pattern.get_binding_identifier() else { return };
    let site = tagger.site(node, SiteKind::Branch, name.span, "");
    after_binding(tagger, node, &format!("{}.present({site},{})", tagger.edits.helpers, name.name));
}

fn guard_rest(tagger: &mut Tagger, pattern: NodeId, rest: &BindingRestElement) {
    let Some(name) = rest.argument.get_binding_identifier() else { return };
    let helpers = tagger.edits.helpers;
    if after_binding(tagger, pattern, &format!("{helpers}.rest({})", name.name)) {
        tagger.edits.insert(rest.span.start, format!("[{helpers}.restKey]:{{}}=0,"));
    }
}

/// An array's own length cannot be made unknown, so the name is bound in a second step.
fn guard_list_rest(tagger: &mut Tagger, declarator: &VariableDeclarator) {
    let (BindingPattern::ArrayPattern(pattern), Some(init)) = (&declarator.id, &declarator.init) else { return };
    let Some(name) = pattern.rest.as_ref().and_then(|rest| rest.argument.get_binding_identifier()) else { return };
    let helpers = tagger.edits.helpers;
    let items = format!("{helpers}rest{}", name.span.start);
    tagger.edits.replace(name.span, items.clone());
    tagger.edits.wrap(declarator.span, "", format!(",{}={helpers}.list({items})", name.name));
    tagger.edits.call_outside(init.span(), format_args!("listSource({},", pattern.elements.len()));
}

/// Runs `code` just after the declaration that `node` is part of, or first in its function, if it has either.
fn after_binding(tagger: &mut Tagger, node: NodeId, code: &str) -> bool {
    let is_binder = |kind: &AstKind| kind.is_function_like() || matches!(kind, AstKind::VariableDeclarator(_));
    let ancestors = tagger.semantic.nodes().ancestor_kinds(node);
    let is_inside =
        |kind: &AstKind| is_binder(kind) || !(kind.is_statement() || matches!(kind, AstKind::CatchClause(_)));
    match ancestors.take_while(is_inside).find(is_binder) {
        Some(AstKind::VariableDeclarator(declarator)) if declarator.init.is_some() => {
            tagger.edits.wrap(declarator.span, "", format!(",{{}}=[{code}]"))
        }
        None | Some(AstKind::VariableDeclarator(_)) => return false,
        Some(function) => tagger.precede_entry(tagger.owners[function.node_id().index()], &format!("{code};")),
    }
    true
}
