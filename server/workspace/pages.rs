//! Which page of a project loads a script.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::project::{holds_home, real_path};
use crate::syntax::Source;
use crate::syntax::markup::{Format, ScriptKind, places_of};

/// In a larger project, no script is known to have only one page.
const MOST_ENTRIES: usize = 20_000;

/// By the real path of each script: the pages that load it, and how.
type Loaders = HashMap<PathBuf, Vec<(PathBuf, ScriptKind)>>;

/// By the project's folder. Each is read when first asked for.
#[derive(Default)]
pub struct Pages(HashMap<PathBuf, Loaders>);

impl Pages {
    pub fn only_page_of(&mut self, script: &Path, root: &Path) -> Option<(PathBuf, ScriptKind)> {
        let loaders = self.0.entry(root.to_owned()).or_insert_with(|| loaders_in(root));
        match &loaders.get(script)?[..] {
            [only] => Some(only.clone()),
            _ => None,
        }
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }
}

fn loaders_in(root: &Path) -> Loaders {
    let mut walk = WalkBuilder::new(root);
    walk.max_depth(holds_home(root).then_some(1));
    walk.ignore(false).git_global(false).require_git(false).filter_entry(|entry| entry.file_name() != "node_modules");
    let entries: Vec<_> = walk.build().flatten().take(MOST_ENTRIES + 1).collect();
    let mut loaders = Loaders::new();
    let paths = entries.iter().map(|entry| entry.path()).filter(|_| entries.len() <= MOST_ENTRIES);
    for path in paths.filter(|path| Format::of(path) == Some(Format::Html)) {
        let Ok(page) = Source::read(path) else { continue };
        for (source, kind) in page.markup.iter().flat_map(|markup| &markup.sources) {
            let file =
                places_of(source).into_iter().map(|place| path.with_file_name(place)).find(|file| file.is_file());
            file.into_iter()
                .for_each(|file| loaders.entry(real_path(&file)).or_default().push((path.to_owned(), *kind)));
        }
    }
    loaders
}
