//! Evaluating the expressions of rules. One that fails, as by an index out of range, gives `None`,
//! and its rule does not apply.

use std::cmp::Ordering;

use super::ast::{Binary, Binder, Expr, ExprKind, Function, Loop, OpPattern, Slot};
use super::{Helper, Ref, Scope, Val};
use crate::ir::{Attr, OpName, Operator, Type, Value};

/// What a pattern or a family has put in a slot. It becomes a [`Val`] only if an expression reads it.
#[derive(Clone, Copy)]
pub(super) enum Bound<'a> {
    Absent,
    Value(Value),
    Operands(&'a [Value]),
    Attr(Attr),
    Op(OpName),
    Position(usize),
    Member(&'a Expr),
    /// The attributes and the body that the pattern does not name.
    Others(Operator, Option<OpName>, &'a OpPattern),
}

#[derive(Clone, Copy, Default)]
pub(super) struct SlotSet([u64; 4]);

impl SlotSet {
    #[inline]
    pub fn has(&self, slot: Slot) -> bool {
        self.0[slot / 64 % 4] >> (slot % 64) & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, slot: Slot) {
        self.0[slot / 64 % 4] ^= 1 << (slot % 64);
    }
}

pub(super) struct Machine<'a> {
    pub scope: Scope<'a>,
    /// By slot of the rule; meaningful for those in `is_bound`.
    pub bound: Vec<Bound<'a>>,
    pub is_bound: SlotSet,
    /// The bound slots whose value is not on the stack.
    is_unread: SlotSet,
    /// The slots of the rule and of each function being evaluated, with the arguments and lists in the making.
    pub stack: Vec<Val>,
    /// Where the slots of the function being evaluated start; 0 in the rule itself.
    base: usize,
}

impl<'a> Machine<'a> {
    pub fn new(scope: Scope<'a>) -> Self {
        let (is_bound, is_unread) = Default::default();
        Self { scope, bound: Vec::new(), is_bound, is_unread, stack: Vec::new(), base: 0 }
    }

    /// Readies it for the clauses of a rule whose patterns have matched.
    #[inline]
    pub fn begin(&mut self, slot_count: usize) {
        (self.base, self.is_unread) = (0, self.is_bound);
        if self.stack.len() < slot_count {
            self.stack.reserve(40usize.saturating_sub(self.stack.len()));
            self.stack.resize_with(slot_count, || Val::None);
        }
    }

    /// What the patterns have put in a slot of the current frame.
    #[inline]
    pub fn bound(&self, slot: Slot) -> Option<Bound<'a>> {
        (self.base == 0 && self.is_bound.has(slot)).then(|| self.bound[slot])
    }

    pub fn read(&mut self, bound: Bound) -> Option<Val> {
        let ctx = self.scope.ctx();
        Some(match bound {
            Bound::Absent => Val::None,
            Bound::Value(value) => Val::Value(value.into()),
            Bound::Operands(operands) => {
                self.scope.charge(operands.len())?;
                operands.iter().map(|&operand| Ref::from(operand)).collect()
            }
            Bound::Attr(attr) => Val::of_attr(ctx, attr),
            Bound::Op(name) => Val::Op(name),
            Bound::Position(position) => Val::Int(position as i64),
            Bound::Member(literal) => return self.eval(literal),
            Bound::Others(operator, body, pattern) => {
                let plain = ctx.operator_data(operator).plain().iter().copied();
                Val::Attributes(plain.filter(|entry| !pattern.names_key(ctx, entry.0)).collect(), body)
            }
        })
    }

    #[inline]
    pub fn slot(&mut self, slot: Slot) -> Option<Val> {
        if self.base == 0 && self.is_unread.has(slot) {
            if let Bound::Value(value) = self.bound[slot] {
                return Some(Val::Value(value.into()));
            }
            self.stack[slot] = self.read(self.bound[slot])?;
            self.is_unread.toggle(slot);
        }
        Some(self.stack[self.base + slot].clone())
    }

    #[inline]
    pub fn assign(&mut self, binder: &Binder, value: Val) -> Option<()> {
        match binder {
            Binder::One(slot) => self.stack[self.base + slot] = value,
            Binder::Each(slots) => {
                let items = value.list().filter(|items| items.len() == slots.len())?;
                for (slot, item) in slots.iter().zip(items) {
                    self.stack[self.base + slot] = item.clone();
                }
            }
        }
        Some(())
    }

    pub fn holds(&mut self, condition: &Expr) -> Option<bool> {
        Some(match &condition.kind {
            ExprKind::Not(operand) => !self.holds(operand)?,
            ExprKind::Binary(Binary::And, sides) => self.holds(&sides[0])? && self.holds(&sides[1])?,
            ExprKind::Binary(Binary::Or, sides) => self.holds(&sides[0])? || self.holds(&sides[1])?,
            ExprKind::Helper(helper, arguments) if !self.scope.explains => {
                self.call(helper, arguments)?.bool()?
            }
            _ => self.eval(condition)?.bool()?,
        })
    }

    #[inline(always)]
    pub fn eval(&mut self, expr: &Expr) -> Option<Val> {
        match expr.kind {
            ExprKind::Slot(slot) => self.slot(slot),
            _ => self.eval_as(expr, None),
        }
    }

    /// `replaced` has the types of the values that the expression takes the place of, if it does.
    pub fn eval_as(&mut self, expr: &Expr, replaced: Option<&[Type]>) -> Option<Val> {
        let value = self.eval_by_kind(expr, replaced);
        if value.is_none() && self.scope.explains {
            self.blame(expr, self.base == 0);
        }
        value
    }

    #[inline(always)]
    fn eval_by_kind(&mut self, expr: &Expr, replaced: Option<&[Type]>) -> Option<Val> {
        match &expr.kind {
            ExprKind::None => Some(Val::None),
            ExprKind::Bool(value) => Some(Val::Bool(*value)),
            ExprKind::Int(value) => Some(Val::Int(*value)),
            ExprKind::Float(value) => Some(Val::Float(*value)),
            ExprKind::Str(text) => Some(Val::Str(self.scope.ctx().name_of(*text))),
            ExprKind::Op(name) => Some(Val::Op(self.scope.ctx().op_name_of(*name))),
            ExprKind::Slot(slot) => self.slot(*slot),
            ExprKind::List(_) | ExprKind::Comprehension(..) => self.list(expr),
            ExprKind::Spread(_) => None,
            ExprKind::Index(parts) => self.index(parts),
            ExprKind::Slice(parts) => self.slice(parts),
            ExprKind::Not(_) | ExprKind::Binary(Binary::And | Binary::Or, _) => {
                self.holds(expr).map(Val::Bool)
            }
            ExprKind::Negate(operand) => match self.eval_as(operand, None)? {
                Val::Int(value) => value.checked_neg().map(Val::Int),
                other => Some(Val::Float(-other.number()?)),
            },
            ExprKind::Binary(Binary::Add, _) if self.is_list(expr) => self.list(expr),
            ExprKind::Binary(operator, sides) => self.binary(*operator, sides),
            ExprKind::If(parts) => {
                let branch = if self.holds(&parts[0])? { &parts[1] } else { &parts[2] };
                self.eval_as(branch, replaced)
            }
            ExprKind::Helper(helper, arguments) => self.call(helper, arguments),
            ExprKind::Apply(function, arguments) => self.apply(function, arguments, replaced),
            ExprKind::Dictionary(attributes) => self.dictionary(attributes).map(Val::Attr),
            ExprKind::Build(build) => self.build(build, replaced),
            ExprKind::Outline(outlining) => self.outline(outlining, replaced),
        }
    }

    #[inline(never)]
    fn call(&mut self, helper: &Helper, arguments: &[Expr]) -> Option<Val> {
        self.scope.charge(1)?;
        match arguments {
            [only] => {
                let only = self.eval(only)?;
                helper.call(&mut self.scope, std::slice::from_ref(&only))
            }
            [first, second] => {
                let both = [self.eval(first)?, self.eval(second)?];
                helper.call(&mut self.scope, &both)
            }
            _ => {
                let start = self.push_each(arguments)?;
                let result = helper.call(&mut self.scope, &self.stack[start..]);
                self.stack.truncate(start);
                result
            }
        }
    }

    #[inline(never)]
    fn apply(&mut self, function: &Function, arguments: &[Expr], replaced: Option<&[Type]>) -> Option<Val> {
        self.scope.charge(1)?;
        let base = self.push_each(arguments)?;
        self.stack.extend((arguments.len()..function.slot_count).map(|_| Val::None));
        let outer = std::mem::replace(&mut self.base, base);
        let result = self.eval_as(&function.body, replaced);
        self.base = outer;
        self.stack.truncate(base);
        result
    }

    #[inline(never)]
    fn binary(&mut self, operator: Binary, sides: &[Expr; 2]) -> Option<Val> {
        let (left, right) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
        let length = |side: &Val| side.list().map_or(0, <[Val]>::len);
        self.scope.charge(1 + length(&left) + length(&right))?;
        match binary(operator, &left, &right)? {
            joined @ Val::List(_) => self.scope.admit(joined),
            Val::Bool(holds) if let Some(trace) = self.scope.trace => {
                trace.comparison(operator, [(&left, &sides[0]), (&right, &sides[1])], holds);
                Some(holds.into())
            }
            value => Some(value),
        }
    }

    #[inline(never)]
    fn index(&mut self, [list, index]: &[Expr; 2]) -> Option<Val> {
        if let ExprKind::Str(key) = &index.kind {
            return Some(self.entry(list, key)?.map_or(Val::None, |it| Val::of_attr(self.scope.ctx(), it)));
        }
        // One operand of a pattern's long list is found without reading the others.
        if let ExprKind::Slot(slot) = list.kind
            && let Some(Bound::Operands(operands)) = self.bound(slot)
        {
            return item_at(operands, self.eval(index)?.int()?).map(|&operand| Val::Value(operand.into()));
        }
        let (list, index) = (self.eval(list)?, self.eval(index)?.int()?);
        item_at(list.list()?, index).cloned()
    }

    #[inline(never)]
    fn slice(&mut self, [list, start, end]: &[Expr; 3]) -> Option<Val> {
        let list = self.eval(list)?;
        let length = list.list()?.len() as i64;
        let mut bound = |expr, absent| match self.eval_as(expr, None)? {
            Val::None => Some(absent as usize),
            bound => bound.int().map(|it| (if it < 0 { it + length } else { it }).clamp(0, length) as usize),
        };
        let (start, end) = (bound(start, 0)?, bound(end, length)?);
        self.scope.charge(end.saturating_sub(start))?;
        Some(Val::List(list.list()?[start.min(end)..end].into()))
    }

    /// Whether the expression shows by its form that it can only give a list.
    fn is_list(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::List(_) | ExprKind::Comprehension(..) => true,
            ExprKind::Slot(slot) => matches!(self.bound(*slot), Some(Bound::Operands(_))),
            ExprKind::Binary(Binary::Add, sides) => self.is_list(&sides[1]) || self.is_list(&sides[0]),
            _ => false,
        }
    }

    #[inline(never)]
    fn list(&mut self, list: &Expr) -> Option<Val> {
        let start = self.stack.len();
        self.push_items_of(list)?;
        self.scope.admit(Val::List(self.stack.drain(start..).collect()))
    }

    /// Pushes the values of `exprs`, spreading those with `...`, and returns where they start.
    #[inline]
    pub fn push_each(&mut self, exprs: &[Expr]) -> Option<usize> {
        let start = self.stack.len();
        for expr in exprs {
            if let ExprKind::Spread(list) = &expr.kind {
                self.push_items_of(list)?;
            } else {
                let item = self.eval(expr)?;
                self.stack.push(item);
            }
        }
        Some(start)
    }

    /// Pushes the items of a list without making the list.
    fn push_items_of(&mut self, list: &Expr) -> Option<()> {
        match &list.kind {
            ExprKind::List(items) => self.push_each(items).and_then(|_| self.scope.charge(1 + items.len())),
            ExprKind::Comprehension(item, loops) => self.push_turns(item, loops),
            ExprKind::Binary(Binary::Add, sides) => {
                sides.iter().try_for_each(|side| self.push_items_of(side))
            }
            &ExprKind::Slot(slot) if let Some(Bound::Operands(operands)) = self.bound(slot) => {
                self.scope.charge(operands.len())?;
                self.stack.extend(operands.iter().map(|&operand| Val::Value(operand.into())));
                Some(())
            }
            _ => {
                let list = self.eval(list)?;
                self.stack.extend_from_slice(list.list()?);
                self.scope.charge(list.list()?.len())
            }
        }
    }

    fn push_turns(&mut self, item: &Expr, loops: &[Loop]) -> Option<()> {
        let Some((outer, inner)) = loops.split_first() else {
            return self.push_each(std::slice::from_ref(item)).map(drop);
        };
        let start = self.stack.len();
        self.push_items_of(&outer.source)?;
        let members = start..self.stack.len();
        for member in members.clone() {
            let member = std::mem::replace(&mut self.stack[member], Val::None);
            self.assign(&outer.binder, member)?;
            if outer.filter.as_ref().map_or(Some(true), |filter| self.holds(filter))? {
                self.push_turns(item, inner)?;
            }
        }
        self.stack.drain(members);
        Some(())
    }
}

/// A negative index counts from the end.
fn item_at<T>(items: &[T], index: i64) -> Option<&T> {
    items.get(usize::try_from(if index < 0 { index + items.len() as i64 } else { index }).ok()?)
}

#[inline]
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
