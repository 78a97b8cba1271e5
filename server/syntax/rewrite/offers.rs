//! Offers each function to the prelude where it is made, so that it can be run as an entry, and so
//! that what earlier calls of it could have changed is known.

use oxc::ast::AstKind;
use oxc::ast::ast::{MethodDefinitionKind, PropertyKey, PropertyKind};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::GetSpan;

use super::super::{Calling, SiteId};
use super::tags::Tagger;

pub fn offer(tagger: &mut Tagger) {
    for (site, node) in tagger.functions.clone() {
        offer_function(tagger, site, node);
        if tagger.sites[site].facts().is_some_and(|facts| facts.may_print) {
            hide_argument_count(tagger, site, node);
        }
    }
}

/// Whether the function can run after the code that made it has ended.
fn may_run_later(tagger: &Tagger, site: SiteId, kind: AstKind) -> bool {
    let pauses = match kind {
        AstKind::Function(function) => function.r#async || function.generator,
        _ => kind.as_arrow_function_expression().is_some_and(|arrow| arrow.r#async),
    };
    let is_only_called = |facts: &super::super::FunctionFacts| match facts.calling {
        Calling::ByName => !facts.is_shared && !facts.is_passed_on,
        calling => calling == Calling::InPlace,
    };
    pauses || !tagger.sites[site].facts().is_some_and(is_only_called)
}

fn offer_function(tagger: &mut Tagger, site: SiteId, node: NodeId) {
    let (nodes, helpers) = (tagger.semantic.nodes(), tagger.edits.helpers);
    let parent = nodes.parent_id(node);
    let is_later = may_run_later(tagger, site, nodes.kind(node));
    let holder = |is_static: bool| if is_static { "owner" } else { "instance" };
    let (key, holder, usage) = match (nodes.kind(node), nodes.kind(parent)) {
        (_, AstKind::MethodDefinition(method)) => match method.kind {
            MethodDefinitionKind::Constructor => (&method.key, "class", ""),
            MethodDefinitionKind::Method => (&method.key, holder(method.r#static), "(...args)"),
            MethodDefinitionKind::Get => (&method.key, holder(method.r#static), ""),
            MethodDefinitionKind::Set => (&method.key, holder(method.r#static), "=args[0]"),
        },
        (_, AstKind::PropertyDefinition(field)) => (&field.key, holder(field.r#static), "(...args)"),
        (function, AstKind::ObjectProperty(property)) if property.value.span() == function.span() => {
            match property.kind {
                PropertyKind::Init => (&property.key, "owner", "(...args)"),
                PropertyKind::Get => (&property.key, "owner", ""),
                PropertyKind::Set => (&property.key, "owner", "=args[0]"),
            }
        }
        (AstKind::Function(function), _) if function.is_declaration() && function.id.is_some() => {
            let statement = format!(";{helpers}.offer({site},{is_later},{});", tagger.sites[site].name);
            return start_of_block(tagger.semantic, node)
                .into_iter()
                .for_each(|at| tagger.edits.insert(at, &statement));
        }
        (function, _) => return tagger.edits.call(function.span(), format_args!("offer({site},{is_later},")),
    };
    let access = match key {
        PropertyKey::StaticIdentifier(_) | PropertyKey::PrivateIdentifier(_) => {
            format!(".{}", tagger.edits.text(key.span()))
        }
        PropertyKey::StringLiteral(_) | PropertyKey::NumericLiteral(_) => {
            format!("[{}]", tagger.edits.text(key.span()))
        }
        // A computed key cannot be evaluated again, but a name or a path can.
        PropertyKey::Identifier(_) | PropertyKey::StaticMemberExpression(_)
            if !tagger.edits.text(key.span()).contains(['(', '\n']) =>
        {
            format!("[{}]", tagger.edits.text(key.span()))
        }
        _ => return,
    };
    let call = if holder == "class" { "new self(...args)".to_owned() } else { format!("self{access}{usage}") };
    let offer = format!("offerMember({site},'{holder}',(self,args)=>{call},");
    match nodes.parent_kind(parent) {
        AstKind::ClassBody(body) => {
            tagger.edits.insert(body.span.end - 1, format!(";static{{{helpers}.{offer}this)}}"))
        }
        object => tagger.edits.call(object.span(), offer),
    }
}

/// Where a hoisted declaration first exists.
fn start_of_block(semantic: &Semantic, node: NodeId) -> Option<u32> {
    let statements = match semantic.nodes().ancestor_kinds(node).find(|parent| !parent.is_module_declaration())? {
        AstKind::Program(program) => &program.body,
        AstKind::FunctionBody(body) => &body.statements,
        AstKind::BlockStatement(block) => &block.body,
        AstKind::TSModuleBlock(block) => &block.body,
        _ => return None,
    };
    Some(statements.first()?.span().start)
}

/// How many arguments the function gets is unknown too, except where it only passes them on.
fn hide_argument_count(tagger: &mut Tagger, site: SiteId, function: NodeId) {
    let (semantic, nodes) = (tagger.semantic, tagger.semantic.nodes());
    let parameters = nodes
        .kind(function)
        .as_function()
        .map(|function| &function.params)
        .or(nodes.kind(function).as_arrow_function_expression().map(|arrow| &arrow.params));
    let rest = parameters.and_then(|parameters| parameters.rest.as_ref()?.rest.argument.get_binding_identifier());
    let arguments = semantic
        .scoping()
        .root_unresolved_references()
        .get("arguments")
        .into_iter()
        .flatten()
        .map(|&id| semantic.scoping().get_reference(id));
    let own_arguments = arguments.filter(|reference| tagger.owners[reference.node_id().index()] == site);
    let uses: Vec<NodeId> = rest
        .into_iter()
        .flat_map(|rest| semantic.symbol_references(rest.symbol_id()))
        .chain(own_arguments)
        .map(|reference| reference.node_id())
        .collect();
    for usage in uses {
        if matches!(
            nodes.parent_kind(usage),
            AstKind::StaticMemberExpression(_) | AstKind::ComputedMemberExpression(_) | AstKind::ForOfStatement(_)
        ) {
            tagger.edits.call(nodes.kind(usage).span(), format_args!("variadic({site},"));
        }
    }
}
