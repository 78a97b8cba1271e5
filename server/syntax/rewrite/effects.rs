//! Finds the functions that cannot matter to the order, whenever unknown code chooses to call them.

use std::collections::{HashMap, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingPattern, Expression};
use oxc::semantic::{Semantic, SymbolId};
use oxc::span::{GetSpan, Span};

use super::super::names::symbol_of;
use super::super::{SiteId, SiteKind};
use super::tags::Tagger;

/// A function has effects if it prints, assigns an outer variable, or may call one that does.
pub fn mark(tagger: &mut Tagger) {
    let (semantic, sites) = (tagger.semantic, &tagger.sites);
    let mut pending: Vec<SiteId> =
        sites.iter().filter(|(_, site)| site.prints()).map(|(_, site)| site.function).collect();
    let mut users: HashMap<&str, Vec<SiteId>> = HashMap::new();
    for node in semantic.nodes().iter() {
        let owner = tagger.owners[node.id().index()];
        match node.kind() {
            _ if owner == 0 => {}
            AstKind::StaticMemberExpression(member) => {
                users.entry(member.property.name.as_str()).or_default().push(owner)
            }
            AstKind::PrivateFieldExpression(member) => users.entry(member.field.name.as_str()).or_default().push(owner),
            AstKind::IdentifierReference(name) => {
                let Some(symbol) = symbol_of(semantic, name) else { continue };
                users.entry(name.name.as_str()).or_default().push(owner);
                let is_outer = !sites[owner].span.contains(semantic.scoping().symbol_span(symbol).into());
                let is_called = matches!(semantic.nodes().parent_kind(node.id()), AstKind::CallExpression(call) if call.callee.span() == name.span);
                let is_written = semantic.scoping().get_reference(name.reference_id()).is_write();
                if is_outer && (is_written || (is_called && may_hold_any_function(semantic, symbol))) {
                    pending.push(owner);
                }
            }
            _ => {}
        }
    }
    let mut has_effects = vec![false; sites.0.len()];
    while let Some(function) = pending.pop() {
        if function != 0 && !std::mem::replace(&mut has_effects[function as usize], true) {
            pending.push(sites[function].function);
            pending.extend(users.remove(sites[function].name.as_str()).unwrap_or_default());
        }
    }
    for (site, has_effects) in tagger.sites.0.iter_mut().zip(has_effects) {
        if let SiteKind::Function(facts) = &mut site.kind {
            facts.has_effects = has_effects;
        }
    }
}

/// Where the file prints, or names a function that can.
pub struct Printers {
    places: Vec<u32>,
    names: HashSet<String>,
}

impl Printers {
    pub fn new(tagger: &Tagger) -> Printers {
        let sites = || tagger.sites.0.iter();
        let functions = sites().filter(|site| site.facts().is_some_and(|facts| facts.has_effects));
        let names: HashSet<String> = functions.map(|site| site.name.clone()).filter(|name| !name.is_empty()).collect();
        let mentions = tagger.semantic.nodes().iter().filter_map(|node| match node.kind() {
            AstKind::IdentifierReference(name) => Some((name.name, name.span.start)),
            AstKind::StaticMemberExpression(member) if !member.optional => {
                Some((member.property.name, member.property.span.start))
            }
            _ => None,
        });
        let mentions = mentions.filter(|(name, _)| names.contains(name.as_str())).map(|(_, at)| at);
        let mut places: Vec<u32> =
            sites().filter(|site| site.prints()).map(|site| site.span.start).chain(mentions).collect();
        places.sort_unstable();
        Printers { places, names }
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn are_in(&self, span: Span) -> bool {
        self.places.get(self.places.partition_point(|&at| at < span.start)).is_some_and(|&at| at < span.end)
    }
}

/// True of `resolve` and of `debounce(print)`; false of functions known by name, imports and React's setters.
fn may_hold_any_function(semantic: &Semantic, symbol: SymbolId) -> bool {
    match semantic.symbol_declaration(symbol).kind() {
        AstKind::VariableDeclarator(declarator) => match (&declarator.id, &declarator.init) {
            (BindingPattern::ArrayPattern(_), _) => false,
            (_, Some(Expression::CallExpression(call))) => !call.is_require_call(),
            (_, init) => !init.as_ref().is_some_and(Expression::is_function),
        },
        AstKind::Function(_) | AstKind::Class(_) => false,
        _ => !semantic.scoping().symbol_flags(symbol).is_import(),
    }
}
