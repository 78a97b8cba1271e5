//! Writes a summary as code, which `expand` in `prelude/unknown/summaries.js` reads.
//!
//! Most summaries are never asked for, so each is one string and one function: those are the quickest to compile.

use std::fmt::Write;

use super::Usage;
use crate::syntax::SiteId;

/// A name from outside some code, and what is read from it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    root: String,
    /// Each key as JSON, after a comma.
    keys: String,
    is_assigned: bool,
}

impl Path {
    pub fn new(usage: Usage, root: &str, keys: &str) -> Path {
        let is_variable = keys.is_empty() && !matches!(root, "this" | "arguments");
        let is_assigned = is_variable && matches!(usage, Usage::Write | Usage::WriteData);
        Path { root: root.to_owned(), keys: keys.to_owned(), is_assigned }
    }
}

pub fn encode<'p>(
    helpers: &str,
    (flags, site, members): (u8, SiteId, &str),
    uses: impl Iterator<Item = (u8, &'p Path)>,
) -> String {
    let (mut list, mut cases, mut accesses) = (String::new(), String::new(), Vec::new());
    for (usage, Path { root, keys, is_assigned }) in uses {
        let mut case = |is_write: bool| {
            accesses.iter().position(|&known| known == (root, is_write)).unwrap_or_else(|| {
                _ = write!(cases, "case {}:return {root}", accesses.len());
                _ = if is_write { write!(cases, "={helpers}v;") } else { write!(cases, ";") };
                accesses.push((root, is_write));
                accesses.len() - 1
            })
        };
        _ = write!(list, r#",[{usage},"{root}",{}{keys}"#, case(false));
        // A key is never a negative number.
        _ = if *is_assigned { write!(list, ",-{}]", case(true)) } else { write!(list, "]") };
    }
    match list.is_empty() {
        true => format!("[{flags},{site},'{members}']"),
        false => format!(
            r#"{helpers}.expand('[{flags},{site},"{members}"{list}]',({helpers}k,{helpers}v)=>{{switch({helpers}k){{{cases}}}}})"#
        ),
    }
}
