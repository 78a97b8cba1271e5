//! Which of the project's functions a call may run.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, CallExpression, Expression, IdentifierReference};
use oxc::semantic::NodeId;

use super::Settling;
use crate::lint::exports::Export;
use crate::lint::members::Definition;
use crate::lint::module::Module;
use crate::lint::names::Names;
use crate::syntax::names::class_of_parameter;

pub type Test<'s, 'p, 'a> = fn(Settling<'s, 'p, 'a>, &'p Module<'a>, NodeId) -> bool;

impl<'s, 'p, 'a> Settling<'s, 'p, 'a> {
    /// Whether an object may be one that the file has made, and not one that it was given.
    pub(super) fn is_in_sight(self, object: &'a Expression<'a>) -> bool {
        let module = self.module;
        match object.get_inner_expression() {
            Expression::Identifier(name) => module.symbol(name).is_some_and(|symbol| {
                let declaration = module.declaration(symbol);
                match module.kind(declaration) {
                    AstKind::VariableDeclarator(it) if module.owner(declaration) != NodeId::ROOT => {
                        let source = match module.kind(module.parent(module.parent(declaration))) {
                            AstKind::ForOfStatement(each) if it.init.is_none() => Some(&each.right),
                            _ => it.init.as_ref(),
                        };
                        source.is_none_or(|source| self.through_alias().is_some_and(|inner| inner.is_in_sight(source)))
                    }
                    AstKind::FormalParameter(it) => {
                        class_of_parameter(it).is_some_and(|name| self.may_be_class(name))
                            || module.maker_of(it).is_some()
                            || self.through_alias().is_some_and(|inner| {
                                given_for(module, declaration).any(|value| inner.is_made_here(value))
                            })
                    }
                    kind => !matches!(kind, AstKind::CatchParameter(_)),
                }
            }),
            Expression::CallExpression(call) => {
                let made = |it: &'a Argument<'a>| module.function(it.as_expression()?.node_id())?.result;
                self.is_in_sight(&call.callee) || call.arguments.iter().filter_map(made).any(|it| self.is_made_here(it))
            }
            Expression::AwaitExpression(_) => false,
            other => other.get_member_expr().is_none_or(|member| self.is_in_sight(member.object())),
        }
    }

    /// Whether a value is an object that the file constructs, as it passes from function to function.
    fn is_made_here(self, value: &'a Expression<'a>) -> bool {
        let module = self.module;
        let symbol = value.get_identifier_reference().and_then(|name| module.symbol(name));
        match symbol.and_then(|it| Names(module).initial_value(it)).unwrap_or(value).get_inner_expression() {
            Expression::NewExpression(new) => {
                new.callee.get_identifier_reference().is_some_and(|it| self.may_be_class(it))
            }
            _ => symbol.zip(self.through_alias()).is_some_and(|(symbol, inner)| {
                given_for(module, module.declaration(symbol)).any(|value| inner.is_made_here(value))
            }),
        }
    }

    fn may_be_class(self, name: &IdentifierReference) -> bool {
        let Some(symbol) = self.module.symbol(name) else { return false };
        let is_declared = |(specifier, _)| {
            let other = self.program.import(self.module, specifier).map(|id| self.program.module(id));
            other.is_some_and(|it| it.index.has_classes)
        };
        self.module.kind(self.module.declaration(symbol)).as_class().is_some()
            || Names(self.module).import_named(symbol, 0).is_some_and(is_declared)
    }

    /// Whether `test` holds of a function in sight that a call may run.
    pub fn any_callee(self, call: &'a CallExpression<'a>, test: Test<'s, 'p, 'a>) -> bool {
        let (module, names, member) = (self.module, Names(self.module), self.module.as_member(&call.callee));
        if let Some(function) = names.function_of(&call.callee, 0) {
            return test(self, module, function);
        }
        if names.import_of(&call.callee, 0).is_some() {
            let Some((other, function)) = self.imported(&call.callee) else { return false };
            return match (function, member) {
                (Some(function), _) => test(self, other, function),
                (None, Some((_, method))) => self.any_method(other, method, test) == Some(true),
                _ => false,
            };
        }
        member.is_some_and(|(object, method)| self.is_in_sight(object) && self.any_method_in_sight(method, test))
            || (module.id == 0 && self.any_passed_in(&call.callee, test))
    }

    /// The file's own methods of that name, or failing those, the ones of the classes that it imports.
    fn any_method_in_sight(self, method: &str, test: Test<'s, 'p, 'a>) -> bool {
        let (module, names) = (self.module, Names(self.module));
        let in_classes_used = || {
            let created = module.index.creations.iter().filter_map(|new| names.import_of(&new.callee, 0));
            let named = module
                .index
                .parameters
                .iter()
                .filter_map(|it| names.import_named(module.symbol(class_of_parameter(it)?)?, 0));
            let files = BTreeSet::from_iter(created.chain(named).map(|import| import.0));
            let defines = |specifier: &&&str| {
                self.program
                    .read(module, specifier)
                    .is_some_and(|it| it.text.contains(method.trim_start_matches("Symbol.")))
            };
            let mut modules =
                files.iter().filter(defines).filter_map(|specifier| self.program.import(module, specifier));
            modules.any(|id| self.any_method(self.program.module(id), method, test) == Some(true))
        };
        self.any_method(module, method, test).unwrap_or_else(|| module.id == 0 && in_classes_used())
    }

