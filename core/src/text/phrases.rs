//! The words of every error and note, in one block that a chip can keep where it likes.

use core::fmt;

use super::number::number;

macro_rules! phrases {
    ($($name:ident = $text:literal,)*) => {
        /// A `#` in its text stands for a number.
        #[derive(Clone, Copy)]
        pub(super) enum Phrase {
            $($name,)*
        }

        /// The words of every [`Error`](super::Error) and [`Note`](super::Note).
        ///
        /// An AVR copies constants to its RAM, which these would fill. There, put them in flash and pass a
        /// function that reads them to `write_message`. Their order and form are no promise.
        pub const PHRASES: &[u8] = concat!($($text, "\n",)*).as_bytes();
    };
}

phrases! {
    Line = "line #",
    Column = ", column #",
    Colon = ": ",
    Expected = "expected ",
    Found = ", found ",
    Quote = "`",
    TheEnd = "the end of the input",

    StockSize = "the number of cards (digits only)",
    Card = "a card (1 to 13, or A, J, Q, K)",
    Armies = "the number of armies (digits only)",
    Purchase = "the number of boxes bought (1 or more, digits only)",
    Colour = "a colour (a digit from 0 to 9)",

    AtMost = "at most the limit of # ",
    CardsUnit = "cards",
    ArmiesUnit = "armies",
    BoxesUnit = "boxes bought",
    Text = "text (UTF-8, or UTF-16 with a byte-order mark), found binary data",
    OneNumberALine = "one number a line, with no space between its digits",
    CardsInCase = "# cards in this case",
    CardsFound = ", found # before ",
    PurchaseUpTo = "a purchase from 1 to the number of boxes, #",
    BoxesRunOut = "the boxes run out here, but # more box",
    OneOwed = " is owed",
    ManyOwed = "es are owed",
    TwoLines = "the purchase on line 1 and the boxes below it, not a third number",
    SwapLines = "the boxes come before the purchase, and there is room for only # that way: swap the two lines",
    AfterEndMark = " after Ctrl-Z, found more",
    NoDataInHeading = "no data in a heading (move the number to the next line, or delete it)",
    DataWithin = "data within # characters, found none",

    NotStrict = "not the statement's format: ",
    CarriageReturn = "a carriage return; lines end with a line feed alone",
    ByteOrderMark = "a byte-order mark",
    Character = "not an ASCII digit, space or line feed",
    Spacing = "an extra space or a blank line",
    LineBreakMissing = "this must start a new line",
    LineBreak = "this must be on the line above",
    LeadingZero = "a leading zero",
    NoFinalLineBreak = "the last line has no line feed",

    Heading = "a heading above the data",
    NoClosingZero = "the input ends with no closing 0",
    TextAfterEnd = "text after the end of the data",
    OddStockSize = "a stock outside the statement's 6 to 10000 cards",
    ManyArmies = "more than the statement's 5000 armies",
    ManyQueries = "more than the statement's 100 cases",
    EndsMidLine = "a case ends in the middle of a line: is N wrong, or were lines joined?",
    OneLine = "the purchase and the boxes are on one line",
    BoxesFirst = "the boxes come first and the purchase second, as on Luogu",
    WasIgnored = " was ignored",
    Times = " (# times in all)",
}

/// Reads [`PHRASES`] where the compiler put them.
pub(super) fn in_place(index: usize) -> u8 {
    *PHRASES.get(index).unwrap_or(&b'\n')
}

/// Writes phrases until one fails.
pub(super) struct Speaker<'a, R, W> {
    read: R,
    out: &'a mut W,
    result: fmt::Result,
}

impl<'a, R: Fn(usize) -> u8, W: fmt::Write> Speaker<'a, R, W> {
    pub(super) fn speak(read: R, out: &'a mut W, words: impl FnOnce(&mut Self)) -> fmt::Result {
        let mut speaker = Self { read, out, result: Ok(()) };
        words(&mut speaker);
        speaker.result
    }

    #[inline(never)] // Its copies would cost flash.
    pub(super) fn say(&mut self, phrase: Phrase) {
        self.say_with(phrase, &0);
    }

    #[inline(never)]
    #[cfg_attr(
        target_pointer_width = "64",
        expect(clippy::trivially_copy_pass_by_ref, reason = "a small chip would copy it at every call")
    )]
    pub(super) fn say_with(&mut self, phrase: Phrase, value: &u64) {
        let mut passed = 0;
        for index in 0..PHRASES.len() {
            match (self.read)(index) {
                b'\n' if passed == phrase as u8 => return,
                b'\n' => passed += 1,
                _ if passed != phrase as u8 || self.result.is_err() => {}
                b'#' => self.result = number(*value).write_to(self.out),
                letter => self.result = self.out.write_char((letter & 0x7F).into()),
            }
        }
    }

    pub(super) fn quote(&mut self, text: &str) {
        self.say(Phrase::Quote);
        self.result = self.result.and_then(|()| self.out.write_str(text));
        self.say(Phrase::Quote);
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Speaker::speak(in_place, f, |speaker| speaker.say(*self))
    }
}
