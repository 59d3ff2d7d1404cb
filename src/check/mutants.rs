//! Judges mechanical mutations of the built-in rules with the prover, which needs Z3:
//!
//! ```sh
//! cargo test --lib mutants -- --ignored --nocapture
//! ```
//!
//! `EGGFOLD_MUTANTS=300` takes a seeded sample of so many. `EGGFOLD_RULES=text` takes only the rules whose names
//! contain the text.

use rayon::prelude::*;

use super::generate::{Dice, Vocabularies};
use super::options::ProveOptions;
use super::prove::{Proof, Prover, Unknown};
use crate::ir::{Registry, Traits};
use crate::rule::ast::{Binary, Clause, Expr, ExprKind, OpRef, OperandPattern};
use crate::rule::{Rule, RuleFile, Rules};
use crate::{Diagnostic, Options};

struct Mutant<'r> {
    file: &'r RuleFile,
    rule: Rule,
    change: &'static str,
    offset: usize,
}

impl Mutant<'_> {
    /// `number` tells it from the rule's other mutants.
    fn name(&self, number: usize) -> String {
        let rest = String::from_utf8_lossy(&self.file.source.text[self.offset..]);
        let place = rest.lines().next().unwrap_or_default().split(" && ").next().unwrap_or_default();
        format!("{} #{number}: {} `{place:.40}`", &*self.rule.name, self.change)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Refuted,
    Proved,
    Undecided,
    /// It no longer fires on any element.
    Idle,
}

fn parts(expr: &mut Expr) -> Vec<&mut Expr> {
    match &mut expr.kind {
        ExprKind::Build(build) => {
            let build = &mut **build;
            let attributes = build.attributes.iter_mut().map(|(_, value)| value);
            build.operands.iter_mut().chain(attributes).chain(&mut build.types).collect()
        }
        ExprKind::Comprehension(item, loops) => loops
            .iter_mut()
            .flat_map(|it| it.filter.iter_mut().chain([&mut it.source]))
            .chain([&mut **item])
            .collect(),
        ExprKind::Binary(_, sides) | ExprKind::Index(sides) => sides.iter_mut().collect(),
        ExprKind::If(parts) | ExprKind::Slice(parts) => parts.iter_mut().collect(),
        ExprKind::Apply(_, items) | ExprKind::Helper(_, items) | ExprKind::List(items) => {
            items.iter_mut().collect()
        }
        ExprKind::Negate(inner) | ExprKind::Not(inner) | ExprKind::Spread(inner) => vec![inner],
        _ => Vec::new(),
    }
}

/// The `nth` expression of the rule, and whether the rule applies only where that is true.
fn expression(rule: &mut Rule, nth: usize) -> Option<(&mut Expr, bool)> {
    let clauses = rule.clauses.iter_mut().map(|clause| match clause {
        Clause::If(condition) => (condition, true),
        Clause::Let(_, value) => (value, false),
    });
    let others =
        rule.replacement.iter_mut().chain(rule.family.rows.iter_mut().take(1).flat_map(|row| row.iter_mut()));
    let mut pending: Vec<_> = clauses.chain(others.map(|expr| (expr, false))).collect();
    for _ in 0..nth {
        let (expr, is_required) = pending.pop()?;
        let is_required = is_required && matches!(expr.kind, ExprKind::Binary(Binary::And, _));
        pending.extend(parts(expr).into_iter().map(|part| (part, is_required)));
    }
    pending.pop()
}

/// Whether the condition only counts uses, on which no result depends.
fn counts_uses(condition: &Expr) -> bool {
    match &condition.kind {
        ExprKind::Helper(helper, _) => {
            ["single_use", "uses_at_most", "is_used_alike", "is_inner"].contains(&helper.name())
        }
        ExprKind::Binary(Binary::Or, sides) => sides.iter().any(counts_uses),
        ExprKind::Not(inner) => counts_uses(inner),
        ExprKind::Apply(function, _) => counts_uses(&function.body),
        _ => false,
    }
}

