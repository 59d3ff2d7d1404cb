//! An op's name together with its attributes, uniqued and analyzed once for all ops that share them.

use std::sync::Arc;

use super::{
    Attr, AttrData, AttrKind, AttrRole, Context, Entries, Entry, Name, OpDef, OpError, OpName, OpResult,
    Operator, Presence, Traits, Type, Word, digest, word,
};
use crate::tensor::{DenseElements, bitcast};

/// What an [`Operator`] stands for, and what follows from it.
pub struct OperatorData {
    name: OpName,
    /// The [`digest`] of its name.
    pub(crate) digest: u64,
    properties: Attr,
    attributes: Attr,
    def: Arc<OpDef>,
    traits: Traits,
    plain: Box<[Entry]>,
    /// The plain attributes that are neither required nor at their default, which a pattern must not overlook.
    pub(crate) optional_settings: Box<[Name]>,
    /// Operators of one class compute the same thing in the same place.
    pub(crate) class: u32,
    /// The canonical values of the attributes that say where the op runs, as a dictionary.
    pub(crate) placement: Attr,
    /// The undeclared attributes that any op made from this one gets.
    pub(crate) inherited: Attr,
    /// Those that only the op that takes over its results gets.
    pub(crate) descriptions: Attr,
    pub(crate) has_undeclared: bool,
    /// Whether a plain attribute is a symbol or a list of them.
    pub(crate) names_symbols: bool,
    /// Its `sym_name`.
    pub(crate) symbol: Option<Name>,
    /// Whether its `sym_visibility` is `private`.
    pub(crate) is_private: bool,
    /// The symbol that a call calls, unless that is a nested one.
    pub(crate) callee: Option<Name>,
    /// Whether an attribute binds its results, so that it must stay as it is.
    pub(crate) is_annotated: bool,
    /// Whether one also keeps it from folding, as all but a [layout](AttrRole::Layout) do.
    pub(crate) must_stay: bool,
    /// See [`Context::pinned`].
    pub(crate) is_pinned: bool,
    /// The dense value of a constant op. That of a scalar has rank 0.
    pub(crate) constant: Option<Attr>,
    /// Why the attributes do not fit the definition.
    pub(crate) fault: Option<Box<str>>,
}

/// What [`Context::operator`] was asked for, and its answer.
pub(super) struct PlainForm {
    name: OpName,
    /// The plain attributes, followed by the written ones.
    entries: Entries,
    plain_count: usize,
    operator: Operator,
}

impl OperatorData {
    /// The op's name.
    #[inline]
    pub fn name(&self) -> OpName {
        self.name
    }

    /// What is written in `<{…}>`.
    pub fn properties(&self) -> Attr {
        self.properties
    }

    /// The dictionary written in `{…}`.
    pub fn attributes(&self) -> Attr {
        self.attributes
    }

    /// The op's definition.
    #[inline]
    pub fn def(&self) -> &Arc<OpDef> {
        &self.def
    }

    /// Whether the op makes all of these promises.
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    /// Whether its two operands swap without changing a bit, given the type of one.
    #[inline]
    pub(crate) fn commutes(&self, ctx: &Context, ty: impl FnOnce() -> Type) -> bool {
        self.has(Traits::COMMUTATIVE)
            && !(self.has(Traits::ORDERED_IF_COMPLEX)
                && ctx.element_type(ty()).is_some_and(|it| it.is_complex()))
    }

    /// The attributes that decide what the op computes, in [plain form](AttrKind), defaults included.
    #[inline]
    pub fn plain(&self) -> &[Entry] {
        &self.plain
    }

    /// Whether it has this name. Unlike comparing handles, that tells the context of no op that it has not met.
    #[inline]
    pub(crate) fn is_named(&self, ctx: &Context, name: Word) -> bool {
        self.digest == name.digest() && self.name == ctx.op_name_of(name)
    }

    /// One of the [`plain`](Self::plain) attributes.
    #[inline]
    pub(crate) fn plain_attr(&self, key: Name) -> Option<Attr> {
        self.plain.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// Whether the op says where or how it runs.
    pub fn is_placed(&self) -> bool {
        self.placement != Attr::EMPTY
    }

    /// Every attribute as written, properties first.
    pub fn written<'a>(&self, ctx: &'a Context) -> impl Iterator<Item = Entry> + use<'a> {
        ctx.entries(self.properties).iter().chain(ctx.entries(self.attributes)).copied()
    }

    /// An attribute or property as written.
    pub fn get(&self, ctx: &Context, key: &str) -> Option<Attr> {
        ctx.lookup(ctx.entries(self.properties), key)
            .or_else(|| ctx.lookup(ctx.entries(self.attributes), key))
    }
}

