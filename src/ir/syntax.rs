//! Custom forms of ops: the format that describes one, and the parser and printer that hooks are given.

use smallvec::SmallVec;

use super::{
    Attr, Block, Context, Entries, Module, Op, Origin, ParseResult, Region, SyntaxError, Type, Types, Value,
    Values,
};

/// An op, as far as it has been read.
#[derive(Default)]
pub struct OpState {
    /// The operands.
    pub operands: Values,
    /// The types written for the operands, if the form has them. The parser compares the two.
    pub operand_types: Option<Types>,
    /// The types of the results.
    pub result_types: Types,
    /// Declared attributes and record fields in [plain form](super::AttrKind).
    pub plain: Entries,
    /// Attributes as written.
    pub written: Entries,
    /// The regions.
    pub regions: SmallVec<[Region; 2]>,
    /// The blocks that it may branch to.
    pub successors: Vec<Block>,
    /// The op's origin, if a hook had to read its trailing location itself.
    pub origin: Option<Origin>,
}

/// A block argument that is written ahead of its region.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Where its name is in the source.
    pub(crate) name: std::ops::Range<usize>,
    /// Its type. It must be known by the time the region is read.
    pub ty: Option<Type>,
    /// The dictionary after its type.
    pub attributes: Attr,
    /// Its location.
    pub origin: Origin,
}

/// Reads text. Every method first skips spaces and comments.
pub trait OpParser {
    /// The context of the module being read.
    fn context(&self) -> &Context;
    /// The module being read, for building implicit regions.
    fn module(&mut self) -> &mut Module;
    /// An error at the next token.
    fn error(&mut self, message: String) -> SyntaxError;
    /// Whether these tokens come next. Spaces in `tokens` are optional, and words match whole.
    fn at(&mut self, tokens: &str) -> bool;
    /// Consumes these tokens if all of them come next.
    fn eat(&mut self, tokens: &str) -> bool;
    /// Consumes these tokens, which must come next.
    fn expect(&mut self, tokens: &str) -> ParseResult<()>;
    /// A bare word, which may have dots.
    fn word(&mut self) -> ParseResult<String>;
    /// A decimal or hexadecimal integer.
    fn integer(&mut self) -> ParseResult<i64>;
    /// `[1, 2]`; `true` and `false` read as 1 and 0.
    fn integers(&mut self) -> ParseResult<SmallVec<[i64; 6]>>;
    /// `@name` or `@"name"`.
    fn symbol(&mut self) -> ParseResult<String>;
    /// The text from an opening bracket of any kind to its partner, both included.
    fn bracketed(&mut self) -> ParseResult<String>;
    /// Any attribute.
    fn attribute(&mut self) -> ParseResult<Attr>;
    /// Any attribute, and the type after its colon if it is one that is kept as text.
    fn typed_attribute(&mut self) -> ParseResult<(Attr, Option<Type>)>;
    /// Adds the entries of `{…}`, if that comes next, to `state.written`.
    fn attributes(&mut self, state: &mut OpState) -> ParseResult<()>;
    /// A type.
    fn ty(&mut self) -> ParseResult<Type>;
    /// One or more types, with commas between.
    fn types(&mut self) -> ParseResult<Types>;
    /// `(types) -> types`, as the op's operand and result types.
    fn functional_type(&mut self, state: &mut OpState) -> ParseResult<()>;
    /// A use of a value.
    fn operand(&mut self) -> ParseResult<Value>;
    /// Any number of uses with commas between. A comma that no value follows is left.
    fn operands(&mut self) -> ParseResult<Values>;
    /// `%name`, then `: type`, `{attributes}` and `loc(…)` as far as they come.
    fn argument(&mut self) -> ParseResult<Argument>;
    /// `{…}`. The entry block has `arguments`, unless there are none and it lists its own.
    fn region(&mut self, arguments: &[Argument]) -> ParseResult<Region>;
    /// `^name`, a block that the op may branch to.
    fn successor(&mut self) -> ParseResult<Block>;
    /// An op in generic form without its result names, in no block yet.
    fn generic_op(&mut self) -> ParseResult<Op>;
    /// Reads the op's trailing `loc(…)`, if there is one, into `state.origin`, and returns that.
    fn origin(&mut self, state: &mut OpState) -> ParseResult<Origin>;
}

