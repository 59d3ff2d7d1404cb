//! Planning the ops on a rule's right side, with their attributes, placement and types.

use std::fmt::Display;

use smallvec::SmallVec;

use super::ast::{BODY, Build, Expr, ExprKind, OpRef, Outlining};
use super::interpret::{Bound, Machine};
use super::miss::MissKind;
use super::plan::{Operand, Outlined, Planned};
use super::{Ref, Scope, Val};
use crate::ir::{AttrKind, Entries, OpDef, OpError, OpName, OpView, Operator, Traits, Type, Types};

impl Machine<'_> {
    /// Plans an op, and gives its result or the list of its results.
    #[inline(never)]
    pub(super) fn build(&mut self, build: &Build, replaced: Option<&[Type]>) -> Option<Val> {
        let ctx = self.scope.ctx();
        let name = match &build.op {
            OpRef::Named(name) => ctx.op_name_of(*name),
            OpRef::Slot(slot) => match self.slot(*slot)? {
                Val::Op(name) => name,
                _ => return None,
            },
        };
        let operands = self.operands(&build.operands)?;
        let (plain, body) = self.attributes(build, name)?;

        let replaced = replaced.filter(|_| build.result.is_none());
        let root = ctx.operator_data(self.scope.root.operator);
        let mut inherited = Entries::from_slice(ctx.entries(root.inherited));
        if replaced.is_some() && self.scope.root.result_count == replaced?.len() {
            inherited.extend_from_slice(ctx.entries(root.descriptions));
        }
        let operator = match ctx.operator(name, &plain, &inherited) {
            Ok(operator) => operator,
            Err(error) => return self.scope.reject(name, error),
        };
        if let Some(reason) = why_not_buildable(ctx.def(name), body.is_some()) {
            return self.scope.reject(name, reason);
        }

        let said = match &build.types {
            Some(types) => Some(match self.eval(types)? {
                Val::List(types) => types.iter().map(|ty| self.scope.type_of(ty)).collect::<Option<_>>()?,
                ty => Types::from_slice(&[self.scope.type_of(&ty)?]),
            }),
            None => None,
        };
        let types = self.scope.result_types((operator, body), &operands, said.as_deref(), replaced)?;
        let can_run = self.scope.view(operator, body, &operands, &types, |op| self.scope.can_make(op));

        let (planned, count) = (self.scope.planned.len() as u32, types.len() as u32);
        self.scope.charge(1 + types.len())?;
        self.scope.planned.push(Planned::Op { operator, body, operands, types });
        if !can_run && self.scope.fold_planned(planned).is_none() {
            let reason =
                |_: &_| format!("{} has no kernel for these operands where it is placed", ctx.op_text(name));
            return self.scope.refuse(MissKind::Declined, reason);
        }
        let result = |result| Val::Value(Ref(Operand::New { planned, result }));
        Some(match &build.result {
            Some(position) => {
                result(u32::try_from(self.eval(position)?.int()?).ok().filter(|&it| it < count)?)
            }
            None if count == 1 => result(0),
            None => (0..count).map(result).collect(),
        })
    }

    /// Plans the op that stands for all that the pattern has matched.
    #[inline(never)]
    pub(super) fn outline(&mut self, outlining: &Outlining, replaced: Option<&[Type]>) -> Option<Val> {
        let Some(types) = replaced.filter(|types| !types.is_empty()).map(Types::from_slice) else {
            let reason = |_: &_| "`outline` must be the whole replacement of a root that has results".into();
            return self.scope.refuse(MissKind::Invalid, reason);
        };
        let name = match self.eval(&outlining.name)? {
            Val::Str(name) if has_namespace(self.scope.ctx().text(name)) => name,
            other => {
                return self.scope.refuse(MissKind::Invalid, |scope| {
                    format!("{} is not a name with a namespace, such as \"acme.gelu\"", scope.quote(&other))
                });
            }
        };
        let (operands, attributes) =
            (self.operands(&outlining.operands)?, self.dictionary(&outlining.attributes)?);
        let (planned, count) = (self.scope.planned.len() as u32, types.len() as u32);
        self.scope.planned.push(Planned::Outlined(Box::new(Outlined { name, attributes, operands, types })));
        Some((0..count).map(|result| Ref(Operand::New { planned, result })).collect())
    }

    #[inline]
    fn operands(&mut self, exprs: &[Expr]) -> Option<SmallVec<[Ref; 3]>> {
        let (start, mut operands) = (self.push_each(exprs)?, SmallVec::new());
        for operand in self.stack.drain(start..) {
            operands.push(operand.value()?);
        }
        Some(operands)
    }

    /// The new op's attributes in plain form, without those at their defaults, and its body.
    fn attributes(&mut self, build: &Build, name: OpName) -> Option<(Entries, Option<OpName>)> {
        let ctx = self.scope.ctx();
        let def = ctx.def(name);
        let (mut plain, mut body) = match &build.rest {
            None => (Entries::new(), None),
            Some(Expr { kind: ExprKind::Slot(slot), .. })
                if let Some(Bound::Others(operator, body, pattern)) = self.bound(*slot)
                    && pattern.attributes.is_empty() =>
            {
                (Entries::from_slice(ctx.operator_data(operator).plain()), body)
            }
            Some(rest) => match self.eval(rest)? {
                Val::Attributes(entries, body) => (Entries::from_slice(&entries), body),
                dictionary => (dictionary.entries(ctx)?, None),
            },
        };
        for (key, expr) in &build.attributes {
            let key_name = ctx.name_of(*key);
            plain.retain(|entry| entry.0 != key_name);
            match self.attribute_value(expr)? {
                Val::None => {}
                Val::Op(applies) if &**key == BODY => body = Some(applies),
                value => {
                    let kind = || def.attribute_for(key).map_or(AttrKind::Any, |attribute| attribute.kind);
                    let as_array =
                        value.list().is_some() && matches!(kind(), AttrKind::Any | AttrKind::EnumList(..));
                    plain.push((key_name, self.scope.attribute(key, &value, as_array)?));
                }
            }
        }
        let mut undeclared = None;
        plain.retain(|&mut (key, value)| {
            let attribute = def.attribute_for(ctx.text(key));
            undeclared = undeclared.or((attribute.is_none() && !def.any_attributes).then_some(key));
            attribute.is_none_or(|attribute| attribute.default(ctx) != Some(value))
        });
        match undeclared {
            Some(key) => self.scope.reject(name, format_args!("it has no attribute `{}`", ctx.text(key))),
            None => Some((plain, body)),
        }
    }
}

