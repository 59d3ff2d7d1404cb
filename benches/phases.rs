//! Each phase of the optimizer, on programs of three sizes: `cargo bench --bench phases`.

use std::fmt::Write;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use eggfold::{Effort, Form, Math, Module, Options, Rules, Source};

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
const OPS_PER_LAYER: usize = 10;

/// A stack of dense layers, with work for `=>` rules and for the e-graph. Its widths vary, so that
/// the optimizer cannot get by on remembering one layer.
fn layers(ops: usize) -> Source {
    let count = ops / OPS_PER_LAYER;
    let width = |layer: usize| 8 + layer * 7 % 61;
    let activations = |layer| format!("tensor<4x{}xf32>", width(layer));
    let mut text = format!("func.func @main(%h0: {}) -> {} {{\n", activations(0), activations(count));
    for i in 0..count {
        let (m, n, input, output) = (width(i), width(i + 1), activations(i), activations(i + 1));
        let (weights, flipped, next) = (format!("tensor<{m}x{n}xf32>"), format!("tensor<{n}x4xf32>"), i + 1);
        write!(
            text,
            "%w{i} = stablehlo.constant dense<0.{next}> : {weights}
             %k{i} = stablehlo.constant dense<1.{next}> : tensor<f32>
             %d{i} = stablehlo.dot_general %h{i}, %w{i}, contracting_dims = [1] x [0] : ({input}, {weights}) -> {output}
             %b{i} = stablehlo.broadcast_in_dim %k{i}, dims = [] : (tensor<f32>) -> {output}
             %s{i} = stablehlo.add %d{i}, %b{i} : {output}
             %t{i} = stablehlo.transpose %s{i}, dims = [1, 0] : ({output}) -> {flipped}
             %a{i} = stablehlo.tanh %t{i} : {flipped}
             %p{i} = stablehlo.multiply %a{i}, %t{i} : {flipped}
             %u{i} = stablehlo.transpose %p{i}, dims = [1, 0] : ({flipped}) -> {output}
             %h{next} = stablehlo.divide %u{i}, %b{i} : {output}\n"
        )
        .unwrap();
    }
    Source::new("layers", format!("{text}return %h{count} : {}\n}}", activations(count)))
}

/// A chain of ops on constants of 64 elements.
fn constants(ops: usize) -> Source {
    let ty = "tensor<64xf32>";
    let mut text = format!(
        "func.func @main() -> {ty} {{\n%0 = stablehlo.iota dim = 0 : {ty}\n%1 = stablehlo.sine %0 : {ty}\n"
    );
    for i in 2..ops {
        writeln!(text, "%{i} = stablehlo.{} %{}, %0 : {ty}", ["add", "subtract", "add"][i % 3], i - 1)
            .unwrap();
    }
    Source::new("constants", format!("{text}return %{} : {ty}\n}}", ops - 1))
}

/// Rules that are tried at every `add` and never apply, beside `unrelated` rules that cannot match.
fn idle_rules(unrelated: usize) -> Options {
    let mut text =
        "rule tried: stablehlo.add(stablehlo.dot_general(x, w) {..}, b) if rank(x) > rank(w) => b\n"
            .to_owned();
    for i in 0..unrelated {
        writeln!(text, "rule unrelated-{i}: stablehlo.add(stablehlo.cbrt(x), y) if rank(x) == {i} => y")
            .unwrap();
    }
    let mut rules = Rules::builtin().without_builtin();
    rules.add(Source::new("idle.rules", text)).unwrap();
    Options { effort: Effort::Low, ..Options::with_rules(rules) }
}

fn parse(source: &Source) -> Module {
    eggfold::parse(source.clone()).unwrap()
}

/// The time that `runs` optimizations spend in one phase.
fn phase_time(source: &Source, options: &Options, phase: &str, runs: u64) -> Duration {
    let once =
        |_| parse(source).optimize(options).phases.into_iter().find(|(name, _)| *name == phase).unwrap().1;
    (0..runs).map(once).sum()
}

fn phases(criterion: &mut Criterion) {
    let relaxed = Options { math: Math::Relaxed, ..Options::default() };
    let (few_rules, many_rules) = (idle_rules(0), idle_rules(5_000));
    let mut group = criterion.benchmark_group("phases");
    group.sample_size(10).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    for size in SIZES {
        let (program, constants) = (layers(size), constants(size));
        let module = parse(&program);
        group.throughput(Throughput::Elements(size as u64));
        group.bench_function(BenchmarkId::new("parse", size), |bencher| {
            bencher.iter_with_large_drop(|| parse(&program))
        });
        group.bench_function(BenchmarkId::new("print", size), |bencher| {
            bencher.iter(|| module.to_text(Form::Custom))
        });
        for (name, source, options, phase) in [
            ("match 1 rule", &program, &few_rules, "simplify"),
            ("match 5001 rules", &program, &many_rules, "simplify"),
            ("simplify", &program, &relaxed, "simplify"),
            ("saturate", &program, &relaxed, "saturate"),
            ("extract", &program, &relaxed, "extract"),
            ("fold", &constants, &relaxed, "simplify"),
        ] {
            let id = BenchmarkId::new(name, size);
            group.bench_function(id, |bencher| {
                bencher.iter_custom(|runs| phase_time(source, options, phase, runs))
            });
        }
    }
}

criterion_group!(benches, phases);
criterion_main!(benches);
