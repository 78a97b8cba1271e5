//! What a name refers to.

use oxc::ast::ast::{Expression, FormalParameter, IdentifierReference, TSType, TSTypeName};
use oxc::semantic::{Semantic, SymbolId};

pub const GLOBAL_OBJECTS: &[&str] = &["globalThis", "window", "self", "global"];

pub fn symbol_of(semantic: &Semantic, reference: &IdentifierReference) -> Option<SymbolId> {
    semantic.scoping().get_reference(reference.reference_id.get()?).symbol_id()
}

pub fn is_global_object(semantic: &Semantic, expression: &Expression) -> bool {
    matches!(expression.get_inner_expression(), Expression::Identifier(name)
        if GLOBAL_OBJECTS.contains(&name.name.as_str()) && symbol_of(semantic, name).is_none())
}

/// What a parameter's type or default names, which may be a class.
pub fn class_of_parameter<'a>(parameter: &'a FormalParameter<'a>) -> Option<&'a IdentifierReference<'a>> {
    let typed = || match &parameter.type_annotation.as_ref()?.type_annotation {
        TSType::TSTypeReference(named) if let TSTypeName::IdentifierReference(name) = &named.type_name => Some(&**name),
        _ => None,
    };
    let made = || match parameter.initializer.as_deref()? {
        Expression::NewExpression(new) => new.callee.get_identifier_reference(),
        _ => None,
    };
    typed().or_else(made)
}

/// Whether the platform calls the function in a property of this name. A window has most of them.
pub fn is_event_handler(property: &str) -> bool {
    const OTHERS: &[&str] = &["oncomplete", "onloadend", "onopen", "onreadystatechange", "onsuccess", "ontimeout"];
    OTHERS.contains(&property)
        || (property.starts_with("on")
            && javascript_globals::GLOBALS.get("browser").is_some_and(|all| all.contains_key(property)))
}
