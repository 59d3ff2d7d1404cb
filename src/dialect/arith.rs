//! The one op of the arith dialect that tensor programs use.

use super::constant::typed_constant;
use crate::ir::{Dialect, OpDef};

pub(super) struct Arith;

impl Dialect for Arith {
    fn namespace(&self) -> &str {
        "arith"
    }

    fn op(&self, name: &str) -> Option<OpDef> {
        (name == "constant").then(typed_constant)
    }

    fn op_names(&self) -> Vec<&str> {
        vec!["constant"]
    }
}
