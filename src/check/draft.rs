//! A function under construction, to which ops are added by drawing their open parts until they run.
//!
//! Every value has a *sample*: what it is on one set of inputs. Samples give dynamic values their true
//! shapes, and show that an op which passed inference also has a kernel for these operands.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::attributes::Setting;
use super::choices::{Choices, Site};
use super::hints::Hint;
use super::leaves::{Leaf, Model};
use super::vocabulary::Vocabulary;
use super::{shapes, values};
use crate::eval::{Budget, Interpreter};
use crate::ir::{
    Attr, Block, Builder, Context, DYNAMIC, Data, Datum, Module, Name, Op, OpError, OpName, OpResult, OpView,
    Operator, Origin, Surroundings, SymbolTable, Traits, Type, Types, Value, Values,
};
use crate::tensor::{DenseElements, ElementType, Shape};

/// The most elements of a value that the checker makes.
pub(super) const MAX_ELEMENTS: u64 = 1 << 14;
/// What one run of a program may take.
pub(super) const BUDGET: Budget = Budget { work: 1 << 24, bytes: 16 * MAX_ELEMENTS };

/// A static type.
#[derive(Clone, PartialEq)]
pub(crate) struct Form {
    pub element: ElementType,
    pub shape: Shape,
}

impl Form {
    pub fn of(tensor: &DenseElements) -> Self {
        Self { element: tensor.element_type(), shape: tensor.shape().into() }
    }

    pub fn is_small(&self) -> bool {
        crate::tensor::element_count(&self.shape).is_some_and(|count| count <= MAX_ELEMENTS)
    }
}

/// How much the types of arguments hide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hiding {
    Nothing,
    SomeSizes,
    AllSizes,
    SomeRanks,
}

/// An operand: the value made at its site or, if there is none yet, one to be drawn.
#[derive(Clone)]
pub(super) struct Want<'a> {
    pub site: Site,
    pub hint: &'a Hint,
    pub model: Option<Model>,
}

/// An op to add.
pub(super) struct Request<'a> {
    pub site: Site,
    pub name: OpName,
    pub operands: Vec<Want<'a>>,
    pub attributes: Vec<(Name, Setting<'a>)>,
    /// Undeclared attributes, such as a device.
    pub written: Attr,
    pub body: Option<OpName>,
    /// The types of its results, if an example or the rule tells.
    pub said: Option<Types>,
    /// What its first result must be.
    pub goal: Option<Form>,
    /// How many ops lie between it and the pattern.
    pub depth: usize,
}

/// An argument of the function.
pub(crate) struct Argument {
    pub sample: Option<DenseElements>,
    /// Whether it is a shape or a position, on most values of which the program would fail.
    pub is_index: bool,
}

pub(crate) struct Draft<'a, 't> {
    pub module: &'a mut Module,
    pub choices: &'a mut Choices<'t>,
    /// The body of the function.
    pub entry: Block,
    /// Where ops go.
    pub block: Block,
    pub(super) vocabulary: &'a Vocabulary,
    /// The type that values have unless there is reason to differ.
    pub theme: Form,
    pub(super) hiding: Hiding,
    /// The values so far, oldest first.
    pub bound: Vec<(Site, Value)>,
    pub samples: FxHashMap<Value, Datum>,
    pub(super) indices: Values,
    /// How readily an operand is an earlier value, against 24 for a new one.
    pub reuse: usize,
    /// How often the op at hand has been drawn in vain.
    pub(super) failures: usize,
    symbols: SymbolTable,
}

struct Known<'a>(&'a [Option<DenseElements>]);

impl Surroundings for Known<'_> {
    fn constant(&self, operand: usize) -> Option<DenseElements> {
        self.0.get(operand)?.clone()
    }
}

impl<'a, 't> Draft<'a, 't> {
    /// Starts a function of this name.
    pub fn new(
        module: &'a mut Module,
        name: &str,
        vocabulary: &'a Vocabulary,
        choices: &'a mut Choices<'t>,
    ) -> Self {
        let symbols = SymbolTable::new(module);
        let block = Builder::function(module, name, &[]).block();
        let theme = Form { element: choices.pick(&values::ELEMENTS), shape: shapes::shape(choices) };
        let hidings = [Hiding::Nothing, Hiding::SomeSizes, Hiding::AllSizes, Hiding::SomeRanks];
        let hiding =
            hidings[choices.weighted(&if vocabulary.has_unranked { [8, 2, 3, 2] } else { [12, 1, 2, 0] })];
        let (bound, samples, indices) = Default::default();
        Self {
            module,
            choices,
            entry: block,
            block,
            vocabulary,
            theme,
            hiding,
            bound,
            samples,
            indices,
            reuse: 1,
            failures: 0,
            symbols,
        }
    }

    pub fn ctx(&self) -> &Context {
        self.module.ctx()
    }

