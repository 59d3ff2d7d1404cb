//! Rules after parsing: patterns flattened into steps, and names turned into slots.

use std::sync::Arc;

use super::starts::Starts;
use crate::ir::{Context, Name, Word};
use crate::pattern::Pattern;
use crate::rule::{Helper, Math, Reach};

/// How a rule is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// `=>`: it is always an improvement, and is applied at once.
    Always,
    /// `~>`: it adds an alternative for the cost model to judge.
    Alternative,
}

/// When a rule is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// Before the built-in rules, and then together with them.
    First,
    /// As the built-in rules are.
    Usual,
    /// Only after all others have finished.
    Last,
}

/// Where a name's value is kept while a rule or a function is evaluated.
pub(crate) type Slot = usize;

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub name: Box<str>,
    /// Where it starts in its file.
    pub offset: usize,
    pub math: Math,
    /// Whether it needs its mode only where an op of its pattern takes or gives floats.
    pub is_exact_on_integers: bool,
    pub arrow: Arrow,
    pub timing: Timing,
    /// Whether it is a user's. A built-in rule may count on an invalid replacement not being made.
    pub is_added: bool,
    /// The named patterns that it uses.
    pub patterns: Box<[Arc<Pattern>]>,
    pub starts: Starts,
    pub family: Family,
    /// For each root: its op, then the ops beneath it, each after the op that uses it.
    pub roots: Box<[Box<[OpPattern]>]>,
    /// An operand that all roots share, through which one leads to the others.
    pub shared: Option<(Slot, Reach)>,
    /// Set if its one root stands for any number of siblings.
    pub every: Option<Every>,
    pub clauses: Box<[Clause]>,
    pub replacement: Box<[Expr]>,
    pub slot_count: usize,
}

/// What follows a pattern that starts with `every`.
#[derive(Clone, Debug)]
pub(crate) struct Every {
    /// The shared operand through which one sibling leads to the others.
    pub link: (Slot, Reach),
    /// The slots that each sibling fills for itself. The rule's clauses see them as lists.
    pub own: Box<[Slot]>,
    /// What must hold of each sibling.
    pub filter: Box<[Clause]>,
}

/// The rows of a rule's `for` clauses. Their names take the first slots.
#[derive(Clone, Debug)]
pub(crate) struct Family {
    pub rows: Box<[Box<[Expr]>]>,
}

#[derive(Clone, Debug)]
pub(crate) enum OpRef {
    Named(Word),
    Slot(Slot),
}

#[derive(Clone, Debug)]
pub(crate) struct OpPattern {
    pub offset: usize,
    /// The value that the op must produce.
    pub value: Slot,
    pub op: OpRef,
    pub operands: Box<[OperandPattern]>,
    /// The attributes that it names, with where each is written.
    pub attributes: Box<[(Word, Slot, usize)]>,
    /// The slot for all other attributes. Without one, they must have their defaults.
    pub rest: Option<Slot>,
    /// The slot for the position of the value among the op's results. Without one, it has only that result.
    pub result: Option<Slot>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OperandPattern {
    One(Slot),
    Many(Slot),
}

#[derive(Clone, Debug)]
pub(crate) enum Clause {
    If(Expr),
    Let(Binder, Expr),
}

/// A name, or names in brackets that take a list apart.
#[derive(Clone, Debug)]
pub(crate) enum Binder {
    One(Slot),
    Each(Box<[Slot]>),
}

/// An `fn` or a `let` at the top of a file. Its parameters take the first slots.
#[derive(Debug)]
pub(crate) struct Function {
    pub parameters: usize,
    pub slot_count: usize,
    pub body: Expr,
    /// How deep its evaluation nests.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub offset: usize,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Word),
    Op(Word),
    Slot(Slot),
    List(Box<[Expr]>),
    /// `list...`, among the items of a list or the operands of an op.
    Spread(Box<Expr>),
    /// The items that the first expression gives for each turn of the loops.
    Comprehension(Box<Expr>, Box<[Loop]>),
    Index(Box<[Expr; 2]>),
    /// The list and its two bounds, which may be `None`.
    Slice(Box<[Expr; 3]>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
    Helper(Box<Helper>, Box<[Expr]>),
    Apply(Arc<Function>, Box<[Expr]>),
    Dictionary(Box<Attributes>),
    Build(Box<Build>),
    Outline(Box<Outlining>),
}

#[derive(Clone, Debug)]
pub(crate) struct Loop {
    pub binder: Binder,
    pub source: Expr,
    pub filter: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// A new op.
#[derive(Clone, Debug)]
pub(crate) struct Build {
    pub op: OpRef,
    pub operands: Box<[Expr]>,
    pub attributes: Box<[(Word, Expr)]>,
    pub rest: Option<Expr>,
    /// A type, or a list of them for an op with several results.
    pub types: Option<Expr>,
    pub result: Option<Expr>,
}

/// `{key = value, ..rest}`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attributes {
    pub entries: Box<[(Word, Expr)]>,
    pub rest: Option<Expr>,
}

/// `outline(name, operands) {attributes}`.
#[derive(Clone, Debug)]
pub(crate) struct Outlining {
    pub name: Expr,
    pub operands: Box<[Expr]>,
    pub attributes: Attributes,
}

/// `declare NAME pure`, and what else it says of the op.
pub(crate) struct Declaration {
    pub name: Box<str>,
    pub offset: usize,
    pub is_commutative: bool,
    pub keeps_type: bool,
}

/// The attribute under which patterns and new ops see a region that applies one binary op.
pub(crate) const BODY: &str = "body";

impl Rule {
    /// Whether it may replace several ops at once.
    pub fn has_siblings(&self) -> bool {
        self.roots.len() > 1 || self.every.is_some()
    }

