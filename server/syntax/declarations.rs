//! What each name of a file stands for, by oxc's scopes, in a form that outlives the parse.

use std::collections::HashMap;

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::{NodeId, Semantic, SymbolId};
use oxc::span::GetSpan;

use super::environment::is_node_builtin;
use super::names::symbol_of;
use super::parse::parse_unchecked;
use super::{Refusal, Source, Span};

const ALIAS_DEPTH: u32 = 8;

pub struct Declaration {
    scope: Span,
    /// Its value as a path from a global or a built-in module, such as `node:fs.readFile`.
    pub path: Option<String>,
    pub function: Option<Span>,
}

pub struct Declarations(HashMap<String, Vec<Declaration>>);

impl Declarations {
    pub fn find(source: &Source) -> Result<Declarations, Refusal> {
        parse_unchecked(source, Declarations::of)
    }

    fn of<'a>(semantic: &'a Semantic<'a>) -> Declarations {
        let (scoping, mut by_name) = (semantic.scoping(), HashMap::<_, Vec<_>>::new());
        for symbol in scoping.symbol_ids().filter(|&symbol| scoping.symbol_flags(symbol).can_be_referenced_by_value()) {
            let scope = match semantic.nodes().kind(scoping.get_node_id(scoping.symbol_scope_id(symbol))) {
                AstKind::Program(_) => Span::new(0, u32::MAX),
                scope => scope.span().into(),
            };
            let (path, function) = (path_of_symbol(semantic, symbol, 0), function_of(semantic, symbol));
            by_name.entry(scoping.symbol_name(symbol).to_owned()).or_default().push(Declaration {
                scope,
                path,
                function,
            });
        }
        Declarations(by_name)
    }

    /// The innermost declaration of `name` that code at `place` can see.
    pub fn get(&self, name: &str, place: Span) -> Option<&Declaration> {
        let visible = self.0.get(name)?.iter().filter(|declaration| declaration.scope.contains(place));
        visible.min_by_key(|declaration| declaration.scope.end - declaration.scope.start)
    }
}

pub fn path_of_module(specifier: &str) -> Option<String> {
    is_node_builtin(specifier).then(|| format!("node:{}", specifier.trim_start_matches("node:")))
}

fn function_of(semantic: &Semantic, symbol: SymbolId) -> Option<Span> {
    match semantic.symbol_declaration(symbol).kind() {
        AstKind::Function(function) => Some(function.span.into()),
        AstKind::VariableDeclarator(variable) if variable.id.is_binding_identifier() => {
            variable.init.as_ref().filter(|value| value.is_function()).map(|value| value.span().into())
        }
        _ => None,
    }
}

fn path_of_symbol(semantic: &Semantic, symbol: SymbolId, depth: u32) -> Option<String> {
    let declaration = semantic.symbol_declaration(symbol);
    let module = |specifier: NodeId| {
        path_of_module(&semantic.nodes().parent_kind(specifier).as_import_declaration()?.source.value)
    };
    match declaration.kind() {
        AstKind::ImportSpecifier(named) => Some(format!("{}.{}", module(declaration.id())?, named.imported.name())),
        AstKind::ImportDefaultSpecifier(_) | AstKind::ImportNamespaceSpecifier(_) => module(declaration.id()),
        AstKind::VariableDeclarator(variable) => {
            let value = path_of(semantic, variable.init.as_ref()?, depth + 1)?;
            let oxc::ast::ast::BindingPattern::ObjectPattern(pattern) = &variable.id else {
                return variable.id.is_binding_identifier().then_some(value);
            };
            let taken = pattern.properties.iter().find(|property| {
                property.value.get_binding_identifier().is_some_and(|name| name.symbol_id() == symbol)
            })?;
            Some(format!("{value}.{}", taken.key.static_name()?))
        }
        _ => None,
    }
}

fn path_of(semantic: &Semantic, value: &Expression, depth: u32) -> Option<String> {
    match value.get_inner_expression() {
        _ if depth > ALIAS_DEPTH => None,
        Expression::Identifier(name) => match symbol_of(semantic, name) {
            Some(symbol) => path_of_symbol(semantic, symbol, depth + 1),
            None => Some(name.name.to_string()),
        },
        Expression::StaticMemberExpression(member) => {
            Some(format!("{}.{}", path_of(semantic, &member.object, depth + 1)?, member.property.name))
        }
        Expression::CallExpression(call) => match call.common_js_require() {
            Some(specifier) => path_of_module(&specifier.value),
            None => Some(format!("{}()", path_of(semantic, &call.callee, depth + 1)?)),
        },
        _ => None,
    }
}