    pub fn value_at(&self, site: Site) -> Option<Value> {
        self.bound.iter().rev().find(|entry| entry.0 == site).map(|entry| entry.1)
    }

    pub fn form_of(&self, value: Value) -> Option<Form> {
        match self.samples.get(&value) {
            Some(sample) => sample.tensor().ok().map(Form::of),
            None => {
                let (ctx, ty) = (self.ctx(), self.module.ty(value));
                Some(Form { element: ctx.element_type(ty)?, shape: ctx.static_shape(ty)?.into() })
            }
        }
    }

    /// Adds the op, with whatever operands it lacks.
    pub(super) fn op(&mut self, request: &Request) -> Option<Op> {
        let (outer, outer_failures, mark) =
            (self.choices.enter(request.site), self.failures, self.bound.len());
        let is_elementwise = self.ctx().def(request.name).traits.contains(Traits::ELEMENTWISE);
        let (last, mut made) = (self.module.last(self.block), None);
        for failures in 0..if is_elementwise { 6 } else { 24 } {
            self.failures = failures;
            made = self.attempt(request);
            if made.is_some() {
                break;
            }
            self.roll_back(mark, last);
            if !self.choices.start_over() {
                break;
            }
        }
        self.choices.leave(outer);
        self.failures = outer_failures;
        made
    }

    /// Forgets all but the first `values`, and the ops after `last`.
    pub fn roll_back(&mut self, values: usize, last: Option<Op>) {
        self.bound.truncate(values);
        while let Some(op) = self.module.last(self.block).filter(|&op| Some(op) != last) {
            self.module.erase(op);
        }
    }

    fn attempt(&mut self, request: &Request) -> Option<Op> {
        let leaves = self.leaves(request)?;
        let subject =
            leaves.iter().find_map(Leaf::data).or(request.goal.as_ref()).unwrap_or(&self.theme).clone();
        let plain = self.attributes(request, &subject)?;
        let ctx = self.module.ctx();
        let operator = ctx.operator(request.name, &plain, ctx.entries(request.written)).ok()?;
        let info = ctx.operator_data(operator);
        (info.fault.is_none() && info.def().operands.contains(&leaves.len())).then_some(())?;

        // Most attempts end here, before anything is added.
        let types: Types = leaves.iter().map(|leaf| leaf.ty).collect();
        let known: SmallVec<[_; 4]> = leaves.iter().map(|leaf| leaf.known(self.module)).collect();
        let said = self.said(request, operator, (&types, &known), &subject)?;

        let mut operands = Values::new();
        for (want, leaf) in request.operands.iter().zip(leaves) {
            operands.push(self.realize(want, leaf, request.depth)?);
        }
        let types: Types = operands.iter().map(|&operand| self.module.ty(operand)).collect();
        let known: SmallVec<[_; 4]> = operands.iter().map(|&it| self.module.constant(it).cloned()).collect();
        let results = self.infer(request, operator, (&types, &known), &said).ok()?;
        let op = self.append(operator, request.body, &operands, &results)?;
        let first = self.module.results(op).next();
        (request.goal.is_none() || first.and_then(|it| self.form_of(it)) == request.goal).then_some(op)
    }

    fn infer(
        &self,
        request: &Request,
        operator: Operator,
        (operand_types, known): (&[Type], &[Option<DenseElements>]),
        result_types: &[Type],
    ) -> OpResult<Types> {
        let (ctx, operator) = (self.ctx(), self.ctx().operator_data(operator));
        let view = OpView {
            ctx,
            operator,
            operand_types,
            result_types,
            body: request.body,
            surroundings: &Known(known),
        };
        let has_no_results =
            *operator.def().results.end() == 0 || request.said.as_ref().is_some_and(Types::is_empty);
        match view.infer() {
            Err(OpError::Unknown) if has_no_results => Ok(Types::new()),
            inferred => inferred,
        }
    }

