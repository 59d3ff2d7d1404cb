//! The owner of everything that is uniqued.

use std::sync::{Arc, Mutex, OnceLock};

use super::attr::AttrEntry;
use super::interner::Interner;
use super::operator::PlainForm;
use super::payloads::Payloads;
use super::types::TypeEntry;
use super::word::{Resolved, Word};
use super::{Attr, Dialect, Location, Name, OpDef, OpName, OpView, OperatorData, Registry};
use crate::placement::{Device, DeviceName};

struct OpNameEntry {
    text: Box<str>,
    def: Arc<OpDef>,
    dialect: Option<usize>,
    /// The op for its dialect's constants.
    constant_op: OnceLock<Option<OpName>>,
}

/// Uniques immutable names, types, attributes and operators: equal content gives equal handles.
///
/// A handle means something only to the context that made it.
pub struct Context {
    registry: Registry,
    names: Interner<Box<str>>,
    op_names: Interner<OpNameEntry>,
    names_of_words: Resolved,
    op_names_of_words: Resolved,
    pub(super) types: Interner<TypeEntry>,
    pub(super) attrs: Interner<AttrEntry>,
    pub(super) operators: Interner<OperatorData>,
    pub(super) plain_forms: Interner<PlainForm>,
    /// What operators must share to compute the same thing; see [`OperatorData::class`].
    pub(super) classes: Interner<(OpName, Box<[super::Entry]>)>,
    pub(super) payloads: Mutex<Payloads>,
    /// While the optimizer runs, the device of ops that name none.
    pub(crate) default_device: Option<Device>,
    new_op_filter: Option<OpFilter>,
}

type OpFilter = Arc<dyn Fn(&OpView) -> bool + Send + Sync>;

impl Context {
    /// An empty context that knows the ops of `registry`.
    pub fn new(registry: Registry) -> Self {
        let context = Self {
            registry,
            names: Interner::default(),
            op_names: Interner::default(),
            names_of_words: Resolved::default(),
            op_names_of_words: Resolved::default(),
            types: Interner::default(),
            attrs: Interner::default(),
            operators: Interner::default(),
            plain_forms: Interner::default(),
            classes: Interner::default(),
            payloads: Mutex::default(),
            default_device: None,
            new_op_filter: None,
        };
        let empty = context.dictionary([]);
        debug_assert_eq!(empty, Attr::EMPTY);
        context
    }

    /// The dialects and ops that this context knows.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// Lets rules make only the ops that `filter` accepts, since the output's format could not hold others.
    pub(crate) fn restrict_new_ops(&mut self, filter: OpFilter) {
        self.new_op_filter = Some(filter);
    }

    /// See [`restrict_new_ops`](Self::restrict_new_ops).
    pub(crate) fn allows_new_op(&self, op: &OpView) -> bool {
        self.new_op_filter.as_ref().is_none_or(|filter| filter(op))
    }

    /// Uniques a string.
    pub fn name(&self, text: &str) -> Name {
        Name(self.names.intern(text, |text, name| *text == &**name, Box::from))
    }

    /// Like [`name`](Self::name), but quicker.
    #[inline]
    pub(crate) fn name_of(&self, word: Word) -> Name {
        Name(self.names_of_words.get(word, |text| self.name(text).0))
    }

    /// Like [`op_name`](Self::op_name), but quicker.
    #[inline]
    pub(crate) fn op_name_of(&self, word: Word) -> OpName {
        OpName(self.op_names_of_words.get(word, |text| self.op_name(text).0))
    }

    /// The string behind a name.
    #[inline]
    pub fn text(&self, name: Name) -> &str {
        self.names.get(name.0)
    }

    /// Uniques a location, given as MLIR spells it inside `loc(…)`.
    pub fn location(&self, spelling: &str) -> Location {
        Location(self.name(spelling).0)
    }

    /// The location as MLIR spells it inside `loc(…)`.
    pub fn show_location(&self, location: Location) -> &str {
        self.names.get(location.0)
    }

