//! Reading the items of a rule file: rules, functions and declarations.

use std::sync::Arc;

use super::ast::{Arrow, Clause, Declaration, Function, Rule, Timing};
use super::parser::{Functions, Parser};
use super::starts::Starts;
use crate::lex::{Cursor, MAX_NESTING, ParseResult};
use crate::pattern::Pattern;
use crate::rule::{Helper, Math};

#[derive(Default)]
pub(crate) struct Items {
    pub rules: Vec<Rule>,
    /// Each as a rule that replaces the op by what it means.
    pub meanings: Vec<Rule>,
    pub declarations: Vec<Declaration>,
    pub functions: Vec<Arc<Function>>,
}

/// Reads a whole file, and adds its functions and the patterns that it defines or uses. `helpers` are sorted by name.
pub(crate) fn parse(
    text: &[u8],
    functions: &mut Functions,
    patterns: &mut Vec<Arc<Pattern>>,
    helpers: &[Helper],
) -> ParseResult<Items> {
    let (mut cursor, mut items) = (Cursor::new(text), Items::default());
    while !cursor.is_at_end() {
        let (offset, names, implied) = (cursor.at, Vec::new(), Vec::new());
        let mut parser = Parser {
            cursor,
            functions,
            helpers,
            names,
            slot_count: 0,
            deepest_call: 0,
            implied,
            known_patterns: patterns,
            patterns: Vec::new(),
            is_in_meaning: false,
        };
        let mut function = None;
        if parser.cursor.eat("rule") {
            items.rules.push(parser.rule(offset)?);
        } else if parser.cursor.eat("meaning") {
            parser.is_in_meaning = true;
            items.meanings.push(parser.meaning(offset)?);
        } else if parser.cursor.eat("pattern") {
            parser.pattern_definition()?;
        } else if parser.cursor.eat("declare") {
            items.declarations.push(parser.declaration(offset)?);
        } else if parser.cursor.eat("fn") || parser.cursor.eat("let") {
            function = Some(parser.function()?);
        } else {
            return Err(cursor.expected("`rule`, `fn`, `let`, `declare`, `meaning` or `pattern`"));
        }
        cursor = parser.cursor;
        let mut new = parser.patterns;
        new.retain(|pattern| patterns.iter().all(|known| known.name != pattern.name));
        patterns.extend(new);
        if let Some((name, function)) = function {
            functions.insert(name.into(), function.clone());
            items.functions.push(function);
        }
    }
    Ok(items)
}

