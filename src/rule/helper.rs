//! A function that rules can call. `helpers` has the built-in ones.

use std::fmt;
use std::sync::Arc;

use super::facts::Facts;
use super::{Scope, Val};

/// A function that rules can call.
///
/// ```
/// use eggfold::rule::Helper;
///
/// let is_tall = Helper::new("is_tall(typed) -> bool", "Whether it has more rows than columns.", |scope, arguments| {
///     let &[rows, columns] = scope.shape(&arguments[0])? else { return Some(false.into()) };
///     Some((rows > columns && columns >= 0).into())
/// });
/// let rules = eggfold::Rules::builtin().with_helper(is_tall);
/// ```
#[derive(Clone)]
pub struct Helper {
    pub(super) signature: &'static str,
    summary: &'static str,
    body: Body,
    /// What holds of its first argument whenever it is true.
    pub(super) implies: Facts,
    /// Whether it is true only if the elements of that lie between its second argument and its last.
    pub(super) bounds_elements: bool,
    name_length: usize,
}

type Closure = dyn Fn(&mut Scope, &[Val]) -> Option<Val> + Send + Sync;

#[derive(Clone)]
enum Body {
    /// Apart from closures, so that a helper can be a constant.
    Function(fn(&mut Scope, &[Val]) -> Option<Val>),
    Closure(Arc<Closure>),
}

impl Helper {
    /// A helper whose `call` returns `None` to say that the rule does not apply. Its answer must depend
    /// only on its arguments and its [`Scope`].
    ///
    /// `signature` is like `name(value, int?) -> bool`. The kinds are `value`, `type`, `typed` (either
    /// of those), `bool`, `int`, `number`, `string`, `list`, `op` and `any`; `?` marks the parameters
    /// that may be left out, and a last `...` stands for any more. The number of arguments is checked when a rule is read.
    pub const fn new(
        signature: &'static str,
        summary: &'static str,
        call: fn(&mut Scope, &[Val]) -> Option<Val>,
    ) -> Self {
        Self::with_body(signature, summary, Body::Function(call))
    }

    /// Like [`new`](Self::new), for a closure that captures data. That data must not change its answers
    /// while a module is optimized.
    ///
    /// ```
    /// use eggfold::{Rules, Source, rule::Helper};
    ///
    /// let lanes: i64 = 8;
    /// let helper = Helper::from_closure("lanes() -> int", "The width of a vector.", move |_, _| Some(lanes.into()));
    /// let mut rules = Rules::builtin().with_helper(helper);
    /// rules.add(Source::new("mine.rules", "rule narrow: tf.Abs(y @ tf.Abs(x)) if size(x) < lanes() => y"))?;
    /// # Ok::<(), eggfold::Diagnostic>(())
    /// ```
    pub fn from_closure(
        signature: &'static str,
        summary: &'static str,
        call: impl Fn(&mut Scope, &[Val]) -> Option<Val> + Send + Sync + 'static,
    ) -> Self {
        Self::with_body(signature, summary, Body::Closure(Arc::new(call)))
    }

    const fn with_body(signature: &'static str, summary: &'static str, body: Body) -> Self {
        let mut name_length = 0;
        while name_length < signature.len() && signature.as_bytes()[name_length] != b'(' {
            name_length += 1;
        }
        Self { signature, summary, body, implies: Facts::empty(), bounds_elements: false, name_length }
    }

    /// Promises that it is true only if its first argument is a constant, which speeds up matching.
    pub const fn on_constants(self) -> Self {
        self.implying(Facts::CONSTANT)
    }

    pub(super) const fn implying(mut self, facts: Facts) -> Self {
        self.implies = self.implies.union(facts);
        self
    }

    pub(super) const fn bounding_elements(mut self) -> Self {
        self.bounds_elements = true;
        self
    }

    #[inline]
    pub(super) fn call(&self, scope: &mut Scope, arguments: &[Val]) -> Option<Val> {
        match scope.trace {
            None => self.run(scope, arguments),
            Some(trace) => trace.call(self, arguments, || self.run(scope, arguments)),
        }
    }

    #[inline]
    fn run(&self, scope: &mut Scope, arguments: &[Val]) -> Option<Val> {
        match &self.body {
            Body::Function(function) => function(scope, arguments),
            Body::Closure(closure) => closure(scope, arguments),
        }
    }

    /// What rules call it.
    pub const fn name(&self) -> &'static str {
        self.signature.split_at(self.name_length).0
    }

    /// Its name with the kinds of its parameters and its result.
    pub fn signature(&self) -> &'static str {
        self.signature
    }

    /// What it does, in a sentence.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    pub(crate) fn needs_constant(&self) -> bool {
        self.implies.contains(Facts::CONSTANT)
    }

    pub(super) fn parameters_and_result(&self) -> (Vec<&'static str>, &'static str) {
        let (parameters, result) = self.signature[self.name().len()..].split_once("->").unwrap_or_default();
        let parameters = parameters.split(['(', ',', ')', ' ']).filter(|parameter| !parameter.is_empty());
        (parameters.collect(), result.trim())
    }
}

impl fmt::Debug for Helper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.signature)
    }
}
