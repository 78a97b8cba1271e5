//! Which function or import an expression stands for, as far as its declarations show.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    ArrayExpressionElement, AssignmentExpression, BindingPattern, BindingProperty, CallExpression, Expression,
};
use oxc::semantic::{NodeId, SymbolId};

use super::members::{Definition, declared_shape, shape_of_this};
use super::module::Module;

pub const ALIAS_DEPTH: usize = 4;

#[derive(Clone, Copy)]
pub struct Names<'m, 'a>(pub &'m Module<'a>);

impl<'a> Names<'_, 'a> {
    /// The file's functions that a call runs by way of an event, or as the items of a collection or a table.
    pub fn listeners(self, call: &'a CallExpression<'a>) -> Vec<NodeId> {
        match self.0.members().listeners(self.0, call) {
            Some(listeners) => listeners.filter_map(|it| self.function_of(it, 0)).collect(),
            None => self
                .collection_of(&call.callee)
                .map_or_else(|| self.entries_of(&call.callee), |it| self.functions_in(it)),
        }
    }

    /// The file's setters of that name, and for an object other than `this`, the `set` traps of its proxies.
    pub fn setters(self, write: &'a AssignmentExpression<'a>) -> impl Iterator<Item = NodeId> {
        let member = write.left.as_member_expression();
        let of_name = |name| self.0.members().setters.get(name).into_iter().flatten().copied();
        let is_other = member.is_some_and(|it| !matches!(it.object(), Expression::ThisExpression(_)));
        let traps = is_other.then(|| self.0.members().traps.iter().copied());
        member.and_then(|it| it.static_property_name()).into_iter().flat_map(of_name).chain(traps.into_iter().flatten())
    }

    /// The name of the collection that a `for…of` or a `forEach` takes a variable from.
    fn collection_of(self, item: &'a Expression<'a>) -> Option<&'a str> {
        let module = self.0;
        let Expression::Identifier(name) = item else { return None };
        let declaration = module.declaration(module.symbol(name)?);
        let mut above = module.ancestors(declaration).map(|it| module.kind(it)).skip(1);
        let source = match (module.kind(declaration), above.next()?) {
            (AstKind::VariableDeclarator(_), AstKind::ForOfStatement(each)) => &each.right,
            (AstKind::FormalParameter(_), _) => {
                module.as_member(&above.next()?.as_call_expression()?.callee).filter(|it| it.1 == "forEach")?.0
            }
            _ => return None,
        };
        match source.get_inner_expression() {
            Expression::ArrayExpression(copy)
                if let [ArrayExpressionElement::SpreadElement(all)] = &copy.elements[..] =>
            {
                module.last_name(&all.argument)
            }
            other => module.last_name(other),
        }
    }

    /// The functions that `table[key]` may be.
    fn entries_of(self, callee: &'a Expression<'a>) -> Vec<NodeId> {
        let Expression::ComputedMemberExpression(entry) = callee else { return Vec::new() };
        let table = self.shape_of(&entry.object, 0).and_then(|it| self.0.kind(it).as_object_expression());
        let entries = table.into_iter().flat_map(|it| &it.properties).filter_map(|it| it.as_property());
        entries.filter_map(|it| self.function_of(&it.value, 0)).collect()
    }

    fn functions_in(self, collection: &str) -> Vec<NodeId> {
        let added = self.0.members().added.get(collection).into_iter().flatten();
        added.filter_map(|item| self.function_of(item, 0)).collect()
    }

    pub fn initial_value(self, symbol: SymbolId) -> Option<&'a Expression<'a>> {
        self.0.kind(self.0.declaration(symbol)).as_variable_declarator()?.init.as_ref()
    }

    /// What a variable, or a field of an object in sight, is defined as.
    pub fn defined_value(self, name: &'a Expression<'a>) -> Option<&'a Expression<'a>> {
        match self.0.as_member(name) {
            Some((object, field)) => match self.definition(object, field, 0)? {
                Definition::Value(value) => Some(value),
                _ => None,
            },
            None => self.initial_value(self.0.symbol(name.get_identifier_reference()?)?),
        }
    }

    /// The function that `expression` is, names or binds.
    pub fn function_of(self, expression: &'a Expression<'a>, depth: usize) -> Option<NodeId> {
        let module = self.0;
        match expression.get_inner_expression() {
            _ if depth > ALIAS_DEPTH => None,
            function if function.is_function() => Some(function.node_id()),
            Expression::Identifier(name) => self.function_named(module.symbol(name)?, depth),
            Expression::CallExpression(call) => {
                self.function_of(module.as_member(&call.callee).filter(|(_, name)| *name == "bind")?.0, depth + 1)
            }
            other => match module.as_member(other)? {
                (object, "call" | "apply") if let Some(function) = self.function_of(object, depth + 1) => {
                    Some(function)
                }
                (object, name) => match self.definition(object, name, depth)? {
                    Definition::Value(value) => self.function_of(value, depth + 1),
                    Definition::Method(function) | Definition::Getter(function) => Some(function),
                },
            },
        }
    }

    /// The function whose call is all that an arrow does.
    pub fn forwarded_by(self, arrow: NodeId) -> Option<NodeId> {
        match self.0.function(arrow)?.result? {
            Expression::CallExpression(call) => self.function_of(&call.callee, 0),
            _ => None,
        }
    }

    pub fn function_named(self, symbol: SymbolId, depth: usize) -> Option<NodeId> {
        let declared =
            Some(self.0.declaration(symbol)).filter(|&declaration| self.0.kind(declaration).is_function_like());
        declared.or_else(|| self.function_of(self.initial_value(symbol)?, depth + 1))
    }

    /// The functions that the file gives a member of this name, on any object.
    pub fn methods_named(self, name: &str) -> impl Iterator<Item = NodeId> {
        self.0.members().definitions(name).iter().filter_map(move |(_, definition)| match definition {
            Definition::Method(function) => Some(*function),
            Definition::Value(value) => self.function_of(value, 0),
            Definition::Getter(_) => None,
        })
    }

    pub fn definition(self, object: &'a Expression<'a>, name: &str, depth: usize) -> Option<Definition<'a>> {
        let shape = self.shape_of(object, depth + 1)?;
        self.0.members().find(self.0, shape, name)
    }

    fn shape_of(self, expression: &'a Expression<'a>, depth: usize) -> Option<NodeId> {
        let module = self.0;
        match expression.get_inner_expression() {
            _ if depth > ALIAS_DEPTH => None,
            Expression::ThisExpression(this) => shape_of_this(module, this.node_id()),
            Expression::ObjectExpression(object) => Some(object.node_id()),
            Expression::NewExpression(new) => declared_shape(module, &new.callee),
            Expression::Identifier(name) => {
                let symbol = module.symbol(name)?;
                let class = module.kind(module.declaration(symbol)).as_class().map(|class| class.node_id());
                class.or_else(|| self.shape_of(self.initial_value(symbol)?, depth + 1))
            }
            other => match module.as_member(other).and_then(|(object, name)| self.definition(object, name, depth))? {
                Definition::Value(value) => self.shape_of(value, depth + 1),
                _ => None,
            },
        }
    }

    /// The specifier and the name of the import that `callee` is.
    pub fn import_of(self, callee: &'a Expression<'a>, depth: usize) -> Option<(&'a str, Option<&'a str>)> {
        let module = self.0;
        match callee.get_inner_expression() {
            _ if depth > ALIAS_DEPTH => None,
            Expression::CallExpression(call) => Some((call.common_js_require()?.value.as_str(), None)),
            Expression::SequenceExpression(all) => self.import_of(all.expressions.last()?, depth + 1),
            Expression::Identifier(name) => self.import_named(module.symbol(name)?, depth),
            other => {
                let (object, name) = module.as_member(other)?;
                self.import_of(object, depth + 1).map(|(specifier, owner)| (specifier, owner.or(Some(name))))
            }
        }
    }

    pub fn import_named(self, symbol: SymbolId, depth: usize) -> Option<(&'a str, Option<&'a str>)> {
        let (module, declaration) = (self.0, self.0.declaration(symbol));
        let source = module.kind(module.parent(declaration)).as_import_declaration().map(|it| it.source.value.as_str());
        match module.kind(declaration) {
            AstKind::ImportSpecifier(import) => Some((source?, Some(import.imported.name().as_str()))),
            AstKind::VariableDeclarator(_) => {
                let (specifier, name) = self.import_of(self.initial_value(symbol)?, depth + 1)?;
                Some((specifier, name.or(self.key_of(symbol))))
            }
            _ => Some((source?, None)),
        }
    }

    /// The property that a variable is destructured from.
    pub fn key_of(self, symbol: SymbolId) -> Option<&'a str> {
        let BindingPattern::ObjectPattern(pattern) =
            &self.0.kind(self.0.declaration(symbol)).as_variable_declarator()?.id
        else {
            return None;
        };
        let is_it = |property: &&BindingProperty| {
            property.value.get_binding_identifier().is_some_and(|name| name.symbol_id() == symbol)
        };
        self.0.key_name(&pattern.properties.iter().find(is_it)?.key)
    }
}

/// What is called or constructed to make a value.
pub fn maker_of<'a>(value: &'a Expression<'a>) -> Option<&'a Expression<'a>> {
    match value.get_inner_expression() {
        Expression::CallExpression(call) if call.common_js_require().is_none() => Some(&call.callee),
        Expression::NewExpression(new) => Some(&new.callee),
        _ => None,
    }
}