impl Scope<'_> {
    fn reject<T>(&mut self, name: OpName, reason: impl Display) -> Option<T> {
        self.refuse(MissKind::Invalid, |scope| format!("{}: {reason}", scope.ctx().op_text(name)))
    }

    /// Verifies a new op, and gives its types: those that the rule has `said`, or else those of the values that it
    /// has `replaced`, joined with what its operands give.
    fn result_types(
        &mut self,
        (operator, body): (Operator, Option<OpName>),
        operands: &[Ref],
        said: Option<&[Type]>,
        replaced: Option<&[Type]>,
    ) -> Option<Types> {
        let verify = |types: &[Type]| self.view(operator, body, operands, types, |op: &OpView| op.verify());
        let wanted = said.or(replaced).unwrap_or_default();
        let outcome = match wanted.is_empty() && replaced.is_some_and(<[Type]>::is_empty) {
            true => self
                .view(operator, body, operands, &[], |op| op.verify_without_results())
                .map(|()| Types::new()),
            false => verify(wanted),
        };
        let error = match outcome {
            Err(error) if self.explains => error,
            outcome => return outcome.ok(),
        };
        let (ctx, name) = (self.ctx(), self.ctx().operator_data(operator).name());
        let is_per_axis =
            |&operand: &Ref| ctx.quantized(self.ty(operand)).is_some_and(|it| it.axis().is_some());
        match error {
            // A rule that is right for plain tensors need not know which moves keep each element's scale.
            _ if ctx.def(name).only_moves.is_some() && operands.iter().any(is_per_axis) => self
                .refuse(MissKind::Declined, |_| {
                    format!("{} would give elements other scales", ctx.op_text(name))
                }),
            OpError::Invalid(_)
                if said.is_none()
                    && let Ok(own) = verify(&[]) =>
            {
                self.misfit(&own, wanted)
            }
            OpError::Invalid(reason) => self.reject(name, reason),
            // It may follow elsewhere, as from an operand that is a constant there.
            OpError::Unknown if wanted.is_empty() => self.refuse(MissKind::Declined, |_| {
                format!(
                    "the type of {} does not follow from its operands; give it after a `:`",
                    ctx.op_text(name)
                )
            }),
            error => self.refuse(MissKind::Declined, |_| format!("{}: {error}", ctx.op_text(name))),
        }
    }

    /// Gives up on a replacement whose types are not those of the values that it would replace.
    pub(super) fn misfit<T>(&mut self, found: &[Type], wanted: &[Type]) -> Option<T> {
        self.refuse(MissKind::Misfit, |scope| {
            let [found, wanted] = [found, wanted].map(|types| match types {
                &[ty] => scope.ctx().show_type(ty),
                _ => scope.spell(&types.iter().map(|&ty| Val::Type(ty)).collect()),
            });
            format!("the replacement is {found}, but the root is {wanted}")
        })
    }
}

fn why_not_buildable(def: &OpDef, has_body: bool) -> Option<&'static str> {
    match has_body {
        _ if def.has(Traits::TERMINATOR) => Some("a rule cannot make a terminator"),
        true if !def.regions.contains(&1) || def.terminator.is_none() => Some("it cannot have a `body`"),
        false if !def.regions.contains(&0) => Some("it needs regions, and a rule can give it only a `body`"),
        _ => None,
    }
}

/// Whether the name is like `namespace.op`, as StableHLO demands of a composite's.
fn has_namespace(name: &str) -> bool {
    let is_part =
        |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
    let Some((namespace, op)) = name.split_once('.') else { return false };
    namespace.starts_with(|first: char| first.is_ascii_alphabetic())
        && is_part(namespace)
        && op.replace('$', "_").split('.').all(is_part)
}
