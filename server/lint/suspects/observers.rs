//! The observers that a change made by one of them could reach.

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, NewExpression};
use oxc::semantic::{NodeId, SymbolId};
use rustc_hash::FxHashSet;

use super::super::members::is_assigned;
use super::super::module::Module;
use super::super::names::{Names, maker_of};
use super::super::program::Program;

/// How the names of the platform's methods begin that can change a page.
#[rustfmt::skip]
const CHANGING: &[&str] = &[
    "add", "adopt", "after", "append", "assign", "before", "click", "close", "delete", "dispatch", "exec", "extract", "insert",
    "move", "normalize", "prepend", "remove", "replace", "set", "show", "split", "surround", "toggle", "write",
];

/// A scheduler watches a node of its own, which is in no page. Only code that names that node can set it off.
pub fn find(program: &Program) -> Vec<NodeId> {
    let module = program.entry();
    let changing = module.observers().filter(|&it| may_run_change(program, it));
    let mut observers = Vec::from_iter(changing.map(|it| (it, private_targets(module, it))));
    while observers.iter().any(|(_, targets)| targets.is_some()) {
        let named = FxHashSet::from_iter(
            observers.iter().flat_map(|&(it, _)| variables_in(module, &code_run_by(module, it)).collect::<Vec<_>>()),
        );
        let count = observers.len();
        observers.retain(|(_, targets)| targets.as_ref().is_none_or(|all| all.iter().any(|it| named.contains(it))));
        if observers.len() == count {
            break;
        }
    }
    observers.into_iter().map(|(observer, _)| observer).collect()
}

/// Whether an observer may run code that changes the page.
fn may_run_change<'a>(program: &Program<'_, 'a>, observer: NodeId) -> bool {
    let (module, code) = (program.entry(), code_run_by(program.entry(), observer));
    let nodes = || code.iter().flat_map(|&it| module.inside(it));
    let callback = module.kind(observer).as_new_expression().and_then(|it| it.arguments.first()?.as_expression());
    let runs_unseen = callback.is_some_and(|it| Names(module).function_of(it, 0).is_none())
        || nodes().any(|node| calls_unseen(module, node));
    if nodes().any(|node| may_change_page(module, node)) {
        return true;
    }
    let homes = |from: &Module<'a>, code: &[NodeId]| {
        let imports = variables_in(from, code).filter_map(|it| Names(from).import_named(it, 0));
        let homes = imports.filter_map(|import| program.source_of(from, import));
        Vec::from_iter(homes.map(|(home, _)| home.id))
    };
    let has_change = |file: &Module| file.inside(NodeId::ROOT).any(|node| may_change_page(file, node));
    let (mut pending, mut seen) = (homes(module, &code), FxHashSet::default());
    while let Some(home) = pending.pop().map(|id| program.module(id)) {
        if seen.insert(home.id) {
            if has_change(home) {
                return true;
            }
            pending.extend(homes(home, &[NodeId::ROOT]));
        }
    }
    runs_unseen && has_change(module)
}

/// Whether a node is a public member that is assigned, or a method that can change a node, of something other than a set or a map.
pub fn may_change_page<'a>(module: &Module<'a>, node: NodeId) -> bool {
    let is_collection = |object: &'a Expression<'a>| {
        let maker = Names(module).defined_value(object).and_then(maker_of);
        matches!(maker.and_then(|it| module.last_name(it)), Some("Set" | "Map" | "WeakSet" | "WeakMap"))
    };
    match module.kind(node) {
        AstKind::StaticMemberExpression(it) if module.is_callee(node) => {
            CHANGING.iter().any(|verb| it.property.name.starts_with(verb)) && !is_collection(&it.object)
        }
        AstKind::StaticMemberExpression(_) | AstKind::ComputedMemberExpression(_) => {
            is_assigned(module, node) || module.is_callee(node)
        }
        _ => false,
    }
}

/// Whether a node may run some of the file's functions that its text does not name: a callback, or a listener.
fn calls_unseen<'a>(module: &Module<'a>, node: NodeId) -> bool {
    let (AstKind::CallExpression(CallExpression { callee, arguments, .. })
    | AstKind::NewExpression(NewExpression { callee, arguments, .. })) = module.kind(node)
    else {
        return false;
    };
    let is_held = |value: &'a Expression<'a>| match module.as_member(value) {
        Some((object, name)) => matches!(object, Expression::ThisExpression(_)) || matches!(name, "emit" | "resolve"),
        None => value.get_identifier_reference().is_some_and(|name| module.symbol(name).is_some()),
    };
    let passed =
        arguments.iter().filter_map(|it| it.as_expression()).filter(|_| module.last_name(callee) == Some("forEach"));
    [callee].into_iter().chain(passed).any(|it| is_held(it) && Names(module).function_of(it, 0).is_none())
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

/// The making of an observer, and each function of the file that is named from there on.
fn code_run_by(module: &Module, observer: NodeId) -> Vec<NodeId> {
    let (names, mut code, mut next) = (Names(module), vec![observer], 0);
    let mut seen = FxHashSet::from_iter([observer]);
    while let Some(&part) = code.get(next) {
        next += 1;
        for node in module.inside(part) {
            let variable = module.kind(node).as_identifier_reference().and_then(|name| module.symbol(name));
            let methods = module.named_member(module.kind(node)).into_iter().flat_map(|it| names.methods_named(it.1));
            let functions = variable.and_then(|it| names.function_named(it, 0)).into_iter().chain(methods);
            code.extend(functions.filter(|&function| seen.insert(function)));
        }
    }
    code
}

fn variables_in(module: &Module, code: &[NodeId]) -> impl Iterator<Item = SymbolId> {
    let nodes = code.iter().flat_map(|&part| module.inside(part));
    nodes.filter_map(|node| module.symbol(module.kind(node).as_identifier_reference()?))
}
