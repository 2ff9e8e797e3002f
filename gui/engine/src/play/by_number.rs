//! Storing the core's small types as the numbers that people know them by: `#[serde(with = "by_number")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ternion_core::maximus::{Army, Country};
use ternion_core::triples::Card;
use ternion_core::turtles::{Cell, Colour};

pub trait Numbered: Sized {
    type Number: Serialize + for<'de> Deserialize<'de>;

    fn to_number(&self) -> Self::Number;

    fn from_number(number: Self::Number) -> Option<Self>;
}

pub fn serialize<T: Numbered, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_number().serialize(serializer)
}

pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_number(T::Number::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("out of range"))
}

/// For a list of millions on its way to a worker, which is then copied in one go.
pub mod as_bytes {
    use super::{Deserialize, Deserializer, Error, Numbered, Serializer};

    pub fn serialize<T: Numbered<Number = u8>, S: Serializer>(
        list: &[T],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&list.iter().map(T::to_number).collect::<Vec<_>>())
    }

    pub fn deserialize<'de, T: Numbered<Number = u8>, D: Deserializer<'de>>(
        bytes: D,
    ) -> Result<Vec<T>, D::Error> {
        let list = <&[u8]>::deserialize(bytes)?.iter().copied().map(T::from_number);
        list.collect::<Option<_>>().ok_or_else(|| D::Error::custom("out of range"))
    }
}

macro_rules! numbered {
    ($($type:ty: $number:ty, $to:path, $from:expr;)*) => {
        $(impl Numbered for $type {
            type Number = $number;

            fn to_number(&self) -> $number {
                $to(*self)
            }

            fn from_number(number: $number) -> Option<Self> {
                $from(number)
            }
        })*
    };
}

numbered! {
    Card: u8, Card::value, Card::new;
    Colour: u8, Colour::number, Colour::new;
    Army: u32, Army::number, Army::new;
    Country: u8, Country::number, |number| Country::ALL.get(usize::from(number)).copied();
    Cell: u8, Cell::number, |number| Cell::all().find(|cell| cell.number() == number);
}

impl<T: Numbered> Numbered for Vec<T> {
    type Number = Vec<T::Number>;

    fn to_number(&self) -> Self::Number {
        self.iter().map(T::to_number).collect()
    }

    fn from_number(numbers: Self::Number) -> Option<Self> {
        numbers.into_iter().map(T::from_number).collect()
    }
}

impl<T: Numbered> Numbered for Option<T> {
    type Number = Option<T::Number>;

    fn to_number(&self) -> Self::Number {
        self.as_ref().map(T::to_number)
    }

    fn from_number(number: Self::Number) -> Option<Self> {
        number.map_or(Some(None), |number| T::from_number(number).map(Some))
    }
}
