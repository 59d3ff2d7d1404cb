//! Evaluating the expressions of rules. One that fails, as by an index out of range, gives `None`,
//! and its rule does not apply.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::ast::{Binary, Binder, Expr, ExprKind, Loop, Slot};
use super::{Scope, Val};
use crate::ir::{Attr, Type, Value};

/// What a slot holds. Lists and attributes stay as they are in the graph until an expression reads them.
#[derive(Clone)]
pub(super) enum Bound<'a> {
    Unset,
    Val(Val),
    Attr(Attr),
    Operands(&'a [Value]),
}

pub(super) type Items = SmallVec<[Val; 6]>;

pub(super) struct Machine<'a> {
    pub scope: Scope<'a>,
    pub slots: SmallVec<[Bound<'a>; 24]>,
    /// Where the slots of the function being evaluated start.
    base: usize,
}

impl<'a> Machine<'a> {
    pub fn new(scope: Scope<'a>) -> Self {
        Self { scope, slots: SmallVec::new(), base: 0 }
    }

    pub fn bound(&self, slot: Slot) -> &Bound<'a> {
        &self.slots[self.base + slot]
    }

    #[inline]
    pub fn read(&self, bound: &Bound) -> Option<Val> {
        match bound {
            Bound::Unset => None,
            Bound::Val(value) => Some(value.clone()),
            Bound::Attr(attr) => Some(Val::of_attr(self.scope.ctx(), *attr)),
            Bound::Operands(operands) => {
                self.scope.charge(operands.len())?;
                Some(operands.iter().map(|&operand| super::Ref::from(operand)).collect())
            }
        }
    }

    pub fn assign(&mut self, binder: &Binder, value: Val) -> Option<()> {
        match binder {
            Binder::One(slot) => self.slots[self.base + slot] = Bound::Val(value),
            Binder::Each(slots) => {
                let items = value.list().filter(|items| items.len() == slots.len())?;
                for (slot, item) in slots.iter().zip(items) {
                    self.slots[self.base + slot] = Bound::Val(item.clone());
                }
            }
        }
        Some(())
    }

    #[inline]
    pub fn eval(&mut self, expr: &Expr) -> Option<Val> {
        match expr.kind {
            ExprKind::Slot(slot) => self.read(self.bound(slot)),
            ExprKind::Int(value) => Some(Val::Int(value)),
            _ => self.eval_as(expr, None),
        }
    }

    /// `replaced` has the types of the values that the expression takes the place of, if it does.
    pub fn eval_as(&mut self, expr: &Expr, replaced: Option<&[Type]>) -> Option<Val> {
        let ctx = self.scope.ctx();
        self.scope.charge(1)?;
        Some(match &expr.kind {
            ExprKind::None => Val::None,
            ExprKind::Bool(value) => Val::Bool(*value),
            ExprKind::Int(value) => Val::Int(*value),
            ExprKind::Float(value) => Val::Float(*value),
            ExprKind::Str(text) => Val::Str(ctx.name(text)),
            ExprKind::Op(name) => Val::Op(ctx.op_name(name)),
            ExprKind::Slot(slot) => return self.read(self.bound(*slot)),
            ExprKind::List(items) => {
                let items = self.items(items)?;
                self.scope.admit(items.into_iter().collect())?
            }
            ExprKind::Spread(_) => return None,
            ExprKind::Comprehension(item, loops) => {
                let mut items = Items::new();
                self.comprehension(item, loops, &mut items)?;
                self.scope.admit(items.into_iter().collect())?
            }
            ExprKind::Index(parts) => {
                let (list, index) = (self.eval(&parts[0])?, self.eval(&parts[1])?.int()?);
                let items = list.list()?;
                items
                    .get(usize::try_from(if index < 0 { index + items.len() as i64 } else { index }).ok()?)?
                    .clone()
            }
            ExprKind::Slice(parts) => {
                let list = self.eval(&parts[0])?;
                let length = list.list()?.len() as i64;
                let mut bound = |expr, absent| match self.eval(expr)? {
                    Val::None => Some(absent as usize),
                    bound => bound
                        .int()
                        .map(|it| (if it < 0 { it + length } else { it }).clamp(0, length) as usize),
                };
                let (start, end) = (bound(&parts[1], 0)?, bound(&parts[2], length)?);
                self.scope.charge(end.saturating_sub(start))?;
                list.list()?[start.min(end)..end].iter().cloned().collect()
            }
            ExprKind::Not(operand) => Val::Bool(!self.eval(operand)?.bool()?),
            ExprKind::Negate(operand) => match self.eval(operand)? {
                Val::Int(value) => Val::Int(value.checked_neg()?),
                other => Val::Float(-other.number()?),
            },
            ExprKind::Binary(operator @ (Binary::And | Binary::Or), sides) => {
                let left = self.eval(&sides[0])?.bool()?;
                Val::Bool(if left == (*operator == Binary::Or) {
                    left
                } else {
                    self.eval(&sides[1])?.bool()?
                })
            }
            ExprKind::Binary(operator, sides) => {
                let (left, right) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
                self.scope
                    .charge([&left, &right].iter().map(|side| side.list().map_or(0, <[Val]>::len)).sum())?;
                match binary(*operator, &left, &right)? {
                    joined @ Val::List(_) => self.scope.admit(joined)?,
                    value => value,
                }
            }
            ExprKind::If(parts) => {
                let branch = if self.eval(&parts[0])?.bool()? { &parts[1] } else { &parts[2] };
                return self.eval_as(branch, replaced);
            }
            ExprKind::Helper(helper, arguments) => {
                return match &arguments[..] {
                    [only] => self.eval(only).and_then(|only| (helper.call)(&mut self.scope, &[only])),
                    _ => {
                        self.items(arguments).and_then(|arguments| (helper.call)(&mut self.scope, &arguments))
                    }
                };
            }
            ExprKind::Apply(function, arguments) => {
                let (arguments, base) = (self.items(arguments)?, self.slots.len());
                self.slots.extend(arguments.into_iter().map(Bound::Val));
                self.slots.resize(base + function.slot_count, Bound::Unset);
                let outer = std::mem::replace(&mut self.base, base);
                let result = self.eval_as(&function.body, replaced);
                self.base = outer;
                self.slots.truncate(base);
                return result;
            }
            ExprKind::Build(build) => return self.build(build, replaced),
        })
    }

    pub fn items(&mut self, exprs: &[Expr]) -> Option<Items> {
        let mut items = Items::new();
        exprs.iter().try_for_each(|expr| self.add_item(expr, &mut items))?;
        Some(items)
    }

    fn add_item(&mut self, expr: &Expr, items: &mut Items) -> Option<()> {
        if let ExprKind::Spread(list) = &expr.kind {
            let list = self.eval(list)?;
            self.scope.charge(list.list()?.len())?;
            items.extend(list.list()?.iter().cloned());
        } else {
            items.push(self.eval(expr)?);
        }
        Some(())
    }

    fn comprehension(&mut self, item: &Expr, loops: &[Loop], items: &mut Items) -> Option<()> {
        let Some((outer, inner)) = loops.split_first() else { return self.add_item(item, items) };
        let source = self.eval(&outer.source)?;
        self.scope.charge(source.list()?.len())?;
        for member in source.list()? {
            self.assign(&outer.binder, member.clone())?;
            if outer.filter.as_ref().map_or(Some(true), |filter| self.eval(filter)?.bool())? {
                self.comprehension(item, inner, items)?;
            }
        }
        Some(())
    }
}

