//! Changes to whole tokens and lines, after which most inputs still parse.

use std::collections::BTreeSet;

use fastrand::Rng;

/// Tokens at the edges, beside those of the seeds.
const EDGES: &str = "0 0 1 1 2 3 -1 -1 -2 ? ? 63 64 255 257 65536 1000000 2147483647 -2147483648 4294967296 \
    9999999999 288230376151711744 4611686018427387904 9223372036854775807 -9223372036854775807 \
    -9223372036854775808 18446744073709551615";
const OTHER_EDGES: &str = "0.0 -0.0 1.0e308 1.0e-320 0x7FC00000 i1 i2 i4 ui8 ui64 i64 i128 i0 index f16 bf16 f64 f8E4M3FN \
    f4E2M1FN f80 complex<f32> tensor<*xf32> tensor<*xi32> tensor<0xi32> tensor<0xf32> tensor<?xi64> tensor<i1> \
    tensor<0x9223372036854775807xf32> tensor<99999999999xi32> tensor<99999x99999xf32> tuple<> [] [[]] [-1] [0,0] \"\"";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Integer,
    Float,
    Element,
    Type,
    Tf,
    Op,
    Word,
    Value,
    Text,
    List,
}

/// The kind and length of the token that `text` starts with. Types and lists hold further tokens.
fn token(text: &str) -> Option<(Kind, usize)> {
    let end = |accept: fn(char) -> bool| text[1..].find(|c| !accept(c)).map_or(text.len(), |at| at + 1);
    let word = |c: char| c.is_ascii_alphanumeric() || "_.".contains(c);
    Some(match text.as_bytes() {
        [b'?', ..] => (Kind::Integer, 1),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let length = end(|c| c.is_ascii_digit() || c == '.');
            (if text[..length].contains('.') { Kind::Float } else { Kind::Integer }, length)
        }
        [b'%' | b'@' | b'^', ..] => (Kind::Value, end(word)),
        [b'[', ..] => (Kind::List, text.find(']')? + 1),
        [b'"', b'A'..=b'Z' | b'"', ..] => (Kind::Text, text[1..].find('"')? + 2),
        _ if text.starts_with("tensor<") => (Kind::Type, text.find('>')? + 1),
        _ if text.starts_with("complex<f") => (Kind::Element, text.find('>')? + 1),
        [b'f' | b'i', b'0'..=b'9', ..] | [b'u' | b'b', b'i' | b'f', b'0'..=b'9', ..] => {
            (Kind::Element, end(word))
        }
        [b'x', b'0'..=b'9' | b'?' | b'f' | b'i' | b'u' | b'b' | b'c', ..] => return None,
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => match &text[..end(word)] {
            name if name.starts_with("tf.") => (Kind::Tf, name.len()),
            name => (if name.contains('.') { Kind::Op } else { Kind::Word }, name.len()),
        },
        _ => return None,
    })
}

fn tokens(text: &str) -> Vec<(Kind, usize, &str)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let next = text.get(at..).and_then(token);
        found.extend(next.map(|(kind, length)| (kind, at, &text[at..at + length])));
        at += match next {
            Some((Kind::Type, _)) => "tensor<".len(),
            Some((Kind::List, _)) | None => 1,
            Some((_, length)) => length,
        };
    }
    found
}

pub struct Mutator {
    /// The tokens of each kind.
    dictionary: Vec<Vec<String>>,
    lines: Vec<String>,
}

impl Mutator {
    pub fn new(seeds: &[String]) -> Self {
        let tf_ops = crate::seeds::read("src/dialect/tf/ops.tsv");
        let mut all: BTreeSet<(Kind, String)> = BTreeSet::new();
        for text in seeds.iter().map(String::as_str).chain([OTHER_EDGES]) {
            all.extend(tokens(text).iter().map(|&(kind, _, token)| (kind, token.to_owned())));
        }
        let names = tf_ops.lines().filter_map(|row| row.split('\t').next());
        let kernels: String = crate::seeds::paths("src/dialect/tf/ops", ".rs")
            .iter()
            .map(|it| crate::seeds::read(it))
            .collect();
        let has_kernel = |name: &&str| kernels.contains(&format!("{name}\""));
        all.extend(names.filter(has_kernel).map(|name| (Kind::Tf, format!("tf.{name}"))));
        let mut dictionary = vec![Vec::new(); Kind::List as usize + 1];
        all.into_iter().for_each(|(kind, token)| dictionary[kind as usize].push(token));
        dictionary[Kind::Integer as usize] = EDGES.split_whitespace().map(String::from).collect();
        Self { dictionary, lines: seeds.iter().flat_map(|seed| seed.lines()).map(String::from).collect() }
    }

