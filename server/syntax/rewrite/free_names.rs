//! What a file expects from outside: the globals that it does not define, and the modules that may be absent.

use std::collections::{BTreeMap, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{AssignmentTarget, Expression, Statement};
use oxc::semantic::{AstNode, NodeId, Semantic};
use serde::Serialize;

use super::super::ancestry::catching_statement;
use super::super::names::{is_global_object, symbol_of};

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FreeName {
    pub name: String,
    /// It appears under `typeof`, or only as a property of the global object: it may be absent.
    pub probed: bool,
    /// TypeScript's `declare` promises that it exists.
    pub declared: bool,
    /// The file declares it, but in a scope that this use is outside of.
    pub is_out_of_scope: bool,
}

pub fn find(semantic: &Semantic) -> Vec<FreeName> {
    let (nodes, scoping) = (semantic.nodes(), semantic.scoping());
    let mut names: BTreeMap<&str, FreeName> = BTreeMap::new();
    let mut properties = Vec::new();
    for node in nodes.iter() {
        match node.kind() {
            AstKind::IdentifierReference(name) if scoping.get_reference(name.reference_id()).is_value() => {
                let symbol = symbol_of(semantic, name);
                if symbol.is_some_and(|symbol| !scoping.symbol_flags(symbol).is_ambient()) {
                    continue;
                }
                let free = names.entry(name.name.as_str()).or_default();
                free.declared |= symbol.is_some();
                free.probed |= matches!(nodes.parent_kind(node.id()), AstKind::UnaryExpression(unary) if unary.operator.is_typeof());
            }
            // Compiled decorators call this.
            AstKind::Decorator(_) => _ = names.entry("babelHelpers").or_default(),
            AstKind::StaticMemberExpression(member) if is_global_object(semantic, &member.object) => {
                properties.push(member.property.name);
            }
            _ => {}
        }
    }
    for name in properties.into_iter().filter(|&name| scoping.get_root_binding(name).is_none()) {
        names.entry(name.as_str()).or_insert(FreeName { probed: true, ..FreeName::default() });
    }
    let inner: HashSet<&str> = scoping.symbol_names().filter(|name| names.contains_key(name)).collect();
    let complete = |(name, free): (&str, FreeName)| FreeName {
        name: name.to_owned(),
        is_out_of_scope: inner.contains(name),
        ..free
    };
    names.into_iter().map(complete).collect()
}

/// The globals that a classic script declares, and those that any code assigns as members of the window.
pub fn defined_globals(semantic: &Semantic, is_script: bool) -> Vec<String> {
    let (nodes, scoping) = (semantic.nodes(), semantic.scoping());
    let declared = scoping.iter_bindings_in(scoping.root_scope_id()).filter(|_| is_script);
    let assigned = nodes.iter().filter_map(|node| match &node.kind().as_assignment_expression()?.left {
        AssignmentTarget::StaticMemberExpression(member) if is_global_object(semantic, &member.object) => {
            Some(member.property.name.as_str())
        }
        _ => None,
    });
    declared.map(|symbol| scoping.symbol_name(symbol)).chain(assigned).map(str::to_owned).collect()
}

/// The specifiers of `require` and `import()` calls whose failure the file is ready for.
pub fn optional_imports(semantic: &Semantic) -> Vec<String> {
    let nodes = semantic.nodes();
    let specifier = |node: &AstNode<'_>| match node.kind() {
        AstKind::CallExpression(call) => call.common_js_require().map(|specifier| specifier.value.to_string()),
        AstKind::ImportExpression(import) if let Expression::StringLiteral(specifier) = &import.source => {
            Some(specifier.value.to_string())
        }
        _ => None,
    };
    let has_handler = |node: NodeId| {
        nodes
            .ancestor_kinds(node)
            .take(4)
            .any(|parent| parent.as_static_member_expression().is_some_and(|member| member.property.name == "catch"))
    };
    nodes
        .iter()
        .filter_map(|node| {
            specifier(node).filter(|_| catching_statement(semantic, node.id()).is_some() || has_handler(node.id()))
        })
        .collect()
}

/// The specifiers of the `require` calls with which the file begins.
pub fn leading_requires(semantic: &Semantic) -> Vec<String> {
    let specifier = |statement: &Statement| {
        let value = match statement {
            Statement::VariableDeclaration(all) if all.declarations.len() == 1 => all.declarations[0].init.as_ref()?,
            Statement::ExpressionStatement(statement) => &statement.expression,
            _ => return None,
        };
        let Expression::CallExpression(call) = value else { return None };
        Some(call.common_js_require()?.value.to_string())
    };
    let is_shadowed = semantic.scoping().get_root_binding("require".into()).is_some();
    semantic.nodes().program().body.iter().filter(|_| !is_shadowed).map_while(specifier).collect()
}
