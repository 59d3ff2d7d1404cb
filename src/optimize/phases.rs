//! The order of the optimizer's phases.

use std::sync::Arc;

use super::log::Log;
use super::measure::measure;
use super::options::{Effort, Options};
use super::report::Report;
use super::simplify::Simplifier;
use super::stages::{Stages, declare_ops};
use super::workspace::{Caching, Workspace};
use super::{aliasing, contradictions, dead_functions, inline, saturate};
use crate::ir::{Checkpoint, Dialect, Module};
use crate::rule::{Arrow, Index, Math, Rule, Timing};
use crate::source::Diagnostic;

/// How often simplifying takes turns with changes across functions, such as inlining the call that a
/// constant branch has become.
const MAX_FUNCTION_ROUNDS: usize = 8;

type Reorder<'a> = &'a mut dyn FnMut(&mut [&Rule]);

/// Other ways to run the optimizer, which tests compare with the usual one.
#[derive(Default)]
pub(crate) struct Variation<'a> {
    /// Changes the priority of the rules. That may change the output, but not what it computes.
    pub reorder_rules: Option<Reorder<'a>>,
    /// Switches the caches and the rules' decision trees off. That changes no byte of the output.
    pub is_uncached: bool,
}

/// See [`Module::optimize`].
pub(crate) fn optimize(module: &mut Module, options: &Options) -> Report {
    optimize_with(module, options, Variation::default())
}

pub(crate) fn optimize_with(module: &mut Module, options: &Options, variation: Variation) -> Report {
    declare_ops(module, &options.rules);
    let _reuse = crate::tensor::BufferReuse::begin();
    let mut log = Log::new(options);
    log.start("measure");
    let before = measure(module, options.prices());
    // The cost of an unknown size is a guess, so only a static program has a cost that can be compared.
    let input = module.is_static().then(|| Checkpoint::new(module));

    module.ctx_mut().default_device = options.device;
    let is_wanted = run_phases(module, options, variation, input.is_some(), &mut log);
    module.ctx_mut().default_device = None;

    log.start("measure");
    let after = measure(module, options.prices());
    let report = log.into_report(module, before, after);
    // A built-in `=>` rule may cost a little to open the way for others that then do not come. What a
    // user's rule does is wanted, whatever it costs, and so is a back end's spelling, which no price shows.
    let Some(input) = input else { return report };
    if after.cost <= before.cost || is_wanted {
        input.give_up(module);
    } else if input.restore(module) {
        let changes = vec![("keep the input, which costs less", 1)];
        return Report { after: before, rules: Vec::new(), changes, events: Vec::new(), ..report };
    }
    report
}

/// Returns whether any rule has fired that was asked for, by the user or through the target.
fn run_phases<'a>(
    module: &mut Module,
    options: &'a Options,
    variation: Variation,
    is_static: bool,
    log: &mut Log<'a>,
) -> bool {
    log.start("load rules");
    let mut rules = options.rules.for_module(module.ctx());
    rules.retain(|rule| !options.target().skips(&rule.name) || options.rules.is_added(&rule.name));
    variation.reorder_rules.into_iter().for_each(|reorder| reorder(&mut rules));
    let index = Index::new(rules, options.math);
    let index = if variation.is_uncached { index.without_questions() } else { index };
    let stages = Stages::new(&index, &options.rules);

    log.start("inline");
    let dialects = module.ctx().dialects_in_use();
    let has_pinned_ops = aliasing::pin(module);
    dialects.iter().for_each(|dialect| dialect.prepare(module));
    inline::inline_calls(module, &options.rules, log);
    let keeping_nans = || dialects.iter().filter(|_| options.math < Math::Fast);
    keeping_nans().for_each(|dialect| dialect.note_lost_nans(module));

    log.start("simplify");
    let caching = if variation.is_uncached { Caching::Off } else { Caching::On };
    let usual = stages.as_ref().map_or(&index, |stages| &stages.usual);
    let mut simplifier = Simplifier::new(Workspace::new(module, options, usual, caching, log));
    stages
        .iter()
        .for_each(|stages| stages.run_first(&mut simplifier, |it| simplify_across_functions(it, &dialects)));
    simplify_across_functions(&mut simplifier, &dialects);
    if options.effort > Effort::Low {
        simplifier.work.log.start("saturate");
        saturate::run(&mut simplifier);
    }
    // Named patterns are looked for only in the users' own stages.
    simplifier.probe(|rule| rule.timing != Timing::Last && rule.patterns.is_empty());
    stages.iter().for_each(|stages| stages.run_last(&mut simplifier));
    let has_outlined = simplifier.layers.has_outlined;
    drop(simplifier);

    log.start("finish");
    log.name_rules(module, &index.rules);
    dead_functions::remove(module, log);
    // Where all types were static, the verifier has seen all that there is to know.
    if !is_static {
        contradictions::hide(module);
    }
    keeping_nans().for_each(|dialect| dialect.keep_nans(module));
    dialects.iter().for_each(|dialect| dialect.finish(module));
    if has_pinned_ops {
        aliasing::unpin(module);
    }
    verify_alternatives(module, &index, log);
    has_outlined || log.fired(&index.rules).any(|(rule, _)| rule.is_added || rule.timing != Timing::Usual)
}

