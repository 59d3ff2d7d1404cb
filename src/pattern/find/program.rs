//! A program as formulas: for each value, the number that fills it or the formula that computes it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::census::{Census, KIND_COUNT, Kind};
use crate::eval::{Budget, Interpreter};
use crate::ir::{
    Block, DYNAMIC, Data, Datum, KnownInts, Module, Op, OpView, Surroundings, SymbolTable, Traits, Types,
    Value,
};
use crate::pattern::algebra::{Algebra, Form, Inputs, Number};
use crate::pattern::formula::{Formula, Step};
use crate::pattern::notation::{Axes, Notation};
use crate::pattern::syntax::parse_op_formula;
use crate::tensor::{DenseElements, ElementType};

/// What working out one list of axes or one splat may take.
const CONSTANT_BUDGET: Budget = Budget { work: 1 << 14, bytes: 1 << 10 };
const MAX_RANK: usize = 16;

/// The notation of the dialect that an op is in.
pub(crate) type Notations<'n> = &'n (dyn Fn(&str) -> Option<&'static Notation> + Sync);

pub(super) struct Node {
    /// The op that gives the value comes last.
    pub ops: SmallVec<[Op; 1]>,
    pub notation: &'static Notation,
    pub formula: Arc<Formula>,
    pub number: f64,
    pub axes: Axes,
    /// The formula's operands, with their positions among the op's.
    pub operands: SmallVec<[(usize, Value); 3]>,
    /// Where those that are no numbers come from.
    pub sources: SmallVec<[Source; 2]>,
    pub role: Role,
    pub census: Census,
    /// How many ops back the nearest step of each kind is.
    pub distances: [u8; KIND_COUNT],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It only moves or repeats the elements of its operand.
    View,
    Conversion,
    Marker,
    Arithmetic,
}

/// A value beneath any views.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    /// Where in the program it is defined.
    pub time: u32,
    pub value: Value,
    /// Whether a match can take in its op.
    pub is_open: bool,
}

pub(super) struct Program<'m> {
    pub module: &'m Module,
    symbols: &'m SymbolTable,
    notations: Notations<'m>,
    /// Integers and splats. Weights are never looked at.
    constants: FxHashMap<Value, DenseElements>,
    /// Lists of sizes of which some are known.
    partials: FxHashMap<Value, KnownInts>,
    pub numbers: FxHashMap<Value, Number>,
    pub nodes: FxHashMap<Value, Node>,
    times: Vec<u32>,
    now: u32,
    formulas: FxHashMap<&'static str, Arc<Formula>>,
}

struct Constants<'a>(&'a Program<'a>, Op);

impl Surroundings for Constants<'_> {
    fn constant(&self, operand: usize) -> Option<DenseElements> {
        self.0.constants.get(self.0.module.operands(self.1).get(operand)?).cloned()
    }

    fn partial(&self, operand: usize) -> Option<KnownInts> {
        self.0.partials.get(self.0.module.operands(self.1).get(operand)?).cloned()
    }
}

impl<'m> Program<'m> {
    pub fn new(module: &'m Module, symbols: &'m SymbolTable, notations: Notations<'m>) -> Self {
        let (constants, partials, numbers, nodes, formulas) = Default::default();
        let times = vec![0; module.op_capacity()];
        Self { module, symbols, notations, constants, partials, numbers, nodes, times, now: 0, formulas }
    }

    pub fn time(&self, op: Op) -> u32 {
        self.times[op.index()]
    }

