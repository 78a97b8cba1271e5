//! Finds what the cursor is on, with tree-sitter, which copes with half-typed code.

use std::sync::{Arc, OnceLock};

use tree_sitter::{Node, Parser, Query, QueryCursor, StreamingIterator, Tree};

use super::declarations::{Declaration, Declarations, path_of_module};
use super::rewrite::PRINTING_METHODS;
use super::{Language, Refusal, Source, Span};
use crate::event_loop::Queue;
use crate::event_loop::api::{self, Api};

const PATH_LENGTH: u32 = 8;
/// How many broken statements are blanked out in search of a text that has scopes.
const MOST_BLANKED: usize = 12;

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
}

impl Grammar {
    /// Compiling the query takes tens of milliseconds, so it is done once, on first use.
    fn of(language: Language) -> &'static Grammar {
        static GRAMMARS: [OnceLock<Grammar>; 3] = [const { OnceLock::new() }; 3];
        GRAMMARS[language as usize].get_or_init(|| {
            let language = tree_sitter::Language::from(match language {
                Language::JavaScript => tree_sitter_javascript::LANGUAGE,
                Language::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
                Language::Tsx => tree_sitter_typescript::LANGUAGE_TSX,
            });
            let sites = Query::new(&language, include_str!("../../queries/sites.scm")).expect("it suits every grammar");
            Grammar { language, sites }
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
    /// With its brackets closed.
    source: Arc<Source>,
    /// Where the user's text ends.
    end: u32,
    grammar: &'static Grammar,
    tree: Tree,
    /// Absent if the text is too broken to tell what any name is.
    declarations: Option<Declarations>,
}

impl Outline {
    pub fn parse(source: Arc<Source>) -> Option<Outline> {
        super::limits::stack_needed(&source.text).ok()?;
        let (grammar, mut parser) = (Grammar::of(source.language), Parser::new());
        parser.set_language(&grammar.language).ok()?;
        // A call that is still being typed has no end, and without one the grammar sees no call.
        let (closers, end) = (super::limits::missing_closers(&source.text), source.text.len() as u32);
        let filler = if source.text.trim_end().ends_with(['>', '.', '=']) { "_" } else { "" };
        let source = if closers.is_empty() {
            source
        } else {
            Source::new(source.path.clone(), source.language, format!("{}\n{filler}{closers}", source.text))
        };
        let tree = parser.parse(&source.text, None)?;
        Some(Outline { declarations: declarations(source.clone(), &tree), tree, source, end, grammar })
    }

    pub fn target_at(&self, offset: u32) -> Option<Target> {
        let is_under_cursor = |span: Span| span.start <= offset && offset < span.end;
        let matches = self.matches(offset as usize);
        let mut targets: Vec<Target> = matches.iter().filter_map(|found| self.target(found, is_under_cursor)).collect();
        // An inline callback matches both alone and with its call, which tells more.
        targets.sort_by_key(|target| {
            (
                target.span.end - target.span.start,
                !matches!(target.kind, TargetKind::Await | TargetKind::Callback { call: Some(_), .. }),
            )
        });
        let Target { span, kind } = targets.into_iter().next().filter(|_| offset < self.end)?;
        Some(Target { span: Span::new(span.start, span.end.min(self.end)), kind })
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
            let function = self.function(callback);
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

    fn matches(&self, offset: usize) -> Vec<Captures<'_>> {
        let query: &'static Query = &self.grammar.sites;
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
    fn function(&self, node: Node) -> Option<Span> {
        match node.kind() {
            "identifier" => self.declaration(node)?.function,
            _ => node.child_by_field_name("body").map(|_| span(node)),
        }
    }

    /// A value as a path from a global or a built-in module, such as `node:fs.readFile`.
    fn path(&self, node: Node, depth: u32) -> Option<String> {
        let inner = |field| self.path(node.child_by_field_name(field)?, depth + 1);
        let module = |specifier: Node| path_of_module(self.text(specifier).trim_matches(['"', '\'']));
        match node.kind() {
            _ if depth > PATH_LENGTH => None,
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
            "identifier" if self.declarations.is_some() => {
                self.declaration(node).map_or(Some(self.text(node).to_owned()), |declaration| declaration.path.clone())
            }
            _ => None,
        }
    }

    fn declaration(&self, usage: Node) -> Option<&Declaration> {
        self.declarations.as_ref()?.get(self.text(usage), span(usage))
    }
}

/// oxc finds scopes only in valid code, so the statements that it refuses are blanked out, one by one.
fn declarations(mut source: Arc<Source>, tree: &Tree) -> Option<Declarations> {
    for _ in 0..MOST_BLANKED {
        let at = match Declarations::find(&source) {
            Err(Refusal::Syntax { offset, .. }) => (offset as usize).min(source.text.len().saturating_sub(1)),
            result => return result.ok(),
        };
        let is_statement = |node: &Node| {
            let is_listed =
                node.parent().is_some_and(|list| matches!(list.kind(), "program" | "statement_block" | "class_body"));
            node.is_named() && (is_listed || node.is_error()) && !source.text[node.byte_range()].trim().is_empty()
        };
        let around = std::iter::successors(tree.root_node().descendant_for_byte_range(at, at), Node::parent);
        let broken = around.take(64).find(is_statement)?.byte_range();
        let mut text = source.text.clone();
        text.replace_range(broken.clone(), &" ".repeat(broken.len()));
        source = Source::new(source.path.clone(), source.language, text);
    }
    None
}
