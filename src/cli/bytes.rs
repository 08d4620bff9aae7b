//! The bytes of a file. Reading ten megabytes into fresh 4 KB pages takes longer than solving them, so a
//! large file goes into huge pages where the system has them.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

pub enum Bytes {
    Heap(Vec<u8>),
    Mapped { pages: MmapMut, len: usize },
}

impl Bytes {
    /// Reads to the end, or until there are `most` bytes. `size` is what the file says of itself.
    pub fn read(file: File, size: usize, most: usize) -> io::Result<Self> {
        let (mut file, mut bytes) = (file.take(most as u64), Vec::new());
        if size >= HUGE_PAGE / 2
            && let Ok(mut pages) = MmapMut::map_anon((size + 1).next_multiple_of(HUGE_PAGE))
        {
            #[cfg(target_os = "linux")]
            pages.advise(memmap2::Advice::HugePage).ok();
            let mut len = 0;
            while len < pages.len() {
                match file.read(&mut pages[len..])? {
                    0 => return Ok(Self::Mapped { pages, len }),
                    more => len += more,
                }
            }
            // The file has grown.
            bytes.extend_from_slice(&pages);
        }
        bytes.reserve(size);
        file.read_to_end(&mut bytes)?;
        Ok(Self::Heap(bytes))
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Mapped { pages, len } => &pages[..*len],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_whatever_size_it_claims() {
        let content = Vec::from_iter((0..2 * HUGE_PAGE).map(|at| (at % 251) as u8));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &content).unwrap();
        for size in [0, HUGE_PAGE / 2, content.len(), 3 * HUGE_PAGE] {
            let read = |most| Bytes::read(file.reopen().unwrap(), size, most).unwrap();
            assert!(*read(usize::MAX) == content && *read(7) == content[..7], "{size}");
        }
    }
}
