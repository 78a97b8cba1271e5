//! Decides which runtime a file is meant for, and whether it is a module.

use oxc::ast::AstKind;
use oxc::ast::ast::{Declaration, ExportDefaultDeclarationKind, Statement};
use oxc::semantic::{AstNode, NodeId, Semantic};
use serde::{Deserialize, Serialize};

use super::Source;
use super::ancestry::{awaits_at_top_level, is_top_level};
use crate::event_loop::Runtime;

pub const COMMONJS_NAMES: &[&str] = &["require", "module", "exports", "__dirname", "__filename"];
const NODE_GLOBALS: &[&str] = &[
    "process",
    "require",
    "module",
    "exports",
    "setImmediate",
    "clearImmediate",
    "Buffer",
    "__dirname",
    "__filename",
    "global",
];
const BROWSER_GLOBALS: &[&str] = &[
    "window",
    "document",
    "requestAnimationFrame",
    "requestIdleCallback",
    "MutationObserver",
    "IntersectionObserver",
    "ResizeObserver",
    "XMLHttpRequest",
    "scheduler",
    "addEventListener",
    "postMessage",
    "localStorage",
    "location",
];

/// What is known before reading the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub runtime: Option<Runtime>,
    /// Whether the nearest `package.json` makes `.js` files modules, if it says.
    pub package_is_module: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Environment {
    pub runtime: Runtime,
    pub is_module: bool,
    /// Why this runtime, as a phrase.
    pub reason: String,
    /// Whether a setting or comment chose the runtime.
    pub is_explicit: bool,
    pub suits_both_runtimes: bool,
    pub suits_both_module_kinds: bool,
}

impl Environment {
    pub fn detect(source: &Source, semantic: &Semantic, preferences: Preferences) -> Environment {
        let usage = Usage::of(semantic);
        let extension = source.extension();
        let commented =
            semantic.comments().iter().find_map(|comment| runtime_comment(source.slice(comment.content_span().into())));
        let (runtime, reason) = match (commented, preferences.runtime, &usage.node_api) {
            (Some(runtime), ..) => (runtime, "a `looplens-runtime` comment says so".to_owned()),
            (_, Some(runtime), _) => (runtime, "a setting says so".to_owned()),
            _ if matches!(extension, "cjs" | "cts") => (Runtime::Node, format!("the file is `.{extension}`")),
            (.., Some(api)) => (Runtime::Node, format!("the file uses `{api}`")),
            _ => (Runtime::Browser, "the file uses none of Node's APIs".to_owned()),
        };
        let has_module_syntax = has_module_syntax(semantic);
        let declared = match (extension, runtime) {
            ("mjs" | "mts", _) => Some(true),
            ("cjs" | "cts", _) => Some(false),
            (_, Runtime::Node) => preferences.package_is_module,
            (_, Runtime::Browser) => None,
        };
        let is_explicit = commented.or(preferences.runtime).is_some();
        Environment {
            runtime,
            is_module: declared.unwrap_or(has_module_syntax),
            reason,
            is_explicit,
            suits_both_runtimes: !is_explicit && runtime == Runtime::Browser && !usage.browser_api,
            suits_both_module_kinds: runtime == Runtime::Node
                && declared.is_none()
                && !has_module_syntax
                && !usage.commonjs,
        }
    }

    /// The best guess for text that does not parse.
    pub fn guess(source: &Source, preferences: Preferences) -> Runtime {
        let commented = source.text.lines().find_map(|line| runtime_comment(line.split_once("//")?.1));
        let looks_like_node = matches!(source.extension(), "cjs" | "cts")
            || ["process.", "require(", "setImmediate", "node:"].iter().any(|api| source.text.contains(api));
        commented.or(preferences.runtime).unwrap_or(if looks_like_node { Runtime::Node } else { Runtime::Browser })
    }

    pub fn describe(&self) -> &'static str {
        match (self.runtime, self.is_module) {
            (Runtime::Browser, false) => "the browser",
            (Runtime::Browser, true) => "the browser (module)",
            (Runtime::Node, false) => "Node (CommonJS)",
            (Runtime::Node, true) => "Node (ES module)",
        }
    }
}

