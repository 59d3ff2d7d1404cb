//! What must hold of any input.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use eggfold::placement::{DeviceName, Layout, Mesh, encode_unspecified_dims, parse_unspecified_dims};
use eggfold::{Effort, Form, Math, Module, Options, Rules, Source, Specialization};

use crate::seeds::{self, SEPARATOR};

fn read(text: &[u8]) -> Option<Module> {
    eggfold::parse(Source::new("input", text.to_vec())).map_err(|error| error.to_string()).ok()
}

/// What parses can be drawn, and reads back the same from both forms.
pub fn parse(input: &[u8]) {
    let Some(module) = read(input) else { return };
    module.write_graph(&mut std::io::sink()).unwrap();
    let text = module.to_string();
    for form in [Form::Custom, Form::Generic] {
        assert_eq!(eggfold::parse(Source::new("output", module.to_text(form))).unwrap().to_string(), text);
    }
}

/// What parses is optimized to something that verifies and reads back. The input's length picks the options.
pub fn optimize(input: &[u8]) {
    let Some(mut module) = read(input) else { return };
    let options = Options {
        math: [Math::Exact, Math::Relaxed, Math::Fast][input.len() % 3],
        effort: if input.len().is_multiple_of(7) { Effort::High } else { Effort::Normal },
        explain: input.len().is_multiple_of(5),
        ..Options::default()
    };
    if input.len().is_multiple_of(2) || module.specialize(&Specialization::FromAttributes, &options).is_err()
    {
        module.optimize(&options).to_json();
    }
    module.verify().unwrap();
    eggfold::parse(Source::new("output", module.to_string())).unwrap();
}

/// Rules that load run on the program after the separator, and leave it valid.
pub fn rules(input: &[u8]) {
    static DEFINITIONS: LazyLock<[Rules; 2]> = LazyLock::new(|| {
        ["stablehlo", "tf"].map(|dialect| {
            let mut rules = Rules::builtin().without_builtin();
            let text = seeds::read(&format!("rewrites/{dialect}/definitions.rules"));
            rules.add(Source::new("definitions", text)).unwrap();
            rules
        })
    });
    let text = String::from_utf8_lossy(input);
    let (own, program) = text.split_once(SEPARATOR).unwrap_or((&text, ""));
    let mut rules = DEFINITIONS[usize::from(program.contains("tf."))].clone();
    if rules.add(Source::new("input", own.to_owned())).map_err(|error| error.to_string()).is_err() {
        return;
    }
    let Some(mut module) = read(program.as_bytes()) else { return };
    module.optimize(&Options { math: Math::Fast, ..Options::with_rules(rules) });
    module.verify().unwrap();
    eggfold::parse(Source::new("output", module.to_string())).unwrap();
}

/// What parses prints as it was written, and equals its canonical spelling.
pub fn placement(input: &[u8]) {
    fn check<T>(text: &str, canonical: fn(&T) -> String) -> Option<T>
    where
        T: FromStr<Err: Display + Debug> + Display + Debug + PartialEq,
    {
        let value: T = text.parse().map_err(|error: T::Err| error.to_string()).ok()?;
        assert_eq!(value.to_string(), text);
        assert_eq!(canonical(&value).parse::<T>().unwrap(), value);
        Some(value)
    }
    let Ok(text) = str::from_utf8(input) else { return };
    check(text, DeviceName::canonical);
    if let Some(mesh) = check(text, Mesh::canonical) {
        assert!(mesh.device_count() <= Mesh::MAX_DEVICES);
        mesh.device_type();
    }
    if let Some(layout) = check(text, Layout::canonical) {
        assert!(layout.is_equivalent(&layout));
        for size in [None, Some(0), Some(12), Some(u64::MAX)] {
            let shape = vec![size; layout.rank()];
            let _ = (layout.local_shape(&shape), layout.global_shape(&shape), layout.check_shape(&shape));
        }
    }
    if let Ok(dims) = parse_unspecified_dims(text) {
        assert_eq!(parse_unspecified_dims(&encode_unspecified_dims(&dims)).unwrap(), dims);
    }
}
