//! Party's show: its set-up, its deal, its moves and its rematch.

use super::games::{Refused, SavedGame};
use super::keys::{self, Counted};
use super::records::{Finished, Staged};
use super::settings::{Setting, Settings};
use super::store::Store;
use crate::catalogue::{Catalogue, Deal, Deck, Gate, Part};
use crate::game::calendar::Day;
use crate::game::deck::DeckId;
use crate::game::name;
use crate::game::party::Party;
use crate::game::question::Question;
use crate::game::quiz::Quiz;
use crate::game::random::Dice;
use crate::game::show::{Action, Mode, Phase, Player, Round, Rules, SHOWCASE_SIZE, Show};
use crate::game::streak::LocalDay;

pub(crate) const SHORT_SHOW: u8 = 5;
pub(crate) const LONG_SHOW: u8 = 10;

/// In the setting, one of the player's quizzes goes by its id, so that the choice follows an edit.
const OWN_QUIZ: &str = "own.";
const SENT_QUIZ: &str = "sent.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShowStage;

impl SavedGame for ShowStage {
    type State = Staged;
    type Action = Action;

    fn load(&self, store: &Store) -> Option<Staged> {
        store.get(&keys::show())
    }

    fn play(
        &self,
        store: &Store,
        seen: &Staged,
        action: Action,
        today: LocalDay,
    ) -> Result<Staged, Refused> {
        let stored = self.load(store).filter(|stored| stored == seen);
        let mut staged = stored.ok_or(Refused::Stale)?;
        if !staged.show.apply(action) {
            return Err(Refused::Stale);
        }
        store.hold(&keys::show(), &staged);
        // Only the game is counted. No guess is the phone's owner's, so no price is kept.
        if staged.show.phase() == Phase::Podium {
            let finished = Finished {
                id: staged.id,
                day: today.day,
                score: staged.show.rounds().len() as i64,
            };
            let key = keys::finished(Counted::Party).in_year(today.day.year());
            store.hold(&key, &finished);
        }
        store.commit();
        Ok(staged)
    }
}

/// Everything that a show is dealt from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Booking {
    pub rules: Rules,
    pub deck: Deck,
    pub part: Part,
    pub length: u8,
    /// The products of the show just played, which are never dealt.
    pub last: Vec<String>,
    /// Those of the shows before it, which come back only when the deck runs out.
    pub earlier: Vec<String>,
}

fn products<'a>(questions: impl Iterator<Item = &'a Question>) -> Vec<String> {
    questions.map(|question| question.product.clone()).collect()
}

impl Booking {
    pub fn rematch(staged: &Staged, deck: Deck) -> Self {
        let rounds = staged.show.rounds().iter();
        Self {
            rules: staged.show.rules().clone(),
            deck,
            part: staged.part,
            length: staged.length,
            last: products(rounds.flat_map(|round| &round.questions)),
            earlier: staged.earlier.clone(),
        }
    }

    /// A party under release 1's rules is followed by a show.
    pub fn after_party(party: &Party<DeckId>, deck: Deck) -> Self {
        let setup = party.setup();
        let player = |name: &String| Player {
            name: name.clone(),
            is_child: false,
        };
        let is_long = setup.questions.len() > usize::from(SHORT_SHOW);
        Self {
            rules: Rules {
                players: setup.players.iter().map(player).collect(),
                mode: Mode::Secret,
                without_going_over: setup.without_going_over,
            },
            deck,
            part: Part::Whole,
            length: if is_long { LONG_SHOW } else { SHORT_SHOW },
            last: products(setup.questions.iter()),
            earlier: Vec::new(),
        }
    }
}

impl Settings {
    /// The players as they were typed, blanks included.
    pub(crate) fn cast(&self) -> Vec<Player> {
        let children: Vec<&str> = self.get(Setting::Children).split(' ').collect();
        let player = |(seat, name): (usize, String)| Player {
            name,
            is_child: children.contains(&seat.to_string().as_str()),
        };
        self.players().into_iter().enumerate().map(player).collect()
    }

    pub(crate) fn show_mode(&self) -> Mode {
        Mode::from_code(self.get(Setting::PartyMode)).unwrap_or_default()
    }

    pub(crate) fn show_length(&self) -> u8 {
        if self.is_on(Setting::LongParty) {
            LONG_SHOW
        } else {
            SHORT_SHOW
        }
    }
}

impl Store {
    pub(crate) fn set_cast(&self, players: &[Player]) {
        let names: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
        let seats = players.iter().enumerate();
        let children = seats.filter(|(_, player)| player.is_child);
        let children: Vec<String> = children.map(|(seat, _)| seat.to_string()).collect();
        self.set_players(&names);
        self.set(Setting::Children, &children.join(" "));
    }

