//! Choosing, adding and describing sellers.

use egui::{Button, ComboBox, Grid, RichText, TextEdit, Ui, vec2};
use ternion_engine::turtles::{KeptSeller, MOST_BOUGHT, Preset};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use crate::pages::page::{Context, Request};
use crate::pages::turtles::{house_rules, stock};
use crate::theme::palette;
use crate::widgets::field::{number_field, price_box, text_box};
use crate::widgets::{card, finding, focus, layout, primary, section};

#[derive(Default)]
pub struct SellerView {
    /// The seller that the user is being asked about deleting.
    doomed: Option<usize>,
}

pub fn welcome(ui: &mut Ui, sellers: &mut Vec<KeptSeller>, cx: &mut Context<'_>) {
    card(ui, |ui| {
        finding(ui, say!("buy-welcome"), palette(ui).accent);
        ui.label(RichText::new(say!("buy-welcome-text")).size(15.0));
        section(ui, &say!("seller-start-from"));
        for preset in Preset::ALL {
            let name = preset.name().to_string();
            let button = ui.add(primary(ui, name).min_size(vec2(240.0, 44.0)));
            focus::main_control(&button);
            if button.clicked() {
                sellers.push(KeptSeller::new(preset, sellers));
            }
            ui.weak(preset.summary().to_string());
        }
        if ui.button(say!("live-import")).clicked() {
            cx.requests.push(Request::ImportLog);
        }
    });
}

impl SellerView {
    /// Returns news of a change that can be undone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sellers: &mut Vec<KeptSeller>,
        chosen: &mut usize,
    ) -> Option<Message> {
        card(ui, |ui| self.choose(ui, sellers, chosen));
        let kept = sellers.get_mut(*chosen)?;
        let mut removed = None;
        let mut rules = kept.rules.clone();
        layout::pair(ui, 760.0, 0.42, |ui, side| {
            card(ui, |ui| {
                if side == 1 {
                    section(ui, &say!("stock-title"));
                    removed = stock::show(ui, &mut rules);
                    return;
                }
                ui.horizontal(|ui| {
                    let label = ui.label(say!("seller-name"));
                    let height = layout::target(ui);
                    let field = text_box(ui, &mut kept.name, |name| {
                        TextEdit::singleline(name).min_size(vec2(0.0, height)).desired_width(f32::INFINITY)
                    });
                    focus::main_control(&field.labelled_by(label.id));
                });
                section(ui, &say!("seller-prices"));
                prices(ui, kept);
                section(ui, &say!("seller-bonuses"));
                house_rules::bonuses(ui, &mut rules);
            });
        });
        kept.set_terms(rules, kept.offer);
        removed.map(|colour| message!("stock-removed", colour))
    }

    fn choose(&mut self, ui: &mut Ui, sellers: &mut Vec<KeptSeller>, chosen: &mut usize) {
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 160.0).min(280.0);
            ui.scope(|ui| {
                ui.set_max_width(width);
                let menu = ComboBox::from_id_salt("seller")
                    .width(width)
                    .truncate()
                    .selected_text(&sellers[*chosen].name);
                let shown = menu.show_ui(ui, |ui| {
                    for (place, kept) in sellers.iter().enumerate() {
                        ui.selectable_value(chosen, place, kept.title().to_string());
                    }
                });
                shown.response.accessible_name(say!("seller-choose"));
            });
            ui.menu_button(say!("seller-add"), |ui| {
                for preset in Preset::ALL {
                    if ui.button(preset.name().to_string()).clicked() {
                        *chosen = sellers.len();
                        sellers.push(KeptSeller::new(preset, sellers));
                    }
                }
            });
            if ui.button(say!("seller-delete")).clicked() {
                self.doomed = Some(*chosen);
            }
        });
        self.doomed.take_if(|doomed| doomed != chosen);
        if self.doomed.is_some() {
            let kept = &sellers[*chosen];
            ui.colored_label(
                palette(ui).error,
                say!("seller-delete-question", name = kept.title(), rounds = kept.rounds().count()),
            );
            ui.horizontal(|ui| {
                if ui.add(Button::new(say!("seller-keep"))).clicked() {
                    self.doomed = None;
                }
                if ui.button(say!("seller-delete-for-good")).clicked() {
                    sellers.remove(*chosen);
                    self.doomed = None;
                    *chosen = chosen.saturating_sub(1);
                }
            });
        }
    }
}

pub fn prices(ui: &mut Ui, kept: &mut KeptSeller) {
    let mut offer = kept.offer;
    Grid::new("prices").spacing([10.0, 4.0]).show(ui, |ui| {
        number_field(ui, say!("seller-boxes"), &mut offer.boxes, 1..=MOST_BOUGHT);
        ui.end_row();
        for (name, price) in
            [(say!("seller-price"), &mut offer.price), (say!("seller-turtle-price"), &mut kept.turtle_price)]
        {
            let label = ui.label(name);
            focus::main_control(&price_box(ui, price).labelled_by(label.id));
            ui.end_row();
        }
    });
    kept.set_terms(kept.rules.clone(), offer);
}
