//! Keeps the hints in place while a line is being typed.

use std::sync::Arc;

use crate::analysis::Hint;
use crate::syntax::Source;

/// An edit of more bytes than this is no keystroke.
const KEYSTROKE_BYTES: usize = 4;

/// The hints of the last text that had its own.
pub struct Shown {
    pub source: Arc<Source>,
    pub hints: Vec<Hint>,
}

/// The lengths of the beginning and of the end that two texts share.
fn shared_ends(old: &str, new: &str) -> (usize, usize) {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    (start, old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count())
}

/// Whether an edit is one keystroke that leaves the cursor in a name, or after the dot before one.
pub fn types_name(old: &str, new: &str) -> bool {
    let (start, end) = shared_ends(old, new);
    let last = new[..new.floor_char_boundary(new.len() - end)].chars().next_back();
    (1..=KEYSTROKE_BYTES).contains(&(old.len() + new.len() - 2 * (start + end)))
        && last.is_some_and(|last| last.is_alphanumeric() || "_$.".contains(last))
}

impl Shown {
    /// Its numbers outside the lines that have changed, moved with the text and marked as doubtful.
    pub fn moved_to(&self, source: &Source) -> Vec<Hint> {
        let (old, new) = (self.source.written(), source.written());
        let (start, end) = shared_ends(old, new);
        let line_start =
            |text: &str, at: usize| text.as_bytes()[..at].iter().rposition(|&it| it == b'\n').map_or(0, |it| it + 1);
        let (old_end, new_end) = (old.len() - end, new.len() - end);
        // What follows a change is on a line of its own if a line break stands between, in both texts.
        let is_apart = |offset: usize| {
            line_start(old, offset) >= old_end && line_start(new, offset - old_end + new_end) >= new_end
        };
        let is_whole_before = |offset: usize| {
            let line_end = old[offset..].find(['\r', '\n']).map_or(old.len(), |at| offset + at);
            line_end < start || (line_end == start && new[start..].starts_with(['\r', '\n']))
        };
        let moved = |hint: &Hint| {
            let offset = match hint.offset as usize {
                offset if is_whole_before(offset) => offset,
                offset if offset >= old_end && is_apart(offset) => offset - old_end + new_end,
                _ => return None,
            };
            let label = hint.label.replace("~#", "#").replace('#', "~#");
            Some(Hint { offset: offset as u32, label, queue: hint.queue, tooltip: None })
        };
        self.hints.iter().filter(|hint| hint.has_number()).filter_map(moved).collect()
    }

    /// Whether `fresh` tells of a failure, or lacks numbers, where these did not. A half-typed name does that.
    pub fn is_upset_in(&self, source: &Source, fresh: &[Hint]) -> bool {
        let numbers = |hints: &[Hint]| hints.iter().filter(|hint| hint.has_number()).count();
        fresh.len() - numbers(fresh) > self.hints.len() - numbers(&self.hints)
            || numbers(fresh) < self.moved_to(source).len()
    }
}
