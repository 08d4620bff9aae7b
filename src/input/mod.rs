//! From the text of an input to numbers, with the line and column of whatever is wrong.

mod decode;
mod digits;
mod fault;
mod reader;
mod remark;
mod repairs;
mod rows;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use decode::decode;
pub use fault::Fault;
pub use reader::{COLUMNS, ROWS, Reader};
pub use remark::{Remark, excerpt};
pub use repairs::Repairs;
pub use rows::Objection;
