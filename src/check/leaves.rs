//! The operands that a pattern leaves open: arguments, constants, earlier values, or ops around it.

use smallvec::SmallVec;

use super::choices::{Dice, Site};
use super::draft::{Draft, Form, Hiding, Request, Want};
use super::hints::{Hint, NO_HINT};
use super::shapes::{self, Purpose};
use super::values::{self, Fill};
use crate::ir::{Attr, Builder, DYNAMIC, Module, Origin, Traits, Type, Value};
use crate::tensor::{self, DenseElements, ElementType, Shape};

/// How many ops may lie between an argument and the pattern.
const MAX_DEPTH: usize = 2;

/// What an example has for an operand, with its sizes and element type already varied.
#[derive(Clone)]
pub(super) struct Model {
    pub ty: Type,
    /// `None` for a type of which the checker cannot make values.
    pub form: Option<Form>,
    pub constant: Option<DenseElements>,
    /// If it looks like axes or sizes: its elements, read as sizes and varied like those.
    pub as_sizes: Option<Shape>,
}

/// An operand that has been decided on, but may not be in the function yet.
#[derive(Clone)]
pub(super) struct Leaf {
    pub ty: Type,
    form: Option<Form>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Made(Value),
    /// Any values. An example may suggest a constant.
    Data(Option<DenseElements>),
    /// Axes, sizes or positions, which are mostly constant.
    Index {
        elements: DenseElements,
        is_constant: bool,
    },
}

impl Leaf {
    pub fn data(&self) -> Option<&Form> {
        self.form.as_ref().filter(|_| !matches!(self.kind, Kind::Index { .. }))
    }

    /// What inference may know of it.
    pub fn known(&self, module: &Module) -> Option<DenseElements> {
        match &self.kind {
            Kind::Made(value) => module.constant(*value).cloned(),
            Kind::Index { elements, is_constant: true } => Some(elements.clone()),
            _ => None,
        }
    }
}

impl Draft<'_, '_> {
    /// Decides on each operand, to go with those that exist.
    pub(super) fn leaves(&mut self, request: &Request) -> Option<SmallVec<[Leaf; 3]>> {
        let mut leaves = SmallVec::<[Leaf; 3]>::new();
        let mut existing = request.operands.iter().filter_map(|want| self.form_of(self.value_at(want.site)?));
        let sibling = existing.next();
        for (position, want) in request.operands.iter().enumerate() {
            let twin = request.operands[..position].iter().position(|other| other.site == want.site);
            let leaf = match (self.value_at(want.site), twin, &want.model) {
                (Some(value), ..) => {
                    Leaf { ty: self.module.ty(value), form: self.form_of(value), kind: Kind::Made(value) }
                }
                (_, Some(twin), _) => leaves[twin].clone(),
                (.., Some(model)) if model.form.is_none() || !self.departs() => self.modelled(model)?,
                _ => {
                    let modelled = want.model.as_ref().and_then(|model| model.form.as_ref());
                    let near = leaves.iter().find_map(Leaf::data).or(sibling.as_ref()).or(modelled);
                    self.drawn(request, position, near.or(request.goal.as_ref()).cloned())?
                }
            };
            leaves.push(leaf);
        }
        Some(leaves)
    }

    fn modelled(&mut self, model: &Model) -> Option<Leaf> {
        let Some(form) = &model.form else {
            return Some(Leaf { ty: model.ty, form: None, kind: Kind::Data(None) });
        };
        if let (Some(constant), Some(as_sizes)) = (&model.constant, &model.as_sizes) {
            let list = self.varied_list(&constant.to_i64s()?, Some(&as_sizes[..]));
            return self.index(constant.element_type(), constant.shape(), &list, true);
        }
        let ctx = self.module.ctx();
        if let (None, true, &[count @ 0..=6]) = (&model.constant, form.element.is_integer(), &form.shape[..])
            && self.choices.one_in(2)
        {
            let earlier = self.bound.iter().rev().find_map(|entry| self.form_of(entry.1));
            let base = earlier.unwrap_or_else(|| self.theme.clone()).shape;
            let mut sizes = Purpose::Shape.list(&base, self.choices);
            sizes.resize(count as usize, 1);
            return self.index(form.element, &form.shape, &sizes, false);
        }
        let is_static = ctx.static_count(model.ty).is_some();
        if is_static && self.departs() {
            let sizes = shapes::tweaked(&form.shape, self.choices).iter().map(|&size| size.max(0)).collect();
            let form = Form { shape: sizes, ..*form };
            let (ty, kind) = (self.declared(&form), Kind::Data(model.constant.clone()));
            return form.is_small().then_some(Leaf { ty, form: Some(form), kind });
        }
        let ty = if is_static && model.constant.is_none() { self.declared(form) } else { model.ty };
        form.is_small().then(|| Leaf {
            ty,
            form: Some(form.clone()),
            kind: Kind::Data(model.constant.clone()),
        })
    }

