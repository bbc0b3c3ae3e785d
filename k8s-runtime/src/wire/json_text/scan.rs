//! JSON's tokens.

use crate::wire::error::CodecError;
use crate::wire::error::NESTING_LIMIT;
use std::borrow::Cow;

#[derive(Clone)]
#[doc(hidden)]
pub struct Scanner<'a> {
    text: &'a str,
    pub position: usize,
    depth: usize,
    depth_limit: usize,
    /// Counts the runs of white space passed, so that a caller can tell whether a value had any.
    spaces: usize,
}

/// The position of the first quote, backslash or control character from `start` on, or the length.
#[inline]
pub fn find_special(bytes: &[u8], start: usize) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let mut position = start;
    while let Some(chunk) = bytes.get(position..).and_then(<[u8]>::first_chunk::<8>) {
        // Subtracting sets a byte's top bit where it was below the amount. Only the lowest hit is exact.
        let word = u64::from_le_bytes(*chunk);
        let below = |word: u64, bound: u8| word.wrapping_sub(ONES * u64::from(bound)) & !word;
        let hits = (below(word, 0x20)
            | below(word ^ (ONES * u64::from(b'"')), 1)
            | below(word ^ (ONES * u64::from(b'\\')), 1))
            & (ONES << 7);
        if hits != 0 {
            return position + hits.trailing_zeros() as usize / 8;
        }
        position += 8;
    }
    while bytes
        .get(position)
        .is_some_and(|byte| !matches!(byte, b'"' | b'\\' | ..0x20))
    {
        position += 1;
    }
    position
}

