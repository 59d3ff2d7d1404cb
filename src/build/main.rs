//! The build script: embeds the built-in rules, and chooses how the command is linked.

mod embed;
#[allow(dead_code, unused_imports)]
#[path = "../lex/mod.rs"]
mod lex;
mod link;
mod rust;
#[allow(dead_code, unused_imports)]
#[path = "../rule/syntax/mod.rs"]
mod syntax;

/// Here a helper is only a name. The compiler looks it up.
#[derive(Debug)]
struct Helper(String);

/// The files in `rewrites/<dialect>`, in order of priority. Later ones may use the functions of earlier ones.
const LIBRARIES: [(&str, &str); 2] = [
    (
        "stablehlo",
        "definitions dynamic layout slicing arithmetic logic functions association products reductions sinking \
         alternatives merging",
    ),
    (
        "tf",
        "definitions forwarding reshapes slicing transposes arithmetic logic functions association products \
         reductions sinking merging dtensor",
    ),
];

fn main() -> std::io::Result<()> {
    LIBRARIES.into_iter().try_for_each(|(dialect, topics)| embed::library(dialect, topics.split(' ')))?;
    link::configure()
}
