//! Finds what the cursor is on, with tree-sitter, which copes with half-typed code.

use std::sync::{Arc, OnceLock};

use tree_sitter::{Node, Parser, Query, QueryCursor, StreamingIterator, Tree};

use super::environment::is_node_builtin;
use super::rewrite::PRINTING_METHODS;
use super::{Language, Source, Span};
use crate::event_loop::Queue;
use crate::event_loop::api::{self, Api};

const ALIAS_DEPTH: u32 = 8;

#[derive(Debug)]
pub struct Target {
    /// The text that the hover is about.
    pub span: Span,
    pub kind: TargetKind,
}

#[derive(Debug)]
pub enum TargetKind {
    Await,
    /// The name in a call. For a console call, `api` is what schedules the code around it.
    Callee {
        call: Span,
        api: Option<&'static Api>,
        is_console: bool,
    },
    /// A function's head, or a name passed as an argument.
    Callback {
        function: Option<Span>,
        call: Option<Span>,
        api: Option<&'static Api>,
    },
}

struct Grammar {
    language: tree_sitter::Language,
    sites: Query,
    bindings: Query,
}

impl Grammar {
    /// Compiling the queries takes tens of milliseconds, so it is done once, on first use.
    fn of(language: Language) -> &'static Grammar {
        static GRAMMARS: [OnceLock<Grammar>; 3] = [const { OnceLock::new() }; 3];
        GRAMMARS[language as usize].get_or_init(|| {
            let language = tree_sitter::Language::from(match language {
                Language::JavaScript => tree_sitter_javascript::LANGUAGE,
                Language::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
                Language::Tsx => tree_sitter_typescript::LANGUAGE_TSX,
            });
            let compile = |text| Query::new(&language, text).expect("the queries suit every grammar");
            let (sites, bindings) =
                (compile(include_str!("../../queries/sites.scm")), compile(include_str!("../../queries/bindings.scm")));
            Grammar { language, sites, bindings }
        })
    }
}

/// The captures of one match.
struct Captures<'t>(Vec<(&'static str, Node<'t>)>);

impl<'t> Captures<'t> {
    fn get(&self, name: &str) -> Option<Node<'t>> {
        self.0.iter().find(|capture| capture.0 == name).map(|capture| capture.1)
    }
}

fn span(node: Node) -> Span {
    Span::new(node.start_byte() as u32, node.end_byte() as u32)
}

pub struct Outline {
    source: Arc<Source>,
    grammar: &'static Grammar,
    tree: Tree,
}

impl Outline {
    pub fn parse(source: Arc<Source>) -> Option<Outline> {
        super::limits::stack_needed(&source.text).ok()?;
        let (grammar, mut parser) = (Grammar::of(source.language), Parser::new());
        parser.set_language(&grammar.language).ok()?;
        // A call that is still being typed has no end, and without one the grammar sees no call.
        let closers = super::limits::missing_closers(&source.text);
        let filler = if source.text.trim_end().ends_with(['>', '.', '=']) { "_" } else { "" };
        let source = if closers.is_empty() {
            source
        } else {
            Source::new(source.path.clone(), source.language, format!("{}\n{filler}{closers}", source.text))
        };
        Some(Outline { tree: parser.parse(&source.text, None)?, source, grammar })
    }

    pub fn target_at(&self, offset: u32) -> Option<Target> {
        let is_under_cursor = |span: Span| span.start <= offset && offset < span.end;
        let matches = self.matches(&self.grammar.sites, offset as usize);
        let mut targets: Vec<Target> = matches.iter().filter_map(|found| self.target(found, is_under_cursor)).collect();
        // An inline callback matches both alone and with its call, which tells more.
        targets.sort_by_key(|target| {
            (
                target.span.end - target.span.start,
                !matches!(target.kind, TargetKind::Await | TargetKind::Callback { call: Some(_), .. }),
            )
        });
        targets.into_iter().next()
    }