    /// The name that the location is, if it is nothing more. A graph's nodes have such locations.
    pub(crate) fn location_name(&self, location: Location) -> Option<&str> {
        self.show_location(location).strip_prefix('"')?.strip_suffix('"').filter(|name| !name.contains('"'))
    }

    /// The device that the operator names, if it names one and that is well formed.
    pub fn device(&self, operator: &OperatorData) -> Option<DeviceName> {
        self.as_str(operator.get(self, self.registry.device_attribute()?)?)?.parse().ok()
    }

    /// Whether an op, or without one an argument, is on a device of this type: its own, or else the default one.
    pub(crate) fn is_on_device(&self, operator: Option<&OperatorData>, device_type: &str) -> bool {
        let is_default = || self.default_device.is_some_and(|device| device.device_type() == device_type);
        let written = operator
            .filter(|it| it.is_placed())
            .and_then(|it| it.get(self, self.registry.device_attribute()?));
        match written.map(|name| self.as_str(name)?.parse::<DeviceName>().ok()) {
            None => is_default(),
            Some(Some(name)) => name.device_type().map_or_else(is_default, |own| own == device_type),
            // A malformed name is a place of its own.
            Some(None) => false,
        }
    }

    /// Uniques an op name, and looks up its definition the first time.
    pub fn op_name(&self, text: &str) -> OpName {
        let make = |text: &str| OpNameEntry {
            text: text.into(),
            def: self.registry.op(text).unwrap_or_else(|| Arc::new(OpDef::unknown())),
            dialect: self.registry.dialect_index(text),
            constant_op: OnceLock::new(),
        };
        OpName(self.op_names.intern(text, |text, entry| *text == &*entry.text, make))
    }

    /// The string behind an op name.
    #[inline]
    pub fn op_text(&self, name: OpName) -> &str {
        &self.op_names.get(name.0).text
    }

    /// The op's definition. That of an unknown op promises nothing.
    pub fn def(&self, name: OpName) -> &Arc<OpDef> {
        &self.op_names.get(name.0).def
    }

    /// The dialect whose namespace the name is in.
    pub fn dialect(&self, name: OpName) -> Option<&dyn Dialect> {
        self.op_names.get(name.0).dialect.map(|index| &*self.registry.dialects()[index])
    }

    /// The op for constants in the dialect of this one.
    pub(crate) fn constant_op(&self, like: OpName) -> Option<OpName> {
        let find = || Some(self.op_name(self.dialect(like)?.constant_op()?));
        *self.op_names.get(like.0).constant_op.get_or_init(find)
    }

    /// Every op name met so far.
    pub(crate) fn op_names(&self) -> impl Iterator<Item = OpName> + use<> {
        (0..self.op_names.len() as u32).map(OpName)
    }

    /// The dialects that any op name met so far belongs to.
    pub(crate) fn dialects_in_use(&self) -> Vec<Arc<dyn Dialect>> {
        let is_met = |index| self.op_names().any(|name| self.op_names.get(name.0).dialect == Some(index));
        self.registry
            .dialects()
            .iter()
            .enumerate()
            .filter(|&(index, _)| is_met(index))
            .map(|(_, it)| it.clone())
            .collect()
    }

    /// More than the index of any attribute so far.
    pub(crate) fn attr_count(&self) -> usize {
        self.attrs.len()
    }

    /// More than the index of any operator so far.
    pub(crate) fn operator_count(&self) -> usize {
        self.operators.len()
    }

    /// Gives a so far unknown op a definition, also where the op is in use already.
    pub(crate) fn declare(&mut self, name: &str, def: &Arc<OpDef>) {
        let name = self.op_name(name);
        if self.def(name).is_known() {
            return;
        }
        self.op_names.get_mut(name.0).def = def.clone();
        self.plain_forms = Interner::default();
        for number in 0..self.operators.len() as u32 {
            let old = self.operators.get(number);
            if old.name() == name {
                *self.operators.get_mut(number) =
                    self.analyze(name, old.properties(), old.attributes(), old.is_pinned);
            }
        }
    }
}
