mod finding;
use crate::syntax::{Refusal, Source, environment::Preferences};
pub use finding::{Finding, Fix, Rule, Severity, is_suppressed, suppression};
pub enum Wait {
    Microtasks,
    Task,
    Unknown,
}
pub trait Imports {
    fn load(&mut self, from: &std::path::Path, specifier: &str) -> Option<std::sync::Arc<Source>>;
}
pub fn check(_: &std::sync::Arc<Source>, _: &mut dyn Imports, _: Preferences) -> Result<Vec<Finding>, Refusal> {
    Ok(Vec::new())
}
pub fn await_wait(_: &std::sync::Arc<Source>, _: &mut dyn Imports, _: u32) -> Wait {
    Wait::Unknown
}
