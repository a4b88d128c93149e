//! The set-up's choice of deck, with the rule that goes with it.

use crate::catalogue::PartyDeck;
use crate::domain::HouseRules;
use crate::games::party::setup::{ChosenDeck, chosen_deck};
use crate::games::party::text::{deck_name, quiz_deck};
use crate::links::Route;
use crate::player::quizzes::{self, PartyQuiz};
use crate::ui::{
    Alternative, Select, house_rule_switches, page_link, use_locale, use_preferences, use_saved,
    use_setter,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DeckChoiceProps {
    pub offered: Vec<PartyDeck>,
    pub shelf_has_showcase: bool,
    /// Says or sets how much of a shelf is played.
    pub children: Html,
}

#[component]
pub fn DeckChoice(props: &DeckChoiceProps) -> Html {
    let locale = use_locale();
    let on_pick = use_setter(PartyQuiz::SETTING);
    let settings = use_preferences().settings.clone();
    let code = settings.get(PartyQuiz::SETTING).to_owned();
    let chosen = use_saved(props.offered.clone(), |store, offered| {
        chosen_deck(store, offered)
    });
    let drafts = use_saved((), |store, ()| quizzes::all(store));

    let of_part = |part: PartyDeck| Alternative::new(part.code(), deck_name(locale, part));
    let of_quiz = |code: String, title: &str| Alternative::new(code, quiz_deck(locale, title));
    let is_aisle = |part: &PartyDeck| matches!(part, PartyDeck::Aisle(_));
    let (aisles, parts): (Vec<_>, Vec<_>) = props.offered.iter().copied().partition(is_aisle);
    let mut decks: Vec<Alternative> = parts.into_iter().map(of_part).collect();
    for draft in drafts.iter() {
        let own = PartyQuiz::Own(draft.id).code();
        if own == code || draft.quiz().is_some() {
            decks.push(of_quiz(own, &draft.title));
        }
    }
    // One that a friend sent can be played without being kept.
    if let (Some(PartyQuiz::Sent(_)), ChosenDeck::Quiz(quiz)) =
        (PartyQuiz::from_code(&code), &*chosen)
    {
        decks.push(of_quiz(code.clone(), &quiz.title));
    }
    decks.extend(aisles.into_iter().map(of_part));
    let value = match *chosen {
        ChosenDeck::Part(part) => part.code().to_owned(),
        ChosenDeck::Quiz(_) | ChosenDeck::Unfinished(_) => code,
    };
    let is_quiz = !matches!(*chosen, ChosenDeck::Part(_));
    let rules = match settings.house_rules() {
        rules if is_quiz => rules,
        rules => HouseRules {
            has_showcase: props.shelf_has_showcase,
            ..rules
        },
    };
    html! {
        <div class="panel">
            <Select id="deck" label={locale.party_deck} alternatives={decks} {value} {on_pick} />
            if let ChosenDeck::Quiz(quiz) = &*chosen {
                <p class="muted">{locale.plural(locale.party_whole_quiz, quiz.items.len())}</p>
            } else if let ChosenDeck::Unfinished(draft) = &*chosen {
                <p class="tip warning">{locale.party_quiz_unfinished}</p>
                {page_link("button", &Route::EditQuiz(draft.id), locale.quiz_edit)}
            } else {
                {props.children.clone()}
            }
            {house_rule_switches(locale, is_quiz)}
            <p class="house-rules">{locale.house_rules(rules)}</p>
        </div>
    }
}
