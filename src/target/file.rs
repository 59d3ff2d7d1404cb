//! A target's JSON file.

use serde_json::{Map, Value};

use super::{OpPrice, Prices, Target};
use crate::lex::suggestion;
use crate::source::{Diagnostic, Source};

/// What is wrong with a file, and the key at which it is.
struct Fault<'j> {
    key: &'j str,
    message: String,
}

/// `bases` are the targets that it may extend. Unless it names one, it extends the first.
pub(super) fn read(source: &Source, bases: &[Target]) -> Result<Target, Diagnostic> {
    let text = &source.text[crate::lex::bom_length(&source.text)..];
    let fields: Map<String, Value> = serde_json::from_slice(text).map_err(|error| {
        let lines = source.text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
        let offset = lines.map(<[u8]>::len).sum::<usize>() + error.column().saturating_sub(1);
        Diagnostic::new(source, offset, format!("a target is a JSON object: {error}"))
    })?;
    target_of(&fields, bases).map_err(|Fault { key, message }| {
        let offset = memchr::memmem::find(&source.text, format!("\"{key}\"").as_bytes());
        Diagnostic::new(source, offset.unwrap_or(0), message)
    })
}

fn target_of<'j>(fields: &'j Map<String, Value>, bases: &[Target]) -> Result<Target, Fault<'j>> {
    let base = match fields.get("extends") {
        None => bases.first(),
        Some(name) => Some(
            bases
                .iter()
                .find(|base| *name == *base.name)
                .ok_or_else(|| must_be("extends", "the name of a built-in target"))?,
        ),
    };
    let mut target = base.cloned().unwrap_or_else(|| Target {
        name: String::new(),
        prices: Prices::GENERIC,
        large_size: 1 << 14,
        keeps_layouts: false,
        forbidden_ops: Vec::new(),
        skipped_rules: Vec::new(),
    });
    for (key, value) in fields {
        match key.as_str() {
            "extends" => {}
            "name" => target.name = value.as_str().ok_or_else(|| must_be(key, "a string"))?.into(),
            "prices" => read_prices(object(key, value)?, &mut target.prices)?,
            "large_size" => target.large_size = value.as_u64().ok_or_else(|| must_be(key, "a count"))?,
            "keeps_layouts" => {
                target.keeps_layouts = value.as_bool().ok_or_else(|| must_be(key, "true or false"))?
            }
            "forbidden_ops" => target.forbidden_ops.extend(names(key, value)?),
            "skipped_rules" => target.skipped_rules.extend(names(key, value)?),
            _ => {
                return Err(unknown(
                    key,
                    &[
                        "name",
                        "extends",
                        "prices",
                        "large_size",
                        "keeps_layouts",
                        "forbidden_ops",
                        "skipped_rules",
                    ],
                ));
            }
        }
    }
    Ok(target)
}

fn read_prices<'j>(fields: &'j Map<String, Value>, prices: &mut Prices) -> Result<(), Fault<'j>> {
    fields.iter().try_for_each(|(key, value)| match key.as_str() {
        "elementwise" => read_price(object(key, value)?, &mut prices.elementwise),
        "movement" => read_price(object(key, value)?, &mut prices.movement),
        "kernel" => read_price(object(key, value)?, &mut prices.kernel),
        _ => Err(unknown(key, &["elementwise", "movement", "kernel"])),
    })
}

fn read_price<'j>(fields: &'j Map<String, Value>, price: &mut OpPrice) -> Result<(), Fault<'j>> {
    for (key, value) in fields {
        let part = match key.as_str() {
            "op" => &mut price.op,
            "byte" => &mut price.byte,
            "flop" => &mut price.flop,
            _ => return Err(unknown(key, &["op", "byte", "flop"])),
        };
        *part =
            value.as_f64().filter(|&it| it >= 0.0).ok_or_else(|| must_be(key, "a number of at least 0"))?;
    }
    Ok(())
}

fn object<'j>(key: &'j str, value: &'j Value) -> Result<&'j Map<String, Value>, Fault<'j>> {
    value.as_object().ok_or_else(|| must_be(key, "an object"))
}

fn names<'j>(key: &'j str, value: &Value) -> Result<Vec<String>, Fault<'j>> {
    let names =
        value.as_array().and_then(|items| items.iter().map(|it| it.as_str().map(Into::into)).collect());
    names.ok_or_else(|| must_be(key, "a list of strings"))
}

fn must_be<'j>(key: &'j str, what: &str) -> Fault<'j> {
    Fault { key, message: format!("`{key}` must be {what}") }
}

fn unknown<'j>(key: &'j str, known: &[&str]) -> Fault<'j> {
    Fault { key, message: format!("a target has no `{key}` here{}", suggestion(key, known)) }
}
