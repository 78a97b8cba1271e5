//! The observers that a change made by one of them could reach.

use std::cell::LazyCell;

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::{NodeId, SymbolId};
use rustc_hash::FxHashSet;

use super::super::members::is_assigned;
use super::super::module::Module;
use super::super::names::{Names, maker_of};
use super::super::program::Program;

/// How the names of the platform's methods begin that can change a page.
const CHANGING: &[&str] = &[
    "add",
    "adopt",
    "after",
    "append",
    "assign",
    "before",
    "click",
    "close",
    "delete",
    "dispatch",
    "exec",
    "extract",
    "insert",
    "move",
    "normalize",
    "prepend",
    "remove",
    "replace",
    "set",
    "show",
    "split",
    "surround",
    "toggle",
    "write",
];

/// A scheduler watches a node of its own, which is in no page. Only code that names that node can set it off.
pub fn find(program: &Program) -> Vec<NodeId> {
    let module = program.entry();
    let is_changed_here = LazyCell::new(|| may_change_page(module));
    let may_feed = |&observer: &NodeId| {
        let imports = variables_used(module, observer).into_iter().filter_map(|it| Names(module).import_named(it, 0));
        let mut others = imports.filter_map(|(specifier, _)| program.import(module, specifier));
        *is_changed_here || others.any(|id| may_change_page(program.module(id)))
    };
    let mut observers = Vec::from_iter(module.observers().filter(may_feed).map(|it| (it, private_targets(module, it))));
    while observers.iter().any(|(_, targets)| targets.is_some()) {
        let named = FxHashSet::from_iter(observers.iter().flat_map(|&(it, _)| variables_used(module, it)));
        let count = observers.len();
        observers.retain(|(_, targets)| targets.as_ref().is_none_or(|all| all.iter().any(|it| named.contains(it))));
        if observers.len() == count {
            break;
        }
    }
    observers.into_iter().map(|(observer, _)| observer).collect()
}

/// Whether a file assigns a public member, or calls a method that can change a node on something other than a set or a map.
fn may_change_page<'a>(module: &Module<'a>) -> bool {
    let is_collection = |object: &'a Expression<'a>| {
        let maker = Names(module).defined_value(object).and_then(maker_of);
        matches!(maker.and_then(|it| module.last_name(it)), Some("Set" | "Map" | "WeakSet" | "WeakMap"))
    };
    module.semantic.nodes().iter().any(|node| match node.kind() {
        AstKind::StaticMemberExpression(it) if module.is_callee(node.id()) => {
            CHANGING.iter().any(|verb| it.property.name.starts_with(verb)) && !is_collection(&it.object)
        }
        AstKind::StaticMemberExpression(_) | AstKind::ComputedMemberExpression(_) => {
            is_assigned(module, node.id()) || module.is_callee(node.id())
        }
        _ => false,
    })
}

/// The function that does an observer's work, if it stands elsewhere: its callback, or all that the callback calls.
pub fn distant_callback(module: &Module, observer: NodeId) -> Option<NodeId> {
    let names = Names(module);
    let callback =
        names.function_of(module.kind(observer).as_new_expression()?.arguments.first()?.as_expression()?, 0)?;
    let is_distant = |&function: &NodeId| !module.span(observer).contains_inclusive(module.span(function));
    Some(callback).filter(is_distant).or_else(|| names.forwarded_by(callback))
}

/// The nodes that an observer watches, if all are private and nothing else gets hold of the observer.
fn private_targets(module: &Module, observer: NodeId) -> Option<Vec<SymbolId>> {
    let uses = module.variable_of(observer).map_or(vec![observer], |variable| module.uses(variable).collect());
    let mut targets = Vec::new();
    for member in uses.into_iter().map(|usage| module.parent(usage)) {
        if module.named_member(module.kind(member))?.1 == "observe" {
            let target = module.kind(module.parent(member)).as_call_expression()?.arguments.first()?.as_expression()?;
            targets.push(module.symbol(target.get_identifier_reference()?).filter(|&it| is_private(module, it))?);
        }
    }
    Some(targets)
}

/// Whether a variable holds a node that the file makes, and only ever observes or uses a member of.
fn is_private(module: &Module, node: SymbolId) -> bool {
    let is_made = matches!(Names(module).initial_value(node), Some(Expression::CallExpression(it))
        if matches!(it.callee_name(), Some("createElement" | "createTextNode")));
    let keeps_it = |usage: NodeId| match module.kind(module.parent(usage)) {
        AstKind::CallExpression(call) => call.callee_name() == Some("observe"),
        parent => module.named_member(parent).is_some(),
    };
    is_made && module.uses(node).all(keeps_it)
}

/// The variables in an observer's callback, and in each function of the file that is named from there on.
fn variables_used(module: &Module, observer: NodeId) -> Vec<SymbolId> {
    let (names, mut variables) = (Names(module), Vec::new());
    let (mut pending, mut seen) = (vec![observer], FxHashSet::from_iter([observer]));
    while let Some(code) = pending.pop() {
        for node in module.inside(code) {
            let variable = module.kind(node).as_identifier_reference().and_then(|name| module.symbol(name));
            let methods = module.named_member(module.kind(node)).into_iter().flat_map(|it| names.methods_named(it.1));
            let functions = variable.and_then(|it| names.function_named(it, 0)).into_iter().chain(methods);
            pending.extend(functions.filter(|&function| seen.insert(function)));
            variables.extend(variable);
        }
    }
    variables
}