/// Types are stripped first, and TypeScript's `export =` and `import x = require()` are CommonJS.
pub fn has_module_syntax(semantic: &Semantic) -> bool {
    let remains = |statement: &Statement| match statement {
        Statement::ImportDeclaration(import) => import.import_kind.is_value(),
        Statement::ExportDeclaration(export) => {
            !export.declaration.declare()
                && !matches!(
                    export.declaration,
                    Declaration::TSInterfaceDeclaration(_) | Declaration::TSTypeAliasDeclaration(_)
                )
        }
        Statement::ExportDefaultDeclaration(export) => {
            !matches!(export.declaration, ExportDefaultDeclarationKind::TSInterfaceDeclaration(_))
        }
        other => other.as_module_declaration().is_some_and(|declaration| !declaration.is_typescript_syntax()),
    };
    let needs_module =
        |node: &AstNode| matches!(node.kind(), AstKind::ImportMeta(_)) || awaits_at_top_level(semantic, node.id());
    let source_type = semantic.source_type();
    source_type.is_module()
        && (source_type.is_javascript()
            || semantic.nodes().program().body.iter().any(remains)
            || semantic.nodes().iter().any(needs_module))
}

fn runtime_comment(comment: &str) -> Option<Runtime> {
    match comment.trim().strip_prefix("looplens-runtime:")?.trim() {
        "node" => Some(Runtime::Node),
        "browser" => Some(Runtime::Browser),
        _ => None,
    }
}

pub fn is_node_builtin(specifier: &str) -> bool {
    specifier.starts_with("node:") || nodejs_built_in_modules::is_nodejs_builtin_module(specifier)
}

#[derive(Default)]
struct Usage {
    node_api: Option<String>,
    browser_api: bool,
    commonjs: bool,
}

impl Usage {
    fn of(semantic: &Semantic) -> Usage {
        let (nodes, scoping) = (semantic.nodes(), semantic.scoping());
        let uses = |name: &str| -> Vec<NodeId> {
            let references = scoping.root_unresolved_references().get(name).into_iter().flatten();
            let nodes_used: Vec<NodeId> = references.map(|&id| scoping.get_reference(id).node_id()).collect();
            let is_probed = |&node: &NodeId| matches!(nodes.parent_kind(node), AstKind::UnaryExpression(unary) if unary.operator.is_typeof());
            if nodes_used.iter().any(is_probed) { Vec::new() } else { nodes_used }
        };
        let mut usage =
            Usage { browser_api: BROWSER_GLOBALS.iter().any(|name| !uses(name).is_empty()), ..Usage::default() };
        for node in nodes.iter() {
            let specifier = match node.kind() {
                AstKind::JSXElement(_) | AstKind::JSXFragment(_) => {
                    usage.browser_api = true;
                    continue;
                }
                AstKind::ReturnStatement(_) if is_top_level(semantic, node.id()) => {
                    usage.node_api.get_or_insert_with(|| "return".to_owned());
                    usage.commonjs = true;
                    continue;
                }
                AstKind::ImportDeclaration(import) if import.import_kind.is_value() => &import.source,
                AstKind::ExportFromDeclaration(export) => &export.source,
                AstKind::TSExternalModuleReference(reference) => {
                    usage.node_api.get_or_insert_with(|| "require".to_owned());
                    &reference.expression
                }
                AstKind::StringLiteral(literal) => match nodes.parent_kind(node.id()) {
                    AstKind::ImportExpression(_) => literal,
                    AstKind::CallExpression(call) if call.is_require_call() => literal,
                    _ => continue,
                },
                _ => continue,
            };
            if usage.node_api.is_none() && is_node_builtin(&specifier.value) {
                usage.node_api = Some(specifier.value.to_string());
            }
        }
        for &name in NODE_GLOBALS {
            for node in uses(name) {
                let is_commonjs = COMMONJS_NAMES.contains(&name);
                let is_env = matches!(nodes.parent_kind(node), AstKind::StaticMemberExpression(member) if member.property.name == "env");
                usage.commonjs |= is_commonjs;
                // Bundlers give browser code `require` and `process.env`.
                if usage.node_api.is_none() && !(usage.browser_api && (is_commonjs || is_env)) {
                    usage.node_api = Some(name.to_owned());
                }
            }
        }
        usage
    }
}
