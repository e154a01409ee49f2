//! The kind of a value that a function returns.

use queens_problems::internal::Returns;
use serde_json::Value;

/// An item within so many lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub depth: usize,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// `None`, `null` or `undefined`.
    Nothing,
    TrueOrFalse,
    Number,
    Text,
    /// A dictionary or an object.
    Record,
    /// Items of several kinds, as in a tuple.
    Mixed,
    /// The innermost lists are empty.
    Unknown,
}

impl Shape {
    /// `None` for a function that prints its answer.
    pub(super) fn wanted(returns: Returns) -> Option<Shape> {
        match returns {
            Returns::Count => Some(Shape { depth: 0, item: Item::Number }),
            Returns::Boards => Some(Shape { depth: 2, item: Item::Text }),
            Returns::Columns => Some(Shape { depth: 2, item: Item::Number }),
            Returns::LinesPrinted => None,
        }
    }

    pub(super) fn of(value: &Value) -> Shape {
        let item = match value {
            Value::Null => Item::Nothing,
            Value::Bool(_) => Item::TrueOrFalse,
            Value::Number(_) => Item::Number,
            Value::String(_) => Item::Text,
            Value::Object(_) => Item::Record,
            Value::Array(values) => {
                let inner = values.iter().map(Shape::of).reduce(Shape::common);
                let inner = inner.unwrap_or(Shape { depth: 0, item: Item::Unknown });
                return Shape { depth: inner.depth + 1, ..inner };
            }
        };
        Shape { depth: 0, item }
    }

    /// An empty list could hold anything.
    pub(super) fn could_be(self, other: Shape) -> bool {
        self == other || self.item == Item::Unknown && self.depth <= other.depth
    }

    fn common(self, other: Shape) -> Shape {
        if self.could_be(other) {
            other
        } else if other.could_be(self) {
            self
        } else {
            Shape { depth: 0, item: Item::Mixed }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Item, Shape};

    #[test]
    fn a_value_has_the_shape_of_its_fullest_lists() {
        for (json, depth, item) in [
            ("null", 0, Item::Nothing),
            ("true", 0, Item::TrueOrFalse),
            ("{}", 0, Item::Record),
            ("[]", 1, Item::Unknown),
            (r#"[[], ["Q"], []]"#, 2, Item::Text),
            ("[[[1]], []]", 3, Item::Number),
            ("[[1], 2]", 1, Item::Mixed),
            ("[[[]], [1]]", 1, Item::Mixed),
        ] {
            assert_eq!(Shape::of(&serde_json::from_str(json).unwrap()), Shape { depth, item });
        }
    }
}