    /// The name of the op that `op` means in one row of the family, if it is known before matching.
    pub fn op_name<'r>(&'r self, op: &'r OpRef, row: usize) -> Option<&'r str> {
        op.name(&self.family.rows[row]).map(|name| &**name)
    }

    /// The expressions of its clauses and its replacement.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.clauses.iter().map(|(Clause::If(expr) | Clause::Let(_, expr))| expr).chain(&self.replacement)
    }
}

impl OpRef {
    /// Its name, given one row of the rule's family, if that is known before matching.
    pub fn name<'r>(&'r self, row: &'r [Expr]) -> Option<&'r Word> {
        match self {
            Self::Named(name) => Some(name),
            Self::Slot(slot) => match &row.get(*slot)?.kind {
                ExprKind::Op(name) => Some(name),
                _ => None,
            },
        }
    }
}

impl OpPattern {
    /// Whether it names this attribute.
    pub fn names(&self, key: &str) -> bool {
        self.attributes.iter().any(|(named, ..)| **named == *key)
    }

    /// Like [`names`](Self::names), but quicker.
    #[inline]
    pub fn names_key(&self, ctx: &Context, key: Name) -> bool {
        self.attributes.iter().any(|&(named, ..)| ctx.name_of(named) == key)
    }

    /// Whether the slot is one of its single operands.
    pub fn takes(&self, slot: Slot) -> bool {
        self.operands.iter().any(|it| matches!(*it, OperandPattern::One(own) if own == slot))
    }
}

impl Attributes {
    pub fn values(&self) -> impl Iterator<Item = &Expr> {
        self.entries.iter().map(|(_, value)| value).chain(&self.rest)
    }
}

impl Expr {
    /// Whether it, or any expression that [`parts`](Self::parts) leads to, passes the test.
    pub fn contains(&self, test: &impl Fn(&ExprKind) -> bool) -> bool {
        test(&self.kind) || self.parts().into_iter().any(|part| part.contains(test))
    }

    /// The expressions directly inside it, but for those in the bodies of functions.
    pub fn parts(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::List(items) | ExprKind::Helper(_, items) | ExprKind::Apply(_, items) => {
                items.iter().collect()
            }
            ExprKind::Spread(inner) | ExprKind::Not(inner) | ExprKind::Negate(inner) => vec![inner],
            ExprKind::Index(sides) | ExprKind::Binary(_, sides) => sides.iter().collect(),
            ExprKind::Slice(parts) | ExprKind::If(parts) => parts.iter().collect(),
            ExprKind::Comprehension(item, loops) => {
                let loops = loops.iter().flat_map(|it| std::iter::once(&it.source).chain(&it.filter));
                std::iter::once(&**item).chain(loops).collect()
            }
            ExprKind::Build(build) => {
                let Build { operands, attributes, rest, types, result, .. } = &**build;
                let attributes = attributes.iter().map(|(_, value)| value);
                operands.iter().chain(attributes).chain(rest).chain(types).chain(result).collect()
            }
            ExprKind::Dictionary(attributes) => attributes.values().collect(),
            ExprKind::Outline(it) => {
                std::iter::once(&it.name).chain(&it.operands).chain(it.attributes.values()).collect()
            }
            _ => Vec::new(),
        }
    }
}