/// An e-graph's choice mixes the ops of several rules, so those of users' `~>` rules are verified only here.
fn verify_alternatives(module: &Module, index: &Index, log: &mut Log) {
    let suspects =
        log.fired(&index.rules).filter(|(rule, _)| rule.is_added && rule.arrow == Arrow::Alternative);
    let suspects: Vec<String> = suspects.map(|(rule, _)| format!("`{}`", rule.name)).collect();
    if !suspects.is_empty()
        && let Err(mut error) = module.verify()
    {
        error.message = format!("{} gives no valid replacement: {}", suspects.join(" or "), error.message);
        log.error(Diagnostic::of_op(module, error));
    }
}

/// Simplifies, in turns with the changes that span functions, until neither gives the other more to do.
fn simplify_across_functions(simplifier: &mut Simplifier, dialects: &[Arc<dyn Dialect>]) {
    simplifier.run();
    for _ in 0..MAX_FUNCTION_ROUNDS {
        let (work, mut has_changed) = (&mut simplifier.work, false);
        for dialect in dialects {
            if let Some(change) = dialect.simplify_functions(work.module) {
                work.log.count(change);
                has_changed = true;
            }
        }
        work.react_to_edits();
        if std::mem::take(&mut work.has_new_calls) {
            has_changed |= inline::inline_calls(work.module, &work.options.rules, work.log);
        }
        if !has_changed && !work.effects.are_stale(work.module, &work.symbols) {
            return;
        }
        work.reindex_functions();
        simplifier.run();
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::Source;

    fn programs_in(folder: &Path) -> Vec<PathBuf> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let all = paths.flat_map(|path| if path.is_dir() { programs_in(&path) } else { vec![path] });
        all.filter(|path| path.extension().is_some_and(|it| it == "mlir")).collect()
    }

    /// The program with each function twice, so that the caches answer for the second.
    fn doubled(path: &Path) -> Module {
        let mut module = crate::parse(Source::new("case", std::fs::read(path).unwrap())).unwrap();
        for function in module.functions().collect::<Vec<_>>() {
            if module.regions(function).iter().all(|&region| module.blocks(region).len() == 1) {
                let copy = module.clone_op(function, &mut Default::default());
                let name = module.ctx().string_attr(format!("copy_{}", copy.index()));
                module.set_attr(copy, "sym_name", Some(name));
                module.append(module.body(), copy);
            }
        }
        module
    }

    #[test]
    fn a_checkpoint_undoes_all_that_the_phases_do() {
        let options = Options { math: Math::Fast, ..Options::default() };
        let uses = |module: &Module| -> Vec<_> {
            let ops = module.walk(module.root());
            let results = ops.flat_map(|op| module.results(op).map(move |result| (op, result)));
            results
                .map(|(op, it)| (module.previous(op), module.uses(it).count(), module.known_type(it)))
                .collect()
        };
        for path in ["rewrites", "tests/traps"].map(Path::new).into_iter().flat_map(programs_in) {
            let mut module = crate::parse(Source::new("case", std::fs::read(&path).unwrap())).unwrap();
            let (before, checkpoint) = ((module.to_string(), uses(&module)), Checkpoint::new(&mut module));
            run_phases(&mut module, &options, Variation::default(), false, &mut Log::new(&options));
            assert!(checkpoint.restore(&mut module));
            assert!((module.to_string(), uses(&module)) == before, "{}", path.display());
            module.verify().unwrap();
        }
    }

    #[test]
    fn the_caches_change_no_output() {
        let options = Options { math: Math::Fast, ..Options::default() };
        for path in ["rewrites", "tests/cases/saturation"].map(Path::new).into_iter().flat_map(programs_in) {
            let [cached, uncached] = [false, true].map(|is_uncached| {
                let mut module = doubled(&path);
                let report =
                    optimize_with(&mut module, &options, Variation { is_uncached, ..Variation::default() });
                (module.to_string(), report.rules)
            });
            assert!(cached == uncached, "{}", path.display());
        }
    }
}
