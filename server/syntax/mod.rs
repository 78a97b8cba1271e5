//! Everything that reads or rewrites source text. Nothing here runs code.

mod ancestry;
pub mod build;
mod declarations;
pub mod environment;
mod limits;
pub mod makers;
pub mod markup;
pub mod names;
pub mod outline;
mod parse;
pub mod rewrite;
mod sites;
mod source;

pub use limits::{AMPLE_STACK, MAX_FILE_BYTES};
pub use parse::{Refusal, find_bad_regex, parse, parse_if};
pub use sites::{Calling, FunctionFacts, Site, SiteId, SiteKind, Sites, Takes};
pub use source::{Language, Source, Span, is_declaration};
