//! Decides which runtime a file is meant for, and whether it is a module.

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Declaration, ExportDefaultDeclarationKind, Expression, Statement};
use oxc::semantic::{AstNode, NodeId, Semantic};
use serde::{Deserialize, Serialize};

use super::Source;
use super::ancestry::{awaits_at_top_level, is_top_level};
use super::build::{Build, Modules, Runner};
use super::markup::{Format, ScriptKind};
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

const TEST_GLOBALS: &[&str] = &["describe", "it", "test", "context", "specify", "suite"];

/// What is known before reading the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub runtime: Option<Runtime>,
    pub build: Build,
    /// Whether a run has shown that what the file imports needs Node's modules.
    pub needs_node: bool,
    /// How the file is loaded, if exactly one page of the project does that.
    pub page: Option<ScriptKind>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Environment {
    pub runtime: Runtime,
    pub is_module: bool,
    /// Set for a test file.
    pub runner: Option<Runner>,
    /// Why this runtime, as a phrase.
    pub reason: String,
    /// Whether a setting or comment chose the runtime.
    pub is_explicit: bool,
    pub needs_node: bool,
    pub suits_both_runtimes: bool,
    pub suits_both_module_kinds: bool,
}

impl Environment {
    pub fn detect(source: &Source, semantic: &Semantic, preferences: Preferences) -> Environment {
        let usage = Usage::of(semantic);
        let extension = source.extension();
        let commented =
            semantic.comments().iter().find_map(|comment| runtime_comment(source.slice(comment.content_span().into())));
        let Preferences { build, needs_node, page, .. } = preferences;
        let explicit = commented.or(preferences.runtime);
        let runner = usage.runner.or(build.runner.filter(|&runner| usage.test_globals && runner != Runner::Node));
        let runner = runner.filter(|_| commented != Some(Runtime::Browser) && source.markup.is_none());
        let (runtime, reason) = match (commented, preferences.runtime, &usage.node_api) {
            _ if source.format() == Some(Format::Html) => (Runtime::Browser, "the file is a page".to_owned()),
            _ if source.markup.is_some() => (Runtime::Browser, "the file is a component".to_owned()),
            _ if let Some(runner) = runner => (Runtime::Node, format!("it is a test file for {}", runner.name())),
            (Some(runtime), ..) => (runtime, "a `looplens-runtime` comment says so".to_owned()),
            (_, Some(runtime), _) => (runtime, "a setting says so".to_owned()),
            _ if matches!(extension, "cjs" | "cts") => (Runtime::Node, format!("the file is `.{extension}`")),
            (.., None) if page.is_some() => (Runtime::Browser, "one page of the project loads the file".to_owned()),
            (.., Some(api)) => (Runtime::Node, format!("the file uses `{api}`")),
            _ if needs_node => (Runtime::Node, "what the file imports needs Node's modules".to_owned()),
            _ if !usage.browser_api && build.is_for_pages != Some(true) && build.emit.modules != Modules::AsWritten => {
                (Runtime::Node, "the project is compiled for Node".to_owned())
            }
            _ if !usage.browser_api && build.is_for_pages == Some(false) && usage.package => {
                (Runtime::Node, "the file imports a package, and the project names no bundler".to_owned())
            }
            _ => (Runtime::Browser, "the file uses none of Node's APIs".to_owned()),
        };
        let has_module_syntax = has_module_syntax(semantic);
        let declared = match (runner, runtime) {
            (Some(Runner::Vitest), _) => Some(true),
            (Some(Runner::Jest), _) => Some(extension == "mjs" || needs_module(semantic)),
            _ if let Some(format) = source.format() => Some(format != Format::Html),
            (_, Runtime::Browser) if page == Some(ScriptKind::Module) => Some(true),
            (_, Runtime::Browser) => Build::default().declares_module(extension),
            // TypeScript cannot compile that to CommonJS, so something else runs it.
            _ if build.package_is_module.is_none() && has_module_syntax && needs_module(semantic) => Some(true),
            (_, Runtime::Node) => build.declares_module(extension),
        };
        let is_explicit = explicit.is_some();
        Environment {
            runtime,
            is_module: declared.unwrap_or(has_module_syntax),
            runner,
            reason,
            is_explicit,
            needs_node,
            suits_both_runtimes: !is_explicit
                && runtime == Runtime::Browser
                && !usage.browser_api
                && page.is_none()
                && source.markup.is_none(),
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
    let source_type = semantic.source_type();
    source_type.is_module()
        && (source_type.is_javascript()
            || semantic.nodes().program().body.iter().any(remains)
            || needs_module(semantic))
}

fn needs_module(semantic: &Semantic) -> bool {
    let is_only_for_modules =
        |node: &AstNode| matches!(node.kind(), AstKind::ImportMeta(_)) || awaits_at_top_level(semantic, node.id());
    semantic.nodes().iter().any(is_only_for_modules)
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

/// `setTimeout(…).unref()`, which would throw in a browser.
pub fn unrefs_timer(call: &CallExpression) -> bool {
    let Expression::StaticMemberExpression(method) = &call.callee else { return false };
    let starts_timer =
        |it: &CallExpression| ["setTimeout", "setInterval"].iter().any(|name| it.callee.is_specific_id(name));
    method.property.name == "unref"
        && !call.optional
        && matches!(&method.object, Expression::CallExpression(it) if starts_timer(it))
}

#[derive(Default)]
struct Usage {
    node_api: Option<String>,
    browser_api: bool,
    commonjs: bool,
    package: bool,
    /// The runner that it imports, and whether its top level declares tests through globals.
    runner: Option<Runner>,
    test_globals: bool,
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
        // Cypress has the same globals, and runs its tests in a page.
        usage.test_globals = uses("cy").is_empty()
            && uses("Cypress").is_empty()
            && TEST_GLOBALS.iter().flat_map(|name| uses(name)).any(|node| is_top_level(semantic, node));
        for node in nodes.iter() {
            let specifier = match node.kind() {
                AstKind::JSXElement(_) | AstKind::JSXFragment(_) => {
                    usage.browser_api = true;
                    continue;
                }
                AstKind::CallExpression(call) if unrefs_timer(call) && !usage.browser_api => {
                    usage.node_api.get_or_insert_with(|| "unref".to_owned());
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
            usage.runner = usage.runner.or(Runner::of_module(&specifier.value));
            usage.package |= !specifier.value.starts_with(['.', '/']) && !specifier.value.contains(':');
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