    fn target(&self, found: &Captures, is_under_cursor: impl Fn(Span) -> bool) -> Option<Target> {
        let call = found.get("call").map(span);
        let api = || found.get("callee").and_then(|callee| self.api(callee));
        if let Some(keyword) = found.get("await") {
            return is_under_cursor(span(keyword)).then_some(Target { span: span(keyword), kind: TargetKind::Await });
        }
        if let Some(callback) = found.get("argument").or(found.get("function")) {
            let head = Span::new(
                span(callback).start,
                callback.child_by_field_name("body").map_or(span(callback).end, |body| span(body).start),
            );
            if !is_under_cursor(head) {
                return None;
            }
            let function = self.function(callback).map(span);
            // Of the values passed by name, only the one in the callback's place may be one.
            let is_in_place = |api: &&Api| match api.name {
                ".then" => true,
                "fs" => function.is_some(),
                ".addEventListener" => callback.prev_named_sibling().is_some(),
                _ => callback.prev_named_sibling().is_none() && api.takes_callback(),
            };
            return Some(Target {
                span: head,
                kind: TargetKind::Callback { function, call, api: api().filter(is_in_place) },
            });
        }
        let (callee, name) = (found.get("callee")?, found.get("name")?);
        let is_console = || {
            self.path(callee, 0).is_some_and(|path| {
                path.rsplit_once("console.").is_some_and(|(global, method)| {
                    PRINTING_METHODS.contains(&method) && matches!(global, "" | "window." | "globalThis.")
                })
            })
        };
        let is_console = is_under_cursor(span(callee)) && callee.byte_range().len() < 40 && is_console();
        let hovered = span(if is_console { callee } else { name });
        is_under_cursor(hovered).then(|| Target {
            span: hovered,
            kind: TargetKind::Callee {
                call: call.unwrap_or(hovered),
                api: if is_console { self.api_around(callee) } else { api() },
                is_console,
            },
        })
    }

    fn matches(&self, query: &'static Query, offset: usize) -> Vec<Captures<'_>> {
        let (mut cursor, mut all) = (QueryCursor::new(), Vec::new());
        cursor.set_byte_range(offset..offset + 1);
        let mut matches = cursor.matches(query, self.tree.root_node(), self.source.text.as_bytes());
        while let Some(found) = matches.next() {
            all.push(Captures(
                found
                    .captures()
                    .iter()
                    .map(|capture| (query.capture_names()[capture.index as usize], capture.node))
                    .collect(),
            ));
        }
        all
    }

    fn text(&self, node: Node) -> &str {
        self.source.slice(span(node))
    }

    fn api(&self, callee: Node) -> Option<&'static Api> {
        let method = callee.child_by_field_name("property").map(|property| format!(".{}", self.text(property)));
        if let Some(api) = method.as_deref().and_then(api::find).filter(|api| api.name != ".addEventListener") {
            return Some(api);
        }
        let path = self.path(callee, 0)?;
        let is_page = path == "addEventListener" || path.starts_with("document.") || path.starts_with("window.");
        if is_page && path.ends_with("addEventListener") {
            api::find(".addEventListener")
        } else {
            api::find_path(&path)
        }
    }

