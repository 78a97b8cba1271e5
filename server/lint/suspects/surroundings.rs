//! What a cycle depends on, going by the names that its code uses.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{ClassElement, Expression, TSAccessibility};
use oxc::semantic::{NodeId, SymbolId};
use rustc_hash::FxHashSet;

use super::super::members::{Definition, is_adding, is_assigned};
use super::super::module::Module;
use super::super::names::{Names, maker_of};
use super::super::program::Program;
use super::settling::Settling;
use crate::syntax::makers::Wiring;

#[derive(Clone, Debug)]
pub struct Surroundings {
    /// The specifiers of the imports that it uses.
    pub imports: BTreeSet<String>,
    /// The places that may change a variable or a field that it uses.
    pub writes: BTreeSet<u32>,
    pub wirings: BTreeSet<Wiring>,
    /// The absolute paths of the files that pass code in.
    pub importers: BTreeSet<String>,
}

/// A class's base, and what its constructor takes, are always needed.
pub fn of<'a>(program: &Program<'_, 'a>, settling: Settling<'_, '_, 'a>, cycle: NodeId) -> Surroundings {
    let module = program.entry();
    let bases = module
        .ancestors(cycle)
        .filter_map(|around| Some(module.kind(around).as_class()?.heritage.as_ref()?.expression.node_id()));
    let constructors =
        module.ancestors(cycle).filter_map(|around| module.kind(around).as_class_body()).flat_map(|body| &body.body);
    let given = constructors.filter_map(|member| match member {
        ClassElement::MethodDefinition(method) if method.kind.is_constructor() => Some(method.value.params.node_id()),
        _ => None,
    });
    let (variables, members) = names_used(module, bases.chain(given).chain([cycle]).collect());
    let is_used_on_given = |&usage: &NodeId| {
        (module.is_callee(usage) || module.kind(module.parent(usage)).as_await_expression().is_some())
            && module.named_member(module.kind(usage)).is_some_and(|it| settling.is_passed_in(it.0))
    };
    let methods = members.iter().filter(|name| module.accesses(name).iter().any(is_used_on_given));
    let called =
        variables.iter().filter(|&&it| module.is_parameter(it) && module.uses(it).any(|it| module.is_callee(it)));
    let functions = called.flat_map(|&it| settling.wired_to(module.declaration(it)));
    let wirings =
        BTreeSet::from_iter(methods.flat_map(|it| settling.wired_with(it)).map(|it| it.0).chain(functions).cloned());
    // A parameter may be given an object of any class that the file constructs.
    let has_parameter = variables.iter().any(|&it| module.is_parameter(it));
    let created = module.index.creations.iter().filter(|_| has_parameter);
    let classes = created
        .filter_map(|new| Names(module).import_of(&new.callee, 0))
        .filter(|import| program.has_followed(import.0));
    let imports = variables.iter().filter_map(|&it| Names(module).import_named(it, 0)).chain(classes);

    // What comes before a loop decides whether it is reached.
    let is_inner = !module.kind(cycle).is_function_like() && module.owner(cycle) != NodeId::ROOT;
    let (variables, members) = names_used(module, vec![if is_inner { module.owner(cycle) } else { cycle }]);
    let is_state =
        |&&variable: &&SymbolId| module.kind(module.declaration(variable)).as_variable_declarator().is_some();
    let uses = variables.iter().filter(is_state).flat_map(|&variable| module.uses(variable));
    let uses = uses.chain(members.iter().flat_map(|name| module.accesses(name)).copied());
    let writes = Vec::from_iter(uses.filter(|&usage| may_write(module, usage)));
    // What is stored may come from an import, as in `this.jobs.set(key, start())`.
    let stores = writes.iter().filter_map(|&it| module.kind(module.parent(module.parent(it))).as_call_expression());
    let stored = stores.filter(|it| is_adding(it)).filter_map(|it| it.arguments.last());
    let makers = stored.filter_map(|it| Names(module).import_of(maker_of(it.as_expression()?)?, 0));
    let specifiers = imports.chain(makers).map(|import| import.0.to_owned());
    Surroundings {
        imports: specifiers.chain(wirings.iter().map(|it| it.file.clone())).collect(),
        wirings,
        importers: settling.importers(),
        writes: writes.iter().map(|&usage| module.span(usage).start).collect(),
    }
}

/// The fields that are there for callers to set, in the files that the lint has read.
pub fn switches(program: &Program) -> BTreeSet<String> {
    program.modules().into_iter().flat_map(switches_of).collect()
}

/// The public fields of classes and exported objects that start as `true` or `false`, and that their file never sets.
fn switches_of<'a>(module: &Module<'a>) -> Vec<String> {
    let members = module.members();
    let is_switch = |name: &str| match members.definitions(name) {
        [(shape, Definition::Value(value @ Expression::BooleanLiteral(_)))] => {
            let field = module.kind(module.parent(value.node_id())).as_property_definition();
            (module.kind(*shape).as_class().is_some()
                || module.variable_of(*shape).is_some_and(|it| module.is_exported(it)))
                && field
                    .is_none_or(|it| it.accessibility.is_none_or(|it| it == TSAccessibility::Public) && !it.readonly)
                && members.assignments(name).is_empty()
        }
        _ => false,
    };
    members.names().filter(|name| !name.starts_with('#') && is_switch(name)).map(str::to_owned).collect()
}

/// Whether a variable or a member is assigned there, has a member assigned, or has a method called.
fn may_write(module: &Module, usage: NodeId) -> bool {
    let (parent, is_member) = (module.parent(usage), module.kind(module.parent(usage)).is_member_expression_kind());
    is_assigned(module, usage) || (is_member && (is_assigned(module, parent) || module.is_callee(parent)))
}

/// The variables and the names of members in some code, and in the file's functions and values that it leads to.
fn names_used<'a>(module: &Module<'a>, mut pending: Vec<NodeId>) -> (FxHashSet<SymbolId>, FxHashSet<&'a str>) {
    let (mut reached, mut variables, mut members) =
        (FxHashSet::from_iter(pending.clone()), FxHashSet::default(), FxHashSet::default());
    while let Some(code) = pending.pop() {
        for node in module.inside(code).chain([code]) {
            let mut found = Vec::new();
            if let Some(variable) = module.kind(node).as_identifier_reference().and_then(|name| module.symbol(name)) {
                variables.insert(variable);
                let (declaration, kind) = (module.declaration(variable), module.kind(module.declaration(variable)));
                let has_code = kind.is_function_like()
                    || matches!(kind, AstKind::VariableDeclarator(_) | AstKind::FormalParameter(_));
                found.extend(has_code.then_some(declaration));
                found.extend(kind.as_formal_parameter().and_then(|it| module.maker_of(it)));
            } else if let Some((object, name)) = module.named_member(module.kind(node)) {
                members.insert(name);
                let is_own = matches!(object, Expression::ThisExpression(_));
                found.extend(module.members().definitions(name).iter().filter(|_| is_own).map(|(_, it)| match it {
                    Definition::Method(function) | Definition::Getter(function) => *function,
                    Definition::Value(value) => value.node_id(),
                }));
            }
            pending.extend(found.into_iter().filter(|&node| reached.insert(node)));
        }
    }
    (variables, members)
}
