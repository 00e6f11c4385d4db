//! A line of any programming language, as words, texts in quotes and marks.

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word,
    Quoted,
    Mark,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    kind: Kind,
    /// Without its quotes.
    pub text: &'a str,
    /// Where it starts and ends in the line, with its quotes.
    pub start: usize,
    pub end: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_quoted(&self) -> bool {
        self.kind == Kind::Quoted
    }

    pub fn is_mark(&self) -> bool {
        self.kind == Kind::Mark
    }

    pub fn is_one_of(&self, marks: &[&str]) -> bool {
        self.is_mark() && marks.contains(&self.text)
    }

    pub fn opens(&self) -> bool {
        self.is_one_of(&["(", "[", "{"])
    }

    pub fn closes(&self) -> bool {
        self.is_one_of(&[")", "]", "}"])
    }
}

/// Up to a comment, if the line has one.
pub(super) fn split(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    // Quotes that no other closes are not looked for twice.
    let mut unclosed = Vec::new();
    while let Some(space) = line[end..].find(|it: char| !it.is_whitespace()) {
        let (start, rest) = (end + space, &line[end + space..]);
        let is_comment = ["#", "//", "/*"].iter().any(|it| rest.starts_with(it));
        if is_comment && (space > 0 || start == 0) {
            break;
        }
        let first = rest.chars().next().unwrap_or_default();
        let may_quote = matches!(first, '"' | '\'') && !unclosed.contains(&first);
        let quoted = may_quote.then(|| quoted_length(rest, first)).flatten();
        unclosed.extend((may_quote && quoted.is_none()).then_some(first));
        let pairs = ["=>", ":=", "==", "!=", "->", "<=", ">="];
        let (kind, length) = match (quoted, word_length(rest)) {
            (Some(length), _) => (Kind::Quoted, length),
            _ if pairs.iter().any(|it| rest.starts_with(it)) => (Kind::Mark, 2),
            (_, 0) => (Kind::Mark, first.len_utf8()),
            (_, length) => (Kind::Word, length),
        };
        let quotes = usize::from(kind == Kind::Quoted);
        end = start + length;
        tokens.push(Token {
            kind,
            text: &rest[quotes..length - quotes],
            start,
            end,
        });
    }
    tokens
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |letter: char| {
        let was_escaped = is_escaped;
        is_escaped = letter == '\\' && !was_escaped;
        letter == quote && !was_escaped
    };
    Some(text[1..].find(closes)? + 2)
}

/// A word may have dots and hyphens, and a number commas.
fn word_length(text: &str) -> usize {
    let is_digit = |part: Option<&u8>| part.is_some_and(u8::is_ascii_digit);
    let ends = |&(at, letter): &(usize, char)| match letter {
        ',' => {
            !(at > 0 && is_digit(text.as_bytes().first()) && is_digit(text.as_bytes().get(at + 1)))
        }
        '-' => text[at..].starts_with("->"),
        _ => !letter.is_alphanumeric() && !"._$".contains(letter),
    };
    text.char_indices().find(ends).map_or(text.len(), |it| it.0)
}