    /// `await`, if one comes earlier in the same block, or else the API that the enclosing function is passed to.
    fn api_around(&self, node: Node) -> Option<&'static Api> {
        for around in std::iter::successors(Some(node), Node::parent).take(64) {
            if matches!(
                around.kind(),
                "arrow_function" | "function_expression" | "function_declaration" | "method_definition"
            ) {
                let call = around.parent().filter(|parent| parent.kind() == "arguments")?.parent()?;
                return self.api(call.child_by_field_name("function")?).filter(|api| api.queue != Queue::Sync);
            }
            let is_await = |statement: Node| {
                let value = statement.named_child(0).map(|first| first.child_by_field_name("value").unwrap_or(first));
                value.is_some_and(|value| value.kind() == "await_expression") && statement.kind() != "if_statement"
            };
            if std::iter::successors(around.prev_named_sibling(), Node::prev_named_sibling).take(64).any(is_await) {
                return api::find("await");
            }
        }
        None
    }

    /// The function that `node` is, or names.
    fn function<'t>(&'t self, node: Node<'t>) -> Option<Node<'t>> {
        let value = if node.kind() == "identifier" { self.binding(node)?.get("value")? } else { node };
        value.child_by_field_name("body").is_some().then_some(value)
    }

    /// A value as a path from a global or a built-in module, such as `node:fs.readFile`.
    fn path(&self, node: Node, depth: u32) -> Option<String> {
        let inner = |field| self.path(node.child_by_field_name(field)?, depth + 1);
        let module = |specifier: Node| {
            let name = self.text(specifier).trim_matches(['"', '\'']);
            is_node_builtin(name).then(|| format!("node:{}", name.trim_start_matches("node:")))
        };
        match node.kind() {
            _ if depth > ALIAS_DEPTH => None,
            "member_expression" => {
                Some(format!("{}.{}", inner("object")?, self.text(node.child_by_field_name("property")?)))
            }
            "parenthesized_expression" | "non_null_expression" | "as_expression" => {
                self.path(node.named_child(0)?, depth + 1)
            }
            "call_expression" => match inner("function")?.as_str() {
                "require" => module(node.child_by_field_name("arguments")?.named_child(0)?),
                callee => Some(format!("{callee}()")),
            },
            "identifier" => {
                let Some(binding) = self.binding(node) else { return Some(self.text(node).to_owned()) };
                let base = binding.get("module").map_or_else(|| self.path(binding.get("value")?, depth + 1), module)?;
                Some(binding.get("key").map_or(base.clone(), |key| format!("{base}.{}", self.text(key))))
            }
            _ => None,
        }
    }

    /// The innermost declaration of the name that `usage` can see.
    fn binding(&self, usage: Node) -> Option<Captures<'_>> {
        let name = self.text(usage);
        let is_name = |node: &Node| {
            matches!(node.kind(), "identifier" | "shorthand_property_identifier_pattern" | "type_identifier")
        };
        let spellings = self.source.text.match_indices(name).filter_map(|(at, _)| {
            self.tree
                .root_node()
                .descendant_for_byte_range(at, at + name.len())
                .filter(|node| is_name(node) && node.byte_range().len() == name.len())
        });
        // A name that is being called is no declaration, and a file can have thousands of those.
        let candidates = spellings.filter(|node| {
            let after = self.source.text[node.end_byte()..].trim_start();
            !after.starts_with(['(', '.'])
                || self.source.text[..node.start_byte()].trim_end().trim_end_matches('*').ends_with("function")
        });
        let declarations = candidates.take(500).filter_map(|node| {
            let scope = scope_of(node).filter(|scope| span(*scope).contains(span(usage)))?;
            let mut found = self.matches(&self.grammar.bindings, node.start_byte());
            found.retain(|found| {
                found.get("name") == Some(node) || found.get("pattern").is_some_and(|pattern| declares(pattern, node))
            });
            Some((scope.byte_range().len(), found.into_iter().max_by_key(|found| found.0.len())?))
        });
        declarations.min_by_key(|declaration| declaration.0).map(|declaration| declaration.1)
    }
}

/// Whether `name` is declared by `pattern`, and not merely used in a default value or a type.
fn declares(pattern: Node, name: Node) -> bool {
    let mut node = name;
    while node != pattern {
        let Some(parent) = node.parent() else { return false };
        let is_default = parent.child_by_field_name("right") == Some(node)
            || (parent.kind() != "pair_pattern" && parent.child_by_field_name("value") == Some(node));
        if is_default || parent.kind() == "type_annotation" {
            return false;
        }
        node = parent;
    }
    true
}

fn scope_of(name: Node) -> Option<Node> {
    let mut ancestors = std::iter::successors(name.parent(), Node::parent).take(64).peekable();
    // A function's own name belongs to the scope around it.
    ancestors.next_if(|parent| parent.child_by_field_name("name") == Some(name));
    let mut is_hoisted = false;
    ancestors.find(|node| {
        is_hoisted |= node.kind() == "variable_declaration";
        let is_function = node.child_by_field_name("parameters").or(node.child_by_field_name("parameter")).is_some();
        let is_block = matches!(node.kind(), "statement_block" | "for_statement" | "for_in_statement");
        is_function || node.parent().is_none() || (is_block && !is_hoisted)
    })
}
