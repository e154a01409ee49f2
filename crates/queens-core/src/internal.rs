pub use crate::find::{Completion, complete, is_quickly_settled, solve};
pub use crate::list::list_by_search;