impl Context {
    /// Uniques an op name with exactly these properties and attributes.
    pub fn operator_as_written(&self, name: OpName, properties: Attr, attributes: Attr) -> Operator {
        self.unique_operator(name, properties, attributes, false)
    }

    /// The twin of an operator that is written alike, but has effects and counts as annotated. An op with it is
    /// never merged, moved, folded or matched.
    pub(crate) fn pinned(&self, operator: Operator) -> Operator {
        let data = self.operator_data(operator);
        self.unique_operator(data.name, data.properties, data.attributes, true)
    }

    /// Undoes [`pinned`](Self::pinned).
    pub(crate) fn unpinned(&self, operator: Operator) -> Operator {
        let data = self.operator_data(operator);
        if data.is_pinned {
            self.operator_as_written(data.name, data.properties, data.attributes)
        } else {
            operator
        }
    }

    fn unique_operator(&self, name: OpName, properties: Attr, attributes: Attr, is_pinned: bool) -> Operator {
        let key = (name, properties, attributes, is_pinned);
        let is_it = |&key: &_, data: &OperatorData| {
            key == (data.name, data.properties, data.attributes, data.is_pinned)
        };
        let newest = properties.index().max(attributes.index());
        Operator(self.operators.find_near(newest, &key, is_it).unwrap_or_else(|| {
            // A dialect may make other operators while this one is analyzed.
            let data = self.analyze(name, properties, attributes, is_pinned);
            self.operators.intern_near(newest, key, is_it, |_| data)
        }))
    }

    /// Uniques an op name with attributes in [plain form](AttrKind) and others as written.
    ///
    /// Fails if a plain attribute is not of the declared kind.
    pub fn operator(&self, name: OpName, plain: &[Entry], written: &[Entry]) -> OpResult<Operator> {
        if plain.is_empty() && written.is_empty() {
            return Ok(self.operator_as_written(name, Attr::EMPTY, Attr::EMPTY));
        }
        // Few constants come twice.
        if self.def(name).has(Traits::CONSTANT) {
            return self.write_operator(name, plain, written);
        }
        let (key, newest) = ((name, plain, written), newest_in(plain).max(newest_in(written)));
        let is_it = |_: &_, form: &PlainForm| {
            form.name == name && form.entries.split_at(form.plain_count) == (plain, written)
        };
        if let Some(known) = self.plain_forms.find_near(newest, &key, is_it) {
            return Ok(self.plain_forms.get(known).operator);
        }
        let (operator, mut entries) =
            (self.write_operator(name, plain, written)?, Entries::from_slice(plain));
        entries.extend_from_slice(written);
        self.plain_forms.intern_near(newest, key, is_it, |_| PlainForm {
            name,
            entries,
            plain_count: plain.len(),
            operator,
        });
        Ok(operator)
    }

    fn write_operator(&self, name: OpName, plain: &[Entry], written: &[Entry]) -> OpResult<Operator> {
        let def = self.def(name);
        let mut entries = Entries::from_slice(written);
        for &(key, value) in plain {
            let Some(attribute) = def.attribute_for(self.text(key)) else {
                entries.push((key, value));
                continue;
            };
            let converted = match attribute.kind {
                AttrKind::Record(_) if self.lookup(&entries, attribute.name).is_some() => continue,
                AttrKind::Record(record) => record.build(self, plain),
                AttrKind::Unit if self.as_bool(value) == Some(false) => continue,
                kind => kind.write(self, value),
            };
            let wrong =
                || OpError::Invalid(format!("`{}` must be {}", attribute.name, attribute.kind.description()));
            let key = if self.text(key) == attribute.name { key } else { self.name(attribute.name) };
            entries.push((key, converted.ok_or_else(wrong)?));
        }
        let is_property = |&(key, _): &Entry| {
            !def.traits.contains(Traits::NO_PROPERTIES)
                && def.attributes.iter().any(|a| a.name == self.text(key))
        };
        let (properties, attributes): (Entries, Entries) = entries.into_iter().partition(is_property);
        Ok(self.operator_as_written(name, self.dictionary_of(properties), self.dictionary_of(attributes)))
    }

