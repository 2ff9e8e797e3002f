//! One window's changes, laid over what is stored. [`crate::records`] explains the three sides.

use super::page::{Earlier, PageState};
use super::text::KeptText;
use super::{Settings, State};
use crate::document::MOST_BYTES;
use crate::records::latest;
use crate::turtles::{KeptSeller, merge_sellers};

/// Of each kind of thing on a page.
const MOST_EARLIER: usize = 10;

impl State {
    /// What is to be stored once this window's changes since `base` have been added to `theirs`.
    pub(super) fn laid_over(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = Self {
            page: latest(Some(&base.page), &self.page, &theirs.page),
            theme: latest(Some(&base.theme), &self.theme, &theirs.theme),
            language: latest(Some(&base.language), &self.language, &theirs.language),
            zoom: latest(Some(&base.zoom), &self.zoom, &theirs.zoom),
            window: latest(Some(&base.window), &self.window, &theirs.window),
            pages: theirs.pages.clone(),
            settings: self.settings.laid_over(&base.settings, &theirs.settings),
            ..Self::default()
        };
        for (puzzle, mine) in &self.pages {
            let page = match theirs.pages.get(puzzle) {
                Some(theirs) => {
                    mine.laid_over(base.pages.get(puzzle).unwrap_or(&PageState::default()), theirs)
                }
                None => mine.clone(),
            };
            merged.pages.insert(puzzle.clone(), page);
        }
        merged
    }

    /// What a browser's tab needs to come back as it was after a reload. Logs, and what was replaced, are everyone's.
    pub fn of_this_tab(&self) -> Self {
        let mut own = self.clone();
        own.settings.sellers = self.settings.sellers.iter().map(KeptSeller::without_history).collect();
        for page in own.pages.values_mut() {
            page.earlier = Earlier::default();
        }
        own
    }

    /// A tab's own work, with the sellers that are `stored` and a way back to what other tabs have stored.
    pub fn resumed_over(mut self, stored: Self, is_stored: impl Fn(&KeptText) -> bool) -> Self {
        for (puzzle, theirs) in stored.pages {
            let own =
                self.pages.remove(&puzzle).filter(|own| is_stored(&own.input) && is_stored(&own.output));
            let mut page = own.unwrap_or_else(|| theirs.clone());
            page.earlier = theirs.earlier.clone();
            page.keep_behind(&theirs, &PageState::default());
            self.pages.insert(puzzle, page);
        }
        self.settings.take_sellers(stored.settings.sellers);
        self
    }
}

impl Settings {
    fn laid_over(&self, base: &Self, theirs: &Self) -> Self {
        let chooser = if self.chosen_seller() == base.chosen_seller() { theirs } else { self };
        let mut merged = Self {
            house_rules: latest(Some(&base.house_rules), &self.house_rules, &theirs.house_rules),
            offers: latest(Some(&base.offers), &self.offers, &theirs.offers),
            dealing: latest(Some(&base.dealing), &self.dealing, &theirs.dealing),
            ..chooser.clone()
        };
        merged.take_sellers(merge_sellers(&base.sellers, &self.sellers, &theirs.sellers));
        merged
    }
}

impl PageState {
    fn laid_over(&self, base: &Self, theirs: &Self) -> Self {
        // An input, its output and the place in it make sense only together.
        let has_changed_work = !self.has_the_work_of(base);
        let worker = if has_changed_work { self } else { theirs };
        let has_moved = self.position != base.position && self.has_the_work_of(theirs);
        let mut merged = Self {
            input: worker.input.clone(),
            file: if self.input == theirs.input {
                latest(Some(&base.file), &self.file, &theirs.file)
            } else {
                worker.file.clone()
            },
            recent: latest(Some(&base.recent), &self.recent, &theirs.recent),
            output: worker.output.clone(),
            is_output_outdated: worker.is_output_outdated,
            position: if has_moved { self.position.clone() } else { worker.position.clone() },
            seed: latest(Some(&base.seed), &self.seed, &theirs.seed),
            check: latest(Some(&base.check), &self.check, &theirs.check),
            grades: latest(Some(&base.grades), &self.grades, &theirs.grades),
            view: latest(Some(&base.view), &self.view, &theirs.view),
            game: latest(Some(&base.game), &self.game, &theirs.game),
            earlier: Earlier {
                inputs: merge_lists(&base.earlier.inputs, &self.earlier.inputs, &theirs.earlier.inputs),
                outputs: merge_lists(&base.earlier.outputs, &self.earlier.outputs, &theirs.earlier.outputs),
                games: merge_lists(&base.earlier.games, &self.earlier.games, &theirs.earlier.games),
            },
        };
        merged.keep_behind(theirs, base);
        merged
    }

    fn has_the_work_of(&self, other: &Self) -> bool {
        (&self.input, &self.output, self.is_output_outdated)
            == (&other.input, &other.output, other.is_output_outdated)
    }

    /// Puts what this page replaces of `theirs` within reach of Undo, unless it was `known` and left on purpose.
    fn keep_behind(&mut self, theirs: &Self, known: &Self) {
        let Earlier { inputs, outputs, games } = &mut self.earlier;
        inputs.extend((theirs.input != known.input).then(|| theirs.input.clone()));
        outputs.extend((theirs.output != known.output).then(|| theirs.output.clone()));
        games.extend(theirs.game.clone().filter(|game| theirs.game != known.game && game.has_moves()));

        inputs.retain(|input| *input != self.input && !input.is_empty());
        outputs.retain(|output| *output != self.output && !output.is_empty());
        games.retain(|game| Some(game) != self.game.as_ref());
        keep_the_latest(inputs, KeptText::len);
        keep_the_latest(outputs, KeptText::len);
        keep_the_latest(games, |_| 0);
    }
}

fn merge_lists<T: Clone + PartialEq>(base: &[T], mine: &[T], theirs: &[T]) -> Vec<T> {
    let kept = theirs.iter().filter(|item| mine.contains(item) || !base.contains(item));
    kept.chain(mine.iter().filter(|item| !base.contains(item))).cloned().collect()
}

/// Each once, and no more than the largest input's worth.
fn keep_the_latest<T: PartialEq>(items: &mut Vec<T>, bytes: impl Fn(&T) -> usize) {
    let mut kept = Vec::new();
    let mut room = MOST_BYTES;
    while let Some(item) = items.pop() {
        if kept.len() < MOST_EARLIER && bytes(&item) <= room && !kept.contains(&item) {
            room -= bytes(&item);
            kept.push(item);
        }
    }
    kept.reverse();
    *items = kept;
}
