//! How each dialect spells what rules do not cover: control flow, effects and placement.

use crate::ir::Attr;
use crate::ir::Context;

/// An op's name, and the attributes that it is written with.
pub type Spelling = (&'static str, &'static [(&'static str, Setting)]);

#[derive(Clone, Copy)]
pub enum Setting {
    True,
    Text(&'static str),
}

impl Setting {
    pub fn attr(self, ctx: &Context) -> Attr {
        match self {
            Self::True => ctx.bool_attr(true),
            Self::Text(text) => ctx.string_attr(text),
        }
    }
}

pub struct Spellings {
    pub namespace: &'static str,
    pub add: &'static str,
    pub less: Spelling,
    pub branch: &'static str,
    pub case: &'static str,
    pub repeat: &'static str,
    pub terminator: &'static str,
    /// Calls, with the attribute that names the function.
    pub calls: &'static [(&'static str, &'static str)],
    /// Whether it also has branches and loops of functions, device regions and executor graphs.
    pub is_tensorflow: bool,
    /// Ops with effects. In these tests each hands its operand on.
    pub effects: &'static [Spelling],
    /// Ops that say something of their operand, and hand it on.
    pub markers: &'static [Spelling],
    /// An attribute that binds an op's result.
    pub annotation: (&'static str, &'static str),
    /// The attribute that places an op, and its values.
    pub placement: (&'static str, &'static [&'static str]),
}

pub const STABLEHLO: Spellings = Spellings {
    namespace: "stablehlo",
    add: "stablehlo.add",
    less: ("stablehlo.compare", &[("comparison_direction", Setting::Text("LT"))]),
    branch: "stablehlo.if",
    case: "stablehlo.case",
    repeat: "stablehlo.while",
    terminator: "stablehlo.return",
    calls: &[("func.call", "callee")],
    is_tensorflow: false,
    effects: &[
        (
            "stablehlo.custom_call",
            &[("call_target_name", Setting::Text("log")), ("has_side_effect", Setting::True)],
        ),
        ("unknown.op", &[]),
    ],
    markers: &[
        (
            "stablehlo.custom_call",
            &[
                ("call_target_name", Setting::Text("Sharding")),
                ("mhlo.sharding", Setting::Text("{replicated}")),
            ],
        ),
        ("stablehlo.optimization_barrier", &[]),
    ],
    annotation: ("mhlo.sharding", "{maximal device=1}"),
    placement: ("test.device", &["first", "second"]),
};

pub const TF: Spellings = Spellings {
    namespace: "tf",
    add: "tf.AddV2",
    less: ("tf.Less", &[]),
    branch: "tf.IfRegion",
    case: "tf.CaseRegion",
    repeat: "tf.WhileRegion",
    terminator: "tf.Yield",
    calls: &[("func.call", "callee"), ("tf.StatefulPartitionedCall", "f")],
    is_tensorflow: true,
    effects: &[("tf.DebugIdentityV2", &[]), ("unknown.op", &[])],
    markers: &[("tf.XlaSharding", &[("sharding", Setting::Text("a"))]), ("tf.StopGradient", &[])],
    annotation: ("_XlaSharding", "b"),
    placement: ("device", &["/device:CPU:0", "/device:GPU:0", "/device:GPU:1"]),
};
