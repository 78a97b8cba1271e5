//! What the text says of each function: who calls it, and whether it is worth running as an entry.
//!
//! Most of these facts only pick entries and order them, and for those, names may stand in for bindings.

use std::collections::{HashMap, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, Statement};
use oxc::semantic::{NodeId, Semantic, SymbolId};
use oxc::span::GetSpan;

use super::super::names::symbol_of;
use super::super::{Calling, SiteId, SiteKind};
use super::components::is_rendered_here;
use super::console::is_console_callee;
use super::naming::{callee_name, is_returned};
use super::tags::Tagger;
use crate::event_loop::{Queue, api};

/// Methods that do the same whatever has run before.
const STRAIGHT_CALLS: &[&str] = &["all", "allSettled", "resolve", "json", "text", "push", "join", "now", "readFile"];
const MOST_MENTIONS: usize = 200;

#[rustfmt::skip]
const ARRAY_METHODS: &[&str] = &[
    "forEach", "map", "flatMap", "filter", "find", "findIndex", "findLast", "findLastIndex", "some", "every", "reduce",
    "reduceRight", "sort", "toSorted", "from", "replace", "replaceAll",
];

/// How the expression at `node` is called by what it is written in.
pub fn calling_in_place(semantic: &Semantic, node: NodeId) -> Calling {
    let nodes = semantic.nodes();
    let parent = nodes.ancestor_kinds(node).find(|kind| !matches!(kind, AstKind::ParenthesizedExpression(_)));
    let callee = match parent {
        Some(AstKind::CallExpression(call)) => &call.callee,
        Some(AstKind::NewExpression(new)) => &new.callee,
        _ => return Calling::Never,
    };
    let name = callee_name(callee);
    // An observer or a listener waits for something outside, so its callback is an entry.
    let is_step = |api: &&api::Api| api.is_called(name) && !api.waits_for_outside();
    match api::APIS.iter().find(is_step) {
        _ if callee.span().contains_inclusive(nodes.kind(node).span()) => Calling::InPlace,
        Some(api) if api.queue != Queue::Sync => Calling::Scheduled,
        Some(_) => Calling::InPlace,
        None if ARRAY_METHODS.contains(&name) && callee.is_member_expression() => Calling::InPlace,
        None => Calling::Never,
    }
}

fn symbol_of_function(semantic: &Semantic, node: NodeId) -> Option<SymbolId> {
    match (semantic.nodes().kind(node), semantic.nodes().parent_kind(node)) {
        (AstKind::Function(function), _) if function.is_declaration() => Some(function.id.as_ref()?.symbol_id()),
        (_, AstKind::VariableDeclarator(declarator)) => Some(declarator.id.get_binding_identifier()?.symbol_id()),
        (_, AstKind::MethodDefinition(method)) if method.kind.is_constructor() => {
            let class = semantic.nodes().ancestor_kinds(node).find_map(AstKind::as_class)?;
            Some(class.id.as_ref()?.symbol_id())
        }
        _ => None,
    }
}

/// Whether the function is the callback of a call whose result nothing keeps, or is the only `then` of a `fetch`.
fn is_sole_receiver(semantic: &Semantic, node: NodeId) -> bool {
    let Some(call) = semantic.nodes().parent_kind(node).as_call_expression() else { return false };
    let is_fetch = |receiver: &Expression| {
        let Expression::CallExpression(start) = receiver else { return false };
        start
            .callee
            .get_identifier_reference()
            .is_some_and(|name| name.name == "fetch" && symbol_of(semantic, name).is_none())
    };
    let is_of_promise = ["then", "catch", "finally"].contains(&callee_name(&call.callee));
    matches!(semantic.nodes().parent_kind(call.node_id()), AstKind::ExpressionStatement(_))
        && (!is_of_promise || call.callee.get_member_expr().is_some_and(|member| is_fetch(member.object())))
}

fn is_one_shot(semantic: &Semantic, node: NodeId) -> bool {
    let nodes = semantic.nodes();
    let call = nodes.ancestor_kinds(node).find(|kind| !matches!(kind, AstKind::ParenthesizedExpression(_)));
    let Some(call) = call.and_then(AstKind::as_call_expression) else { return false };
    let is_global = call.callee.get_identifier_reference().is_some_and(|name| symbol_of(semantic, name).is_none());
    let is_once = match callee_name(&call.callee) {
        _ if call.callee.span().contains_inclusive(nodes.kind(node).span()) => true,
        "then" | "catch" | "finally" => call.callee.is_member_expression(),
        // Node's timers can be refreshed by whoever keeps them.
        "setTimeout" => is_global && matches!(nodes.parent_kind(call.node_id()), AstKind::ExpressionStatement(_)),
        "setImmediate" | "queueMicrotask" | "requestAnimationFrame" => is_global,
        _ => false,
    };
    is_once && !can_name_itself(semantic, node) && !super::exclusion::is_in_field(semantic, node)
}