    /// `None` leaves the turn to libFuzzer's changes of bytes.
    pub fn mutate(&self, text: &str, seed: u32) -> Option<String> {
        let rng = &mut Rng::with_seed(seed.into());
        let tokens = tokens(text);
        // Numbers are where most faults are, and most words are keywords.
        let wanted = [Kind::Integer, Kind::Integer, Kind::Type, tokens.get(rng.usize(..=tokens.len()))?.0];
        let kind = rng.choice(wanted)?;
        let peers: Vec<_> = tokens.iter().filter(|token| token.0 == kind).collect();
        let &&(_, at, old) = rng.choice(&peers)?;
        let loose = loosened(old, rng.bool());
        let new = match rng.u8(..4) {
            1 | 2 if kind == Kind::Type => &loose,
            turn if turn == 0 || kind == Kind::Value => rng.choice(&peers)?.2,
            _ => rng.choice(&self.dictionary[kind as usize])?,
        };
        let splice = |new: &str| format!("{}{new}{}", &text[..at], &text[at + old.len()..]);
        match rng.u8(..20) {
            0..6 => Some(splice(new)),
            6..12 => {
                let same = peers.iter().rev().filter(|token| token.2 == old);
                let mut changed = text.to_owned();
                for &&(_, at, _) in same {
                    changed.get(at..at + old.len())?;
                    changed.replace_range(at..at + old.len(), new);
                }
                Some(changed)
            }
            12 => Some(splice(&format!("{old}, {new}"))),
            13 => Some(format!("{}{}", text[..at].trim_end_matches([',', ' ']), &text[at + old.len()..])),
            14..16 => {
                make_constant(text, &tokens, rng.choice(&self.dictionary[Kind::Integer as usize])?, rng)
            }
            16..18 => {
                let mut lines: Vec<&str> = text.lines().collect();
                let (line, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
                match rng.u8(..4) {
                    0 => lines[line] = "",
                    1 => lines.swap(line, other),
                    2 => lines.insert(line, lines[other]),
                    _ => lines.insert(line, rng.choice(&self.lines)?),
                }
                Some(lines.join("\n"))
            }
            _ => None,
        }
    }
}

/// A tensor type without its rank or without its sizes, which fits whatever extreme operands give.
pub fn loosened(ty: &str, keeps_rank: bool) -> String {
    let body = ty.trim_start_matches("tensor<");
    let element = body.trim_start_matches(|c: char| c.is_ascii_digit() || "x?*".contains(c));
    let rank = body[..body.len() - element.len()].matches('x').count();
    format!("tensor<{}{element}", if keeps_rank { "?x".repeat(rank) } else { "*x".into() })
}

/// Turns an argument into a splat, so that kernels run.
fn make_constant(text: &str, tokens: &[(Kind, usize, &str)], number: &str, rng: &mut Rng) -> Option<String> {
    let is_argument = |pair: &&[(Kind, usize, &str)]| {
        (pair[0].0, pair[1].0) == (Kind::Value, Kind::Type)
            && text[pair[0].1 + pair[0].2.len()..].starts_with(':')
    };
    let &[(_, at, name), (_, _, ty)] =
        rng.choice(tokens.windows(2).filter(is_argument).collect::<Vec<_>>())?
    else {
        return None;
    };
    let (rest, body) = text[at + name.len()..].split_once('\n')?;
    let fraction = if ty.contains('f') { ".0" } else { "" };
    Some(format!(
        "{}{name}_{rest}\n{name} = arith.constant dense<{number}{fraction}> : {ty}\n{body}",
        &text[..at]
    ))
}