    fn index(
        &mut self,
        element: ElementType,
        shape: &[i64],
        list: &[i64],
        is_constant: bool,
    ) -> Option<Leaf> {
        let elements = DenseElements::from_i64s(element, shape, list).ok()?;
        let (ty, form) = (self.ctx().type_of(&elements), Some(Form::of(&elements)));
        Some(Leaf { ty, form, kind: Kind::Index { elements, is_constant } })
    }

    fn drawn(&mut self, request: &Request, position: usize, near: Option<Form>) -> Option<Leaf> {
        let def = self.module.ctx().def(request.name);
        let is_elementwise = def.traits.contains(Traits::ELEMENTWISE);
        let index_weight = match (is_elementwise || request.operands.len() == 1, position) {
            (true, _) => 0,
            (false, 0) => 1,
            (false, _) => 8,
        };
        let is_first = near.is_none() || request.goal.is_some() && !is_elementwise;
        let mut form = near.unwrap_or_else(|| self.theme.clone());
        if self.choices.weighted(&[8, index_weight]) == 1 {
            return self.drawn_index(&form.shape, request.operands[position].hint);
        }
        if !self.bound.is_empty() && self.choices.one_in(if is_first { 3 } else { 10 }) {
            let (_, earlier) = self.bound[self.bound.len() - 1 - self.choices.below(self.bound.len().min(6))];
            form = self.form_of(earlier).unwrap_or(form);
        }
        if self.choices.weighted(if is_elementwise { &[4, 1] } else { &[3, 2] }) == 1 {
            form.shape = shapes::related(&form.shape, self.choices);
        }
        // Where a condition or a conversion is involved, the neighbours are a poor guide.
        let is_mixed = form.element != self.theme.element || request.operands.len() > 2;
        let weights = if is_mixed {
            [6, 6, 4, 1]
        } else if self.failures > 1 {
            [6, 0, 1, 2]
        } else {
            [30, 0, 1, 1]
        };
        form.element = match self.choices.weighted(&weights) {
            0 => form.element,
            1 => self.theme.element,
            2 => ElementType::BOOL,
            _ => self.choices.pick(&values::ELEMENTS),
        };
        form.is_small().then(|| Leaf { ty: self.declared(&form), form: Some(form), kind: Kind::Data(None) })
    }

    fn drawn_index(&mut self, shape: &[i64], hint: &Hint) -> Option<Leaf> {
        let element = self.choices.pick(&[ElementType::I32, ElementType::I32, ElementType::I64]);
        let is_constant = !self.choices.one_in(if hint.is_constant { 16 } else { 5 });
        match self.choices.weighted(&[3, 7, 1]) {
            0 => {
                let axis = shapes::axis(shape.len(), self.choices);
                self.index(element, &[], &[axis], is_constant)
            }
            1 => {
                let list = self.choices.pick(&Purpose::ALL).list(shape, self.choices);
                self.index(element, &[list.len() as i64], &list, is_constant)
            }
            _ => {
                let pairs = Purpose::Offsets.list(&shape.repeat(2), self.choices);
                self.index(element, &[shape.len() as i64, 2], &pairs, is_constant)
            }
        }
    }

    /// The type that an argument of this form is given.
    fn declared(&mut self, form: &Form) -> Type {
        let (ctx, mut shape) = (self.module.ctx(), form.shape.clone());
        match self.hiding {
            Hiding::Nothing => {}
            Hiding::AllSizes => shape.fill(DYNAMIC),
            Hiding::SomeRanks if !self.choices.one_in(3) => {
                return ctx.tensor_of(None, ctx.scalar(form.element));
            }
            _ => shape.iter_mut().filter(|_| self.choices.one_in(2)).for_each(|size| *size = DYNAMIC),
        }
        ctx.tensor(&shape, form.element)
    }

    /// Puts the operand into the function.
    pub(super) fn realize(&mut self, want: &Want, leaf: Leaf, depth: usize) -> Option<Value> {
        if let Some(value) = self.value_at(want.site) {
            return Some(value);
        }
        let value = match (leaf.kind, leaf.form) {
            (Kind::Made(value), _) => value,
            (Kind::Index { elements, is_constant: true }, _) => self.constant(elements)?,
            (Kind::Index { elements, .. }, _) => {
                let value = self.argument(leaf.ty, Some(elements));
                self.indices.push(value);
                value
            }
            (Kind::Data(_), None) => self.argument(leaf.ty, None),
            (Kind::Data(suggested), Some(form)) => {
                let outer = self.choices.enter(want.site.child("source"));
                let value = self.data(want, (leaf.ty, form), suggested, depth);
                self.choices.leave(outer);
                value?
            }
        };
        self.bound.push((want.site, value));
        Some(value)
    }

