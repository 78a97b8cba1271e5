//! Lowers an ES module to a function, so that the prelude can link it to anything: CommonJS,
//! JSON, a model of a built-in, or an unknown value that has every export.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    Declaration, ExportDefaultDeclaration, ExportDefaultDeclarationKind, Expression, ImportDeclarationSpecifier,
    Statement,
};
use oxc::semantic::Semantic;
use oxc::span::{GetSpan, Span};
use serde::Serialize;

use super::super::ancestry::awaits_at_top_level;
use super::super::build::Runner;
use super::super::environment::COMMONJS_NAMES;
use super::super::names::symbol_of;
use super::Options;
use super::edits::Edits;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Interface {
    /// Specifiers, in the order in which they are evaluated.
    pub requests: Vec<String>,
    pub imports: Vec<Link>,
    pub reexports: Vec<Link>,
    /// The requests of `export * from`.
    pub stars: Vec<usize>,
    pub awaits: bool,
    /// Whether each import runs where it stands, and not ahead of the module.
    pub is_in_place: bool,
    /// Each exported name, with its variable.
    pub exports: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Link {
    request: usize,
    /// The name in the other module, or none for its namespace.
    from: Option<String>,
    to: String,
}

impl Interface {
    fn request(&mut self, specifier: &str) -> usize {
        self.requests.iter().position(|known| known == specifier).unwrap_or_else(|| {
            self.requests.push(specifier.to_owned());
            self.requests.len() - 1
        })
    }

    fn link(&mut self, specifier: &str, from: Option<&str>, to: &str) -> Link {
        Link { request: self.request(specifier), from: from.map(str::to_owned), to: to.to_owned() }
    }
}

/// Whether the file has code of its own above one of its imports.
pub fn acts_before_import(semantic: &Semantic) -> bool {
    let is_link = |statement: &&Statement| {
        matches!(
            statement,
            Statement::ImportDeclaration(_) | Statement::ExportFromDeclaration(_) | Statement::ExportAllDeclaration(_)
        )
    };
    semantic.nodes().program().body.iter().skip_while(is_link).any(|statement| is_link(&statement))
}

pub fn lower(semantic: &Semantic, edits: &mut Edits, options: Options, is_in_place: bool) -> Interface {
    let mut interface = Interface { is_in_place, ..Interface::default() };
    let (helpers, module_id) = (edits.helpers, options.module_id);
    let wait = if options.runner == Some(Runner::Vitest) { "await " } else { "" };
    for node in semantic.nodes().iter() {
        interface.awaits = interface.awaits || awaits_at_top_level(semantic, node.id());
        let span = node.kind().span();
        match node.kind() {
            AstKind::ImportMeta(_) => edits.replace(span, format!("{helpers}.importMeta({module_id})")),
            AstKind::ImportExpression(import) => {
                edits.replace(
                    Span::new(span.start, import.source.span().start),
                    format!("{helpers}.import({module_id},"),
                );
            }
            // Called by name through `with`, a function would get the imports as `this`.
            // The engine also fails to compile `name?.()` there.
            AstKind::CallExpression(call) => {
                let is_import = |symbol| semantic.scoping().symbol_flags(symbol).is_import();
                if let Expression::Identifier(name) = call.callee.without_parentheses()
                    && (call.optional || symbol_of(semantic, name).is_some_and(is_import))
                {
                    edits.call(name.span, "same(");
                }
            }
            AstKind::ExportDeclaration(export) => {
                edits.replace(Span::new(span.start, export.declaration.span().start), ";");
                let names = match &export.declaration {
                    Declaration::VariableDeclaration(variables) => variables
                        .declarations
                        .iter()
                        .flat_map(|declarator| declarator.id.get_binding_identifiers())
                        .collect(),
                    other => Vec::from_iter(other.id()),
                };
                interface.exports.extend(names.iter().map(|name| (name.name.to_string(), name.name.to_string())));
            }
            AstKind::ExportDefaultDeclaration(export) => {
                interface.exports.push(("default".to_owned(), default_export(edits, export)))
            }
            kind => match declare_links(kind, &mut interface) {
                Some(Some(request)) if is_in_place => {
                    edits.replace(span, format!(";{wait}{helpers}.importHere({module_id},{request});"))
                }
                Some(_) => edits.replace(span, ";"),
                None => {}
            },
        }
    }
    interface
}

/// If `kind` is a declaration that only links, returns the request that it makes, if any.
fn declare_links(kind: AstKind, interface: &mut Interface) -> Option<Option<usize>> {
    let source = match kind {
        AstKind::ImportDeclaration(import) => Some(&import.source),
        AstKind::ExportFromDeclaration(export) => Some(&export.source),
        AstKind::ExportAllDeclaration(export) => Some(&export.source),
        _ => None,
    };
    let request = source.map(|source| interface.request(&source.value));
    match kind {
        AstKind::ImportDeclaration(import) => {
            for specifier in import.specifiers.iter().flatten() {
                let from = match specifier {
                    ImportDeclarationSpecifier::ImportSpecifier(named) => Some(named.imported.name().as_str()),
                    ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => Some("default"),
                    ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => None,
                };
                let link = interface.link(&import.source.value, from, &specifier.local().name);
                interface.imports.push(link);
            }
        }
        AstKind::ExportFromDeclaration(export) => {
            for specifier in &export.specifiers {
                let link =
                    interface.link(&export.source.value, Some(&specifier.local.name()), &specifier.exported.name());
                interface.reexports.push(link);
            }
        }
        AstKind::ExportAllDeclaration(export) => match &export.exported {
            Some(name) => {
                let link = interface.link(&export.source.value, None, &name.name());
                interface.reexports.push(link);
            }
            None => interface.stars.extend(request),
        },
        AstKind::ExportNamedDeclaration(export) => {
            let names =
                export.specifiers.iter().map(|name| (name.exported.name().to_string(), name.local.name().to_string()));
            interface.exports.extend(names);
        }
        _ => return None,
    }
    Some(request)
}

/// Returns the variable that holds the export.
fn default_export(edits: &mut Edits, export: &ExportDefaultDeclaration) -> String {
    let value = export.declaration.span();
    let keywords = Span::new(export.span.start, value.start);
    let name = match &export.declaration {
        ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.as_ref(),
        ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
        _ => None,
    };
    if let Some(name) = name {
        edits.replace(keywords, ";");
        return name.name.to_string();
    }
    let variable = format!("{}default", edits.helpers);
    if let ExportDefaultDeclarationKind::FunctionDeclaration(function) = &export.declaration {
        // It must stay a declaration, to be hoisted.
        edits.replace(keywords, format!(";{}.nameDefault({variable});", edits.helpers));
        edits.insert(function.params.span.start, format!(" {variable}"));
        return variable;
    }
    edits.replace(keywords, format!(";const{{default:{variable}}}={{default:"));
    edits.wrap(Span::new(export.span.start, value.end), "", "};");
    variable
}

/// The body hands over getters for its exports. Unless it awaits, it then pauses, so that its hoisted
/// functions exist before any module of a cycle runs. `with` makes the imports live.
pub fn wrap(code: &str, interface: &Interface, helpers: &str, (open, close): (String, String)) -> String {
    let getter =
        |(name, variable): &(String, String)| format!("[{}]:()=>{variable},", serde_json::Value::from(name.as_str()));
    let getters: String = interface.exports.iter().map(getter).collect();
    let needs_scope = !interface.imports.is_empty() || COMMONJS_NAMES.iter().any(|name| code.contains(name));
    let imports = if needs_scope { "with(arguments[0])" } else { "" };
    let (function, pause) = if interface.awaits { ("async function", "") } else { ("function*", "yield;") };
    format!(
        "0,function(){{{imports}return {function}({helpers}){{'use strict';{open}arguments[1]({{{getters}}});{pause}{code}\n{close}}}}}"
    )
}