    /// `None` if the module has no method of that name.
    pub(super) fn any_method(self, module: &'p Module<'a>, name: &str, test: Test<'s, 'p, 'a>) -> Option<bool> {
        let is_wrapped = |(_, it): &(NodeId, Definition<'a>)| matches!(it, Definition::Value(Expression::CallExpression(wrap)) if Settling { module, ..self }.is_projects(&wrap.callee));
        let wrapped = module.members().definitions(name).iter().any(is_wrapped).then_some(true);
        let functions = Names(module).methods_named(name);
        functions.map(|function| test(self, module, function)).chain(wrapped).reduce(|a, b| a || b)
    }

    /// The file of the project that a callee comes from, and the function that it is there.
    pub(super) fn imported(self, callee: &'a Expression<'a>) -> Option<(&'p Module<'a>, Option<NodeId>)> {
        let import = Names(self.module).import_of(callee, 0)?;
        let (other, name) = self.program.source_of(self.module, import)?;
        let function = match other.export(name) {
            Some(Export::Function(function)) => Some(function),
            Some(Export::Variable(symbol)) => Names(other).function_named(symbol, 0),
            Some(Export::Value(value)) => Names(other).function_of(value, 0),
            _ => None,
        };
        Some((other, function))
    }

    /// Whether what a `for await` takes from may be one of the project's generators with an open loop, or its hand-made
    /// iterators that are always ready.
    pub fn may_generate_for_ever(self, source: &'a Expression<'a>) -> bool {
        let is_endless: Test = |settling, home, function| {
            let is_its = |next: &NodeId| home.span(function).contains_inclusive(home.span(*next));
            let is_ready = |next| Settling { module: home, ..settling }.is_endless_next(next);
            let never_waits = |it| {
                home.kind(it).is_iteration_statement() && Settling { module: home, ..settling }.first_wait(it).is_none()
            };
            (is_open_generator(home, function) && (settling.aliases == 0 || home.own_nodes(function).any(never_waits)))
                || Names(home).methods_named("next").filter(is_its).any(is_ready)
        };
        match source.get_inner_expression() {
            Expression::CallExpression(call) => self.any_callee(call, is_endless),
            Expression::Identifier(name)
                if let Some(symbol) = self.module.symbol(name).filter(|&it| self.module.is_parameter(it))
                    && let Some(inner) = self.through_alias()
                    && given_for(self.module, self.module.declaration(symbol))
                        .any(|it| inner.may_generate_for_ever(it)) =>
            {
                true
            }
            object => self.is_in_sight(object) && self.any_method_in_sight("Symbol.asyncIterator", is_endless),
        }
    }

    pub fn is_endless_next(self, next: NodeId) -> bool {
        let module = self.module;
        let names_promise = |node: NodeId| module.name_at(node) == Some("Promise");
        (module.function(next).is_some_and(|it| it.is_async) || module.inside(next).any(names_promise))
            && self.may_end_ready(next)
    }

    /// Whether a callee is a parameter, for which the file passes a function of its own whose result may be ready.
    pub(super) fn is_given_ready_function(self, callee: &'a Expression<'a>) -> bool {
        let module = self.module;
        let symbol = callee.get_identifier_reference().and_then(|name| module.symbol(name));
        let given = symbol.into_iter().flat_map(|it| given_for(module, module.declaration(it)));
        given.filter_map(|it| Names(module).function_of(it, 0)).any(|function| self.may_return_ready(module, function))
    }

    /// Whether a callee is what `promisify` or the project's own code has made of a function, as a cache does, or a
    /// closure from one of its factories whose result may be ready.
    pub(super) fn is_wrapped_in_sight(self, callee: &'a Expression<'a>) -> bool {
        let (module, names) = (self.module, Names(self.module));
        let value = callee.get_identifier_reference().and_then(|name| names.initial_value(module.symbol(name)?));
        let Some(Expression::CallExpression(wrap)) = value.map(Expression::get_inner_expression) else { return false };
        let may_be_function = |it| names.function_of(it, 0).is_some() || self.is_passed_in(it);
        let returns_ready: Test = |settling, home, factory| {
            let returned =
                home.own_nodes(factory).filter_map(|own| home.kind(own).as_return_statement()?.argument.as_ref());
            let results = returned.chain(home.function(factory).and_then(|it| it.result));
            results.filter_map(|it| Names(home).function_of(it, 0)).any(|it| settling.may_return_ready(home, it))
        };
        if wrap.arguments.iter().filter_map(Argument::as_expression).any(may_be_function) {
            self.is_projects(&wrap.callee) || self.is_of_node(&wrap.callee, "util", "promisify")
        } else {
            self.any_callee(wrap, returns_ready)
        }
    }

    fn is_projects(self, callee: &'a Expression<'a>) -> bool {
        let names = Names(self.module);
        let is_readable = |(specifier, _)| self.program.read(self.module, specifier).is_some();
        names.function_of(callee, 0).is_some() || names.import_of(callee, 0).is_some_and(is_readable)
    }
}

/// What the file's own calls pass for a parameter.
fn given_for<'a>(module: &Module<'a>, parameter: NodeId) -> impl Iterator<Item = &'a Expression<'a>> {
    let function = module.owner(parameter);
    let index = module.index_of_parameter(parameter);
    let uses = index.and(module.variable_of(function)).into_iter().flat_map(|variable| module.uses(variable));
    uses.filter_map(move |usage| {
        module.kind(module.parent(usage)).as_call_expression()?.arguments.get(index?)?.as_expression()
    })
}

pub fn is_open_generator(module: &Module, function: NodeId) -> bool {
    let is_open_loop = |own: NodeId| match module.kind(own) {
        AstKind::ForStatement(it) => it.test.is_none(),
        kind => matches!(kind, AstKind::WhileStatement(_) | AstKind::DoWhileStatement(_)),
    };
    module.index.generators.contains(&function) && module.own_nodes(function).any(is_open_loop)
}
