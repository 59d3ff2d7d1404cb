//! Writes parsed rules as constant Rust expressions.

use crate::Helper;
use crate::syntax::ast::{
    Arrow, Binary, Binder, Build, Clause, Expr, ExprKind, Family, Function, Loop, Math, OpPattern, OpRef,
    OperandPattern, Reach, Rule,
};
use crate::syntax::{Kept, OpSet, Outline, Start};

/// The functions so far. Each is a static of its own, since many rules share it.
#[derive(Default)]
pub struct Statics(Vec<Kept<Function>>);

impl Statics {
    pub fn define(&mut self, function: Kept<Function>) -> String {
        let item = format!("static FUNCTION_{}: Function = {};\n", self.0.len(), (*function).rust(self));
        self.0.push(function);
        item
    }
}

pub trait Rust {
    fn rust(&self, statics: &Statics) -> String;
}

/// For types whose `Debug` output is Rust, after a prefix.
macro_rules! literals {
    ($($ty:ty => $prefix:literal),*) => {$(
        impl Rust for $ty {
            fn rust(&self, _: &Statics) -> String {
                format!("{}{self:?}", $prefix)
            }
        }
    )*};
}

macro_rules! structs {
    ($($ty:ident { $($field:ident),* })*) => {$(
        impl Rust for $ty {
            fn rust(&self, statics: &Statics) -> String {
                let fields = [$(format!("{}: {}", stringify!($field), self.$field.rust(statics))),*];
                format!("{} {{ {} }}", stringify!($ty), fields.join(", "))
            }
        }
    )*};
}

macro_rules! enums {
    ($($ty:ident { $($case:ident $(($($part:ident),*))?),* })*) => {$(
        impl Rust for $ty {
            fn rust(&self, statics: &Statics) -> String {
                match self {$(
                    Self::$case $(($($part),*))? => {
                        concat!(stringify!($ty), "::", stringify!($case)).to_owned()
                            $(+ "(" + &[$($part.rust(statics)),*].join(", ") + ")")?
                    }
                )*}
            }
        }
    )*};
}

literals! {
    bool => "", i64 => "", usize => "", str => "", OpSet => "", Start => "",
    Math => "Math::", Arrow => "Arrow::", Reach => "Reach::", Binary => "Binary::",
    OperandPattern => "OperandPattern::"
}

structs! {
    Rule {
        name, offset, math, is_exact_on_integers, arrow, outline, family, roots, shared, clauses, replacement,
        slot_count
    }
    Outline { roots, starts }
    Family { rows }
    OpPattern { offset, value, op, operands, attributes, rest, result }
    Function { parameters, slot_count, body, depth }
    Expr { offset, kind }
    Loop { binder, source, filter }
    Build { op, operands, attributes, rest, types, result }
}

enums! {
    OpRef { Named(a), Slot(a) }
    Clause { If(a), Let(a, b) }
    Binder { One(a), Each(a) }
    ExprKind {
        None, Bool(a), Int(a), Float(a), Str(a), Op(a), Slot(a), List(a), Spread(a), Comprehension(a, b),
        Index(a), Slice(a), Not(a), Negate(a), Binary(a, b), If(a), Helper(a, b), Apply(a, b), Build(a)
    }
}

impl Rust for f64 {
    fn rust(&self, _: &Statics) -> String {
        format!("f64::from_bits({:#x})", self.to_bits())
    }
}

impl Rust for Kept<Helper> {
    fn rust(&self, _: &Statics) -> String {
        format!("Embedded(HELPER_{})", self.0)
    }
}

impl<T: Rust + ?Sized> Rust for Kept<T> {
    fn rust(&self, statics: &Statics) -> String {
        match statics.0.iter().position(|function| std::ptr::addr_eq(&**function, &**self)) {
            Some(number) => format!("Embedded(&FUNCTION_{number})"),
            None => format!("Embedded(&{})", (**self).rust(statics)),
        }
    }
}

impl<T: Rust> Rust for [T] {
    fn rust(&self, statics: &Statics) -> String {
        format!("[{}]", self.iter().map(|item| item.rust(statics)).collect::<Vec<_>>().join(",\n"))
    }
}

impl<T: Rust, const N: usize> Rust for [T; N] {
    fn rust(&self, statics: &Statics) -> String {
        self[..].rust(statics)
    }
}

impl<T: Rust> Rust for Option<T> {
    fn rust(&self, statics: &Statics) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.rust(statics)))
    }
}

impl<A: Rust, B: Rust> Rust for (A, B) {
    fn rust(&self, statics: &Statics) -> String {
        format!("({}, {})", self.0.rust(statics), self.1.rust(statics))
    }
}

impl<A: Rust, B: Rust, C: Rust> Rust for (A, B, C) {
    fn rust(&self, statics: &Statics) -> String {
        format!("({}, {}, {})", self.0.rust(statics), self.1.rust(statics), self.2.rust(statics))
    }
}
