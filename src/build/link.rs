//! With the feature `static`, links the optimized command against the static C library, where there is one.
//!
//! Loading shared libraries takes about a sixth of a short run. Rust's own switch for this, `crt-static`,
//! would apply to procedural macros and the Python module as well, which cannot be static.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const ARCHIVES: &str = "GROUP(-l:libm.a -l:libc.a -l:libgcc_eh.a -l:libgcc.a)";

pub fn link_statically() -> io::Result<()> {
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
    Ok(())
}

fn is_installed(archive: &str) -> bool {
    let answer = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
}
