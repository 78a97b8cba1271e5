//! Lets the simulator call a function that the file itself never calls.
//!
//! Each such function is offered to the prelude where it is defined. State that other calls could
//! have changed comes with code to forget it, so that the run does not rely on its first value.

use std::collections::{BTreeSet, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{
    BindingIdentifier, Expression, MethodDefinitionKind, PropertyKey, PropertyKind, VariableDeclarationKind,
};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::{SiteId, SiteKind};
use super::changes::MUTATING_METHODS;
use super::effects;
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
    let printers = effects::names(tagger);
    for (site, node) in tagger.functions.clone() {
        if tagger.sites[site].facts().is_some_and(|facts| facts.stands_alone) {
            offer_function(tagger, site, node, &printers);
            hide_argument_count(tagger, site, node);
        }
    }
    forget_variables(tagger);
}

fn offer_function(tagger: &mut Tagger, site: SiteId, node: NodeId, printers: &HashSet<String>) {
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
    let forget = forget_fields(tagger, owner, printers);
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

fn forget_fields(tagger: &Tagger, owner: NodeId, printers: &HashSet<String>) -> String {
    let nodes = tagger.semantic.nodes();
    let span = nodes.kind(owner).span();
    let inside = (owner.index() + 1..nodes.len())
        .map(NodeId::new)
        .take_while(|&node| span.contains_inclusive(nodes.kind(node).span()));
    let own_field = |node: NodeId| {
        let (object, name) = match nodes.kind(node) {
            AstKind::StaticMemberExpression(member) => (&member.object, member.property.span),
            AstKind::PrivateFieldExpression(member) => (&member.object, member.field.span),
            _ => return None,
        };
        let is_own = matches!(object, Expression::ThisExpression(_))
            && tagger.sites[tagger.owners[node.index()]].name != "constructor"
            && nodes.ancestor_ids(node).find(|&id| id == owner || matches!(nodes.kind(id), AstKind::ClassBody(_)))
                == Some(owner);
        is_own.then(|| (tagger.edits.text(name), is_changed(tagger.semantic, node)))
    };
    let fields: BTreeSet<(&str, bool)> = inside.filter_map(own_field).collect();
    let helpers = tagger.edits.helpers;
    let forget = |&(field, is_changed): &(&str, bool)| match is_changed {
        true => format!("self.{field}={helpers}.forget('this.{field}',self.{field});"),
        false if field.starts_with('#') => String::new(),
        false => format!("{helpers}.supply(self,'{field}',{});", printers.contains(field)),
    };
    fields.iter().map(forget).collect()
}

fn forget_variables(tagger: &mut Tagger) {
    let (semantic, helpers) = (tagger.semantic, tagger.edits.helpers);
    for node in semantic.nodes().iter() {
        let AstKind::VariableDeclaration(declaration) = node.kind() else { continue };
        let owner = tagger.owners[node.id().index()];
        let is_branch = |kind: AstKind| matches!(kind, AstKind::IfStatement(_) | AstKind::SwitchCase(_));
        let changed_elsewhere = |place: NodeId| {
            is_changed(semantic, place)
                && (tagger.owners[place.index()] != owner || semantic.nodes().ancestor_kinds(place).any(is_branch))
        };
        let is_exported = semantic.nodes().parent_kind(node.id()).is_module_declaration();
        let mut forget = String::new();
        for declarator in &declaration.declarations {
            let exported = declarator.init.as_ref().filter(|_| is_exported).map(Expression::get_inner_expression);
            for BindingIdentifier { name, symbol_id, .. } in declarator.id.get_binding_identifiers() {
                let mut references = symbol_id.get().into_iter().flat_map(|id| semantic.symbol_references(id));
                let is_filled = matches!(exported, Some(Expression::ArrayExpression(list)) if list.elements.is_empty());
                if is_filled || references.any(|reference| changed_elsewhere(reference.node_id())) {
                    forget += &format!(";{helpers}.onForget(()=>{{{name}={helpers}.forget('{name}',{name})}});");
                } else if let Some(Expression::ObjectExpression(_)) = exported {
                    forget += &format!(";{helpers}.onForget(()=>{helpers}.forgetSwitches('{name}',{name}));");
                }
            }
        }
        let at = start_of_block(semantic, node.id());
        if let Some(at) = at.filter(|_| !forget.is_empty() && !declaration.declare && !declaration.kind.is_using()) {
            tagger.edits.insert(at, forget);
            if declaration.kind == VariableDeclarationKind::Const {
                tagger.edits.replace(Span::sized(declaration.span.start, 5), "let");
            }
        }
    }
}

/// Whether this use of a variable or field assigns it, or changes what it holds.
fn is_changed(semantic: &Semantic, node: NodeId) -> bool {
    let mut span = semantic.nodes().kind(node).span();
    for parent in semantic.nodes().ancestor_kinds(node) {
        match parent {
            AstKind::StaticMemberExpression(_) | AstKind::TSNonNullExpression(_) => {}
            AstKind::ComputedMemberExpression(member) if member.object.span() == span => {}
            AstKind::AssignmentExpression(assignment) => return assignment.left.span() == span,
            AstKind::UnaryExpression(unary) => return unary.operator.is_delete(),
            AstKind::CallExpression(call) => {
                return call.callee.span() == span
                    && call.callee.is_member_expression()
                    && MUTATING_METHODS.contains(&callee_name(&call.callee));
            }
            _ => return matches!(parent, AstKind::UpdateExpression(_) | AstKind::ArrayAssignmentTarget(_)),
        }
        span = parent.span();
    }
    false
}