/// All mutants but those that mean the same by construction.
fn mutants_of<'r>(file: &'r RuleFile, original: &Rule, registry: &Registry) -> Vec<Mutant<'r>> {
    let commutes = |op: &OpRef| {
        let def = |row| registry.op(original.op_name(op, row)?);
        (0..original.family.rows.len())
            .all(|row| def(row).is_some_and(|def| def.traits.contains(Traits::COMMUTATIVE)))
    };
    let mut mutants = Vec::new();
    for nth in 0.. {
        let mut rule = original.clone();
        let Some((expr, is_required)) = expression(&mut rule, nth) else { break };
        let (offset, is_kept) = (expr.offset, counts_uses(expr));
        let change = match &mut expr.kind {
            ExprKind::Binary(Binary::And, _) => continue,
            kind if is_required && !is_kept => {
                *kind = ExprKind::Bool(true);
                "drop the condition"
            }
            ExprKind::Build(build) if build.operands.len() > 1 && !commutes(&build.op) => {
                build.operands.swap(0, 1);
                "swap the operands of"
            }
            ExprKind::Int(number) => {
                *number += 1;
                "add 1 to"
            }
            ExprKind::Float(number) => {
                *number = if number.is_normal() { *number * 2.0 } else { -*number };
                "double or negate"
            }
            ExprKind::Bool(truth) => {
                *truth = !*truth;
                "flip"
            }
            _ => continue,
        };
        mutants.push(Mutant { file, rule, change, offset });
    }
    for (index, pattern) in original.roots[0].iter().enumerate() {
        if matches!(pattern.operands[..], [OperandPattern::One(a), OperandPattern::One(b), ..] if a != b)
            && !commutes(&pattern.op)
        {
            let mut rule = original.clone();
            rule.roots[0][index].operands.swap(0, 1);
            mutants.push(Mutant {
                file,
                rule,
                change: "swap the operands of the pattern",
                offset: pattern.offset,
            });
        }
    }
    mutants.sort_by_key(|mutant| (mutant.offset, mutant.change));
    mutants
}

#[test]
#[ignore = "a measurement that needs z3, and takes minutes"]
fn few_mutants_are_undecided() {
    let (rules, settings) = (Rules::builtin(), ProveOptions::default());
    let (options, vocabularies) = (Options::with_rules(rules.clone()), Vocabularies::new(rules.registry()));
    let mut prover = Prover::new(&options, &vocabularies, &settings).unwrap();
    prover.shrinks = false;
    let wanted = std::env::var("EGGFOLD_RULES").unwrap_or_default();
    let mut mutants: Vec<(String, Mutant)> = rules
        .in_use(|_| true)
        .filter(|(_, rule)| rule.name.contains(&wanted))
        .flat_map(|(file, rule)| mutants_of(file, rule, rules.registry()).into_iter().enumerate())
        .map(|(number, mutant)| (mutant.name(number), mutant))
        .collect();
    let total = mutants.len();
    if let Ok(count) = std::env::var("EGGFOLD_MUTANTS") {
        mutants.sort_by_cached_key(|(name, _)| Dice::new(name).bits());
        mutants.truncate(count.parse().unwrap());
    }

    let fate = |(name, Mutant { file, rule, offset, .. }): &(String, Mutant)| {
        let (fate, reason) = match prover.prove(rule, rules.examples_of(file).unwrap()) {
            Proof::Wrong(_) => (Fate::Refuted, String::new()),
            Proof::Proved(_) => (Fate::Proved, String::new()),
            Proof::Unknown(Unknown::NeverFired | Unknown::OnlyEmpty) => (Fate::Idle, String::new()),
            Proof::Unknown(reason) => (Fate::Undecided, format!(": {reason}")),
        };
        let line = Diagnostic::new(&file.source, *offset, "").line;
        println!("{fate:?}: {}:{line}: {name}{reason}", file.source.name);
        fate
    };
    let fates: Vec<Fate> = mutants.par_iter().with_max_len(1).map(fate).collect();
    prover.finish().unwrap();

    let count = |wanted| fates.iter().filter(|&&fate| fate == wanted).count();
    println!("{:6} of {total} mutants", fates.len());
    for fate in [Fate::Refuted, Fate::Proved, Fate::Undecided, Fate::Idle] {
        println!("{:6} {fate:?}", count(fate));
    }
    assert!(
        10 * count(Fate::Undecided) <= fates.len() - count(Fate::Idle),
        "over 10% of those that fire are undecided"
    );
}
