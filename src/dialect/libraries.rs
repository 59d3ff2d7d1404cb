//! The built-in rules of each dialect, embedded in the build.

use crate::rule::{Library, LibraryFile, Rules};

/// `rewrites/<dialect>/<topic>.rules`, each with its examples in `<topic>.mlir`, in order of priority.
macro_rules! files {
    ($dialect:literal: $($topic:literal),* $(,)?) => {
        &[$(LibraryFile {
            path: concat!("rewrites/", $dialect, "/", $topic, ".rules"),
            rules: include_str!(concat!("../../rewrites/", $dialect, "/", $topic, ".rules")),
            examples: include_str!(concat!("../../rewrites/", $dialect, "/", $topic, ".mlir")),
        }),*]
    };
}

static STABLEHLO: Library = Library::new(
    &["stablehlo.", "chlo."],
    files!("stablehlo":
        "definitions", "dynamic", "layout", "slicing", "arithmetic", "logic", "functions", "association", "products",
        "reductions", "sinking", "alternatives",
    ),
    super::stablehlo::helpers::HELPERS,
);

static TF: Library = Library::new(
    &["tf."],
    files!("tf":
        "definitions", "forwarding", "reshapes", "slicing", "transposes", "arithmetic", "logic", "functions",
        "association", "products", "reductions", "sinking", "dtensor",
    ),
    super::tf::helpers::HELPERS,
);

static LIBRARIES: [&Library; 2] = [&STABLEHLO, &TF];

impl Rules {
    /// The rules that ship with eggfold.
    pub fn builtin() -> Self {
        Self::of_libraries(super::registry(), &LIBRARIES)
    }
}
