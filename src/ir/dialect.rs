//! Dialects, and the set of them that a program is read with.

use std::sync::Arc;

use super::{
    Attr, Context, DialectAttr, Entries, Entry, Interner, Module, Name, Op, OpDef, OpResult, OperatorData,
    RecordDef, Type,
};
use crate::tensor::DenseElements;

/// What an attribute that its op does not declare means to the optimizer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttrRole {
    /// It says where or how the op runs. Ops merge and match only if they agree on the given
    /// canonical value, and new ops inherit the attribute.
    Placement(Attr),
    /// It says nothing, like `device = ""`. New ops inherit it.
    Blank,
    /// It binds the op's results, like a sharding. The op is never rewritten or matched through.
    Annotation,
    /// It is an annotation that a constant can do without, like a layout in memory. The op may still fold.
    Layout,
    /// It describes the op's results, like their shapes. Only an op that takes them over inherits it.
    Description,
    /// It repeats what the types say, or is a hint about this op alone. No new op inherits it.
    Derived,
}

/// How a dialect writes a call that back ends know by a name. See [`Dialect::outlined_form`].
pub struct OutlinedForm {
    /// The full name of an op that [calls](OpDef::calls) a function.
    pub call: &'static str,
    /// Its attributes in [plain form](super::AttrKind), but for the one that names the function.
    pub call_attributes: Entries,
    /// Those of the function, as they are written.
    pub function_attributes: Entries,
    /// Whether the functions of different programs can meet, so that only equal ones may have one name.
    pub has_global_names: bool,
}

/// A namespace of ops, and what they have in common.
#[allow(unused_variables)]
pub trait Dialect: Send + Sync {
    /// What comes before the dot in its ops' names.
    fn namespace(&self) -> &str;

    /// The definition of the op with this name after the dot. A registry and its clones keep it for all their modules.
    fn op(&self, name: &str) -> Option<OpDef>;

    /// The names after the dot of all of its ops.
    fn op_names(&self) -> Vec<&str>;

    /// The full name of the op that holds what its ops fold to.
    fn constant_op(&self) -> Option<&str> {
        None
    }

    /// The op and its attribute for a constant that is no dense `value` of a tensor type, such as a scalar.
    fn special_constant(&self, ctx: &Context, ty: Type, value: &DenseElements) -> Option<(&str, Entry)> {
        None
    }

    /// The full name of the op that gives a value a less precise type and does nothing else.
    fn cast_op(&self) -> Option<&str> {
        None
    }

    /// Whether its ops take tensors of unknown rank, so that the rule checker should try some.
    fn has_unranked_tensors(&self) -> bool {
        false
    }

    /// Its record attributes.
    fn records(&self) -> &[&'static RecordDef] {
        &[]
    }

    /// Reads its attribute `#namespace.name<body>`. Without an answer, the attribute is kept as text.
    fn parse_attribute(&self, name: &str, body: &str) -> Option<OpResult<DialectAttr>> {
        None
    }

    /// The attribute that names an op's device, on ops of any dialect. The first dialect that has one decides.
    fn device_attribute(&self) -> Option<&str> {
        None
    }

    /// The spelling of the type of strings, which MLIR itself lacks. The first dialect that has one decides.
    fn string_type(&self) -> Option<&str> {
        None
    }

    /// The role of an undeclared attribute on the op named `op`, which may be of any dialect.
    ///
    /// If no dialect answers, a name with a dot or a leading underscore is a placement, and any other
    /// name an annotation. Attributes of function arguments and results are classified too.
    fn attribute_role(&self, ctx: &Context, op: &str, name: &str, value: Attr) -> Option<AttrRole> {
        None
    }

    /// Whether the opaque type with this spelling is a reference to memory that can change.
    fn is_mutable_type(&self, text: &str) -> bool {
        false
    }

    /// Checks its own attributes on a function, or on an op of any dialect that has undeclared ones.
    /// Of several ops with the same name, attributes and types, it is shown only the first.
    fn verify_attributes(&self, module: &Module, op: Op) -> OpResult<()> {
        Ok(())
    }

    /// Whether it has nothing against inlining `callee` at `call`, which may be of any dialect.
    fn allows_inlining(&self, module: &Module, call: Op, callee: Op) -> bool {
        true
    }

    /// How some of its ops become one op with this name and this dictionary of attributes, for `outline` in rules.
    /// [`allows_inlining`](Self::allows_inlining) must refuse such a call.
    fn outlined_form(&self, ctx: &Context, name: &str, attributes: Attr) -> Option<OutlinedForm> {
        None
    }

