//! Which package a run is in, and which of the project's imports brought it.

use std::collections::HashMap;

use rquickjs::Ctx;

use super::super::library::{is_project_frame, package_in_frame};

const FRAMES_SEARCHED: isize = 200;

/// For each module of a package, the name by which the project imported that package or the one that needed it.
#[derive(Clone, Default)]
pub struct Packages(HashMap<u32, String>);

impl Packages {
    /// The package that `specifier` names, if the project's own module `from` imports it.
    pub fn imported<'s>(&self, from: u32, specifier: &'s str) -> Option<&'s str> {
        let end = specifier.match_indices('/').nth(usize::from(specifier.starts_with('@')));
        (!self.0.contains_key(&from)).then(|| &specifier[..end.map_or(specifier.len(), |end| end.0)])
    }

    pub fn note(&mut self, from: u32, specifier: &str, module: u32) {
        let name = self.imported(from, specifier).map_or_else(|| self.0[&from].clone(), str::to_owned);
        self.0.entry(module).or_insert(name);
    }

    /// The package that the project's code last called, if that call is still under way.
    pub fn running(&self, ctx: &Ctx) -> Option<&str> {
        let frames = (0..FRAMES_SEARCHED).filter_map(|level| ctx.script_or_module_name(level)?.to_string().ok());
        let module =
            frames.take_while(|name| !is_project_frame(name)).filter_map(|name| package_in_frame(&name)).last()?;
        self.0.get(&module).map(String::as_str).filter(|name| !name.starts_with('.'))
    }
}