    /// `operator` with one written attribute set, or removed if `value` is `None`.
    pub fn operator_with(&self, operator: Operator, key: &str, value: Option<Attr>) -> Operator {
        let (data, name) = (self.operator_data(operator), self.name(key));
        let is_property = self.lookup(self.entries(data.properties), key).is_some()
            || data.def.attribute_for(key).is_some() && !data.has(Traits::NO_PROPERTIES);
        let edit = |dictionary: Attr, value: Option<Attr>| {
            let others = self.entries(dictionary).iter().copied().filter(|entry| entry.0 != name);
            self.dictionary(others.chain(value.map(|value| (name, value))))
        };
        let properties = edit(data.properties, value.filter(|_| is_property));
        self.unique_operator(
            data.name,
            properties,
            edit(data.attributes, value.filter(|_| !is_property)),
            data.is_pinned,
        )
    }

    /// What the operator stands for.
    #[inline]
    pub fn operator_data(&self, operator: Operator) -> &OperatorData {
        self.operators.get(operator.0)
    }

    /// The constant that takes the place of a result of `like`: of its dialect, and placed as it is.
    pub(crate) fn constant_operator(&self, like: Operator, value: Attr) -> Option<Operator> {
        let like = self.operator_data(like);
        let name = self.constant_op(like.name)?;
        self.operator(name, &[(self.name_of(word!("value")), value)], self.entries(like.inherited)).ok()
    }

    /// Like [`constant_operator`](Self::constant_operator), for a result of any type that has these elements at run
    /// time: a tensor, a quantized one or a scalar.
    pub(crate) fn typed_constant_operator(
        &self,
        like: Operator,
        ty: Type,
        elements: DenseElements,
    ) -> Option<Operator> {
        let info = self.operator_data(like);
        if let Some((name, entry)) = self.dialect(info.name)?.special_constant(self, ty, &elements) {
            return self.operator(self.op_name(name), &[entry], self.entries(info.inherited)).ok();
        }
        self.tensor_type(ty)?;
        let written = match self.quantized(ty) {
            Some(quantized) => bitcast(&elements, quantized.constant_type()).ok()?,
            None => elements,
        };
        self.constant_operator(like, self.dense_attr(written))
    }

    /// The role of an attribute that the op named `op` does not declare, if a dialect or its name tells.
    pub(crate) fn role(&self, op: &str, (key, value): Entry) -> Option<AttrRole> {
        let key = self.text(key);
        let mut dialects = self.registry().dialects().iter();
        dialects
            .find_map(|dialect| dialect.attribute_role(self, op, key, value))
            .or_else(|| (key.starts_with('_') || key.contains('.')).then_some(AttrRole::Placement(value)))
    }

    fn dictionary_of(&self, entries: Entries) -> Attr {
        if entries.is_empty() { Attr::EMPTY } else { self.dictionary(entries) }
    }