    /// The shape of a value that has a node, or is an operand of one.
    pub fn shape(&self, value: Value) -> &'m [i64] {
        self.module.ctx().shape(self.module.known_type(value)).unwrap_or_default()
    }

    pub fn element(&self, value: Value) -> ElementType {
        self.module.ctx().element_type(self.module.known_type(value)).unwrap_or(ElementType::String)
    }

    pub fn shape_operand(&self, op: Op) -> Option<usize> {
        let name = self.module.name(op);
        ((self.notations)(name)?.shape_operand)(name)
    }

    pub fn formula(&mut self, text: &'static str) -> Arc<Formula> {
        let parse = || Arc::new(parse_op_formula(text).expect("a dialect's formulas parse"));
        self.formulas.entry(text).or_insert_with(parse).clone()
    }

    /// The ops that define its operands must have been read.
    pub fn read(&mut self, op: Op) {
        let (module, info) = (self.module, self.module.info(op));
        self.now += 1;
        self.times[op.index()] = self.now;
        if info.is_annotated || info.has(Traits::ANNOTATION) || !info.has(Traits::PURE) {
            return;
        }
        let constants = self.evaluate(op).or_else(|| self.evaluate_sizes(op)).unwrap_or_default();
        for (value, constant) in module.results(op).zip(constants) {
            let Datum::Tensor(constant) = constant else { continue };
            let number = constant.splat_value().and_then(|it| it.as_f64());
            self.numbers.extend(number.map(|number| (value, number_in(number, constant.element_type()))));
            if number.is_some() || constant.element_type().is_integer() && constant.len() <= 64 {
                self.constants.insert(value, constant);
            }
        }
        for (position, value) in module.results(op).enumerate().take(2) {
            if !self.numbers.contains_key(&value)
                && let Some(node) = self.node(op, position)
            {
                self.add(value, node);
            }
        }
    }

    fn evaluate(&self, op: Op) -> Option<Data> {
        let module = self.module;
        if module.info(op).has(Traits::CONSTANT) {
            return Some([module.constant(module.results(op).next()?)?.clone().into()].into_iter().collect());
        }
        let input = |operand| self.constants.get(operand).cloned().map(Datum::from);
        let inputs = module.operands(op).iter().map(input).collect::<Option<Data>>()?;
        module.regions(op).is_empty().then_some(())?;
        Interpreter::for_folding(module, self.symbols, CONSTANT_BUDGET).op(op, &inputs).ok()
    }

    /// Follows what is known of a shape, and gives the op's one result if that is all of it.
    fn evaluate_sizes(&mut self, op: Op) -> Option<Data> {
        let (module, ctx) = (self.module, self.module.ctx());
        let partial = module.info(op).def().partial.as_ref().filter(|_| module.results(op).len() == 1)?;
        let (result, element) = (module.result(op, 0), self.element(module.result(op, 0)));
        let shape = ctx.static_shape(module.known_type(result)).filter(|_| element.is_integer())?;
        let known = module.view(op, &Constants(self, op), partial)?;
        let all = known.iter().copied().collect::<Option<Vec<i64>>>();
        self.partials.insert(result, known);
        Some([DenseElements::from_i64s(element, shape, &all?).ok()?.into()].into_iter().collect())
    }

    fn node(&mut self, op: Op, position: usize) -> Option<Node> {
        let (module, ctx) = (self.module, self.module.ctx());
        let notation = (self.notations)(module.name(op))?;
        let operand_types: Types = module.operands(op).iter().map(|&it| module.known_type(it)).collect();
        let result_types: Types = module.results(op).map(|it| module.known_type(it)).collect();
        let is_readable = |ty| {
            ctx.is_plain_tensor(ty)
                && ctx.element_type(ty).is_some_and(|it| it.is_float() || it.is_bool())
                && ctx.shape(ty).is_some_and(|shape| shape.len() <= MAX_RANK && !shape.contains(&0))
        };
        is_readable(result_types[position]).then_some(())?;
        let view = OpView {
            ctx,
            operator: module.info(op),
            operand_types: &operand_types,
            result_types: &result_types,
            body: if module.regions(op).is_empty() { None } else { Some(module.simple_body(op)?) },
            surroundings: &Constants(self, op),
        };
        // Shapes that inference has made more precise may contradict each other.
        view.infer().ok()?;
        let reading = (notation.read)(&view, position)?;
        let formula = self.formula(reading.formula);
        let used =
            formula.steps.iter().filter_map(|it| if let Step::Operand(it) = *it { Some(it) } else { None });
        let operands =
            used.map(|it| Some((it, *module.operands(op).get(it)?))).collect::<Option<SmallVec<[_; 3]>>>()?;
        let result = self.element(module.result(op, position));
        let is_boolean = |index: usize| self.element(module.operands(op)[index]).is_bool();
        let is_typed = formula.gives_boolean(is_boolean) == Some(result.is_bool());
        (is_typed && operands.iter().all(|&(index, _)| is_readable(operand_types[index]))).then_some(())?;
        let role = match formula.steps[..] {
            _ if reading.is_marker => Role::Marker,
            [Step::Operand(_)] if self.element(operands[0].1) == result => Role::View,
            [Step::Operand(_)] => Role::Conversion,
            _ => Role::Arithmetic,
        };
        let (ops, number, axes) = (smallvec::smallvec![op], reading.number, reading.axes);
        let (sources, census, distances) = Default::default();
        Some(Node { ops, notation, formula, number, axes, operands, sources, role, census, distances })
    }

    /// Works out the node's sources, census and distances.
    pub fn add(&mut self, value: Value, mut node: Node) {
        let number_at = |index| self.numbers.get(&node.operands.iter().find(|it| it.0 == index)?.1);
        node.census = Census::of(&node.formula, |index| number_at(index).map(|number| number.value));
        let user = node.ops[node.ops.len() - 1];
        let others = node.operands.iter().filter(|(_, operand)| !self.numbers.contains_key(operand));
        node.sources = others.map(|&(_, operand)| self.source(operand, user)).collect();
        node.sources.dedup();
        // A dot of a value with itself is a sum of squares.
        if node.sources.len() == 1 {
            node.census.0[Kind::Product as usize] = 0;
        }
        if node.sources.is_empty() {
            self.numbers.extend(self.fill(&node).map(|number| (value, number)));
            return;
        }
        let beneath =
            || node.sources.iter().filter(|it| it.is_open).map(|it| &self.nodes[&it.value].distances);
        let distance = |kind: usize| beneath().map(|it| it[kind].saturating_add(1)).min().unwrap_or(u8::MAX);
        node.distances = std::array::from_fn(|kind| if node.census.0[kind] > 0 { 0 } else { distance(kind) });
        self.nodes.insert(value, node);
    }

    /// The number that an op on numbers is filled with, even if its shape is not known.
    fn fill(&self, node: &Node) -> Option<Number> {
        (node.formula.reduced_axes() == 0).then_some(())?;
        let operands = node.forms(|operand| Some(Form::constant(self.numbers[&operand])))?;
        let inputs = Inputs { operands: &operands, parameters: &[Number::exact(node.number)], axes: &[] };
        Algebra::default().evaluate(&node.formula, &inputs)?.as_constant()
    }

    /// The node of an operand, if a match that has `user` can take it in.
    pub fn open_node(&self, operand: Value, user: Op) -> Option<&Node> {
        let place =
            |op: Op| -> (Option<Block>, _) { (self.module.block_of(op), self.module.info(op).placement) };
        self.nodes.get(&operand).filter(|node| place(node.ops[0]) == place(user))
    }

    fn source(&self, value: Value, user: Op) -> Source {
        match self.open_node(value, user) {
            Some(node) if node.role == Role::View => node.sources[0],
            node => {
                let time = self.module.producer(value).map_or(0, |op| self.time(op));
                Source { time, value, is_open: node.is_some() }
            }
        }
    }

    /// Whether a view repeats elements.
    pub fn expands(&self, view: &Node, result: Value) -> bool {
        let count = |value| {
            let (unknown, known): (Vec<i64>, Vec<i64>) =
                self.shape(value).iter().partition(|&&it| it == DYNAMIC);
            (unknown.len(), known.into_iter().fold(1, i64::saturating_mul))
        };
        !matches!(view.axes, Axes::Reshaped) && count(view.operands[0].1) != count(result)
    }
}

impl Node {
    /// The forms of its operands, by their positions.
    pub fn forms(&self, mut form: impl FnMut(Value) -> Option<Form>) -> Option<Vec<Form>> {
        let mut forms =
            vec![Form::constant(Number::ONE); self.operands.iter().map(|it| it.0 + 1).max().unwrap_or(0)];
        for &(index, operand) in &self.operands {
            forms[index] = form(operand)?;
        }
        Some(forms)
    }
}

fn number_in(value: f64, element: ElementType) -> Number {
    if let ElementType::Float(format) = element {
        Number::rounded_to(value, format)
    } else {
        Number::exact(value)
    }
}
