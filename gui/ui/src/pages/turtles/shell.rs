//! How each colour of turtle looks.

use egui::Color32;
use ternion_core::turtles::Colour;
use ternion_engine::turtles::Stock;

use crate::theme::hex;

/// In characters. No more would fit on a turtle.
const LONGEST_NAME: usize = 16;

/// In order of number, with the words that ask for each. All are light enough to carry a dark number.
const SHELLS: [(Color32, &[&str]); 16] = [
    (hex(0x00D5_D9DE), &["white", "grey", "gray", "silver", "白", "灰", "银"]),
    (hex(0x00FF_8A80), &["red", "红"]),
    (hex(0x00FF_B25E), &["orange", "橙", "橘"]),
    (hex(0x00F7_E15C), &["yellow", "黄"]),
    (hex(0x00A5_DD6B), &["green", "绿"]),
    (hex(0x004F_D1B0), &["teal", "cyan", "青"]),
    (hex(0x007C_CBFF), &["blue", "蓝"]),
    (hex(0x00AE_9FFF), &["purple", "violet", "紫"]),
    (hex(0x00F4_A3E4), &["pink", "粉", "粉红"]),
    (hex(0x00C9_A37E), &["brown", "棕", "咖啡"]),
    (hex(0x00D9_B310), &["gold", "hidden", "金", "隐藏"]),
    (hex(0x008F_98A3), &["black", "黑"]),
    (hex(0x00FF_E3C7), &["cream", "米"]),
    (hex(0x00F2_6FA7), &["rose", "magenta", "玫红"]),
    (hex(0x00BD_F5DC), &["mint", "薄荷"]),
    (hex(0x00A3_A852), &["olive", "橄榄"]),
];

#[derive(Clone)]
pub struct Shell {
    /// Its number or its name. One is always drawn, as it is what tells colours apart.
    pub mark: String,
    pub fill: Color32,
}

impl Shell {
    /// With its name, if it has one.
    pub fn named(stock: &Stock, colour: Colour) -> Self {
        let shell = Self::in_stock(stock, colour);
        Self {
            mark: stock.name(colour).map_or(shell.mark, |name| name.chars().take(LONGEST_NAME).collect()),
            ..shell
        }
    }
    /// A colour that the seller calls red looks red, whatever its number.
    pub fn in_stock(stock: &Stock, colour: Colour) -> Self {
        let name = stock.name(colour).unwrap_or_default().to_lowercase();
        let word = name.trim_end_matches('色').rsplit(' ').next().unwrap_or_default();
        let named = SHELLS.iter().find(|(_, words)| words.contains(&word));
        named.map_or(colour.into(), |&(fill, _)| Self { mark: colour.to_string(), fill })
    }
}

impl From<Colour> for Shell {
    fn from(colour: Colour) -> Self {
        Self { mark: colour.to_string(), fill: SHELLS[usize::from(colour.number())].0 }
    }
}
