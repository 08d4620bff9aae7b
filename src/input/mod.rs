//! From the text of an input to numbers, with the line and column of whatever is wrong.

mod fault;
mod reader;
mod remark;
mod rows;

pub use fault::Fault;
pub use reader::{COLUMNS, ROWS, Reader};
pub use remark::{Remark, excerpt};
pub use rows::Objection;
