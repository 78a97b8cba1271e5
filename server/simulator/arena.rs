//! The engine's memory: one block, whose used part can be copied and put back.
//!
//! Putting a copy back returns the engine to the moment of the copy. A copy shares the pages that have not changed since the last.

use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell, UnsafeCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;
use std::slice;

use rquickjs::allocator::Allocator;

use super::limits::MEMORY_BYTES;

const ALIGN: usize = 16;
/// The used part grows by this much at least. A copy is no longer than that part.
const GROWTH: usize = 32 << 10;
const PAGE: usize = 4 << 10;
/// With a larger alignment, zeroed memory would be written to, and so cost its whole size.
const BLOCK: Layout = match Layout::from_size_align(MEMORY_BYTES, ALIGN) {
    Ok(layout) => layout,
    Err(_) => panic!("the memory limit is a valid size"),
};

type FreeLists = rlsf::Tlsf<'static, u32, u16, 24, 16>;

pub struct Arena {
    start: NonNull<u8>,
    used: Cell<usize>,
    free_lists: UnsafeCell<FreeLists>,
    /// Those of the image that was last taken or put back.
    last_pages: RefCell<Pages>,
    pub peak: Cell<usize>,
    /// Stays set, since the program can catch the engine's own out-of-memory error.
    pub is_exhausted: Cell<bool>,
}

/// The contents of an arena at one moment.
pub struct Image {
    pages: Pages,
    size: usize,
    free_lists: FreeLists,
}

type Pages = Rc<[Rc<[u8]>]>;

impl Image {
    pub fn size(&self) -> usize {
        self.size
    }
}

impl Arena {
    /// Pages that are never touched cost nothing.
    pub fn new() -> Rc<Arena> {
        // SAFETY: the layout is not empty.
        let start =
            NonNull::new(unsafe { alloc::alloc_zeroed(BLOCK) }).unwrap_or_else(|| alloc::handle_alloc_error(BLOCK));
        let (used, free_lists, last_pages, peak, is_exhausted) = Default::default();
        Rc::new(Arena { start, used, free_lists, last_pages, peak, is_exhausted })
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    pub fn save(&self) -> Image {
        // SAFETY: so much of the block is in use, and it began as zeros. The free lists own nothing, so their bits are
        // a full copy.
        let (bytes, free_lists) =
            unsafe { (slice::from_raw_parts(self.start.as_ptr(), self.used.get()), ptr::read(self.free_lists.get())) };
        let last = self.last_pages.take();
        let share = |(at, page): (usize, &[u8])| {
            last.get(at).filter(|old| ***old == *page).map_or_else(|| page.into(), Rc::clone)
        };
        let pages = Pages::from_iter(bytes.chunks(PAGE).enumerate().map(share));
        self.last_pages.replace(pages.clone());
        Image { pages, size: bytes.len(), free_lists }
    }

    /// # Safety
    /// The image must be of this arena, and the engine must be at rest, now and when it was taken.
    /// Rust must hold the same references into the engine as it did then, and the engine the same into Rust.
    pub unsafe fn restore(&self, image: &Image) {
        // SAFETY: the image came from this block, so it fits.
        unsafe {
            for (at, page) in image.pages.iter().enumerate() {
                ptr::copy_nonoverlapping(page.as_ptr(), self.start.add(at * PAGE).as_ptr(), page.len());
            }
            ptr::copy_nonoverlapping(&image.free_lists, self.free_lists.get(), 1);
        }
        self.last_pages.replace(image.pages.clone());
        self.used.set(image.size);
        self.is_exhausted.set(false);
    }

    /// Tries `allocate`, with more of the block in use if need be.
    fn provide(&self, size: usize, allocate: impl Fn(&mut FreeLists, Layout) -> Option<NonNull<u8>>) -> *mut u8 {
        // SAFETY: the engine runs on one thread, and nothing here calls back into it.
        let free_lists = unsafe { &mut *self.free_lists.get() };
        let block = Layout::from_size_align(size, ALIGN).ok().filter(|_| size < MEMORY_BYTES).and_then(|layout| {
            allocate(free_lists, layout).or_else(|| {
                // The free lists round a request up by a sixteenth.
                let more = (size + size / 8 + 4 * ALIGN).next_multiple_of(GROWTH).min(MEMORY_BYTES - self.used.get());
                // SAFETY: the range lies within the block, right after what the free lists have.
                let added = unsafe {
                    free_lists
                        .append_free_block_ptr(NonNull::slice_from_raw_parts(self.start.add(self.used.get()), more))
                };
                self.used.set(self.used.get() + added);
                self.peak.set(self.peak.get().max(self.used.get()));
                allocate(free_lists, layout)
            })
        });
        self.is_exhausted.set(self.is_exhausted.get() || block.is_none());
        block.map_or(ptr::null_mut(), NonNull::as_ptr)
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        // SAFETY: the block was allocated with this layout, and the engine holds the arena for as long as it lives.
        unsafe { alloc::dealloc(self.start.as_ptr(), BLOCK) }
    }
}

pub struct ArenaAllocator(pub Rc<Arena>);

// SAFETY: every block comes from, and goes back to, the arena's free lists, with one alignment.
unsafe impl Allocator for ArenaAllocator {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.0.provide(size, |free_lists, layout| free_lists.allocate(layout))
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        let block = self.alloc(count.saturating_mul(size));
        if !block.is_null() {
            // SAFETY: the block is that long.
            unsafe { block.write_bytes(0, count * size) }
        }
        block
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        if let Some(block) = NonNull::new(block) {
            unsafe { (*self.0.free_lists.get()).deallocate(block, ALIGN) }
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        let Some(block) = NonNull::new(block) else { return self.alloc(size) };
        self.0.provide(size, |free_lists, layout| unsafe { free_lists.reallocate(block, layout) })
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        NonNull::new(block).map_or(0, |block| unsafe { FreeLists::allocation_usable_size(block) })
    }
}
