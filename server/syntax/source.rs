//! A file's text, and places in it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};
use serde::{Deserialize, Serialize};

use super::markup::{Format, Markup};
use super::{MAX_FILE_BYTES, Refusal};

/// A range of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: u32, end: u32) -> Span {
        Span { start, end }
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<oxc::span::Span> for Span {
    fn from(span: oxc::span::Span) -> Span {
        Span::new(span.start, span.end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// With or without JSX.
    JavaScript,
    TypeScript,
    Tsx,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()? {
            "js" | "mjs" | "cjs" | "jsx" => Some(Language::JavaScript),
            "ts" | "mts" | "cts" => Some(Language::TypeScript),
            "tsx" => Some(Language::Tsx),
            _ => None,
        }
    }
}

/// A declaration file has no code.
pub fn is_declaration(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    [".d.ts", ".d.mts", ".d.cts"].iter().any(|end| name.ends_with(end))
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// For a page or a component, only its code: the rest is blanked out.
    pub text: String,
    pub markup: Option<Markup>,
    #[serde(skip)]
    lines: OnceLock<LineIndex>,
}

impl Source {
    /// Byte offsets stay those of `text`: a shebang becomes a comment, and a lone CR a line feed.
    pub fn new(path: PathBuf, language: Language, mut text: String) -> Arc<Source> {
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        if text[start..].starts_with("#!") {
            text.replace_range(start..start + 2, "//");
        }
        let is_lone = |&at: &usize| text.as_bytes().get(at + 1) != Some(&b'\n');
        for at in memchr::memchr_iter(b'\r', text.as_bytes()).filter(is_lone).collect::<Vec<_>>() {
            text.replace_range(at..=at, "\n");
        }
        Arc::new(Source { path, language, text, markup: None, lines: OnceLock::new() })
    }

    /// A file as it is saved, which with a `format` is more than code.
    pub fn of_file(path: PathBuf, language: Language, format: Option<Format>, text: String) -> Arc<Source> {
        let plain = Source::new(path.clone(), language, text);
        let Some(format) = format.filter(|_| plain.text.len() <= MAX_FILE_BYTES) else { return plain };
        let markup = Markup::parse(format, plain.text.clone());
        let text = markup.only(&markup.scripts);
        Arc::new(Source { path, language: markup.language, text, markup: Some(markup), lines: OnceLock::new() })
    }

    /// The text that the user sees.
    pub fn written(&self) -> &str {
        self.markup.as_ref().map_or(&self.text, |markup| &markup.text)
    }

    pub fn format(&self) -> Option<Format> {
        self.markup.as_ref().map(|markup| markup.format)
    }

    pub fn read(path: &Path) -> io::Result<Arc<Source>> {
        let metadata = fs::metadata(path)?;
        if metadata.len() > MAX_FILE_BYTES as u64 {
            return Err(io::Error::other(Refusal::TooLarge));
        }
        // Opening a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        Source::read_from(path, fs::File::open(path)?, metadata.len() as usize)
    }

    pub fn read_from(path: &Path, reader: impl io::Read, expected_size: usize) -> io::Result<Arc<Source>> {
        let mut bytes = Vec::with_capacity(expected_size + 1);
        io::Read::read_to_end(&mut reader.take(MAX_FILE_BYTES as u64 + 1), &mut bytes)?;
        // A byte-order mark is dropped, and may say that it is UTF-16.
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Source::of_file(path.to_owned(), Language::of(path).unwrap_or(Language::JavaScript), Format::of(path), text))
    }

    pub fn extension(&self) -> &str {
        self.path.extension().and_then(|extension| extension.to_str()).unwrap_or("")
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(self.written()))
    }

    /// The line of a byte offset, from 1.
    pub fn line(&self, offset: u32) -> u32 {
        self.lines().line_col(offset.into()).line + 1
    }

    /// The text of a line (from 1), without its line break.
    pub fn line_span(&self, line: u32) -> Span {
        let end = self.text.len() as u32;
        let Some(range) = self.lines().line(line.saturating_sub(1)) else { return Span::new(end, end) };
        let start = u32::from(range.start());
        Span::new(start, start + self.text[range].trim_end_matches(['\r', '\n']).len() as u32)
    }

    /// The line and UTF-16 column of a byte offset, both from 0.
    pub fn position(&self, offset: u32) -> (u32, u32) {
        let place = self.lines().line_col(offset.into());
        let wide = self.lines().to_wide(WideEncoding::Utf16, place);
        (place.line, wide.map_or(place.col, |wide| wide.col))
    }

    /// The inverse of [`Source::position`]. A column past the end means the end of the line.
    pub fn offset(&self, line: u32, column: u32) -> u32 {
        let span = self.line_span(line.saturating_add(1));
        let place = self.lines().to_utf8(WideEncoding::Utf16, WideLineCol { line, col: column.min(span.end) });
        let offset = place.and_then(|place| self.lines().offset(place)).unwrap_or(TextSize::new(span.end));
        self.written().floor_char_boundary(u32::from(offset).min(span.end) as usize) as u32
    }

    /// The spaces and tabs that begin the line of `offset`.
    pub fn indentation(&self, offset: u32) -> &str {
        let line = self.slice(self.line_span(self.line(offset)));
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn line_break(&self) -> &'static str {
        if self.text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r')) { "\r\n" } else { "\n" }
    }

    /// The code in `span` on one line, cut to at most `length` characters.
    pub fn excerpt(&self, span: Span, length: usize) -> String {
        let mut characters = self.slice(span).split_whitespace().flat_map(|word| word.chars().chain([' ']));
        let excerpt: String = characters.by_ref().take(length).collect();
        excerpt.trim_end().to_owned() + if characters.nth(1).is_some() { "…" } else { "" }
    }
}
