//! Lets each block of a TypeScript namespace see what its other blocks export, and keeps an `export let` one with its
//! member. oxc's transformer does neither.

use std::collections::HashSet;

use oxc::ast::AstKind;
use oxc::semantic::{NodeId, Semantic, SymbolId};

use super::super::names::symbol_of;
use super::edits::Edits;

pub fn merge(semantic: &Semantic, edits: &mut Edits) {
    let (nodes, scoping) = (semantic.nodes(), semantic.scoping());
    let namespaces_around = |node: NodeId| nodes.ancestor_kinds(node).filter_map(AstKind::as_ts_namespace_declaration);
    let is_exported = |node: NodeId| {
        let is_declaration = |kind: &AstKind| matches!(kind, AstKind::VariableDeclaration(_));
        matches!(nodes.ancestor_kinds(node).find(|kind| !is_declaration(kind)), Some(AstKind::ExportDeclaration(_)))
    };
    let values = scoping.symbol_ids().filter(|&symbol| scoping.symbol_flags(symbol).is_value());
    let exports: HashSet<(&str, &str)> = values
        .map(|symbol| (scoping.symbol_declaration(symbol), scoping.symbol_name(symbol)))
        .filter(|&(node, _)| is_exported(node))
        .filter_map(|(node, name)| Some((namespaces_around(node).next()?.id.name.as_str(), name)))
        .collect();

    for node in nodes.iter() {
        let AstKind::IdentifierReference(name) = node.kind() else { continue };
        let is_member = |&symbol: &SymbolId| {
            let flags = scoping.symbol_flags(symbol);
            flags.is_variable() && !flags.is_const_variable() && is_exported(scoping.symbol_declaration(symbol))
        };
        let declared = symbol_of(semantic, name).filter(|it| !is_member(it)).map(|symbol| scoping.symbol_span(symbol));
        let owner = namespaces_around(node.id())
            .take_while(|namespace| !declared.is_some_and(|declared| namespace.span.contains_inclusive(declared)))
            .find(|namespace| exports.contains(&(namespace.id.name.as_str(), name.name.as_str())));
        let Some(owner) = owner.filter(|_| scoping.get_reference(name.reference_id()).is_value()) else { continue };
        let is_shorthand = match nodes.parent_kind(node.id()) {
            AstKind::AssignmentTargetPropertyIdentifier(property) => property.binding.span == name.span,
            parent => parent.as_object_property().is_some_and(|property| property.shorthand),
        };
        let key = if is_shorthand { format!("{}:", name.name) } else { String::new() };
        edits.insert(name.span.start, format!("{key}{}.", owner.id.name));
    }
}
