//! What is quick to tell of a value, and what many rules' conditions imply.

use super::Graph;
use crate::ir::{Context, Traits, Value};
use crate::tensor::{DenseElements, SMALL_BYTES};

bitflags::bitflags! {
    /// Of a value, these say what may be so. Of a rule, they say what must.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Facts: u16 {
        const SINGLE_USE = 1;
        /// Its op takes one value twice.
        const REPEATS = 1 << 1;
        const INTEGER = 1 << 2;
        const BOOL = 1 << 3;
        const COMPLEX = 1 << 4;
        /// It is a constant or a broadcast of one.
        const CONSTANT = 1 << 5;
        const LITERAL = 1 << 6;
        /// It is a constant with one element throughout.
        const FILLED = 1 << 7;
        // The number that all of its elements equal.
        const ZERO = 1 << 8;
        const ONE = 1 << 9;
        const MINUS_ONE = 1 << 10;
        const HALF = 1 << 11;
        const TWO = 1 << 12;
        const INFINITE = 1 << 13;
        const OTHER_NUMBER = 1 << 14;
    }
}

impl Facts {
    const OF_TYPES: Self = Self::INTEGER.union(Self::BOOL).union(Self::COMPLEX);
    const OF_CONSTANTS: Self =
        Self::all().difference(Self::OF_TYPES).difference(Self::SINGLE_USE).difference(Self::REPEATS);

    pub fn of_number(number: f64) -> Self {
        match number {
            0.0 => Self::ZERO,
            1.0 => Self::ONE,
            -1.0 => Self::MINUS_ONE,
            0.5 => Self::HALF,
            2.0 => Self::TWO,
            _ if number.is_infinite() => Self::INFINITE,
            _ => Self::OTHER_NUMBER,
        }
    }

    /// Has at least those of the `wanted` facts that may hold of the value, but for [`REPEATS`](Self::REPEATS).
    #[inline]
    pub fn of_value(ctx: &Context, graph: &impl Graph, value: Value, wanted: Self) -> Self {
        let mut facts = Self::empty();
        facts.set(Self::SINGLE_USE, wanted.contains(Self::SINGLE_USE) && graph.uses_at_most(value, 1));
        if wanted.intersects(Self::OF_TYPES)
            && let Some(element) = ctx.element_type(graph.ty(value))
        {
            facts.set(Self::INTEGER, element.is_integer());
            facts.set(Self::BOOL, element.is_bool());
            facts.set(Self::COMPLEX, element.is_complex());
        }
        if wanted.intersects(Self::OF_CONSTANTS) {
            facts |= match graph.constant(value) {
                Some(elements) => Self::of_elements(elements) | Self::LITERAL,
                None => Self::of_computed(ctx, graph, value),
            };
        }
        facts
    }

    fn of_elements(elements: &DenseElements) -> Self {
        match elements.splat_value() {
            Some(only) => {
                Self::CONSTANT | Self::FILLED | only.as_f64().map_or(Self::empty(), Self::of_number)
            }
            None if elements.is_empty() => Self::OF_CONSTANTS,
            // Zeros may differ in their signs. Reading one element of a large constant would decode them all.
            None if elements.stored_bytes() > SMALL_BYTES || elements.get(0).as_f64() == Some(0.0) => {
                Self::CONSTANT | Self::ZERO
            }
            None => Self::CONSTANT,
        }
    }

    /// A broadcast has the facts of its constant. What lies deeper is left to the rule.
    #[inline]
    fn of_computed(ctx: &Context, graph: &impl Graph, value: Value) -> Self {
        let sources = |value| {
            let broadcasts = graph.producers_if(value, |it| ctx.operator_data(it).has(Traits::BROADCAST));
            broadcasts.filter_map(|broadcast| broadcast.operands.first().copied())
        };
        let of_source = |source| match graph.constant(source) {
            _ if ctx.static_count(graph.ty(value)) == Some(0) => Self::OF_CONSTANTS,
            Some(elements) => Self::of_elements(elements),
            None if graph.will_fold(source) || sources(source).next().is_some() => Self::OF_CONSTANTS,
            None => Self::empty(),
        };
        let facts =
            if graph.will_fold(value) { Self::OF_CONSTANTS } else { sources(value).map(of_source).collect() };
        facts - Self::LITERAL
    }
}
