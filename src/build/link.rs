//! With the feature `static`, links the optimized command so that it starts soon: against the static C library,
//! where there is one, and with its functions in order.
//!
//! Loading shared libraries takes about a sixth of a short run. Rust's own switch for this, `crt-static`,
//! would apply to procedural macros and the Python module as well, which cannot be static.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const FUNCTION_ORDER: &str = "src/build/function-order.txt";
const ARCHIVES: &str = "GROUP(-l:libm.a -l:libc.a -l:libgcc_eh.a -l:libgcc.a)";

pub fn configure() -> io::Result<()> {
    let variable = |name| env::var(name).unwrap_or_default();
    let is_wanted = !variable("CARGO_FEATURE_STATIC").is_empty() && variable("PROFILE") == "release";
    // Flags or a linker of the user's own, as for a sanitizer, may need shared libraries.
    let is_plain = variable("CARGO_ENCODED_RUSTFLAGS").is_empty() && variable("RUSTC_LINKER").is_empty();
    let is_native =
        variable("TARGET") == variable("HOST") && variable("TARGET") == "x86_64-unknown-linux-gnu";
    if !(is_wanted
        && is_plain
        && is_native
        && ["libm.a", "libc.a", "libgcc_eh.a"].into_iter().all(is_installed))
    {
        return Ok(());
    }
    // The linker finds these scripts in the place of the shared libraries that the standard library asks for.
    let folder = variable("OUT_DIR");
    for library in ["libgcc_s.so", "libm.so", "libc.so"] {
        fs::write(Path::new(&folder).join(library), ARCHIVES)?;
    }
    for argument in [&format!("-L{folder}"), "-static", "-no-pie"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    tune_linker()
}

/// Puts the functions that optimizing runs side by side. The list names those of one compiler, which its first
/// line gives, and whose linker is known to take the options.
fn tune_linker() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FUNCTION_ORDER}");
    let compiler = Command::new(env::var_os("RUSTC").unwrap_or_default()).arg("--version").output()?.stdout;
    if fs::read(FUNCTION_ORDER)?.starts_with(&[b"# ", &compiler[..]].concat()) {
        let list = std::path::absolute(FUNCTION_ORDER)?;
        let order = format!("--symbol-ordering-file={}", list.display());
        // The kernel caches a file that is written in one piece in large pages, as it does an installed copy.
        for argument in [&order, "--no-warn-symbol-ordering", "--no-mmap-output-file"] {
            println!("cargo::rustc-link-arg-bins=-Xlinker\ncargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

fn is_installed(archive: &str) -> bool {
    let answer = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
}
