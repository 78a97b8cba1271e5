//! What a file exports, as an ES module or as CommonJS.

use oxc::ast::ast::{ExportDefaultDeclarationKind, Expression, Statement};
use oxc::semantic::{NodeId, SymbolId};

use super::module::Module;

pub enum Export<'a> {
    Variable(SymbolId),
    Value(&'a Expression<'a>),
    Function(NodeId),
    From(&'a str, &'a str),
    Namespace(&'a str),
}

impl<'a> Module<'a> {
    pub fn is_exported(&self, symbol: SymbolId) -> bool {
        self.ancestors(self.declaration(symbol)).take(2).any(|parent| self.kind(parent).is_module_declaration())
    }

    pub fn export(&self, name: &'a str) -> Option<Export<'a>> {
        let statements = &self.semantic.nodes().program().body;
        let named = statements.iter().find_map(|statement| match statement {
            Statement::ExportDefaultDeclaration(export) if name == "default" => match &export.declaration {
                ExportDefaultDeclarationKind::FunctionDeclaration(function) => {
                    Some(Export::Function(function.node_id()))
                }
                ExportDefaultDeclarationKind::ClassDeclaration(class) => {
                    class.id.as_ref().map(|id| Export::Variable(id.symbol_id()))
                }
                other => other.as_expression().map(Export::Value),
            },
            Statement::ExportNamedDeclaration(export) => {
                let local = export.specifiers.iter().find(|specifier| specifier.exported.name() == name)?.local.name();
                self.semantic.scoping().get_root_binding(local.as_str().into()).map(Export::Variable)
            }
            Statement::ExportFromDeclaration(export) => {
                let specifier = export.specifiers.iter().find(|specifier| specifier.exported.name() == name)?;
                Some(Export::From(export.source.value.as_str(), specifier.local.name().as_str()))
            }
            Statement::ExportAllDeclaration(export) if export.exported.as_ref()?.name() == name => {
                Some(Export::Namespace(export.source.value.as_str()))
            }
            Statement::ExpressionStatement(statement) => {
                let Expression::AssignmentExpression(assignment) = &statement.expression else { return None };
                let member = assignment.left.as_member_expression()?;
                member.static_property_name().filter(|&last| last == name || last == "exports")?;
                let target = self.path(member.node_id());
                let places = self.members().assignments(target.rsplit('.').next()?);
                // The value that TypeScript declares each export with does not count.
                let gives_value = |place: NodeId| {
                    let mut value = self.kind(self.parent(place)).as_assignment_expression().map(|it| &it.right);
                    while let Some(Expression::AssignmentExpression(next)) = value {
                        value = Some(&next.right);
                    }
                    self.path(place) == target && value.is_none_or(|it| !it.is_void_0())
                };
                match &assignment.right {
                    _ if places.iter().filter(|&&it| gives_value(it)).count() > 1 => None,
                    Expression::ObjectExpression(object) if target == "module.exports" => {
                        let mut properties = object.properties.iter().filter_map(|property| property.as_property());
                        properties
                            .find(|property| self.key_name(&property.key) == Some(name))
                            .map(|property| Export::Value(&property.value))
                    }
                    value if target == "module.exports" => (name == "default").then_some(Export::Value(value)),
                    value => (target.trim_start_matches("module.").strip_prefix("exports.") == Some(name))
                        .then_some(Export::Value(value)),
                }
            }
            _ => None,
        });
        let declared = || {
            self.semantic
                .scoping()
                .get_root_binding(name.into())
                .filter(|&symbol| self.is_exported(symbol))
                .map(Export::Variable)
        };
        named.or_else(declared)
    }

    /// The specifier of each `export *`.
    pub fn star_exports(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.semantic.nodes().program().body.iter().filter_map(|statement| match statement {
            Statement::ExportAllDeclaration(export) if export.exported.is_none() => Some(export.source.value.as_str()),
            _ => None,
        })
    }
}