fn binary(operator: Binary, left: &Val, right: &Val) -> Option<Val> {
    let order = || match (left, right) {
        (Val::Int(a), Val::Int(b)) => Some(Some(a.cmp(b))),
        _ => Some(left.number()?.partial_cmp(&right.number()?)),
    };
    Some(match (operator, left, right) {
        (Binary::Equal, ..) => left.equals(right).into(),
        (Binary::NotEqual, ..) => (!left.equals(right)).into(),
        (Binary::In, ..) => right.list()?.iter().any(|item| item.equals(left)).into(),
        (Binary::Less, ..) => order()?.is_some_and(Ordering::is_lt).into(),
        (Binary::LessOrEqual, ..) => order()?.is_some_and(Ordering::is_le).into(),
        (Binary::Greater, ..) => order()?.is_some_and(Ordering::is_gt).into(),
        (Binary::GreaterOrEqual, ..) => order()?.is_some_and(Ordering::is_ge).into(),
        (Binary::Add, Val::List(a), Val::List(b)) => a.iter().chain(&**b).cloned().collect(),
        (_, &Val::Int(a), &Val::Int(b)) => Val::Int(match operator {
            Binary::Add => a.checked_add(b)?,
            Binary::Subtract => a.checked_sub(b)?,
            Binary::Multiply => a.checked_mul(b)?,
            Binary::Divide => a.checked_div_euclid(b)?,
            _ => a.checked_rem_euclid(b)?,
        }),
        _ => {
            let (a, b) = (left.number()?, right.number()?);
            Val::Float(match operator {
                Binary::Add => a + b,
                Binary::Subtract => a - b,
                Binary::Multiply => a * b,
                Binary::Divide => a / b,
                _ => a.rem_euclid(b),
            })
        }
    })
}
