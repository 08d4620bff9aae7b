//! Grids, row by row. Where rows stand one a line, a short or long row is an error on that line, and
//! does not shift all that follows.

use super::reader::END;
use super::{Fault, Reader};
use crate::grid::Size;
use crate::words::{Phrase, Words, counted, say};

/// A puzzle's objection to one number of a row.
pub struct Objection {
    /// The number's place in its row, from 0.
    pub column: usize,
    pub wanted: Phrase,
    pub found: Phrase,
}

impl<'a> Reader<'a> {
    /// Reads a grid of numbers from 0 to `most`, just after its header, and hands over each row.
    pub fn grid(
        &mut self,
        size: Size,
        what: Words,
        most: u64,
        mut take: impl FnMut(&[u64]) -> Result<(), Objection>,
    ) -> Result<(), Fault> {
        let lined = self.rows_are_lines(size);
        let mut row = vec![0; size.cols];
        for index in 0..size.rows {
            if self.is_done() {
                return Err(self.missing_row(index, size));
            }
            let start = self.at;
            for (column, value) in row.iter_mut().enumerate() {
                if lined && column > 0 && self.line_is_over() {
                    return Err(self.uneven_row(start, index, size));
                }
                *value = self.number(what, 0..=most)?;
            }
            if lined && !self.line_is_over() {
                return Err(self.uneven_row(start, index, size));
            }
            take(&row).map_err(|objection| self.objected(start, objection))?;
        }
        Ok(())
    }

    /// True if the header ends its line and the grid is not all on the next.
    fn rows_are_lines(&self, size: Size) -> bool {
        if !self.line_is_over() {
            return false;
        }
        let mut rest = self.clone();
        rest.skip_space();
        let line = rest.line_from(rest.at);
        rest.at += line.len();
        // A lone row with a number too many is a slip, unless the whole input goes on along that line.
        count_words(line) < size.cells() || (size.rows == 1 && !rest.is_done())
    }

    /// Whether no word is left on this line.
    pub fn line_is_over(&self) -> bool {
        let next = self.bytes[self.at..].iter().find(|byte| !matches!(byte, b' ' | b'\t'));
        next.is_none_or(|byte| matches!(byte, b'\n' | b'\r'))
    }

    fn line_from(&self, start: usize) -> &'a [u8] {
        self.bytes[start..].split(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or_default()
    }

    #[cold]
    fn missing_row(&self, index: usize, size: Size) -> Fault {
        let (row, rows) = (index + 1, size.rows);
        let wanted = say!("row {row} of {rows}", "第 {row} 行数据（共 {rows} 行）");
        Fault::expected(self.end_of_text(), &wanted, &END.into())
    }

    /// A fault where the row that begins at `start` should have gone on, or stopped.
    #[cold]
    fn uneven_row(&self, start: usize, index: usize, size: Size) -> Fault {
        let line = self.line_from(start).trim_ascii_end();
        let (row, cols, count, end) = (index + 1, size.cols, count_words(line), start + line.len());
        let numbers = counted(cols as u64, "number");
        let wanted = say!("{numbers} in row {row}", "第 {row} 行数据的 {cols} 个数");
        let surplus = self.bytes[self.at..end.max(self.at)].trim_ascii_start().len();
        Fault::expected(end - surplus..end, &wanted, &say!("{count}", " {count} 个"))
    }

    #[cold]
    fn objected(&self, start: usize, objection: Objection) -> Fault {
        let mut row = Reader { at: start, ..self.clone() };
        for _ in 0..=objection.column {
            row.next_number();
        }
        row.reject(objection.wanted, objection.found)
    }
}

fn count_words(line: &[u8]) -> usize {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count()
}
