//! What a function or a callee is called in labels.

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::{NodeId, Semantic};

use super::tags::Tagger;

impl Tagger<'_, '_> {
    /// An anonymous callback goes by the variable that its call is stored in, or else by that call.
    pub fn label(&self, function: NodeId, name: &str) -> String {
        let nodes = self.semantic.nodes();
        if matches!(nodes.parent_kind(function), AstKind::MethodDefinition(method) if method.kind.is_constructor()) {
            let class = nodes.ancestor_kinds(function).find_map(AstKind::as_class);
            return class.and_then(|class| class.name()).map_or(name.to_owned(), |class| class.to_string());
        }
        let by_call = nodes
            .parent_kind(function)
            .as_call_expression()
            .into_iter()
            .flat_map(|call| [self.given_name(call.node_id()), callee_name(&call.callee).to_owned()]);
        let is_telling = |label: &String| !["", "on", "once", "addEventListener"].contains(&label.as_str());
        // A function that another returns goes by that one's name.
        let outer = self.sites[self.owners[function.index()]].facts().filter(|_| is_returned(self.semantic, function));
        let by_call = by_call.chain(outer.map(|facts| facts.label.clone()));
        Some(name.to_owned())
            .filter(|own| !own.is_empty())
            .or(by_call.into_iter().find(is_telling))
            .unwrap_or_else(|| "handler".to_owned())
    }

    /// The name that a value is given by the variable, property or method it is stored in.
    pub fn given_name(&self, node: NodeId) -> String {
        let name = self.semantic.nodes().ancestor_kinds(node).find_map(|parent| match parent {
            AstKind::VariableDeclarator(declarator) => {
                Some(declarator.id.get_identifier_name().map(|name| name.to_string()))
            }
            AstKind::ObjectProperty(property) => Some(property.key.name().map(String::from)),
            AstKind::MethodDefinition(method) => Some(method.key.name().map(String::from)),
            AstKind::PropertyDefinition(property) => Some(property.key.name().map(String::from)),
            AstKind::AssignmentExpression(assignment) => Some(assignment.left.get_identifier_name().map(String::from)),
            AstKind::StaticMemberExpression(member) if member.property.name == "bind" => None,
            AstKind::CallExpression(call) if call.callee_name() == Some("bind") => None,
            AstKind::ParenthesizedExpression(_) | AstKind::TSAsExpression(_) | AstKind::TSSatisfiesExpression(_) => {
                None
            }
            _ => Some(None),
        });
        name.flatten().unwrap_or_default()
    }
}

pub fn callee_name<'a>(callee: &'a Expression) -> &'a str {
    match callee.get_inner_expression() {
        Expression::Identifier(name) => name.name.as_str(),
        Expression::PrivateFieldExpression(member) => member.field.name.as_str(),
        callee => callee.get_member_expr().and_then(|member| member.static_property_name()).unwrap_or(""),
    }
}

pub fn is_returned(semantic: &Semantic, function: NodeId) -> bool {
    matches!(semantic.nodes().parent_kind(function), AstKind::ReturnStatement(_) | AstKind::ArrowFunctionExpression(_))
}
