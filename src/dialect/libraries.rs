//! The built-in rules of each dialect, embedded in the build.

use crate::rule::{Library, Rules};

/// A module with the `FILES` that the build script has made of `rewrites/<dialect>`.
macro_rules! embedded {
    ($dialect:ident) => {
        // Lists that only families use are spelled out there, and so go unused.
        #[allow(clippy::all, dead_code, non_upper_case_globals)]
        mod $dialect {
            pub(super) use crate::dialect::$dialect::helpers::HELPERS;
            use crate::rule::ast::*;
            use crate::rule::syntax::Kept::Embedded;
            use crate::rule::syntax::{OpSet, Outline, Start};
            use crate::rule::{Helper, LibraryFile, builtin_helper};

            include!(concat!(env!("OUT_DIR"), "/", stringify!($dialect), ".rs"));
        }
    };
}

embedded!(stablehlo);
embedded!(tf);

static STABLEHLO: Library = Library::new(&["stablehlo.", "chlo."], stablehlo::FILES, stablehlo::HELPERS);
static TF: Library = Library::new(&["tf."], tf::FILES, tf::HELPERS);
static LIBRARIES: [&Library; 2] = [&STABLEHLO, &TF];

impl Rules {
    /// The rules that ship with eggfold.
    pub fn builtin() -> Self {
        Self::of_libraries(super::registry(), &LIBRARIES)
    }
}
