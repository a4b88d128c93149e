//! What the catalogue's things are called.

use super::{Locale, fill};
use crate::catalogue::{
    Category, Deck, DeckId, Excerpt, Figure, Kind, NAME_LENGTH, NoteKind, Price, Product, Purchase,
    Series, Source,
};
use crate::domain::{Grade, Market, Question, Translated, tidy_line};

impl Locale {
    pub(crate) fn market(self, market: Market) -> &'static str {
        market.name().get(self.language)
    }

    /// The quantity, and the model or rule that a price was for.
    pub(crate) fn quantity(self, product: &Product, price: Option<&Price>) -> String {
        let quantity = product.quantity.get(self.language);
        match price.and_then(|price| self.variant(price)) {
            Some(variant) => format!("{variant} · {quantity}"),
            None => quantity.to_owned(),
        }
    }

    pub(crate) fn variant(self, price: &Price) -> Option<&'static str> {
        Some(price.note(NoteKind::Variant)?.get(self.language))
    }

    /// A saved game may name a product that only a later release knows: that shows as its id.
    pub(crate) fn title_of<'a>(self, deck: &'a Deck, question: &'a Question) -> &'a str {
        match (deck, deck.product(question)) {
            (Deck::Classic, _) => self.classic_title(&question.product),
            (Deck::Quiz(quiz, _), _) => quiz.item(question).map_or("", |item| &item.name),
            (_, Some(product)) => product.name.get(self.language),
            (_, None) => &question.product,
        }
    }

    pub(crate) fn deck_name(self, deck: &DeckId) -> String {
        match deck {
            DeckId::Classic => self.classic.to_owned(),
            DeckId::Shelf(market) => self.market(*market).to_owned(),
            DeckId::Quiz(quiz) => self.isolate(&quiz.title),
        }
    }

    /// A draft's title, which may be blank.
    pub(crate) fn quiz_name(self, title: &str) -> String {
        match tidy_line(title, NAME_LENGTH) {
            title if title.is_empty() => self.quiz_untitled.to_owned(),
            title => title,
        }
    }

    /// A shelf's top ten, or Classic's.
    pub(crate) fn board_title(self, shelf: Option<Market>) -> String {
        match shelf {
            Some(market) => format!("{} · {}", self.spree, self.market(market)),
            None => self.classic.to_owned(),
        }
    }

    pub(crate) fn classic_title(self, id: &str) -> &'static str {
        self.of_group("classic_title", id)
    }

    pub(crate) fn classic_specification(self, id: &str) -> &'static str {
        self.of_group("classic_spec", id)
    }

    pub(crate) fn category(self, category: Category) -> &'static str {
        self.of_group("aisle", category.code())
    }

    pub(crate) fn kind(self, kind: Kind) -> &'static str {
        self.of_group("kind", kind.code())
    }

    pub(crate) fn publisher(self, source: &Source) -> &'static str {
        source.publisher.get(self.language)
    }

    pub(crate) fn grade(self, grade: Grade) -> &'static str {
        self.of_group("grade", grade.code())
    }

    /// A hint's line.
    pub(crate) fn figure(self, catalogue: &Excerpt, figure: &Figure) -> (&'static str, String) {
        let market = catalogue.market;
        let label = match figure.series {
            Series::Wage if market.wage_is_monthly() => {
                self.own_or(market.wage_label(), self.wage_monthly)
            }
            Series::Wage => self.own_or(market.wage_label(), self.wage_hourly),
            Series::Fuel => self.own_or(market.fuel_label(), self.fuel),
            _ => self.one_dollar,
        };
        (label, self.price(market, catalogue.figure_amount(figure)))
    }

    fn own_or(self, own: Translated, usual: &'static str) -> &'static str {
        match own.get(self.language) {
            "" => usual,
            label => label,
        }
    }

    pub(crate) fn purchase(self, purchase: Purchase, product: &Product) -> String {
        match purchase {
            Purchase::Count(tenths) => self.so_much_of(product, tenths),
            Purchase::Minutes(minutes) => self.in_tenths(self.work_minutes, minutes * 10),
            Purchase::Hours(tenths) => self.in_tenths(self.work_hours, tenths),
            Purchase::Months(tenths) => self.in_tenths(self.work_months, tenths),
        }
    }

    /// "7.3 lb", "12 × 1 dozen", or "3 × Big Mac" where the quantity is no measure.
    fn so_much_of(self, product: &Product, tenths: i64) -> String {
        let quantity = product.quantity;
        let unit = self.of_group("unit", quantity.en.strip_prefix("1 ").unwrap_or(""));
        if !unit.is_empty() {
            return self.in_tenths(unit, tenths);
        }
        let is_measure = quantity.en.starts_with(char::is_numeric);
        let each = if is_measure { quantity } else { product.name };
        let parts = [&self.roughly(tenths), each.get(self.language)];
        self.join(&parts, "\u{a0}×\u{a0}")
    }

    fn in_tenths(self, template: &str, tenths: i64) -> String {
        let count = (tenths % 10 == 0).then_some(tenths as usize / 10);
        fill(self.form(template, count), &[&self.roughly(tenths)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::classic;
    use crate::domain::Language;

    #[test]
    fn a_wage_buys_so_much_in_the_products_own_unit() {
        let products = &crate::catalogue::tests::real(Market::Us).products;
        let sold_by = |quantity| products.iter().find(|it| it.quantity.en == quantity);
        let big_mac = products.iter().find(|it| it.id == "big-mac");
        for (product, language, tenths, expected) in [
            (sold_by("1 lb"), Language::English, 73, "7.3 lb"),
            (sold_by("1 gallon"), Language::English, 10, "1 gallon"),
            (sold_by("1 gallon"), Language::English, 24, "2.4 gallons"),
            (sold_by("1 gallon"), Language::Spanish, 24, "2,4 galones"),
            (sold_by("1 dozen"), Language::English, 120, "12 × 1 dozen"),
            (sold_by("½ gallon"), Language::English, 30, "3 × ½ gallon"),
            (big_mac, Language::English, 15, "1.5 × McDonald's Big Mac"),
        ] {
            let text = Locale::of(language).purchase(Purchase::Count(tenths), product.unwrap());
            assert_eq!(text.replace('\u{a0}', " "), expected);
        }
    }

    #[test]
    fn every_israeli_publisher_has_a_hebrew_name() {
        for source in crate::catalogue::tests::real(Market::Il).sources {
            assert!(source.publisher.has(Language::Hebrew), "{}", source.id);
        }
    }

    #[test]
    fn every_code_has_its_word() {
        let locale = Locale::of(Language::English);
        let mut words: Vec<&str> = Category::all().map(|one| locale.category(one)).collect();
        words.extend(Kind::ALL.map(|kind| locale.kind(kind)));
        words.extend((0..=100).map(|points| locale.grade(Grade::of(points))));
        for item in &classic::GADGETS {
            words.push(locale.classic_title(item.id));
            words.push(locale.classic_specification(item.id));
        }
        assert!(!words.contains(&""), "{words:?}");
    }
}
