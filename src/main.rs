//! The `eggfold` command.

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let path = arguments.last().unwrap();
    let form = if arguments.iter().any(|word| word == "--generic") {
        eggfold::Form::Generic
    } else {
        eggfold::Form::Custom
    };
    match eggfold::parse(eggfold::Source::new(path, std::fs::read(path).unwrap())) {
        Ok(module) => module.write_to(&mut std::io::stdout(), form).unwrap(),
        Err(error) => {
            eprintln!("{error}");
            std::process::exit(1);
        }
    }
}