    fn data(
        &mut self,
        want: &Want,
        (ty, form): (Type, Form),
        suggested: Option<DenseElements>,
        depth: usize,
    ) -> Option<Value> {
        #[derive(Clone, Copy, PartialEq)]
        enum Source {
            Argument,
            Constant,
            Earlier,
            Broadcast,
            Named,
            Elementwise,
        }
        let (hint, words) = (want.hint, self.vocabulary);
        let is_constant = suggested.is_some() || hint.is_constant && want.model.is_none();
        let earlier: SmallVec<[Value; 4]> = self
            .bound
            .iter()
            .rev()
            .map(|entry| entry.1)
            .filter(|&it| self.form_of(it).as_ref() == Some(&form))
            .take(6)
            .collect();
        let if_deep = |weight: usize, ops: usize| if depth < MAX_DEPTH && ops > 0 { weight } else { 0 };
        let (usual, other) = if is_constant {
            (Source::Constant, Source::Argument)
        } else {
            (Source::Argument, Source::Constant)
        };
        let sources = [usual, other, Source::Earlier, Source::Broadcast, Source::Named, Source::Elementwise];
        let weights = [
            24,
            if is_constant { 1 } else { 3 },
            if earlier.is_empty() {
                0
            } else if is_constant {
                1
            } else {
                self.reuse
            },
            if_deep(if is_constant { 4 } else { 1 }, words.broadcasts.len()),
            if_deep(if want.model.is_some() { 2 } else { 12 }, hint.ops.len()),
            if_deep(if is_constant { 0 } else { 3 }, words.elementwise.len()),
        ];
        let source = sources[self.choices.weighted(&weights)];
        let producer: Option<&str> = match source {
            Source::Earlier => return Some(self.choices.pick(&earlier)),
            Source::Broadcast => Some(&words.broadcasts[self.choices.below(words.broadcasts.len())]),
            Source::Named => Some(&hint.ops[self.choices.below(hint.ops.len())]),
            Source::Elementwise => Some(&words.elementwise[self.choices.below(words.elementwise.len())]),
            Source::Argument | Source::Constant => None,
        };
        let inner =
            Hint { ops: Vec::new(), literals: Vec::new(), numbers: hint.numbers.clone(), is_constant };
        if let Some(name) = producer {
            return self.produce(want.site, name, &form, &inner, depth);
        }
        if source == Source::Constant {
            let kept = suggested.filter(|_| !self.choices.one_in(4)).and_then(|it| fitted(&it, &form));
            let elements =
                kept.or_else(|| values::constant(form.element, &form.shape, &hint.numbers, self.choices));
            return self.constant(elements?);
        }
        // A sample only shows that the program runs, so it is no choice to vary.
        let fill = if self.failures.is_multiple_of(2) { Fill::Positive } else { Fill::Whole };
        let shape = self.run_time_shape(ty, form.shape);
        let sample = values::tensor(form.element, &shape, fill, &mut Dice::new((want.site, self.failures)))?;
        Some(self.argument(ty, Some(sample)))
    }

    /// Where a type does not say, an operand may turn out smaller than its neighbours and be broadcast.
    fn run_time_shape(&mut self, ty: Type, mut shape: Shape) -> Shape {
        let ctx = self.module.ctx();
        if ctx.static_count(ty).is_none()
            && self.choices.one_in(if self.vocabulary.has_unranked { 2 } else { 6 })
        {
            let Some(declared) = ctx.shape(ty) else {
                return shape[self.choices.below(shape.len() + 1)..].into();
            };
            for (size, _) in shape.iter_mut().zip(declared).filter(|(_, declared)| **declared == DYNAMIC) {
                *size = self.choices.pick(&[1, 1, *size]);
            }
        }
        shape
    }

    /// A value of this form from an op of this name, whose first operand follows `hint`.
    fn produce(&mut self, site: Site, name: &str, form: &Form, hint: &Hint, depth: usize) -> Option<Value> {
        let (site, name) = (site.child("producer"), self.ctx().op_name(name));
        let def = self.module.ctx().def(name);
        let want = |position| Want {
            site: site.child(position),
            hint: if position == 0 { hint } else { &NO_HINT },
            model: None,
        };
        let request = Request {
            site,
            name,
            operands: (0..*def.operands.start()).map(want).collect(),
            attributes: self.open_attributes(name, false),
            written: Attr::EMPTY,
            body: None,
            said: None,
            goal: Some(form.clone()),
            depth: depth + 1,
        };
        def.regions.contains(&0).then_some(())?;
        let op = self.op(&request)?;
        self.module.results(op).next()
    }

    pub fn constant(&mut self, elements: DenseElements) -> Option<Value> {
        let name = self.vocabulary.constant.as_deref()?;
        let value = Builder::at_end(self.module, self.block).constant(name, elements.clone()).ok()?;
        self.samples.insert(value, elements.into());
        Some(value)
    }

    /// Adds an argument to the function, even while a region inside it is being filled.
    pub fn argument(&mut self, ty: Type, sample: Option<DenseElements>) -> Value {
        let value = self.module.add_argument(self.entry, ty, Origin::default());
        self.samples.extend(sample.map(|sample| (value, sample.into())));
        value
    }
}

/// An example's constant in another type, with its elements repeated as needed.
fn fitted(constant: &DenseElements, form: &Form) -> Option<DenseElements> {
    let converted = tensor::convert(constant, form.element).ok().filter(|it| !it.is_empty())?;
    let scalars =
        (0..form.shape.iter().product::<i64>() as u64).map(|at| converted.get(at % converted.len()));
    DenseElements::from_scalars(form.element, &form.shape, scalars).ok()
}
