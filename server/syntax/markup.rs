//! Finds the code in a page or a component.
//!
//! `html5ever` builds a page's tree but keeps no offsets, so a tokenizer that does finds the scripts.

use std::path::Path;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Tokenizer, naive_next_state};
use serde::{Deserialize, Serialize};

use super::{Language, Span};

/// How far above a page its server's root is looked for.
const ROOT_DEPTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Html,
    Vue,
    Svelte,
}

impl Format {
    /// `name` is an extension, or an editor's name for a language.
    pub fn named(name: &str) -> Option<Format> {
        match name {
            "html" | "htm" => Some(Format::Html),
            "vue" => Some(Format::Vue),
            "svelte" => Some(Format::Svelte),
            _ => None,
        }
    }

    pub fn of(path: &Path) -> Option<Format> {
        Format::named(path.extension()?.to_str()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScriptKind {
    Classic,
    Module,
    /// The value of an `on…` attribute.
    Handler,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Script {
    pub span: Span,
    pub kind: ScriptKind,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Markup {
    pub format: Format,
    pub text: String,
    pub scripts: Vec<Script>,
    /// The `src` of each script that has one.
    pub sources: Vec<(String, ScriptKind)>,
    pub language: Language,
    /// For Vue: the content of `<template>`, and whether a script is `<script setup>`.
    pub template: Span,
    pub has_setup: bool,
}

#[derive(Default)]
struct Tag {
    name: Vec<u8>,
    attributes: Vec<(String, String)>,
    end: u32,
}

impl Tag {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// `None` for a block of data.
    fn script_kind(&self) -> Option<ScriptKind> {
        let kind = self.attribute("type").unwrap_or_default().trim().to_ascii_lowercase();
        let subtype = kind.strip_prefix("text/").or(kind.strip_prefix("application/")).unwrap_or_default();
        let is_classic = ["javascript", "ecmascript", "jscript"].contains(&subtype.trim_start_matches("x-"));
        if kind == "module" {
            Some(ScriptKind::Module)
        } else {
            (kind.is_empty() || is_classic).then_some(ScriptKind::Classic)
        }
    }
}

impl Markup {
    pub fn parse(format: Format, text: String) -> Markup {
        let (scripts, sources, template, has_setup) = Default::default();
        let language = Language::JavaScript;
        let mut markup = Markup { format, text: String::new(), scripts, sources, language, template, has_setup };
        let mut tag = Tag::default();
        let mut svg_depth = 0usize;
        let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: html5gum::Span<usize>| {
            let state = match event {
                CallbackEvent::CloseStartTag { self_closing } => {
                    svg_depth += usize::from(tag.name == b"svg" && !self_closing);
                    // In HTML proper, `/>` closes nothing.
                    let is_empty = self_closing && (format != Format::Html || svg_depth > 0);
                    naive_next_state(&tag.name).filter(|_| !is_empty)
                }
                CallbackEvent::EndTag { name: b"svg" } => {
                    svg_depth = svg_depth.saturating_sub(1);
                    None
                }
                _ => None,
            };
            markup.take(&mut tag, event, Span::new(span.start as u32, span.end as u32), &text);
            state
        });
        let mut tokenizer = Tokenizer::new_with_emitter(text.as_str(), emitter);
        while let Some(Ok(state)) = tokenizer.next() {
            tokenizer.set_state(state);
        }
        drop(tokenizer);
        Markup { text, ..markup }
    }

    fn take(&mut self, tag: &mut Tag, event: CallbackEvent, span: Span, text: &str) {
        let string = |bytes| String::from_utf8_lossy(bytes).into_owned();
        match event {
            // It is part of a string in one of the template's expressions.
            CallbackEvent::OpenStartTag { .. }
                if self.format != Format::Html && text[..span.start as usize].ends_with(['"', '\'', '`']) =>
            {
                *tag = Tag::default()
            }
            CallbackEvent::OpenStartTag { name } => *tag = Tag { name: name.to_vec(), ..Tag::default() },
            CallbackEvent::AttributeName { name } => tag.attributes.push((string(name), String::new())),
            CallbackEvent::AttributeValue { value } => {
                let Some((name, stored)) = tag.attributes.last_mut() else { return };
                *stored = string(value);
                // With an entity in it, the code is not the text that the editor shows.
                let is_verbatim = text.get(span.range()).is_some_and(|written| written.replace('\r', "") == *stored);
                if self.format == Format::Html && name.starts_with("on") && is_verbatim {
                    self.scripts.push(Script { span, kind: ScriptKind::Handler });
                }
            }
            CallbackEvent::CloseStartTag { .. } => {
                tag.end = span.end;
                if tag.name == b"template" && self.template.start == 0 {
                    self.template = Span::new(span.end, span.end);
                }
            }
            CallbackEvent::EndTag { name: b"template" } if self.template.start != 0 => self.template.end = span.start,
            CallbackEvent::EndTag { name: b"script" } if tag.name == b"script" => {
                self.add_script(&std::mem::take(tag), span.start)
            }
            _ => {}
        }
    }

    fn add_script(&mut self, tag: &Tag, end: u32) {
        let Some(kind) = tag.script_kind().filter(|_| 0 < tag.end && tag.end <= end) else { return };
        if let Some(source) = tag.attribute("src") {
            return self.sources.push((source.to_owned(), kind));
        }
        self.scripts.push(Script { span: Span::new(tag.end, end), kind });
        self.has_setup |= tag.attribute("setup").is_some();
        self.language = match tag.attribute("lang").filter(|_| self.format != Format::Html) {
            Some("ts" | "typescript") => Language::TypeScript,
            Some("tsx") => Language::Tsx,
            _ => self.language,
        };
    }

    /// The text with all but `scripts` blanked out, so that each keeps its offsets and its lines.
    pub fn only(&self, scripts: &[Script]) -> String {
        let blank = |text: &str| {
            text.bytes().map(|byte| if b"\r\n".contains(&byte) { byte as char } else { ' ' }).collect::<String>()
        };
        let mut code = String::with_capacity(self.text.len());
        for Script { span, .. } in scripts {
            code += &blank(&self.text[code.len()..span.start as usize]);
            code += &self.text[span.range()];
            // The next script must not continue this one's last statement.
            code.extend(self.text.as_bytes().get(code.len()).filter(|byte| byte.is_ascii_punctuation()).map(|_| ';'));
        }
        code.clone() + &blank(&self.text[code.len()..])
    }

    /// The words outside the scripts, which are all the names that a template can use.
    pub fn mentioned_names(&self) -> impl Iterator<Item = &str> {
        let starts = [0].into_iter().chain(self.scripts.iter().map(|script| script.span.end));
        let ends = self.scripts.iter().map(|script| script.span.start).chain([self.text.len() as u32]);
        let words = starts.zip(ends).flat_map(|(start, end)| {
            self.text[Span::new(start, end).range()].split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
        });
        // Svelte reads a store `name` as `$name`.
        words.flat_map(|word| [word, word.trim_start_matches('$')])
    }
}

/// Where the file of a script's `src` may be, relative to its page, likeliest first. Empty for a remote one.
pub fn places_of(source: &str) -> Vec<String> {
    let path = source.trim().split(['?', '#']).next().unwrap_or_default();
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    match path.strip_prefix('/') {
        _ if path.is_empty() || path.starts_with("//") || path.contains(':') => Vec::new(),
        Some(rest) => (0..ROOT_DEPTH)
            .flat_map(|depth| ["", "public/"].map(|folder| format!("./{}{folder}{rest}", "../".repeat(depth))))
            .collect(),
        None => vec![format!("./{path}")],
    }
}
