//! The disk, as the resolver sees it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use oxc_resolver::{FileMetadata, FileSystem, FileSystemOs, ResolveError, ResolverGeneric};

pub type Resolver = ResolverGeneric<RegularFiles>;

/// Reads only regular files, since opening a named pipe would wait for ever.
pub struct RegularFiles(FileSystemOs);

fn expect_regular(path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.is_file() { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
}

impl FileSystem for RegularFiles {
    fn new() -> Self {
        RegularFiles(FileSystemOs::new())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        expect_regular(path).and_then(|()| self.0.read(path))
    }

    fn read_to_string(&self, path: &Path) -> io::Result<String> {
        expect_regular(path).and_then(|()| self.0.read_to_string(path))
    }

    fn metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        self.0.metadata(path)
    }

    fn symlink_metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        self.0.symlink_metadata(path)
    }

    fn read_link(&self, path: &Path) -> Result<PathBuf, ResolveError> {
        self.0.read_link(path)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.canonicalize(path)
    }
}