    /// The name and the attributes of one of its calls, if that has an [`outlined_form`](Self::outlined_form).
    fn outlined_as(
        &self,
        ctx: &Context,
        call: &OperatorData,
        function: &OperatorData,
    ) -> Option<(Name, Attr)> {
        None
    }

    /// Does to a function that was made of ops at `call` what [`prepare`](Self::prepare) has done around those.
    fn prepare_outlined(&self, module: &mut Module, call: Op, function: Op) {}

    /// Puts its ops into the form that optimizes best. Runs first, if the module has met any of them.
    fn prepare(&self, module: &mut Module) {}

    /// Makes a change that spans functions, such as dropping a value from a loop whose body is one.
    /// Runs whenever the simplifier has come to rest. Returns a name for the statistics if it changed
    /// anything, and is then called again, a few times at most.
    fn simplify_functions(&self, module: &mut Module) -> Option<&'static str> {
        None
    }

    /// Notes where the back end loses a NaN in the input, by a fault of its own. Runs after inlining, unless the math
    /// mode is `fast`.
    fn note_lost_nans(&self, module: &mut Module) {}

    /// Respells the other places where it would now lose one. Runs before [`finish`](Self::finish), likewise.
    fn keep_nans(&self, module: &mut Module) {}

    /// Undoes [`prepare`](Self::prepare), after optimizing.
    fn finish(&self, module: &mut Module) {}
}

/// The dialects and single ops that programs and rules may use. Cheap to clone.
#[derive(Clone, Default)]
pub struct Registry {
    dialects: Vec<Arc<dyn Dialect>>,
    ops: Vec<(Arc<str>, Arc<OpDef>)>,
    /// The definitions that the dialects have given so far, which clones share.
    defined: Arc<Interner<(Box<str>, Arc<OpDef>)>>,
}

impl Registry {
    /// Adds a dialect.
    pub fn with_dialect(mut self, dialect: impl Dialect + 'static) -> Self {
        self.dialects.push(Arc::new(dialect));
        self.defined = Arc::default();
        self
    }

    /// Adds one op, by its full name. It takes the place of a dialect's op of that name.
    pub fn with_op(self, name: &str, def: OpDef) -> Self {
        self.with_shared_op(name, Arc::new(def))
    }

    pub(crate) fn with_shared_op(mut self, name: &str, def: Arc<OpDef>) -> Self {
        self.ops.push((name.into(), def));
        self
    }

    /// Its dialects.
    pub fn dialects(&self) -> &[Arc<dyn Dialect>] {
        &self.dialects
    }

    pub(super) fn dialect_index(&self, op: &str) -> Option<usize> {
        let (namespace, _) = op.split_once('.')?;
        self.dialects.iter().position(|dialect| dialect.namespace() == namespace)
    }

    /// The definition of the op with this full name.
    pub fn op(&self, name: &str) -> Option<Arc<OpDef>> {
        if let Some((_, def)) = self.ops.iter().rev().find(|(own, _)| &**own == name) {
            return Some(def.clone());
        }
        let is_it = |name: &&str, known: &(Box<str>, _)| **name == *known.0;
        let number = self.defined.find_near(0, &name, is_it).or_else(|| {
            let def = self.dialects[self.dialect_index(name)?].op(name.split_once('.')?.1)?;
            Some(self.defined.intern(name, is_it, |name| (name.into(), Arc::new(def))))
        })?;
        Some(self.defined.get(number).1.clone())
    }

    /// The full names of all of its ops.
    pub fn op_names(&self) -> Vec<String> {
        let of_dialects = self.dialects.iter().flat_map(|dialect| {
            dialect.op_names().into_iter().map(|name| format!("{}.{name}", dialect.namespace()))
        });
        of_dialects.chain(self.ops.iter().map(|(name, _)| name.to_string())).collect()
    }

    pub(crate) fn dialect(&self, namespace: &str) -> Option<&dyn Dialect> {
        self.dialects.iter().find(|dialect| dialect.namespace() == namespace).map(|dialect| &**dialect)
    }

    pub(crate) fn device_attribute(&self) -> Option<&str> {
        self.dialects.iter().find_map(|dialect| dialect.device_attribute())
    }

    pub(crate) fn string_type(&self) -> Option<&str> {
        self.dialects.iter().find_map(|dialect| dialect.string_type())
    }

    pub(crate) fn record(&self, name: &str) -> Option<&'static RecordDef> {
        self.dialects.iter().flat_map(|dialect| dialect.records()).find(|record| record.name == name).copied()
    }
}
