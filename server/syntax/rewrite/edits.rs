//! Text edits that nest like the syntax they wrap, and keep every line where it was.

use std::cmp::Reverse;

use oxc::ast::ast::{Expression, FunctionBody};
use oxc::span::{GetSpan, Span};

/// What happens at one offset, in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Close { start: Reverse<u32>, depth: Reverse<usize> },
    Insert,
    Open { end: Reverse<u32>, depth: usize },
    Replace,
}

struct Edit {
    span: Span,
    order: Order,
    text: String,
}

pub struct Edits<'a> {
    source: &'a str,
    /// The name of the helpers object.
    pub helpers: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Edits<'a> {
    pub fn new(source: &'a str, helpers: &'a str) -> Self {
        Edits { source, helpers, edits: Vec::new() }
    }

    pub fn text(&self, span: Span) -> &'a str {
        span.source_text(self.source)
    }

    /// Of two wraps around the same span, the earlier is the outer.
    pub fn wrap(&mut self, span: Span, open: impl Into<String>, close: impl Into<String>) {
        self.wrap_at(self.edits.len() + 1, span, open.into(), close.into());
    }

    /// Like [`Edits::wrap`], but around the wraps that `span` already has.
    pub fn wrap_outside(&mut self, span: Span, open: String, close: String) {
        self.wrap_at(0, span, open, close);
    }

    fn wrap_at(&mut self, depth: usize, span: Span, open: String, close: String) {
        let order = Order::Close { start: Reverse(span.start), depth: Reverse(depth) };
        self.edits.push(Edit { span: Span::empty(span.end), order, text: close });
        self.edits.push(Edit {
            span: Span::empty(span.start),
            order: Order::Open { end: Reverse(span.end), depth },
            text: open,
        });
    }

    /// Wraps `span` as the last argument of a helper; `call` is the text from the helper's name on.
    /// It starts with a name, because an opening bracket would join the line above.
    pub fn call(&mut self, span: Span, call: impl std::fmt::Display) {
        self.wrap(span, format!(" {}.{call}", self.helpers), ")");
    }

    /// Like [`Edits::call`], but around the wraps that `span` already has.
    pub fn call_outside(&mut self, span: Span, call: impl std::fmt::Display) {
        self.wrap_outside(span, format!(" {}.{call}", self.helpers), ")".to_owned());
    }

    /// Like [`Edits::call`], for an expression that may hold a comma.
    pub fn pass(&mut self, expression: &Expression, call: impl std::fmt::Display) {
        self.call(expression.span(), call);
        if matches!(expression, Expression::SequenceExpression(_)) {
            self.wrap(expression.span(), "(", ")");
        }
    }

    pub fn insert(&mut self, at: u32, text: impl Into<String>) {
        self.edits.push(Edit { span: Span::empty(at), order: Order::Insert, text: text.into() });
    }

    /// Inserts statements first in a function, but after `"use strict"`.
    pub fn prepend(&mut self, body: &FunctionBody, statements: impl std::fmt::Display) {
        let at = body.directives.last().map_or(body.span.start + 1, |directive| directive.span.end);
        self.insert(at, format!(";{statements};"));
    }

    /// Names the last edit that was made, or the opening half of the last wrap.
    pub fn last(&self) -> usize {
        self.edits.len() - 1
    }

    pub fn text_mut(&mut self, edit: usize) -> &mut String {
        &mut self.edits[edit].text
    }

    /// Edits inside `span` are dropped.
    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        let line_breaks = "\n".repeat(self.text(span).matches('\n').count());
        self.edits.push(Edit { span, order: Order::Replace, text: text.into() + &line_breaks });
    }

    pub fn count(&self) -> usize {
        self.edits.len()
    }

    /// Takes back all but the first `count` edits.
    pub fn truncate(&mut self, count: usize) {
        self.edits.truncate(count);
    }

    pub fn apply(mut self) -> String {
        self.edits.sort_by(|a, b| (a.span.start, &a.order).cmp(&(b.span.start, &b.order)));
        let mut output = String::with_capacity(self.source.len() * 2);
        let mut copied = 0;
        for edit in self.edits {
            if edit.span.start as usize >= copied {
                output += &self.source[copied..edit.span.start as usize];
                output += &edit.text;
                copied = edit.span.end as usize;
            }
        }
        output + &self.source[copied..]
    }
}
