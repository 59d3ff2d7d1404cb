//! Reading `dense<…> : type`.

use super::parser::Parser;
use crate::ir::{Attr, AttrData, ParseResult};
use crate::tensor::{DenseElements, ElementType, TensorError};

/// The elements read so far.
#[derive(Default)]
struct Elements {
    bits: Vec<u64>,
    strings: Vec<Box<[u8]>>,
}

impl Parser<'_> {
    pub(super) fn dense_attribute(&mut self) -> ParseResult<Attr> {
        // The type comes last, but says how to read the elements.
        let start = self.cursor.at;
        self.cursor.expect("dense <")?;
        let body = self.cursor;
        let last_string_end = self.skip_elements()?;
        self.cursor.expect("> :")?;
        let ty = self.parse_type()?;
        let ctx = self.ctx();
        let (Some(element), Some(_)) = (ctx.element_type(ty), ctx.tensor_type(ty)) else {
            self.type_of_opaque = Some(ty);
            return self.opaque_with_type(start);
        };
        let Some(shape) = ctx.static_shape(ty).map(crate::tensor::Shape::from_slice) else {
            return Err(self.cursor.error_at(start, "the type of a dense constant must have a static shape"));
        };

        let after = std::mem::replace(&mut self.cursor, body);
        let elements = if element != ElementType::String && self.cursor.rest().starts_with(b"\"0x") {
            let end = last_string_end.max(body.at + 4);
            self.cursor.jump(end);
            DenseElements::from_hex(element, &shape, self.module.source.text.slice(body.at + 3..end - 1))
        } else {
            self.listed_elements(element, &shape)?
        };
        self.cursor.expect_byte(b'>')?;
        self.cursor = after;
        match elements {
            Ok(elements) => Ok(self.ctx().attr(AttrData::Dense(ty, elements))),
            Err(error) => Err(self.cursor.error_at(start, format!("this constant is invalid: {error}"))),
        }
    }

    /// Moves to the `>` after the elements, and returns where the last string among them ends.
    fn skip_elements(&mut self) -> ParseResult<usize> {
        let (mut at, mut last_string_end) = (self.cursor.at, 0);
        while let Some(length) = memchr::memchr3(b'>', b'"', b'/', &self.cursor.text[at..]) {
            at += length;
            match self.cursor.byte(at) {
                b'>' => {
                    self.cursor.jump(at);
                    return Ok(last_string_end);
                }
                b'"' => {
                    last_string_end = self.cursor.string_end(at)?;
                    at = last_string_end;
                }
                _ if self.cursor.byte(at + 1) == b'/' => {
                    at = self.cursor.scan(at, |byte| byte != b'\n' && byte != b'\r')
                }
                _ => at += 1,
            }
        }
        Err(self.cursor.error_at(self.cursor.at, "this constant is not closed"))
    }

    fn listed_elements(
        &mut self,
        element: ElementType,
        shape: &[i64],
    ) -> ParseResult<Result<DenseElements, TensorError>> {
        let mut elements = Elements::default();
        match self.cursor.peek() {
            b'>' if shape.contains(&0) => {}
            b'[' => self.rows(element, shape, &mut elements)?,
            _ => self.element(element, &mut elements)?,
        }
        if shape.contains(&0) {
            elements = Elements::default();
        }
        Ok(match element {
            ElementType::String => DenseElements::from_strings(shape, elements.strings),
            _ => DenseElements::from_bits(element, shape, elements.bits),
        })
    }

    fn rows(&mut self, element: ElementType, shape: &[i64], elements: &mut Elements) -> ParseResult<()> {
        let Some((&size, inner)) = shape.split_first() else { return self.element(element, elements) };
        let (start, mut count) = (self.cursor.at, 0);
        self.cursor.expect_byte(b'[')?;
        self.each_until(b']', |parser| {
            count += 1;
            if inner.is_empty() {
                parser.element(element, elements)
            } else {
                parser.rows(element, inner, elements)
            }
        })?;
        if count != size {
            return Err(self
                .cursor
                .error_at(start, format!("this list has {count} items, but its type says {size}")));
        }
        Ok(())
    }

    #[inline]
    fn element(&mut self, element: ElementType, elements: &mut Elements) -> ParseResult<()> {
        match element {
            ElementType::String => elements.strings.push(self.cursor.string()?.into()),
            ElementType::Complex(format) => {
                for bracket in [b'(', b','] {
                    self.cursor.expect_byte(bracket)?;
                    elements.bits.push(self.literal(ElementType::Float(format))? as u64);
                }
                self.cursor.expect_byte(b')')?;
            }
            _ => elements.bits.push(self.literal(element)? as u64 & u64::MAX >> (64 - element.bits())),
        }
        Ok(())
    }
}