/// Writes text.
pub trait OpPrinter {
    /// Literal text.
    fn write(&mut self, text: &str);
    /// Ends the line, and indents the next one like the op.
    fn newline(&mut self);
    /// `[1, 2]`.
    fn integers(&mut self, values: &[i64]);
    /// `@name`, quoted if need be.
    fn symbol(&mut self, name: &str);
    /// Any attribute.
    fn attribute(&mut self, attr: Attr);
    /// `{…}`, spelled out even if it has an alias.
    fn dictionary(&mut self, dictionary: Attr);
    /// `prefix{…}` with the op's attributes and properties but for `elided`, if any are left.
    fn attributes(&mut self, prefix: &str, op: Op, elided: &[&str]);
    /// Types, with commas between.
    fn types(&mut self, types: &[Type]);
    /// `(operand types) -> result types`.
    fn functional_type(&mut self, op: Op);
    /// The names of values, with commas between.
    fn values(&mut self, values: &[Value]);
    /// Makes a block argument print under the name of `other`, which is of another region.
    fn name_like(&mut self, argument: Value, other: Value);
    /// `%name: type`, then `attributes` unless empty, then the argument's location.
    fn argument(&mut self, argument: Value, attributes: Attr);
    /// `{…}`, with or without the entry block's arguments and the terminators.
    fn region(&mut self, region: Region, arguments: bool, terminators: bool);
    /// An op in generic form, without its result names and its location.
    fn generic_op(&mut self, op: Op);
}

/// A hand-written piece of a custom form.
#[derive(Clone, Copy)]
pub struct Directive {
    /// Reads the piece.
    pub parse: fn(&mut dyn OpParser, &mut OpState) -> ParseResult<()>,
    /// Writes it, or returns `None` if the custom form cannot express this op. The op then prints in
    /// generic form, so decide that before printing any region.
    pub print: fn(&mut dyn OpPrinter, &Module, Op) -> Option<()>,
    /// The attributes that it writes, which `%attrs` leaves out.
    pub attributes: &'static [&'static str],
}

pub(crate) enum Piece {
    Literal(&'static str),
    Operand,
    Operands,
    Attribute(&'static str),
    OtherAttributes,
    Functional,
    Same,
    OperandTypes,
    ResultTypes,
    Custom(Directive),
    Optional(Vec<Piece>),
}

/// A custom form; see [`OpDef::syntax`](super::OpDef::syntax).
pub(crate) struct Syntax {
    pub pieces: Vec<Piece>,
    /// The attributes and record fields that pieces print.
    pub printed: Vec<&'static str>,
}

impl Syntax {
    /// Panics on a malformed format, which is a mistake in the code that defines the op.
    pub(super) fn new(format: &'static str, directives: &[Directive]) -> Self {
        let mut printed: Vec<_> =
            directives.iter().flat_map(|directive| directive.attributes).copied().collect();
        Self { pieces: split(format, &mut directives.iter(), &mut printed), printed }
    }
}

fn split(
    mut format: &'static str,
    directives: &mut std::slice::Iter<Directive>,
    printed: &mut Vec<&'static str>,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while !format.is_empty() {
        if let Some(rest) = format.strip_prefix("[[") {
            let (group, rest) = rest.split_once("]]").expect("an optional group ends with ]]");
            pieces.push(Piece::Optional(split(group, directives, printed)));
            format = rest;
            continue;
        }
        let end = if format.starts_with(['%', '$']) {
            format[1..].find(|c: char| !c.is_alphanumeric() && c != '_').map(|end| end + 1)
        } else {
            format.find(['%', '$']).into_iter().chain(format.find("[[")).min()
        };
        let (piece, rest) = format.split_at(end.unwrap_or(format.len()));
        pieces.push(match piece {
            "%operand" => Piece::Operand,
            "%operands" => Piece::Operands,
            "%attrs" => Piece::OtherAttributes,
            "%functional" => Piece::Functional,
            "%same" => Piece::Same,
            "%operand_types" => Piece::OperandTypes,
            "%result_types" => Piece::ResultTypes,
            "%custom" => Piece::Custom(*directives.next().expect("each %custom has a directive")),
            _ if piece.starts_with('%') => panic!("unknown piece {piece} in a format"),
            _ if piece.starts_with('$') => {
                printed.push(&piece[1..]);
                Piece::Attribute(&piece[1..])
            }
            _ => Piece::Literal(piece),
        });
        format = rest;
    }
    pieces
}