/// Whether its name is used once, in a call that the code which declares it passes at most once.
fn has_single_call(tagger: &Tagger, function: NodeId, symbol: SymbolId) -> bool {
    let (semantic, nodes) = (tagger.semantic, tagger.semantic.nodes());
    let mut uses = semantic.symbol_references(symbol).map(|usage| usage.node_id());
    let (Some(usage), None) = (uses.next(), uses.next()) else { return false };
    let is_callee = |call: &CallExpression| call.callee.span() == nodes.kind(usage).span();
    let mut around = nodes.ancestor_kinds(usage).take_while(|kind| !kind.is_function_like());
    let is_global =
        tagger.is_script() && semantic.scoping().symbol_scope_id(symbol) == semantic.scoping().root_scope_id();
    nodes.parent_kind(usage).as_call_expression().is_some_and(is_callee)
        && tagger.owners[usage.index()] == tagger.owners[nodes.parent_id(function).index()]
        && !around.any(|kind| kind.is_iteration_statement() || matches!(kind, AstKind::Class(_)))
        && !is_global
        && !can_name_itself(semantic, function)
}

fn can_name_itself(semantic: &Semantic, node: NodeId) -> bool {
    let expression = semantic.nodes().kind(node).as_function().filter(|function| function.is_expression());
    let name = expression.and_then(|function| function.id.as_ref());
    name.is_some_and(|name| semantic.symbol_references(name.symbol_id()).next().is_some())
}

/// Whether the value at `node` is an argument or an attribute, or part of one.
fn is_passed_on(semantic: &Semantic, node: NodeId) -> bool {
    let is_wrapping = |kind: &AstKind| {
        use AstKind::*;
        matches!(kind, ParenthesizedExpression(_) | ObjectProperty(_) | ObjectExpression(_) | ArrayExpression(_))
    };
    let span = semantic.nodes().kind(node).span();
    match semantic.nodes().ancestor_kinds(node).find(|kind| !is_wrapping(kind)) {
        Some(AstKind::CallExpression(call)) => !call.callee.span().contains_inclusive(span),
        Some(AstKind::NewExpression(new)) => !new.callee.span().contains_inclusive(span),
        Some(AstKind::AssignmentExpression(assignment)) => {
            let property = assignment.left.as_member_expression().and_then(|member| member.static_property_name());
            property.is_some_and(crate::syntax::names::is_event_handler)
        }
        parent => matches!(parent, Some(AstKind::JSXExpressionContainer(_))),
    }
}

