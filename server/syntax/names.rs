//! What a name refers to.

use oxc::ast::ast::{Expression, IdentifierReference};
use oxc::semantic::{Semantic, SymbolId};

pub const GLOBAL_OBJECTS: &[&str] = &["globalThis", "window", "self", "global"];

pub fn symbol_of(semantic: &Semantic, reference: &IdentifierReference) -> Option<SymbolId> {
    semantic.scoping().get_reference(reference.reference_id.get()?).symbol_id()
}

pub fn is_global_object(semantic: &Semantic, expression: &Expression) -> bool {
    matches!(expression.get_inner_expression(), Expression::Identifier(name)
        if GLOBAL_OBJECTS.contains(&name.name.as_str()) && symbol_of(semantic, name).is_none())
}