impl<'s> Parser<'s, '_> {
    fn declaration(&mut self, offset: usize) -> ParseResult<Declaration> {
        let name = self.word("the name of an op")?.into();
        self.cursor.expect("pure")?;
        let mut declaration = Declaration { name, offset, is_commutative: false, keeps_type: false };
        loop {
            if self.cursor.eat("commutative") {
                declaration.is_commutative = true;
            } else if self.cursor.eat("same_type") {
                declaration.keeps_type = true;
            } else {
                return Ok(declaration);
            }
        }
    }

    fn function(&mut self) -> ParseResult<(&'s str, Arc<Function>)> {
        let (offset, name) = (self.cursor.at, self.word("a name")?);
        if self.cursor.eat_byte(b'(') {
            self.separated(b')', |parser| parser.word("a parameter").and_then(|name| parser.bind(name)))?;
        }
        let parameters = self.slot_count;
        self.cursor.expect_byte(b'=')?;
        self.cursor.deepest = 0;
        let body = self.expression()?;
        let depth = self.cursor.deepest + self.deepest_call;
        if depth > MAX_NESTING {
            return Err(self
                .cursor
                .error_at(offset, format!("this nests more than {MAX_NESTING} levels deep")));
        }
        Ok((name, Arc::new(Function { parameters, slot_count: self.slot_count, body, depth })))
    }

    fn rule_name(&mut self) -> ParseResult<&'s str> {
        let name_end = self
            .cursor
            .scan(self.cursor.at, |byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte) || byte > 127);
        if name_end == self.cursor.at {
            return Err(self.cursor.expected("the name of the rule"));
        }
        self.cursor.take(name_end)
    }

    /// A rule's name, the mode that it needs, and whether it does so only on floats.
    fn heading(&mut self) -> ParseResult<(&'s str, Math, bool)> {
        let name = self.rule_name()?;
        if !self.cursor.eat("needs") {
            return Ok((name, Math::Exact, false));
        }
        let (start, mode) = (self.cursor.at, self.word("a math mode")?);
        let math = mode.parse::<Math>().map_err(|error| self.cursor.error_at(start, error.to_string()))?;
        Ok((name, math, self.cursor.eat("on floats")))
    }

    fn rule(&mut self, offset: usize) -> ParseResult<Rule> {
        let (name, math, is_exact_on_integers) = self.heading()?;
        let timing = if self.cursor.eat("last") { Timing::Last } else { Timing::Usual };
        Ok(Rule { math, is_exact_on_integers, timing, ..self.body(name, offset)? })
    }

    fn meaning(&mut self, offset: usize) -> ParseResult<Rule> {
        let name = self.rule_name()?;
        let meaning = self.body(name, offset)?;
        if meaning.arrow != Arrow::Always || meaning.roots.iter().map(|root| root.len()).sum::<usize>() > 1 {
            return Err(self
                .cursor
                .error_at(offset, "a meaning has one op in its pattern, and `=>` after it"));
        }
        Ok(meaning)
    }

    /// What follows the heading.
    fn body(&mut self, name: &str, offset: usize) -> ParseResult<Rule> {
        let family = self.family()?;
        self.cursor.expect_byte(b':')?;

        let (is_every, mut roots) = (self.eat_every(), Vec::<Box<[_]>>::new());
        while roots.is_empty() || !is_every && self.cursor.eat_byte(b',') {
            let (start, mut ops) = (self.cursor.at, Vec::new());
            self.operand_pattern(&mut ops)?;
            if ops.is_empty() {
                return Err(self
                    .cursor
                    .error_at(start, "a pattern must start with an op, as in `stablehlo.add(x, y)`"));
            }
            roots.push(ops.into());
        }
        let shared = self.shared_operand(&roots)?;
        let every = is_every.then(|| self.every(&family, &roots[0])).transpose()?;

        let mut clauses = std::mem::take(&mut self.implied);
        let arrow = loop {
            if self.cursor.eat("if") {
                self.fresh_slot()?;
                clauses.push(Clause::If(self.expression()?));
            } else if self.cursor.eat("let") {
                let names = self.binder_names()?;
                self.cursor.expect_byte(b'=')?;
                let value = self.expression()?;
                clauses.push(Clause::Let(self.binder(names)?, value));
            } else if self.cursor.eat("=>") {
                break Arrow::Always;
            } else if self.cursor.eat("~>") {
                break Arrow::Alternative;
            } else {
                return Err(self.cursor.expected("`if`, `let`, `=>` or `~>`"));
            }
        };
        if let (Arrow::Alternative, Some(pattern)) = (arrow, self.patterns.first()) {
            return Err(self
                .cursor
                .error_at(offset, format!("a rule that uses `{}` needs `=>`", pattern.name)));
        }
        let patterns = self.patterns.clone().into();
        let mut replacement = vec![self.expression()?];
        while self.cursor.eat_byte(b',') {
            replacement.push(self.expression()?);
        }
        let slot_count = self.slot_count;
        Ok(Rule {
            name: name.into(),
            offset,
            math: Math::Exact,
            is_exact_on_integers: false,
            arrow,
            timing: Timing::Usual,
            is_added: false,
            patterns,
            starts: Starts::new(&family, &roots),
            family,
            roots: roots.into(),
            shared,
            every,
            clauses: clauses.into(),
            replacement: replacement.into(),
            slot_count,
        })
    }
}