pub fn describe(tagger: &mut Tagger) {
    let (semantic, nodes) = (tagger.semantic, tagger.semantic.nodes());
    let may_print = printers(tagger);
    let called_members: HashSet<&str> = nodes
        .iter()
        .filter_map(|node| node.kind().as_call_expression().filter(|call| call.callee.is_member_expression()))
        .map(|call| callee_name(&call.callee))
        .collect();
    let is_export = |statement: &Statement| statement.as_module_declaration().is_some_and(|it| it.is_export());
    let names = semantic.scoping().root_unresolved_references();
    let has_exports =
        nodes.program().body.iter().any(is_export) || names.contains_key("module") || names.contains_key("exports");
    let acting: HashSet<SiteId> =
        tagger.sites.iter().filter(|(_, site)| site.name != "=").map(|(_, site)| site.function).collect();
    for &(site, node) in &tagger.functions {
        let symbol = symbol_of_function(semantic, node);
        let references = symbol.into_iter().flat_map(|symbol| semantic.symbol_references(symbol));
        let own_span = nodes.kind(node).span();
        let is_outside = |&place: &NodeId| !own_span.contains_inclusive(nodes.kind(place).span());
        let places = references.filter(|reference| reference.is_value()).map(|reference| reference.node_id());
        let (calls, values): (Vec<NodeId>, Vec<NodeId>) =
            places.filter(is_outside).partition(|&place| calling_in_place(semantic, place) != Calling::Never);
        let is_exported = |symbol| {
            nodes
                .ancestor_kinds(semantic.symbol_declaration(symbol).id())
                .take(2)
                .any(|kind| kind.is_module_declaration())
        };
        let is_called_once = symbol.is_some_and(|symbol| has_single_call(tagger, node, symbol));
        let (id, site) = (site, &mut tagger.sites.0[site as usize]);
        let is_member = matches!(
            nodes.parent_kind(node),
            AstKind::MethodDefinition(_)
                | AstKind::PropertyDefinition(_)
                | AstKind::ObjectProperty(_)
                | AstKind::AssignmentExpression(_)
        );
        let is_named = !calls.is_empty() || (is_member && called_members.contains(site.name.as_str()));
        let SiteKind::Function(facts) = &mut site.kind else { continue };
        facts.calling = if is_named { Calling::ByName } else { calling_in_place(semantic, node) };
        facts.is_returned = is_returned(semantic, node);
        facts.is_passed_on = values.iter().chain([&node]).any(|&place| is_passed_on(semantic, place));
        facts.is_exported = symbol.is_some_and(is_exported) || (is_member && has_exports);
        facts.is_shared = is_member || !values.is_empty() || symbol.is_some_and(is_exported);
        let scheduler = |&place: &NodeId| {
            let call = nodes.parent_kind(place).as_call_expression();
            call.filter(|_| calling_in_place(semantic, place) == Calling::Scheduled)
                .map(|call| callee_name(&call.callee))
        };
        let mut schedulers = symbol
            .into_iter()
            .flat_map(|symbol| semantic.symbol_references(symbol))
            .map(|usage| scheduler(&usage.node_id()));
        let first_scheduler = schedulers.next().flatten();
        facts.has_one_queue = facts.calling == Calling::Scheduled
            || (!facts.is_shared && first_scheduler.is_some() && schedulers.all(|other| other == first_scheduler));
        facts.is_async = match nodes.kind(node) {
            AstKind::Function(function) => function.r#async && !function.generator,
            other => other.as_arrow_function_expression().is_some_and(|arrow| arrow.r#async),
        };
        facts.is_inert = !acting.contains(&id) && is_sole_receiver(semantic, node);
        facts.is_one_shot = is_one_shot(semantic, node) || (is_called_once && !facts.is_shared);
        let is_generator = nodes.kind(node).as_function().is_some_and(|function| function.generator);
        let is_export = |place: &NodeId| {
            matches!(nodes.parent_kind(*place), AstKind::ExportSpecifier(_) | AstKind::ExportDefaultDeclaration(_))
        };
        let is_held = symbol.is_some() || is_export(&node) || facts.is_step();
        // Whoever holds a generator decides when each part of it runs.
        facts.is_passed_on |= is_generator;
        facts.is_generator = is_generator;
        facts.is_private = match nodes.parent_kind(node) {
            AstKind::MethodDefinition(it) => {
                it.key.is_private_identifier() || it.accessibility.is_some_and(|it| it.is_private())
            }
            AstKind::PropertyDefinition(it) => {
                it.key.is_private_identifier() || it.accessibility.is_some_and(|it| it.is_private())
            }
            _ => false,
        };
        facts.is_rendered_here = is_rendered_here(semantic, node, symbol);
        facts.is_loose = is_member || is_generator || !is_held || !values.iter().all(is_export);
        let is_of_instances = match nodes.parent_kind(node) {
            AstKind::MethodDefinition(method) => !method.r#static && !method.kind.is_constructor(),
            parent => parent.as_property_definition().is_some_and(|field| !field.r#static),
        };
        facts.class = is_of_instances.then(|| nodes.parent_kind(nodes.parent_id(node)).span().start);
        facts.is_hoisted = nodes.kind(node).as_function().is_some_and(|function| function.is_declaration());
    }
    for (function, mentions) in may_print {
        if let SiteKind::Function(facts) = &mut tagger.sites.0[function as usize].kind {
            // Another script of the page uses it.
            if facts.may_print && !mentions.is_empty() {
                (facts.is_shared, facts.has_one_queue) = (true, false);
                facts.calling = if facts.calling == Calling::Never { Calling::ByName } else { facts.calling };
            }
            facts.may_print = true;
            facts.mentions.extend(mentions);
        }
    }
}

/// The functions that hold a console call, or name one that does, each with the uses of its own name.
/// In the search for starvation, any function may be worth calling.
fn printers(tagger: &Tagger) -> HashMap<SiteId, Vec<(u32, SiteId)>> {
    let sites = &tagger.sites;
    let mut users: HashMap<&str, Vec<(u32, SiteId)>> = HashMap::new();
    for node in tagger.semantic.nodes().iter().filter(|_| !tagger.functions.is_empty()) {
        let name = match node.kind() {
            AstKind::StaticMemberExpression(member) => member.property.name.as_str(),
            AstKind::PrivateFieldExpression(member) => member.field.name.as_str(),
            AstKind::IdentifierReference(name) => name.name.as_str(),
            _ => continue,
        };
        users.entry(name).or_default().push((node.kind().span().end - 1, tagger.owners[node.id().index()]));
    }
    let mut pending: Vec<SiteId> = match tagger.options.suspects() {
        [] => sites.iter().filter(|(_, site)| site.prints()).map(|(_, site)| site.function).collect(),
        _ => tagger.functions.iter().map(|function| function.0).collect(),
    };
    // Whoever makes an object may set a cycle of its methods going.
    let class_of = |&(site, node): &(SiteId, NodeId)| {
        Some((site, tagger.semantic.nodes().ancestor_kinds(node).nth(2)?.as_class()?.name()?.as_str()))
    };
    let classes: HashMap<SiteId, &str> =
        tagger.functions.iter().filter(|_| tagger.options.is_probed()).filter_map(class_of).collect();
    let mut printers = HashMap::new();
    while let Some(function) = pending.pop() {
        if function != 0 && !printers.contains_key(&function) {
            let mentions =
                users.get(sites[function].name.as_str()).map_or(&[][..], |all| &all[..all.len().min(MOST_MENTIONS)]);
            pending.extend(mentions.iter().map(|mention| mention.1).chain([sites[function].function]));
            let of_class = classes.get(&function).and_then(|name| users.get(name)).into_iter().flatten();
            printers.insert(function, mentions.iter().chain(of_class.take(MOST_MENTIONS)).copied().collect());
        }
    }
    printers
}

/// Whether what this does can depend on the state that other code has left.
pub fn is_branch(semantic: &Semantic, kind: AstKind) -> bool {
    match kind {
        AstKind::CallExpression(call) => {
            let is_constant =
                |name| symbol_of(semantic, name).is_some_and(|symbol| !semantic.scoping().symbol_is_mutated(symbol));
            let name = callee_name(&call.callee);
            let is_scheduling = api::APIS.iter().any(|api| api.is_called(name));
            !(is_scheduling
                || STRAIGHT_CALLS.contains(&name)
                || is_console_callee(semantic, &call.callee)
                || call.callee.get_identifier_reference().is_some_and(is_constant))
        }
        AstKind::AssignmentExpression(assignment) => assignment.operator.is_logical(),
        AstKind::IfStatement(_)
        | AstKind::SwitchStatement(_)
        | AstKind::ConditionalExpression(_)
        | AstKind::LogicalExpression(_)
        | AstKind::ChainExpression(_)
        | AstKind::CatchClause(_) => true,
        other => other.is_iteration_statement(),
    }
}

/// The names of a function's parameters, if one call of it can be stepped over: it runs to its end, and takes nothing apart.
pub fn plain_parameters(semantic: &Semantic, node: NodeId) -> Option<String> {
    let parameters = match (semantic.nodes().kind(node), semantic.nodes().parent_kind(node)) {
        (_, AstKind::MethodDefinition(method)) if !method.kind.is_method() => return None,
        (AstKind::Function(function), _) if !function.r#async && !function.generator => &function.params,
        (AstKind::ArrowFunctionExpression(arrow), _) if !arrow.r#async => &arrow.params,
        _ => return None,
    };
    let uses_arguments = semantic.scoping().root_unresolved_references().contains_key("arguments");
    let names = parameters.items.iter().map(|parameter| Some(parameter.pattern.get_identifier_name()?.to_string()));
    Some(names.collect::<Option<Vec<_>>>()?.join(",")).filter(|_| parameters.rest.is_none() && !uses_arguments)
}

/// Whether the function around `node` has paused before it, whichever way it got there.
pub fn follows_await(semantic: &Semantic, node: NodeId) -> bool {
    fn is_await(expression: &Expression) -> bool {
        match expression.get_inner_expression() {
            Expression::AssignmentExpression(assignment) => {
                assignment.operator.is_assign() && is_await(&assignment.right)
            }
            other => matches!(other, Expression::AwaitExpression(_)),
        }
    }
    let pauses = |statement: &Statement| match statement {
        Statement::ExpressionStatement(statement) => is_await(&statement.expression),
        Statement::VariableDeclaration(all) => {
            all.declarations.iter().any(|one| one.init.as_ref().is_some_and(is_await))
        }
        _ => false,
    };
    let start = semantic.nodes().kind(node).span().start;
    semantic.nodes().ancestor_kinds(node).take_while(|kind| !kind.is_function_like()).any(|kind| {
        let statements = match kind {
            AstKind::BlockStatement(block) => &block.body,
            AstKind::FunctionBody(body) => &body.statements,
            AstKind::Program(program) => &program.body,
            _ => return false,
        };
        let earlier = &statements[..statements.partition_point(|statement| statement.span().end <= start)];
        earlier.iter().rev().take(30).any(pauses)
    })
}
