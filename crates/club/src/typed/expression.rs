//! Products, powers and factorials of whole numbers.
//!
//! ```text
//! product = power { ["*"] power }      the sign may be left out beside a bracket
//! power   = atom ["!"] ["^" power]
//! atom    = ["+"] ( literal | "(" product ")" )
//! ```

use divisor_nim_engine::{BigUint, Number};

use super::literal;
use super::refusals::{bad, negative, several};
use crate::words::quoted;
use crate::{Code, Error, Result, say};

/// Brackets and powers may nest this deep, which keeps the recursion off the stack's end.
const DEPTH: usize = 32;
/// Just over log2(10) bits for each digit. The engine applies the exact limit.
const VALUE_BITS: u64 = Number::MAX_DIGITS as u64 * 3322 / 1000 + 1;
/// Enough for any exponent or factorial whose result is within the limit.
const OPERAND_BITS: u64 = 31;
/// Each number past 2^64 may take a moment to factor, so one product has only a few.
pub const LARGE_LITERALS: usize = 3;

pub enum Expression {
    Literal(BigUint),
    Product(Vec<Expression>),
    Power(Box<Expression>, Box<Expression>),
    Factorial(Box<Expression>),
}

impl Expression {
    /// Parses text that has been through [`super::plain::text`].
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser { text, rest: text };
        let expression = parser.product(0)?;
        match parser.peek() {
            None => Ok(expression),
            Some(_) => Err(parser.unexpected()),
        }
    }

    pub fn value(&self) -> Result<BigUint> {
        self.within(VALUE_BITS)
    }

    /// Factors each literal apart, so that a product of large primes is never factored whole.
    pub fn factored(&self) -> Result<Number> {
        Ok(match self {
            Self::Literal(value) => Number::from_big(value)?,
            Self::Product(parts) => {
                let times = |product: Number, part: &Self| Ok(product.times(&part.factored()?)?);
                return parts.iter().try_fold(Number::new(1)?, times);
            }
            Self::Power(base, exponent) => match exponent.operand()? {
                0 => Number::new(1)?,
                exponent => base.factored()?.pow(exponent.into())?,
            },
            Self::Factorial(operand) => Number::factorial(operand.operand()?.into())?,
        })
    }

    /// How many of the numbers that [`Self::factored`] has to factor are past 2^64.
    pub fn large_literals(&self) -> usize {
        match self {
            Self::Literal(value) => usize::from(value.bits() > 64),
            Self::Product(parts) => parts.iter().map(Self::large_literals).sum(),
            Self::Power(base, _) => base.large_literals(),
            Self::Factorial(_) => 0,
        }
    }

    fn operand(&self) -> Result<u32> {
        self.within(OPERAND_BITS)?.try_into().map_err(|_| too_large())
    }

    /// The value, refused as soon as it is seen to need more than `bits`.
    fn within(&self, bits: u64) -> Result<BigUint> {
        let checked = |value: BigUint| {
            if value.bits() <= bits { Ok(value) } else { Err(too_large()) }
        };
        let one = BigUint::from(1u8);
        match self {
            Self::Literal(value) => checked(value.clone()),
            Self::Product(parts) => parts.iter().try_fold(one, |product, part| {
                if product == BigUint::ZERO {
                    Ok(product)
                } else {
                    checked(product * part.within(bits)?)
                }
            }),
            Self::Power(base, exponent) => {
                let exponent = exponent.operand()?;
                if exponent == 0 {
                    return Ok(one);
                }
                let base = base.within(bits)?;
                if base.bits().saturating_sub(1) * u64::from(exponent) > bits {
                    return Err(too_large());
                }
                checked(base.pow(exponent))
            }
            Self::Factorial(operand) => {
                (2..=operand.operand()?).try_fold(one, |product, factor| checked(product * factor))
            }
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Parser<'_> {
    fn peek(&self) -> Option<char> {
        self.rest.trim_start().chars().next()
    }

    fn eat(&mut self, sign: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn product(&mut self, depth: usize) -> Result<Expression> {
        let mut parts = vec![self.power(depth)?];
        while self.eat('*') || self.at_bracket() {
            parts.push(self.power(depth)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Expression::Product(parts) })
    }

    /// Whether a bracket stands for a times sign here, as in `2(3)` and `(2)3`.
    fn at_bracket(&self) -> bool {
        let read = &self.text[..self.text.len() - self.rest.len()];
        self.peek().is_some_and(|c| c == '(' || (c.is_ascii_digit() && read.ends_with(')')))
    }

    fn power(&mut self, depth: usize) -> Result<Expression> {
        if depth > DEPTH {
            return Err(bad(say!("typed-too-deep")));
        }
        let mut base = self.atom(depth)?;
        if self.eat('!') {
            if self.eat('!') {
                return Err(bad(say!("typed-double-factorial")));
            }
            base = Expression::Factorial(Box::new(base));
        }
        if !self.eat('^') {
            return Ok(base);
        }
        if self.peek() == Some('-') {
            return Err(bad(say!("typed-negative-power")));
        }
        Ok(Expression::Power(Box::new(base), Box::new(self.power(depth + 1)?)))
    }

    fn atom(&mut self, depth: usize) -> Result<Expression> {
        self.eat('+');
        if self.eat('-') || self.eat('±') {
            return Err(negative(self.text));
        }
        if self.eat('(') {
            let inner = self.product(depth + 1)?;
            return if self.eat(')') { Ok(inner) } else { Err(self.unexpected()) };
        }
        let rest = self.rest.trim_start();
        // In "2^3 125" the space does not mark thousands.
        let exponent = self.text[..self.text.len() - rest.len()].trim_end().ends_with('^');
        let (literal, after) = rest.split_at(literal_length(rest, !exponent));
        if literal.is_empty() {
            return Err(self.unexpected());
        }
        self.rest = after;
        literal::read(literal).map(Expression::Literal)
    }

    fn unexpected(&self) -> Error {
        let text = quoted(self.text);
        bad(match self.peek() {
            None => say!("typed-unfinished", text),
            Some('0'..='9' | ',' | ';') => return several(self.text),
            Some('+' | '-' | '/') => {
                say!("typed-bad-sign", text)
            }
            Some('*' | '^' | '!' | ')') => {
                say!("typed-lone-sign", text)
            }
            Some(_) => {
                say!("typed-unreadable", text)
            }
        })
    }
}

/// How much of `text` is digits, the marks between them, and a scale such as `e+3`.
fn literal_length(text: &str, spaces: bool) -> usize {
    let mut rest = text;
    let mut scaled = false;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let started = rest.len() < text.len();
        let mark = rest.strip_prefix(literal::MARKS).filter(|_| {
            !scaled && (started || rest.starts_with('.')) && (spaces || !rest.starts_with(' '))
        });
        let scale = rest.strip_prefix(['e', 'E']).filter(|_| started && !scaled);
        let scale = scale.map(|after| after.strip_prefix(['+', '-']).unwrap_or(after));
        scaled |= scale.is_some();
        match mark.or(scale) {
            Some(after) if after.starts_with(|c: char| c.is_ascii_digit()) => rest = after,
            _ => return text.len() - rest.len(),
        }
    }
}

fn too_large() -> Error {
    Error::new(Code::TooLarge, say!("limit-number-digits", most = Number::MAX_DIGITS))
}
