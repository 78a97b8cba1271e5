//! Guards defaults, rests and what follows `?.`, none of which can be given a condition of its own.

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingPattern, BindingRestElement, Expression, MemberExpression, VariableDeclarator};
use oxc::semantic::NodeId;
use oxc::span::{GetSpan, Span};

use super::super::SiteKind;
use super::effects::Effects;
use super::guards::between;
use super::tags::Tagger;

pub fn guard(tagger: &mut Tagger) {
    let nodes = tagger.semantic.nodes();
    // The program's own traps would see the read that announces a rest.
    let has_proxies = tagger.semantic.scoping().root_unresolved_references().contains_key("Proxy");
    for node in nodes.iter() {
        match node.kind() {
            AstKind::AssignmentPattern(pattern) => guard_default(tagger, node.id(), &pattern.left, &pattern.right),
            AstKind::FormalParameter(parameter) if let Some(value) = &parameter.initializer => {
                guard_default(tagger, node.id(), &parameter.pattern, value)
            }
            AstKind::ObjectPattern(pattern) if !has_proxies => {
                pattern.rest.iter().for_each(|rest| guard_rest(tagger, node.id(), rest))
            }
            AstKind::VariableDeclarator(declarator) => guard_list_rest(tagger, declarator),
            AstKind::ChainExpression(chain) => guard_chain(tagger, node.id(), chain.span),
            _ => {}
        }
    }
}

/// An unknown value looks present. That is a question only where the rest of the chain does something.
fn guard_chain(tagger: &mut Tagger, node: NodeId, chain: Span) {
    let nodes = tagger.semantic.nodes();
    // Each link of a chain is the first child of the last.
    let links = (node.index() + 1..nodes.len()).map(|index| nodes.kind(NodeId::new(index)));
    let links =
        links.take_while(|link| link.span().start == chain.start && !matches!(link, AstKind::ChainExpression(_)));
    let may_feed_observer = tagger.options.is_probed()
        && nodes.kind(NodeId::new(node.index() + 1)).as_call_expression().is_some()
        && tagger.semantic.scoping().root_unresolved_references().contains_key("MutationObserver");
    for link in links {
        let (head, callee) = match link {
            AstKind::CallExpression(call) if call.optional => (call.callee.span(), call.callee.get_member_expr()),
            link if let Some(member) = link.as_member_expression_kind().filter(|member| member.optional()) => {
                (member.object().span(), None)
            }
            _ => continue,
        };
        let is_active = |effects: &Effects| effects.is_active(Span::new(head.end, chain.end));
        if !may_feed_observer && !tagger.effects.as_ref().is_some_and(is_active) {
            continue;
        }
        let (site, helpers) = (tagger.site(node, SiteKind::Branch, head, ""), tagger.edits.helpers);
        let Some(member) = callee else {
            tagger.edits.call_outside(head, format_args!("present({site},"));
            continue;
        };
        // Wrapping a method would lose its `this`.
        let (object, is_optional) = (member.object(), tagger.edits.text(head).contains("?."));
        match member {
            _ if object.is_super() || member.span() != head => continue,
            MemberExpression::StaticMemberExpression(named)
                if !["length", "then"].contains(&named.property.name.as_str()) =>
            {
                tagger.edits.replace(Span::new(object.span().end, head.end), format!(",'{}'", named.property.name));
            }
            MemberExpression::ComputedMemberExpression(computed) => {
                tagger.edits.replace(between(object, &computed.expression), ",(");
                tagger.edits.replace(Span::new(computed.expression.span().end, head.end), ")");
            }
            _ => continue,
        }
        tagger.edits.wrap(head, format!(" {helpers}.presentMethod({site},{is_optional},"), ")");
    }
}

/// An unknown value never takes its default, so it stands for the default too, and for all that this could do.
fn guard_default(tagger: &mut Tagger, node: NodeId, pattern: &BindingPattern, default: &Expression) {
    let is_plain = default.is_literal() && !default.is_null();
    if let Some(name) = pattern.get_binding_identifier().filter(|_| is_plain && tagger.options.is_probed()) {
        after_binding(tagger, node, &format!("{}.hasDefault({})", tagger.edits.helpers, name.name));
    }
    let effects = tagger.effects.as_ref().filter(|effects| effects.is_active(default.span()));
    let Some((name, effects)) = pattern.get_binding_identifier().zip(effects) else { return };
    let (summary, helpers) = (effects.of_code(default.span()), tagger.edits.helpers);
    let site = tagger.site(node, SiteKind::Branch, name.span, "");
    let is_path = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_$.".contains(c));
    let (text, name) = (tagger.edits.text(default.span()), &name.name);
    // A parameter can be assigned, and a plain name can be read again.
    if matches!(tagger.semantic.nodes().kind(node), AstKind::FormalParameter(_)) && is_path(text) {
        after_binding(tagger, node, &format!("{helpers}.isUndefined({site},{name})&&({name}={text})"));
        return;
    }
    after_binding(tagger, node, &format!("{helpers}.isUnknown({0})&&{helpers}.orDefault({site},{0},{summary})", name));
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
        Some(function) => tagger.add_to_prologue(function.node_id(), &format!("{code};")),
    }
    true
}
