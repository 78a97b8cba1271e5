//! What the script of a Vue or Svelte component shares with its template, and which functions React can render.

use std::collections::{BTreeSet, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{Declaration, Statement, VariableDeclarationKind};
use oxc::semantic::{NodeId, Semantic, SymbolId};
use oxc::span::GetSpan;

use super::super::SiteKind;
use super::super::markup::{Format, Markup};
use super::tags::Tagger;

/// Gives the prelude the names that the template mentions, since it can read, call and assign them.
pub fn expose(tagger: &mut Tagger, markup: &Markup) {
    let (scoping, helpers) = (tagger.semantic.scoping(), tagger.edits.helpers);
    let mut members = String::new();
    // `v-auto-focus` names `vAutoFocus`.
    let is_directive = |name: &&str| name.strip_prefix('v').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    let bindings = scoping.iter_bindings_in(scoping.root_scope_id()).map(|symbol| scoping.symbol_name(symbol));
    let directives = bindings.filter(is_directive).filter(|_| markup.format == Format::Vue);
    let names: BTreeSet<&str> = markup.mentioned_names().chain(directives).collect();
    for &name in &names {
        let flags = scoping.get_root_binding(name.into()).map(|symbol| scoping.symbol_flags(symbol));
        let Some(flags) = flags.filter(|flags| flags.is_value() && !flags.is_ambient() && !flags.is_type_import())
        else {
            continue;
        };
        members += &format!("get {name}(){{return {name}}},");
        if flags.is_variable() && !flags.is_const_variable() {
            members += &format!("set {name}({helpers}v){{{name}={helpers}v}},");
        }
    }
    tagger.edits.insert(0, format!("{helpers}.expose({},{{{members}}});", tagger.options.module_id));
    for site in tagger.sites.0.iter_mut().filter(|site| site.function == 0 && names.contains(site.name.as_str())) {
        if let SiteKind::Function(facts) = &mut site.kind {
            (facts.is_shared, facts.is_loose, facts.is_one_shot, facts.has_one_queue) = (true, true, false, false);
        }
    }
    if markup.format == Format::Svelte {
        tagger.semantic.nodes().program().body.iter().for_each(|statement| mark_svelte(tagger, statement));
    }
}

fn mark_svelte(tagger: &mut Tagger, statement: &Statement) {
    let helpers = tagger.edits.helpers;
    match statement {
        Statement::ExportDeclaration(export)
            if let Declaration::VariableDeclaration(props) = &export.declaration
                && props.kind != VariableDeclarationKind::Const =>
        {
            let names = props.declarations.iter().flat_map(|prop| prop.id.get_binding_identifiers());
            let assignments: String = names.map(|id| format!(";{0}={helpers}.prop('{0}');", id.name)).collect();
            tagger.edits.wrap_outside(export.span, String::new(), assignments);
        }
        // Svelte moves it to the end, and runs it again at each change.
        Statement::LabeledStatement(reactive) if reactive.label.name == "$" => {
            tagger.edits.insert(reactive.span.start, format!(";{helpers}.isReactive();"));
        }
        _ => {}
    }
}

/// Marks the functions that hold JSX and can be written as a tag, which takes a capital letter.
pub fn mark_react(tagger: &mut Tagger) {
    let nodes = tagger.semantic.nodes();
    let elements = nodes.iter().filter(|node| matches!(node.kind(), AstKind::JSXElement(_) | AstKind::JSXFragment(_)));
    let owners: HashSet<_> = elements.map(|node| tagger.owners[node.id().index()]).collect();
    for &(site, node) in tagger.functions.iter().filter(|(site, _)| owners.contains(site)) {
        if let SiteKind::Function(facts) = &mut tagger.sites.0[site as usize].kind {
            facts.is_component = can_be_tag(tagger.semantic, node);
        }
    }
}

/// What holds a function, past any wrappers such as `memo`.
fn holder<'a>(semantic: &Semantic<'a>, function: NodeId) -> Option<AstKind<'a>> {
    let own = semantic.nodes().kind(function).span();
    let is_wrapper = |kind: &AstKind| {
        kind.as_call_expression()
            .is_some_and(|call| call.arguments.first().is_some_and(|first| first.span().contains_inclusive(own)))
    };
    semantic.nodes().ancestor_kinds(function).find(|kind| !is_wrapper(kind))
}

fn can_be_tag(semantic: &Semantic, function: NodeId) -> bool {
    let is_capital = |name: &str| name.starts_with(char::is_uppercase);
    let own = semantic.nodes().kind(function);
    own.as_function().and_then(|function| function.name()).is_some_and(|name| is_capital(&name))
        || match holder(semantic, function) {
            Some(AstKind::VariableDeclarator(variable)) => {
                variable.id.get_identifier_name().is_some_and(|name| is_capital(&name))
            }
            parent => matches!(parent, Some(AstKind::ExportDefaultDeclaration(_))),
        }
}

/// Whether the file writes a function as a tag. `symbol` is its own name.
pub fn is_rendered_here(semantic: &Semantic, function: NodeId, symbol: Option<SymbolId>) -> bool {
    let variable =
        || Some(holder(semantic, function)?.as_variable_declarator()?.id.get_binding_identifier()?.symbol_id());
    let own = semantic.nodes().kind(function).span();
    let mut uses = symbol.into_iter().chain(variable()).flat_map(|symbol| semantic.symbol_references(symbol));
    uses.any(|usage| {
        matches!(semantic.nodes().parent_kind(usage.node_id()), AstKind::JSXOpeningElement(tag) if !own.contains_inclusive(tag.span))
    })
}
