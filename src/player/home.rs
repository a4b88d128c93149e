//! Where the player is at home: their market in each game, and their currency.

use super::{NO_CURRENCY, Setting, Settings};
use crate::domain::{Currency, Market, region_of};

impl Settings {
    /// The browser's region, else what the player has said or played.
    fn home(&self, language_tag: &str) -> Option<Market> {
        let said = [
            Setting::HOME_MARKET,
            Setting::DAILY_MARKET,
            Setting::SPREE_MARKET,
            Setting::BACK_THEN_MARKET,
        ];
        Market::of_tag(language_tag)
            .or_else(|| said.into_iter().find_map(|setting| self.market(setting)))
    }

    /// The market of the game whose choice `setting` holds. `None` if nothing says where home is.
    pub fn market_for(&self, setting: Setting, language_tag: &str) -> Option<Market> {
        let mut deciding = setting.with_fallback().into_iter();
        deciding
            .find_map(|setting| self.market(setting))
            .or_else(|| {
                let home = self.home(language_tag)?;
                let offered = setting.markets();
                offered
                    .iter()
                    .find(|&&market| market == home)
                    .or(offered.first())
                    .copied()
            })
    }

    /// The currency in which foreign prices are also shown. A region whose money the app has no
    /// rates for gets none.
    pub fn own_currency(&self, language_tag: &str) -> Option<Currency> {
        let choice = self.get(Setting::CURRENCY);
        if choice == NO_CURRENCY {
            return None;
        }
        Currency::from_code(choice).or_else(|| match region_of(language_tag) {
            Some(region) => Currency::of_region(&region),
            None => Market::of_tag(language_tag)
                .or(self.market(Setting::HOME_MARKET))
                .map(Market::currency),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Market::*;
    use crate::player::AUTOMATIC;
    use crate::store::Transaction;

    fn settings(choices: &[(Setting, &str)]) -> Settings {
        let saves = Transaction::in_memory();
        for &(setting, value) in choices {
            setting.set(&saves.writer(), value);
        }
        Settings::read(&saves)
    }

    #[test]
    fn each_game_opens_the_market_chosen_for_it_or_else_home() {
        let games = [
            Setting::DAILY_MARKET,
            Setting::SPREE_MARKET,
            Setting::BACK_THEN_MARKET,
        ];
        for (choices, tag, expected) in [
            (&[][..], "en-US", Some([Us, Us, Us])),
            (&[], "tr-TR", Some([Tr, Tr, Tr])),
            (&[], "he-IL", Some([Il, Il, Il])),
            (&[], "en-CA", Some([Ca, Ca, Ca])),
            (&[], "es-ES", Some([Es, Es, Us])),
            (&[], "de-DE", None),
            (&[(Setting::HOME_MARKET, "ca")], "de-DE", Some([Ca, Ca, Ca])),
            (
                &[(Setting::DAILY_MARKET, "uk")],
                "de-DE",
                Some([Uk, Uk, Uk]),
            ),
            (
                &[(Setting::DAILY_MARKET, "uk")],
                "tr-TR",
                Some([Uk, Uk, Tr]),
            ),
            (
                &[
                    (Setting::SPREE_MARKET, "il"),
                    (Setting::BACK_THEN_MARKET, "es"),
                ],
                "en-GB",
                Some([Uk, Il, Uk]),
            ),
        ] {
            let settings = settings(choices);
            let found = games.map(|game| settings.market_for(game, tag));
            assert_eq!(
                found,
                expected.map_or([None; 3], |markets| markets.map(Some)),
                "{tag}"
            );
        }
    }

    #[test]
    fn the_currency_follows_the_region_until_one_is_chosen() {
        for (choices, tag, expected) in [
            (&[][..], "de-DE", Some(Currency::Euro)),
            (&[], "he", Some(Currency::Shekel)),
            (&[], "en", None),
            (&[(Setting::HOME_MARKET, "uk")], "en", Some(Currency::Pound)),
            (&[(Setting::HOME_MARKET, "uk")], "en-AQ", None),
            (&[(Setting::CURRENCY, "TRY")], "en-US", Some(Currency::Lira)),
            (
                &[(Setting::CURRENCY, AUTOMATIC)],
                "en-US",
                Some(Currency::Dollar),
            ),
            (&[(Setting::CURRENCY, NO_CURRENCY)], "en-US", None),
        ] {
            assert_eq!(settings(choices).own_currency(tag), expected, "{tag}");
        }
    }
}
