//! Lets the simulator call a function that the file itself never calls.
//!
//! Each such function is offered to the prelude where it is defined.

use oxc::ast::AstKind;
use oxc::ast::ast::{MethodDefinitionKind, PropertyKey, PropertyKind};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::super::{SiteId, SiteKind};
use super::forgetting::{Forgetter, start_of_block};
use super::tags::{Tagger, callee_name};
use crate::event_loop::api;

/// A function stands alone if it has two console calls, unless it is only a step of the code around it.
pub fn mark_standalone(tagger: &mut Tagger) {
    let mut calls = vec![0; tagger.sites.0.len()];
    for (id, site) in tagger.sites.0.iter().enumerate().rev() {
        calls[site.function as usize] += calls[id] + usize::from(site.prints());
    }
    for &(site, node) in &tagger.functions {
        let scheduler = match tagger.semantic.nodes().parent_kind(node) {
            AstKind::CallExpression(call) => callee_name(&call.callee),
            AstKind::NewExpression(new) => callee_name(&new.callee),
            _ => "",
        };
        let is_step = api::APIS.iter().any(|api| api.name.rsplit('.').next() == Some(scheduler))
            && !scheduler.ends_with("Observer")
            && !scheduler.ends_with("Listener");
        if let SiteKind::Function(facts) = &mut tagger.sites.0[site as usize].kind {
            facts.stands_alone = calls[site as usize] >= 2 && !is_step;
        }
    }
}

pub fn offer(tagger: &mut Tagger) {
    let forgetter = Forgetter::new(tagger);
    for (site, node) in tagger.functions.clone() {
        if tagger.sites[site].facts().is_some_and(|facts| facts.stands_alone) {
            offer_function(tagger, site, node, &forgetter);
            hide_argument_count(tagger, site, node);
        }
    }
    forgetter.variables(tagger);
}

fn offer_function(tagger: &mut Tagger, site: SiteId, node: NodeId, forgetter: &Forgetter) {
    let (nodes, helpers) = (tagger.semantic.nodes(), tagger.edits.helpers);
    let parent = nodes.parent_id(node);
    let (key, mode) = match (nodes.kind(node), nodes.kind(parent)) {
        (_, AstKind::MethodDefinition(method)) => match method.kind {
            MethodDefinitionKind::Constructor => (&method.key, "new"),
            MethodDefinitionKind::Method => (&method.key, if method.r#static { "owner" } else { "instance" }),
            MethodDefinitionKind::Get | MethodDefinitionKind::Set => return,
        },
        (_, AstKind::PropertyDefinition(field)) => (&field.key, if field.r#static { "owner" } else { "instance" }),
        (_, AstKind::ObjectProperty(property)) if property.kind == PropertyKind::Init => (&property.key, "owner"),
        (_, AstKind::ObjectProperty(_)) => return,
        (AstKind::Function(function), _) if function.is_declaration() && function.id.is_some() => {
            let statement = format!("{helpers}.offer({site},{});", tagger.sites[site].name);
            return start_of_block(tagger.semantic, node)
                .into_iter()
                .for_each(|at| tagger.edits.insert(at, format!(";{statement}")));
        }
        (function, _) => return tagger.edits.call(function.span(), format_args!("offer({site},")),
    };
    let access = match key {
        PropertyKey::StaticIdentifier(_) | PropertyKey::PrivateIdentifier(_) => {
            format!(".{}", tagger.edits.text(key.span()))
        }
        PropertyKey::StringLiteral(_) => format!("[{}]", tagger.edits.text(key.span())),
        _ => return,
    };
    let owner = nodes.parent_id(parent);
    let forget = forgetter.fields(tagger, owner);
    let call = format!("offerMember({site},'{mode}',self=>self{access},self=>{{{forget}}},");
    match nodes.kind(owner) {
        AstKind::ClassBody(body) => tagger.edits.insert(body.span.end - 1, format!(";static{{{helpers}.{call}this)}}")),
        object => tagger.edits.call(object.span(), call),
    }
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
