//! The rule in force, which shows all through a round.

use crate::games::party::rules::party::{Mode, Party, Phase};
use crate::text::Locale;
use yew::prelude::*;

pub fn rule_line(locale: Locale, party: &Party) -> Html {
    let rules = party.rules();
    let rule = if rules.without_going_over {
        locale.without_going_over
    } else {
        locale.party_closest
    };
    html! {
        <p class="rule-line">
            <span>{rule}</span>
            if rules.mode == Mode::Open && party.phase() != Phase::Reveal {
                {" "}<span>{locale.party_no_repeats}</span>
            }
            if party.round().is_showcase() {
                {" "}<span class="double">{locale.party_double}</span>
            }
        </p>
    }
}
