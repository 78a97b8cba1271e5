//! Strips TypeScript and compiles JSX, with oxc's transformer.

use std::collections::BTreeMap;

use oxc::allocator::Allocator;
use oxc::ast::AstKind;
use oxc::ast::ast::{Expression, Statement};
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::semantic::{Semantic, SemanticBuilder};
use oxc::transformer::{HelperLoaderMode, JsxRuntime, TransformOptions, Transformer};

use super::super::build::Emit;
use super::super::parse::{parse_program, source_type, with_stack};
use super::super::{Language, Refusal, Source};

/// What makes elements and fragments: the file's own factory if it has one. React itself only builds a description.
pub fn jsx_factory(semantic: &Semantic, helpers: &str) -> (String, String) {
    let declaration = |name: &str| {
        semantic.scoping().get_root_binding(name.into()).map(|symbol| semantic.scoping().symbol_declaration(symbol))
    };
    let is_package = |node| {
        semantic
            .nodes()
            .parent_kind(node)
            .as_import_declaration()
            .is_some_and(|import| !import.source.value.starts_with('.'))
    };
    let is_own = |name| {
        declaration(name).is_some_and(|node| match semantic.nodes().kind(node) {
            AstKind::VariableDeclarator(variable) => variable.init.as_ref().is_some_and(|init| {
                let value = init.get_inner_expression();
                value.is_function() || (name == "React" && matches!(value, Expression::ObjectExpression(_)))
            }),
            _ => !is_package(node),
        })
    };
    let none = format!("{helpers}.none");
    match ["h", "createElement"].into_iter().find(|name| is_own(name) && declaration("React").is_none()) {
        _ if is_own("React") => ("React.createElement".to_owned(), "React.Fragment".to_owned()),
        Some(factory) => (factory.to_owned(), declaration("Fragment").map_or(none, |_| "Fragment".to_owned())),
        None => (format!("{helpers}.element"), none),
    }
}

/// Returns plain JavaScript, and for each of its lines the line of `tagged` that it came from.
pub fn strip(
    source: &Source,
    tagged: &str,
    emit: Emit,
    has_parameter_properties: bool,
    (element, fragment): (String, String),
) -> Result<(String, BTreeMap<u32, u32>), Refusal> {
    let mut options = TransformOptions::default();
    options.decorator.legacy = true;
    options.decorator.emit_decorator_metadata = emit.has_metadata;
    // Older targets have no fields, so there even a defined one comes after the parameter properties.
    options.assumptions.set_public_class_fields =
        emit.assigns_fields || (emit.is_older_than(2022) && has_parameter_properties);
    options.typescript.remove_class_fields_without_initializer = emit.assigns_fields;
    options.typescript.only_remove_type_imports = emit.keeps_imports || source.language == Language::JavaScript;
    options.helper_loader.mode = HelperLoaderMode::External;
    options.jsx.runtime = JsxRuntime::Classic;
    options.jsx.pragma = Some(element);
    options.jsx.pragma_frag = Some(fragment);

    // Fields are moved by the pass that strips types.
    let source_type = source_type(source).with_typescript(emit.assigns_fields);

    // Offsets in `tagged` mean nothing to the user, but its lines are the source's.
    let on_source_line = |refusal| match refusal {
        Refusal::Syntax { message, offset } => {
            let line = tagged.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count() as u32 + 1;
            Refusal::Syntax { message, offset: source.line_span(line).start }
        }
        other => other,
    };
    let stripped = with_stack(tagged, || {
        let allocator = Allocator::default();
        let mut program = parse_program(&allocator, tagged, source_type)?;
        let scoping = SemanticBuilder::new().with_enum_eval(true).build(&program).semantic.into_scoping();
        let result = Transformer::new(&allocator, &source.path, &options).build_with_scoping(scoping, &mut program);
        if let Some(error) = result.diagnostics.errors().next() {
            return Err(Refusal::from_diagnostic(error));
        }
        // Removing the last import leaves `export {}`, which a script cannot have.
        program.body.retain(
            |statement| !matches!(statement, Statement::ExportNamedDeclaration(export) if export.specifiers.is_empty()),
        );
        let codegen = CodegenOptions { source_map_path: Some(source.path.clone()), ..CodegenOptions::default() };
        let output = Codegen::new().with_options(codegen).build(&program);
        let mut lines = BTreeMap::new();
        for token in output.map.iter().flat_map(|map| map.get_tokens()) {
            lines.entry(token.get_dst_line() + 1).or_insert(token.get_src_line() + 1);
        }
        Ok((output.code, lines))
    });
    stripped.map_err(on_source_line)
}