    pub(super) fn analyze(
        &self,
        name: OpName,
        properties: Attr,
        attributes: Attr,
        is_pinned: bool,
    ) -> OperatorData {
        let written: Entries =
            self.entries(properties).iter().chain(self.entries(attributes)).copied().collect();
        let mut def = self.def(name).clone();
        // A record with fields that we have never heard of may mean anything.
        let is_foreign = |&(key, value): &Entry| {
            matches!(self.attr_data(value), AttrData::Opaque(_))
                && def.attribute_for(self.text(key)).is_some_and(|a| matches!(a.kind, AttrKind::Record(_)))
        };
        let has_odd_properties = !matches!(self.attr_data(properties), AttrData::Dictionary(_));
        if written.iter().any(is_foreign) {
            def = Arc::new(OpDef::unknown());
        }
        let (mut plain, fault) = self.read_declared(&def, &written);

        let [mut placement, mut inherited, mut descriptions, mut annotations]: [Entries; 4] =
            Default::default();
        let (mut has_undeclared, mut layouts) = (false, 0);
        for &entry in
            written.iter().filter(|(key, _)| def.attributes.iter().all(|a| a.name != self.text(*key)))
        {
            has_undeclared = true;
            match self.role(self.op_text(name), entry) {
                Some(AttrRole::Placement(canonical)) => {
                    placement.push((entry.0, canonical));
                    inherited.push(entry);
                }
                Some(AttrRole::Blank) => inherited.push(entry),
                Some(AttrRole::Description) => descriptions.push(entry),
                Some(AttrRole::Derived) => {}
                Some(AttrRole::Layout) => {
                    annotations.push(entry);
                    layouts += 1;
                }
                None if def.any_attributes => plain.push(entry),
                Some(AttrRole::Annotation) | None => annotations.push(entry),
            }
        }
        if has_odd_properties {
            annotations.push((self.name(""), properties));
        }

        let traits = match def.traits_by_attributes {
            Some(adjust) => adjust(self, &plain, def.traits),
            None => def.traits,
        };
        let traits = if is_pinned { traits - Traits::PURE - Traits::MERGEABLE } else { traits };
        let identity: Entries = plain.iter().chain(&placement).chain(&annotations).copied().collect();
        let class = self.classes.intern_near(
            newest_in(&identity),
            (name, &identity[..]),
            |&(name, identity), class| name == class.0 && *identity == *class.1,
            |(name, identity)| (name, identity.into()),
        );
        let is_annotated = is_pinned || !annotations.is_empty();
        let must_stay = is_pinned || annotations.len() > layouts;
        let is_readable = traits.contains(Traits::CONSTANT) && !must_stay;
        let value = is_readable.then(|| self.lookup(&plain, def.value_attribute)).flatten();
        let is_symbol = |&attr: &Attr| self.as_symbol(attr).is_some();
        let names_symbols = plain.iter().any(|(_, attr)| {
            is_symbol(attr) || self.as_array(*attr).is_some_and(|it| it.iter().any(is_symbol))
        });
        let is_implied = |&(key, value): &Entry| {
            let Some(attribute) = def.attribute_for(self.text(key)) else { return false };
            attribute.presence == Presence::Required
                || self.lookup(&written, attribute.name).is_none()
                || attribute.default(self) == Some(value)
        };
        let string = |key| self.as_str(self.lookup(&written, key)?);
        let callee = def.callee.and_then(|key| self.symbol_in(self.lookup(&written, key)?));
        OperatorData {
            symbol: string("sym_name").map(|name| self.name(name)),
            is_private: string("sym_visibility") == Some("private"),
            callee,
            optional_settings: plain.iter().filter(|entry| !is_implied(entry)).map(|entry| entry.0).collect(),
            names_symbols,
            name,
            digest: digest(self.op_text(name)),
            properties,
            attributes,
            def,
            traits,
            plain: plain[..].into(),
            class,
            placement: self.dictionary_of(placement),
            inherited: self.dictionary_of(inherited),
            descriptions: self.dictionary_of(descriptions),
            has_undeclared,
            is_annotated,
            must_stay,
            is_pinned,
            constant: value.and_then(|value| self.to_dense(value)),
            fault: fault.map(Box::from),
        }
    }

    /// The declared attributes in plain form, and the first reason that one of them cannot be read.
    fn read_declared(&self, def: &OpDef, written: &[Entry]) -> (Entries, Option<String>) {
        let (mut plain, mut fault) = (Entries::new(), None);
        for attribute in &def.attributes {
            let Some(&(key, value)) = written.iter().find(|entry| self.text(entry.0) == attribute.name)
            else {
                if let Some(default) = attribute.default(self) {
                    plain.push((self.name(attribute.name), default));
                } else if attribute.presence == Presence::Required {
                    fault.get_or_insert_with(|| format!("needs the attribute `{}`", attribute.name));
                }
                continue;
            };
            if let (AttrKind::Record(record), AttrData::Record(text, fields)) =
                (attribute.kind, self.attr_data(value))
                && text[1..].strip_prefix(record.name).is_some_and(|body| body.starts_with('<'))
            {
                plain.extend_from_slice(fields);
            } else if let Some(value) = attribute.kind.read(self, value) {
                plain.push((key, value));
            } else {
                let wanted = attribute.kind.description();
                fault.get_or_insert_with(|| format!("`{}` must be {wanted}", attribute.name));
            }
        }
        (plain, fault)
    }
}

fn newest_in(entries: &[Entry]) -> usize {
    entries.iter().map(|(_, value)| value.index()).max().unwrap_or(0)
}
