//! The engine's memory: one block, whose used part can be copied and put back.
//!
//! Putting a copy back returns the engine to the moment of the copy, at the cost of one `memcpy`.

use std::alloc::{self, Layout};
use std::cell::{Cell, UnsafeCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;

use rquickjs::allocator::Allocator;

use super::limits::MEMORY_BYTES;

const ALIGN: usize = 16;
/// The used part grows by this much at least. A copy is no longer than that part.
const GROWTH: usize = 32 << 10;
const IMAGE_GROWTH: usize = 4 << 20;
const BLOCK: Layout = match Layout::from_size_align(MEMORY_BYTES, 4096) {
    Ok(layout) => layout,
    Err(_) => panic!("the memory limit is a valid size"),
};

type FreeLists = rlsf::Tlsf<'static, u32, u16, 24, 16>;

pub struct Arena {
    start: NonNull<u8>,
    used: Cell<usize>,
    free_lists: UnsafeCell<FreeLists>,
    pub peak: Cell<usize>,
    /// Stays set, since the program can catch the engine's own out-of-memory error.
    pub is_exhausted: Cell<bool>,
}

/// The contents of an arena at one moment.
pub struct Image {
    bytes: Vec<u8>,
    free_lists: FreeLists,
}

impl Image {
    pub fn into_memory(self) -> Vec<u8> {
        self.bytes
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

impl Arena {
    /// Pages that are never touched cost nothing.
    pub fn new() -> Rc<Arena> {
        // SAFETY: the layout is not empty.
        let start = NonNull::new(unsafe { alloc::alloc(BLOCK) }).unwrap_or_else(|| alloc::handle_alloc_error(BLOCK));
        let (used, free_lists, peak, is_exhausted) = Default::default();
        Rc::new(Arena { start, used, free_lists, peak, is_exhausted })
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// The image is written into `bytes`, which may have the room already.
    pub fn save(&self, mut bytes: Vec<u8>) -> Image {
        bytes.clear();
        // With room to spare, which costs nothing until it is touched, the next image fits too.
        bytes.reserve_exact(self.used.get().next_multiple_of(IMAGE_GROWTH));
        // SAFETY: both ranges are that long. The free lists own nothing, so their bits are a full copy.
        unsafe {
            ptr::copy_nonoverlapping(self.start.as_ptr(), bytes.as_mut_ptr(), self.used.get());
            bytes.set_len(self.used.get());
            Image { bytes, free_lists: ptr::read(self.free_lists.get()) }
        }
    }

    /// # Safety
    /// The image must be of this arena, and the engine must be at rest, now and when it was taken.
    /// Rust must hold the same references into the engine as it did then, and the engine the same into Rust.
    pub unsafe fn restore(&self, image: &Image) {
        // SAFETY: the image came from this block, so it fits.
        unsafe {
            ptr::copy_nonoverlapping(image.bytes.as_ptr(), self.start.as_ptr(), image.bytes.len());
            ptr::copy_nonoverlapping(&image.free_lists, self.free_lists.get(), 1);
        }
        self.used.set(image.bytes.len());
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