    /// What to say of the op's results so that inference accepts it: nothing, where that is enough.
    fn said(
        &mut self,
        request: &Request,
        operator: Operator,
        operands: (&[Type], &[Option<DenseElements>]),
        subject: &Form,
    ) -> Option<Types> {
        let accepts = |draft: &Self, said: &[Type]| {
            let (ctx, types) = (draft.ctx(), draft.infer(request, operator, operands, said)?);
            let meets = |goal: &Form| ctx.compatible(types[0], ctx.tensor(&goal.shape, goal.element));
            let fits = ctx.operator_data(operator).def().results.contains(&types.len())
                && (types.is_empty() || request.goal.as_ref().is_none_or(meets));
            if fits { Ok(()) } else { Err(OpError::OverBudget) }
        };
        // An example's static result would hide that its operands have become dynamic.
        let is_hidden = request.said.is_some() && self.hiding != Hiding::Nothing && !self.choices.one_in(4);
        if is_hidden && accepts(self, &[]).is_ok() {
            return Some(Types::new());
        }
        if let Some(said) = &request.said
            && (said.is_empty() || !self.departs())
            && accepts(self, said).is_ok()
        {
            return Some(said.clone());
        }
        let results = self.ctx().operator_data(operator).def().results.clone();
        if results.start() != results.end() && self.vocabulary.has_unranked {
            let unranked = self.ctx().tensor_of(None, self.ctx().scalar(subject.element));
            let said = Types::from_elem(unranked, 1 + self.choices.below(4));
            return accepts(self, &said).is_ok().then_some(said);
        }
        match accepts(self, &[]) {
            Ok(()) => return Some(Types::new()),
            Err(OpError::Unknown) => {}
            Err(_) => return None,
        }
        let ty = self.result_type(request, operator, operands.0, subject);
        accepts(self, &[ty]).is_ok().then(|| smallvec::smallvec![ty])
    }

    /// A type for an op that inference cannot give one, such as a reshape or a conversion.
    fn result_type(
        &mut self,
        request: &Request,
        operator: Operator,
        operands: &[Type],
        subject: &Form,
    ) -> Type {
        let (ctx, choices) = (self.module.ctx(), &mut *self.choices);
        let info = ctx.operator_data(operator);
        let is_elementwise = info.has(Traits::ELEMENTWISE);
        let element = match &request.goal {
            Some(goal) => goal.element,
            None if choices.weighted(if is_elementwise { &[1, 7] } else { &[4, 1] }) == 0 => subject.element,
            None if choices.one_in(4) => self.theme.element,
            None => choices.pick(&values::ELEMENTS),
        };
        if let (true, Some(&operand)) = (is_elementwise, operands.first()) {
            return ctx.tensor_of(ctx.shape(operand), ctx.scalar(element));
        }
        let list = info.plain().iter().find_map(|entry| ctx.as_ints(entry.1));
        let mut shape = match &request.goal {
            Some(goal) => goal.shape.clone(),
            None if element != subject.element => subject.shape.clone(),
            None => shapes::result(&subject.shape, list, choices),
        };
        if self.hiding != Hiding::Nothing && choices.one_in(2) {
            shape.fill(DYNAMIC);
        }
        ctx.tensor(&shape, element)
    }

    /// Adds an op unless it fails on the samples of its operands. One that cannot be run has no samples.
    pub fn append(
        &mut self,
        operator: Operator,
        body: Option<OpName>,
        operands: &[Value],
        types: &[Type],
    ) -> Option<Op> {
        let ctx = self.module.ctx();
        types
            .iter()
            .all(|&ty| ctx.static_count(ty).is_none_or(|count| count <= MAX_ELEMENTS))
            .then_some(())?;
        let op = self.module.create_op_with_body(operator, body, operands, types, Origin::default());
        self.module.append(self.block, op);
        let inputs: Option<Data> =
            operands.iter().map(|operand| self.samples.get(operand).cloned()).collect();
        if let Some(inputs) = inputs.filter(|_| self.module.info(op).def().has_kernel()) {
            let results = Interpreter::new(self.module, &self.symbols, BUDGET).op(op, &inputs).ok()?;
            let is_small = |result: &Datum| result.tensor().map_or(true, |it| it.len() <= MAX_ELEMENTS);
            results.iter().all(is_small).then_some(())?;
            self.samples.extend(self.module.results(op).zip(results));
        }
        Some(op)
    }

    /// Ends the function, without the ops that neither `results` nor `kept` depend on.
    pub fn finish(self, results: &[Value], kept: &[Op]) -> Option<(Op, Vec<Argument>)> {
        let Self { module, entry: block, samples, indices, .. } = self;
        let mut cursor = module.last(block);
        while let Some(op) = cursor {
            cursor = module.previous(op);
            let is_needed = |value| module.use_count(value) > 0 || results.contains(&value);
            if !kept.contains(&op) && !module.results(op).any(is_needed) {
                module.erase(op);
            }
        }
        let is_used = |&argument: &Value| module.use_count(argument) > 0 || results.contains(&argument);
        let used: Vec<bool> = module.arguments(block).iter().map(is_used).collect();
        module.retain_arguments(block, |position| used[position]);
        let describe = |value: &Value| Argument {
            sample: samples.get(value).and_then(|sample| sample.tensor().ok().cloned()),
            is_index: indices.contains(value),
        };
        let arguments = module.arguments(block).iter().map(describe).collect();
        Some((Builder::at_end(module, block).finish_function(results).ok()?, arguments))
    }

    /// Whether to leave what an example says. That grows likelier as attempts fail.
    #[track_caller]
    pub(super) fn departs(&mut self) -> bool {
        self.choices.one_in(if self.failures < 2 { 12 } else { 3 })
    }
}
