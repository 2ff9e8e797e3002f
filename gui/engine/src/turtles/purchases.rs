//! What other purchases would have won from the same boxes.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Seller, SellerGame};

use super::sale::Sale;
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TryPurchases {
    pub sale: Shared<Sale>,
    pub seller: Seller,
}

impl Task for TryPurchases {
    /// Boxes bought and turtles won, for purchases that the boxes are enough for.
    type Output = Vec<(u32, u64)>;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let boxes = &self.sale.boxes;
        let most = boxes.len().min((2 * self.sale.bought as usize).max(60));
        // Each point is a whole game, so a long sequence gets fewer.
        let points = (100_000_000 / boxes.len().max(1)).clamp(8, 200).min(most);
        let mut won = Vec::new();
        for bought in (1..=points).map(|point| most * point / points) {
            let mut game = SellerGame::new(self.seller, bought as u32);
            for boxes in boxes.chunks(1 << 16) {
                control.step(bought, most)?;
                if boxes.iter().any(|&colour| game.open(colour).is_err()) {
                    break;
                }
            }
            won.extend(game.is_over().then(|| (bought as u32, game.opened())));
        }
        Ok(won)
    }
}
