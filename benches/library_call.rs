//! The Rust side of `python_overhead.py`: for each path on standard input, prints the seconds that the
//! library takes from that file's text to optimized text.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use bytes::Bytes;
use eggfold::{Form, Options, Source};

fn main() -> Result<(), Box<dyn Error>> {
    if !std::env::args().any(|argument| argument == "--serve") {
        println!("run benches/python_overhead.py instead");
        return Ok(());
    }
    let mut loaded = (String::new(), Bytes::new());
    for path in std::io::stdin().lines() {
        let path = path?;
        if path != loaded.0 {
            loaded = (path.clone(), std::fs::read(&path)?.into());
        }
        let start = Instant::now();
        let mut module = eggfold::parse(Source::new(path, loaded.1.clone()))?;
        module.optimize(&Options::default());
        let text = module.to_text(Form::Custom);
        drop(module);
        println!("{}", start.elapsed().as_secs_f64());
        black_box(text);
    }
    Ok(())
}
