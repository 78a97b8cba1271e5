//! Which package a run is in, and which of the project's imports brought it.

use std::collections::HashMap;

use rquickjs::Ctx;

use super::super::library::{Module, is_project_frame, package_in_frame};
use super::super::limits::MODULE_BYTES;

const FRAMES_SEARCHED: isize = 200;

#[derive(Clone, Default)]
pub struct Packages {
    /// For each module of a package, the name by which the project imported that package or the one that needed it.
    names: HashMap<u32, String>,
    /// The code that each such name has brought.
    bytes: HashMap<String, usize>,
}

impl Packages {
    /// The package that `specifier` names, if the project's own module `from` imports it.
    pub fn imported<'s>(&self, from: u32, specifier: &'s str) -> Option<&'s str> {
        let end = specifier.match_indices('/').nth(usize::from(specifier.starts_with('@')));
        (!self.names.contains_key(&from)).then(|| &specifier[..end.map_or(specifier.len(), |end| end.0)])
    }

    pub fn note(&mut self, from: u32, specifier: &str, module: &Module) {
        let name = self.imported(from, specifier).map_or_else(|| self.names[&from].clone(), str::to_owned);
        *self.bytes.entry(name.clone()).or_default() += module.size;
        self.names.insert(module.id, name);
    }

    /// How much more `from` may import. No one package may use up what the others need.
    pub fn room_for(&self, from: u32) -> usize {
        MODULE_BYTES.saturating_sub(self.names.get(&from).map_or(0, |name| self.bytes[name]))
    }

    /// The package that the project's code last called, if that call is still under way.
    pub fn running(&self, ctx: &Ctx) -> Option<&str> {
        let frames = (0..FRAMES_SEARCHED).filter_map(|level| ctx.script_or_module_name(level)?.to_string().ok());
        let module =
            frames.take_while(|name| !is_project_frame(name)).filter_map(|name| package_in_frame(&name)).last()?;
        self.names.get(&module).map(String::as_str).filter(|name| !name.starts_with('.'))
    }
}
