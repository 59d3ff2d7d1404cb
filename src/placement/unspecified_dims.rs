//! `unspecified_dims=[0,2]`: the axes that a sharding annotation leaves to the partitioner.

use std::fmt;

use super::{join, split_while};

const KEY: &str = "unspecified_dims";

/// Writes the `backend_config` of a sharding annotation. An empty list gives the empty string.
///
/// ```
/// assert_eq!(eggfold::placement::encode_unspecified_dims(&[1, 0]), "unspecified_dims=[1,0]");
/// ```
pub fn encode_unspecified_dims(dims: &[i64]) -> String {
    if dims.is_empty() { String::new() } else { format!("{KEY}=[{}]", join(dims)) }
}

/// Reads the `backend_config` of a sharding annotation as XLA does: any number of entries, with blanks
/// and comments between tokens. The axes keep their order and are not checked against a rank.
///
/// ```
/// assert_eq!(eggfold::placement::parse_unspecified_dims("unspecified_dims=[0, 2]"), Ok(vec![0, 2]));
/// ```
pub fn parse_unspecified_dims(text: &str) -> Result<Vec<i64>, UnspecifiedDimsError> {
    let mut dims = Vec::new();
    let mut rest = skip_blanks(text);
    while !rest.is_empty() {
        let (name, after) = split_while(rest, |c| c.is_ascii_alphanumeric() || "_.-".contains(c));
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        let Some(value) = after.strip_prefix('=').filter(|_| is_name) else {
            return Err(UnspecifiedDimsError::Unparsable(text.into()));
        };
        if name != KEY {
            return Err(UnspecifiedDimsError::UnknownAttribute(name.into()));
        }
        rest = punctuation(skip_blanks(value), '[').ok_or(UnspecifiedDimsError::ExpectedBracket('['))?;
        while let Some((dim, after)) = integer(rest) {
            dims.push(dim);
            rest = after;
            let Some(after) = punctuation(rest, ',') else { break };
            rest = after;
        }
        rest = punctuation(rest, ']').ok_or(UnspecifiedDimsError::ExpectedBracket(']'))?;
    }
    Ok(dims)
}

/// Skips white space and comments. It stops at a comment that never closes.
fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\r', '\n']);
        if text.starts_with("//") {
            text = split_while(text, |c| c != '\n' && c != '\r').1;
        } else if let Some((_, after)) = text.strip_prefix("/*").and_then(|comment| comment.split_once("*/"))
        {
            text = after;
        } else {
            return text;
        }
    }
}

fn punctuation(text: &str, mark: char) -> Option<&str> {
    text.strip_prefix(mark).map(skip_blanks)
}

fn integer(text: &str) -> Option<(i64, &str)> {
    let (_, after) = split_while(text.strip_prefix('-').unwrap_or(text), |c| c.is_ascii_digit());
    let literal = &text[..text.len() - after.len()];
    // XLA also takes values that fit only an unsigned integer, and wraps them.
    let value = literal.parse().or_else(|_| literal.parse().map(u64::cast_signed)).ok()?;
    Some((value, skip_blanks(after)))
}

/// Why [`parse_unspecified_dims`] failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnspecifiedDimsError {
    /// This text is not a sequence of `name=value` entries.
    Unparsable(String),
    /// An entry has this name, rather than `unspecified_dims`.
    UnknownAttribute(String),
    /// The value is not a list of integers: this bracket was expected.
    ExpectedBracket(char),
}

impl fmt::Display for UnspecifiedDimsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unparsable(text) => write!(f, "cannot parse the sharding attributes {text:?}"),
            Self::UnknownAttribute(name) => {
                write!(f, "unknown sharding attribute {name:?}; expected `{KEY}`")
            }
            Self::ExpectedBracket(bracket) => write!(f, "expected `{bracket}` in the list of `{KEY}`"),
        }
    }
}

impl std::error::Error for UnspecifiedDimsError {}
