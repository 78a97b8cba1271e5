//! The files near one that may import it. An application is mostly put together beside its parts, or above them.

use std::fs;
use std::path::Path;

use super::Buffers;
use crate::syntax::{Language, Source, is_declaration};

const MOST_FOLDERS: usize = 3;
/// A folder with more files of code than this is passed over.
const MOST_FILES: usize = 40;
const MOST_FILE_BYTES: u64 = 32 << 10;
const MOST_IMPORTERS: usize = 4;

/// Those whose text has the file's name at the end of a path. The search stops at the root of its package.
pub fn near(file: &Path, is_allowed: impl Fn(&Path) -> bool, buffers: &Buffers) -> Vec<String> {
    let stem = file.file_stem().filter(|&stem| stem != "index").or_else(|| file.parent()?.file_name());
    let Some(name) = stem.and_then(|stem| Some(format!("/{}", stem.to_str()?))) else { return Vec::new() };
    let names_it = |path: &Path| {
        let buffer = buffers.lock().get(path).cloned();
        buffer
            .or_else(|| Source::read(path).ok())
            .is_some_and(|source| source.text.split(&name).skip(1).any(|rest| rest.starts_with(['.', '/', '"', '\''])))
    };
    let mut found = Vec::new();
    for folder in file.ancestors().skip(1).take(MOST_FOLDERS).take_while(|folder| is_allowed(folder)) {
        let is_code = |path: &Path| Language::of(path).is_some() && !is_declaration(path) && path != file;
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut entries = Vec::from_iter(entries.filter(|entry| is_code(&entry.path())).take(MOST_FILES + 1));
        if entries.len() <= MOST_FILES {
            entries.sort_by_key(fs::DirEntry::file_name);
            entries.retain(|entry| entry.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_FILE_BYTES));
            found.extend(entries.iter().map(fs::DirEntry::path).filter(|path| names_it(path)));
        }
        if folder.join("package.json").is_file() {
            break;
        }
    }
    found.iter().filter_map(|path| Some(path.to_str()?.to_owned())).take(MOST_IMPORTERS).collect()
}