#[doc(hidden)]
impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            position: 0,
            depth: 0,
            depth_limit: NESTING_LIMIT,
            spaces: 0,
        }
    }

    /// For text that is known to be valid, however it was made.
    pub fn without_nesting_limit(text: &'a str) -> Self {
        Self {
            depth_limit: usize::MAX,
            ..Self::new(text)
        }
    }

    #[inline]
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }

    pub fn rest(&self) -> &'a [u8] {
        self.text
            .as_bytes()
            .get(self.position..)
            .unwrap_or_default()
    }

    #[cfg(feature = "webhook")]
    pub fn remaining_text(&self) -> &'a str {
        self.text.get(self.position..).unwrap_or_default()
    }

    #[inline]
    pub fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.position).unwrap_or_default()
    }

    /// The first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Result<u8, CodecError> {
        match self.byte() {
            Some(byte) if byte > b' ' => Ok(byte),
            _ => self.peek_after_space(),
        }
    }

    fn peek_after_space(&mut self) -> Result<u8, CodecError> {
        self.spaces += 1;
        while matches!(self.byte(), Some(b' ' | b'\n' | b'\r' | b'\t')) {
            self.position += 1;
        }
        self.byte().ok_or_else(CodecError::incomplete)
    }

    /// Says what stands here by its type alone, since the text may be a secret.
    #[cold]
    pub fn unexpected(&self, expected: &str) -> CodecError {
        let found = match self.byte() {
            None => return CodecError::incomplete(),
            Some(b'"') => "a string",
            Some(b'{') => "an object",
            Some(b'[') => "an array",
            Some(b'-' | b'0'..=b'9') => "a number",
            _ if self.rest().starts_with(b"true") || self.rest().starts_with(b"false") => {
                "a boolean"
            }
            _ if self.rest().starts_with(b"null") => "null",
            _ => "text that is not JSON",
        };
        CodecError::new(format!("expected {expected}, found {found}"))
    }

    #[inline]
    pub fn expect(&mut self, byte: u8, expected: &str) -> Result<(), CodecError> {
        if self.peek()? != byte {
            return Err(self.unexpected(expected));
        }
        self.position += 1;
        Ok(())
    }

    pub fn expect_end(&mut self) -> Result<(), CodecError> {
        match self.byte().is_some() && self.peek().is_ok() {
            true => Err(self.unexpected("the end of the input")),
            false => Ok(()),
        }
    }

    /// Enters an object or array, and says whether it has a first member.
    #[inline]
    pub fn open(&mut self, bracket: u8) -> Result<bool, CodecError> {
        self.expect(
            bracket,
            if bracket == b'{' {
                "an object"
            } else {
                "an array"
            },
        )?;
        if self.depth >= self.depth_limit {
            return Err(CodecError::too_deep());
        }
        // In ASCII each closing bracket comes two after its opening one.
        if self.peek()? == bracket + 2 {
            self.position += 1;
            return Ok(false);
        }
        self.depth += 1;
        Ok(true)
    }

    /// After a member, says whether another follows, or leaves through `bracket`.
    #[inline]
    pub fn another(&mut self, bracket: u8) -> Result<bool, CodecError> {
        let byte = self.peek()?;
        if byte == b',' {
            self.position += 1;
            return Ok(true);
        }
        if byte != bracket {
            return Err(self.unexpected(if bracket == b'}' {
                "`,` or `}`"
            } else {
                "`,` or `]`"
            }));
        }
        self.position += 1;
        self.depth = self.depth.saturating_sub(1);
        Ok(false)
    }

    #[inline]
    pub fn key(&mut self) -> Result<Cow<'a, str>, CodecError> {
        let key = self.string()?;
        self.expect(b':', "`:`")?;
        Ok(key)
    }

    /// Calls `each` after every key of an object, to consume the value.
    pub fn members(
        &mut self,
        mut each: impl FnMut(&mut Self, &str) -> Result<(), CodecError>,
    ) -> Result<(), CodecError> {
        let mut more = self.open(b'{')?;
        while more {
            let key = self.key()?;
            each(self, &key).map_err(|error| error.in_field(&key))?;
            more = self.another(b'}')?;
        }
        Ok(())
    }

    #[inline]
    pub fn string(&mut self) -> Result<Cow<'a, str>, CodecError> {
        self.expect(b'"', "a string")?;
        let start = self.position;
        self.position = find_special(self.text.as_bytes(), start);
        let plain = self.since(start);
        if self.byte() != Some(b'"') {
            return self.escaped_string(plain).map(Cow::Owned);
        }
        self.position += 1;
        Ok(Cow::Borrowed(plain))
    }

    fn escaped_string(&mut self, plain: &str) -> Result<String, CodecError> {
        let mut text = plain.to_owned();
        loop {
            match self.next_byte()? {
                b'"' => break,
                b'\\' => text.push(self.escape()?),
                _ => return Err(bare_control_character()),
            }
            let start = self.position;
            self.position = find_special(self.text.as_bytes(), start);
            text.push_str(self.since(start));
        }
        text.shrink_to_fit();
        Ok(text)
    }

    fn next_byte(&mut self) -> Result<u8, CodecError> {
        let byte = self.byte().ok_or_else(CodecError::incomplete)?;
        self.position += 1;
        Ok(byte)
    }

    fn escape(&mut self) -> Result<char, CodecError> {
        Ok(match self.next_byte()? {
            same @ (b'"' | b'\\' | b'/') => same.into(),
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            b'u' => self.unicode_escape()?,
            _ => {
                return Err(CodecError::new(
                    "a string holds an escape that JSON does not have",
                ));
            }
        })
    }

    /// Half a surrogate pair becomes U+FFFD, as on the server.
    fn unicode_escape(&mut self) -> Result<char, CodecError> {
        let first = self.code_unit()?;
        if (0xD800..0xDC00).contains(&first) && self.rest().starts_with(b"\\u") {
            let before = self.position;
            self.position += 2;
            match char::decode_utf16([first, self.code_unit()?]).next() {
                Some(Ok(pair)) => return Ok(pair),
                _ => self.position = before,
            }
        }
        Ok(char::from_u32(first.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn code_unit(&mut self) -> Result<u16, CodecError> {
        (0..4).try_fold(0, |unit, _| {
            let digit = char::from(self.next_byte()?).to_digit(16);
            Ok(unit << 4
                | digit.ok_or_else(|| CodecError::new("`\\u` needs four hexadecimal digits"))?
                    as u16)
        })
    }

    /// The text of a number.
    #[inline]
    pub fn number(&mut self, expected: &str) -> Result<&'a str, CodecError> {
        if !matches!(self.peek()?, b'-' | b'0'..=b'9') {
            return Err(self.unexpected(expected));
        }
        let start = self.position;
        self.skip_any_of(b"-");
        if !self.skip_any_of(b"0") {
            self.digits()?;
        }
        if self.skip_any_of(b".") {
            self.digits()?;
        }
        if self.skip_any_of(b"eE") {
            self.skip_any_of(b"+-");
            self.digits()?;
        }
        Ok(self.since(start))
    }

    #[inline]
    fn skip_any_of(&mut self, bytes: &[u8]) -> bool {
        // Written as a branch: rustc 1.95 loses `position += found as usize` when it inlines it.
        if self.byte().is_some_and(|byte| bytes.contains(&byte)) {
            self.position += 1;
            return true;
        }
        false
    }

    #[inline]
    fn digits(&mut self) -> Result<(), CodecError> {
        if !self.next_byte()?.is_ascii_digit() {
            return Err(CodecError::new("a number lacks a digit"));
        }
        while self.byte().is_some_and(|byte| byte.is_ascii_digit()) {
            self.position += 1;
        }
        Ok(())
    }

    pub fn word(&mut self, word: &str) -> Result<(), CodecError> {
        if self.rest().starts_with(word.as_bytes()) {
            self.position += word.len();
            return Ok(());
        }
        Err(if word.as_bytes().starts_with(self.rest()) {
            CodecError::incomplete()
        } else {
            self.unexpected("a value")
        })
    }

    pub fn boolean(&mut self) -> Result<bool, CodecError> {
        match self.peek()? {
            b't' => self.word("true").map(|()| true),
            b'f' => self.word("false").map(|()| false),
            _ => Err(self.unexpected("a boolean")),
        }
    }

    /// Passes over one value, checking it.
    pub fn skip(&mut self) -> Result<(), CodecError> {
        self.peek()?;
        match end_of_key_tree(
            self.text.as_bytes(),
            self.position,
            self.depth_limit.saturating_sub(self.depth),
        ) {
            Some(end) => self.position = end,
            None => self.skip_any()?,
        }
        Ok(())
    }

    #[inline]
    fn skip_string(&mut self) -> Result<(), CodecError> {
        self.expect(b'"', "a string")?;
        loop {
            self.position = find_special(self.text.as_bytes(), self.position);
            match self.next_byte()? {
                b'"' => return Ok(()),
                b'\\' => drop(self.escape()?),
                _ => return Err(bare_control_character()),
            }
        }
    }

    fn skip_any(&mut self) -> Result<(), CodecError> {
        match self.peek()? {
            b'"' => self.skip_string()?,
            bracket @ (b'{' | b'[') => {
                let mut more = self.open(bracket)?;
                while more {
                    if bracket == b'{' {
                        self.skip_string()?;
                        self.expect(b':', "`:`")?;
                    }
                    self.skip_any()?;
                    more = self.another(bracket + 2)?;
                }
            }
            b't' | b'f' => drop(self.boolean()?),
            b'n' => self.word("null")?,
            _ => {
                let number = self.number("a value")?;
                if number.len() > 300 || number.contains(['e', 'E']) {
                    finite(number)?;
                }
            }
        }
        Ok(())
    }

    /// Passes over one value by counting brackets, so that what follows a bad value can still be read.
    pub fn skip_however_deep(&mut self) -> Result<(), CodecError> {
        if !matches!(self.peek()?, b'{' | b'[') {
            return self.skip();
        }
        let mut open = 0_usize;
        loop {
            match self.peek()? {
                b'"' => {
                    self.skip_string()?;
                    continue;
                }
                b'{' | b'[' => open += 1,
                b'}' | b']' => open -= 1,
                _ => {}
            }
            self.position += 1;
            if open == 0 {
                return Ok(());
            }
        }
    }

    /// The text of one value, as it stands.
    pub fn text(&mut self) -> Result<&'a str, CodecError> {
        self.peek()?;
        let start = self.position;
        self.skip().map(|()| self.since(start))
    }

    /// Goes to the value of this member of the object that comes next, if it has one.
    pub fn find_member(&mut self, name: &str) -> Result<bool, CodecError> {
        let mut more = self.open(b'{')?;
        while more {
            if self.key()? == name {
                return Ok(true);
            }
            self.skip_however_deep()?;
            more = self.another(b'}')?;
        }
        Ok(false)
    }

    /// The text of one value, without white space between its tokens.
    pub fn raw(&mut self) -> Result<Cow<'a, str>, CodecError> {
        self.peek()?;
        let (start, spaces) = (self.position, self.spaces);
        self.skip()?;
        let text = self.since(start);
        Ok(if self.spaces == spaces {
            Cow::Borrowed(text)
        } else {
            Cow::Owned(compacted(text))
        })
    }
}

