//! Windows that log boxes and store them in any order, against a plain list of what was tapped.

use std::collections::BTreeMap;

use ternion_core::Dice;
use ternion_core::turtles::Colour;
use ternion_engine::state::{Autosave, LongTexts, State, Stored};
use ternion_engine::turtles::{KeptSeller, Preset, merge_sellers};

struct Window {
    state: State,
    autosave: Autosave,
}

impl Window {
    fn open(store: Option<&State>, seed: u64) -> Self {
        let state = store.cloned().unwrap_or_default();
        Self { autosave: Autosave::new(state.clone(), LongTexts::default(), Dice::new(seed)), state }
    }

    fn keep(&mut self, store: &mut Option<State>) {
        let state = self.autosave.start(self.state.clone()).laid_over(store.as_ref());
        *store = Some(state.clone());
        self.autosave.succeed(&Stored { state: state.clone(), shortfall: None });
        if let Some(news) = self.autosave.news_in(state) {
            let sellers = merge_sellers(&news.known, &self.state.settings.sellers, &news.stored);
            self.state.settings.take_sellers(sellers);
        }
    }
}

/// How many boxes of each colour each seller has in their log.
fn tally(state: &State) -> BTreeMap<(String, Colour), u32> {
    let mut tally = BTreeMap::new();
    for seller in &state.settings.sellers {
        for &colour in seller.rounds().flat_map(|round| &round.boxes) {
            *tally.entry((seller.name.clone(), colour)).or_default() += 1;
        }
    }
    tally
}

#[test]
fn every_box_is_kept_exactly_once() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut store = None;
        let mut windows = [0, 1, 2].map(|_| Window::open(None, seed));
        let mut tapped = BTreeMap::new();
        for step in 0..60 {
            let place = dice.below(3);
            let window = &mut windows[place as usize];
            let sellers = &mut window.state.settings.sellers;
            let chosen = dice.below(sellers.len().max(1).try_into().unwrap()) as usize;
            match (dice.below(10), sellers.get_mut(chosen)) {
                (0, _) | (_, None) => {
                    let mut seller = KeptSeller::new(Preset::Statement, &[]);
                    seller.name = step.to_string();
                    seller.set_round(100, None);
                    sellers.push(seller);
                }
                (1, Some(seller)) => seller.start_next_round(),
                (2..=4, _) => window.keep(&mut store),
                // Each window has a colour of its own, as one box that both have logged counts once.
                (_, Some(seller)) => {
                    let colour = Colour::new(place.try_into().unwrap()).unwrap();
                    seller.open(colour);
                    *tapped.entry((seller.name.clone(), colour)).or_default() += 1;
                }
            }
            window.state.settings.sellers.iter_mut().for_each(|seller| seller.give_ids(&mut dice));
        }
        for place in [0, 1, 2, 0, 1] {
            windows[place].keep(&mut store);
        }
        for state in windows.iter().map(|window| &window.state).chain(&store) {
            assert_eq!(tally(state), tapped, "seed {seed}");
        }
    }
}

#[test]
fn an_emptied_store_is_not_taken_for_a_deletion() {
    let mut store = None;
    let mut window = Window::open(None, 1);
    window.state.settings.sellers.push(KeptSeller::new(Preset::Stream, &[]));
    window.keep(&mut store);
    store = None;
    window.keep(&mut store);
    assert_eq!((window.state.settings.sellers.len(), store.unwrap().settings.sellers.len()), (1, 1));
}