    /// `code` is that of a [`Part`] or of a quiz.
    pub(crate) fn choose_show_deck(&self, code: &str) {
        let (None, Ok(quiz)) = (Part::from_code(code), Quiz::from_code(code)) else {
            return self.set(Setting::PartyDeck, code);
        };
        let mut drafts = self.quizzes().into_iter();
        let own = drafts.find(|draft| draft.quiz().is_some_and(|own| own.has_content_of(quiz)));
        let choice = match own {
            Some(draft) => format!("{OWN_QUIZ}{}", draft.id),
            None => format!("{SENT_QUIZ}{}", quiz.code()),
        };
        self.set(Setting::PartyDeck, &choice);
    }

    /// What the set-up has chosen, or the whole shelf where that is no longer there.
    pub(crate) fn show_deck(&self, catalogue: &'static Catalogue) -> (Deck, Part) {
        let deck = self.show_quiz().map_or(Deck::Shelf(catalogue), Deck::Quiz);
        (deck, self.show_part(&catalogue.show_parts()))
    }

    pub(crate) fn show_part(&self, offered: &[Part]) -> Part {
        let chosen = Part::from_code(self.settings().get(Setting::PartyDeck));
        chosen
            .filter(|part| offered.contains(part))
            .unwrap_or_default()
    }

    pub(crate) fn show_quiz(&self) -> Option<&'static Quiz> {
        let settings = self.settings();
        let choice = settings.get(Setting::PartyDeck);
        match choice.strip_prefix(OWN_QUIZ) {
            Some(id) => self.quiz(id.parse().ok()?)?.quiz(),
            None => Quiz::from_code(choice.strip_prefix(SENT_QUIZ)?).ok(),
        }
    }

    /// The show that the set-up describes. `seat_name` names a player who was left blank.
    pub(crate) fn booking(
        &self,
        catalogue: &'static Catalogue,
        seat_name: &dyn Fn(usize) -> String,
    ) -> Booking {
        let settings = self.settings();
        let names = name::seat(&settings.players(), seat_name);
        let cast = settings.cast().into_iter().zip(names);
        let (deck, part) = self.show_deck(catalogue);
        Booking {
            rules: Rules {
                players: cast
                    .map(|(player, name)| Player { name, ..player })
                    .collect(),
                mode: settings.show_mode(),
                without_going_over: settings.is_on(Setting::WithoutGoingOver),
            },
            deck,
            part,
            length: settings.show_length(),
            last: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// Returns false, and changes nothing, where the deck has too little left for a showcase.
    pub(crate) fn deal_show(&self, booking: &Booking, seed: u32, today: Day) -> bool {
        let (seen, gate) = match booking.deck {
            Deck::Classic | Deck::Quiz(_) => (Vec::new(), Gate::default()),
            Deck::Shelf(catalogue) => (
                self.answered_questions(&keys::seen(catalogue.market)),
                self.gate(catalogue, today),
            ),
        };
        let request = Deal {
            count: usize::from(booking.length) + SHOWCASE_SIZE - 1,
            category: None,
            today,
            seen: &seen,
            gate: &gate,
        };
        let Booking { deck, part, .. } = *booking;
        let mut dice = Dice::new(seed.into());
        let mut played = [booking.earlier.as_slice(), &booking.last].concat();
        let mut questions = deck.deal_show(part, &request, &played, &mut dice);
        if questions.len() < request.count {
            played.clone_from(&booking.last);
            questions = deck.deal_show(part, &request, &played, &mut dice);
        }
        let rounds = Round::all_of(&questions, &mut dice);
        let Some(show) = Show::new(deck.id(), booking.rules.clone(), rounds) else {
            return false;
        };
        let staged = Staged {
            id: seed,
            show,
            part,
            length: booking.length,
            earlier: played,
        };
        self.put(&keys::show(), &staged);
        self.leave_finished_party();
        true
    }

    pub(crate) fn leave_show(&self) {
        self.discard(&keys::show());
    }

    /// Clears away whatever is over, so that Party opens on its set-up. Returns false if a game
    /// is still being played.
    pub(crate) fn make_way_for_a_show(&self) -> bool {
        let is_over = |staged: Staged| staged.show.phase() == Phase::Podium;
        if ShowStage.load(self).is_some_and(is_over) {
            self.leave_show();
        }
        self.leave_finished_party();
        self.is_empty(&keys::show()) && self.is_empty(&keys::party_of_any_deck())
    }

    fn leave_finished_party(&self) {
        let party = self.get(&keys::party_of_any_deck());
        if party.is_some_and(|party| party.question().is_none()) {
            self.leave_party();
        }
    }
}