#[cold]
fn bare_control_character() -> CodecError {
    CodecError::new("a string holds a control character that is not escaped")
}

/// Where a value ends, if it is compact and holds nothing but objects, at most `depth_limit` deep.
/// That is the form of `fieldsV1`, which is nearly half the bytes of a typical object.
fn end_of_key_tree(bytes: &[u8], start: usize, depth_limit: usize) -> Option<usize> {
    let (mut position, mut depth) = (start, 0);
    loop {
        if depth >= depth_limit {
            return None;
        }
        match bytes.get(position..)? {
            [b'{', b'"', ..] => depth += 1,
            [b'{', b'}', ..] => {
                position += 2;
                while depth > 0 && *bytes.get(position)? == b'}' {
                    (position, depth) = (position + 1, depth - 1);
                }
                if depth == 0 {
                    return Some(position);
                }
                if !bytes.get(position..)?.starts_with(b",\"") {
                    return None;
                }
            }
            _ => return None,
        }
        loop {
            position = find_special(bytes, position + 2);
            match bytes.get(position..)? {
                [b'"', b':', ..] => break,
                [b'\\', b'"' | b'\\', ..] => {}
                _ => return None,
            }
        }
        position += 2;
    }
}

pub fn is_key_tree(text: &str) -> bool {
    end_of_key_tree(text.as_bytes(), 0, NESTING_LIMIT) == Some(text.len())
}

pub fn finite(number: &str) -> Result<f64, CodecError> {
    number
        .parse()
        .ok()
        .filter(|float: &f64| float.is_finite())
        .ok_or_else(|| CodecError::out_of_range("f64"))
}

/// Valid JSON without the white space between its tokens.
pub fn compacted(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let keep = |letter: &char| {
        let keep = in_string || !letter.is_ascii_whitespace();
        in_string ^= *letter == '"' && !escaped;
        escaped = *letter == '\\' && !escaped;
        keep
    };
    json.chars().filter(keep).collect()
}
