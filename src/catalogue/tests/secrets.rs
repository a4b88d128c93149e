//! Nothing gives away today's answers, on any day of a year, in any market.

use super::dealing::deal;
use super::{all_real, day, made_up, period, real};
use crate::catalogue::{Catalogue, Product, Puzzle, Series, SpoilerFilter, Tag};
use crate::domain::{Day, Dice, Market, Question};
use crate::games::then::deal::{Draw, draw_on, has_more_from};

/// A player who has answered nothing today, and is still on yesterday's receipt.
struct Morning {
    catalogue: &'static Catalogue,
    today: Day,
    open: Vec<Question>,
    spoilers: SpoilerFilter,
}

impl Morning {
    fn new(catalogue: &'static Catalogue, today: Day) -> Self {
        let open = [
            catalogue.questions_on(Puzzle::Daily, today),
            catalogue.questions_on(Puzzle::Receipt, today),
            catalogue.questions_on(Puzzle::Receipt, today.plus(-1)),
        ]
        .concat();
        let spoilers = SpoilerFilter::new(catalogue, &open);
        Self {
            catalogue,
            today,
            open,
            spoilers,
        }
    }

    fn product(&self, id: &str) -> &'static Product {
        self.catalogue.product(id).unwrap()
    }

    fn is_secret(&self, id: &str) -> bool {
        let twins = self.product(id).twins();
        let mut open = self.open.iter();
        open.any(|asked| asked.product == id || twins.contains(&&*asked.product))
    }

    #[track_caller]
    fn may_show(&self, id: &str) {
        let market = self.catalogue.market;
        assert!(
            !self.is_secret(id),
            "{market:?} shows {id} on {}",
            self.today
        );
    }
}

fn a_year_in(markets: &[Market]) -> impl Iterator<Item = Morning> {
    markets.iter().flat_map(|&market| {
        (0..365).map(move |days| Morning::new(real(market), day("2026-12-25").plus(days)))
    })
}

#[test]
fn a_history_is_hidden_exactly_while_its_product_or_a_twin_is_open() {
    for morning in a_year_in(&Market::ALL) {
        for product in &morning.catalogue.products {
            let is_hidden = morning.spoilers.history(product).is_empty();
            assert_eq!(is_hidden, morning.is_secret(product.id), "{}", product.id);
        }
    }
}

#[test]
fn no_hint_shows_an_open_answer() {
    let mut held_back = 0;
    for morning in a_year_in(&Market::HISTORIES) {
        let catalogue = morning.catalogue;
        let mut everyday = catalogue.tagged(Tag::Everyday);
        let bread = everyday.find(|product| product.category.code() == "bakery");
        let bread = bread.unwrap();
        for asked in &morning.open {
            let shown = morning.spoilers.hint(catalogue, bread, asked.period);
            for figure in &shown {
                assert_ne!(catalogue.figure_amount(figure), asked.price, "{asked:?}");
                let is_fuel = morning.product(&asked.product).is(Tag::NoFuel);
                assert!(!(is_fuel && figure.series == Series::Fuel), "{asked:?}");
            }
            held_back += catalogue.hint(bread, asked.period).len() - shown.len();
        }
    }
    assert!(held_back > 0);
}

#[test]
fn the_hint_keeps_back_gasoline_near_the_date_that_the_receipt_asks() {
    let catalogue = real(Market::Us);
    let [gas, bread] = ["gas", "bread"].map(|id| catalogue.product(id).unwrap());
    let asked = gas.question(gas.price_at(period("1993-07")).unwrap());
    let spoilers = SpoilerFilter::new(catalogue, &[asked]);
    let shows_fuel = |spoilers: &SpoilerFilter, date| {
        let hint = spoilers.hint(catalogue, bread, period(date));
        hint.iter().any(|figure| figure.series == Series::Fuel)
    };
    assert!(shows_fuel(&SpoilerFilter::default(), "1993-07"));
    assert!(!shows_fuel(&spoilers, "1993-07"));
    assert!(!shows_fuel(&spoilers, "1994-01"));
    assert!(shows_fuel(&spoilers, "2008-07"));
}

#[test]
fn free_play_and_small_talk_keep_off_open_products() {
    let mut dice = Dice::new(1);
    for morning in a_year_in(&Market::HISTORIES) {
        let (catalogue, avoid) = (morning.catalogue, morning.spoilers.hidden());
        let (fact, ..) = catalogue.did_you_know(avoid, &mut dice).unwrap();
        morning.may_show(fact.id);
        for (product, _) in catalogue.parade(avoid, &mut dice) {
            morning.may_show(product.id);
        }

        let mut request = Draw {
            answered: &[],
            avoid,
            year: None,
        };
        let first = draw_on(catalogue, morning.today, request, &mut dice).unwrap();
        morning.may_show(&first.product);
        assert!(
            !catalogue
                .coming_dailies(morning.today)
                .contains(&first.product)
        );

        let (year, avoid) = (
            first.period.year(),
            [avoid, std::slice::from_ref(&first.product)].concat(),
        );
        (request.year, request.avoid) = (Some(year), &avoid);
        let next = draw_on(catalogue, morning.today, request, &mut dice);
        assert_eq!(
            next.is_some(),
            has_more_from(catalogue, year, &first, &morning.spoilers)
        );
        next.inspect(|next| morning.may_show(&next.product));
    }
}

#[test]
fn spree_and_party_cannot_deal_an_open_product() {
    for morning in a_year_in(&Market::SHELVES) {
        // An aisle is dealt whole where more is asked for than it holds.
        for asked in [morning.open.first(), morning.open.last()] {
            let aisle = Some(morning.product(&asked.unwrap().product).category);
            for question in deal(
                morning.catalogue,
                aisle,
                usize::MAX,
                morning.spoilers.hidden(),
                morning.today,
            ) {
                morning.may_show(&question.product);
            }
        }
    }
}

#[test]
fn a_twin_is_hidden_with_its_product_but_not_the_twins_twin() {
    let products = "id|category|picture|tags|name_en|quantity_en|name_tr|quantity_tr|name_local\n\
        item-1|energy|x||A|1\nitem-2|energy|x||B|1\nitem-3|energy|x||C|1";
    let twins = "product|twin\nitem-2|item-1\nitem-2|item-3";
    let catalogue = made_up(Market::Tr, &[("products", products), ("twins", twins)]);
    let spoilers = SpoilerFilter::new(&catalogue, &[Question::priced(1)]);
    assert_eq!(spoilers.hidden(), ["item-1", "item-2"]);
}

#[test]
fn some_real_products_are_twins() {
    let mut products = all_real().iter().flat_map(|catalogue| &catalogue.products);
    assert!(products.any(|product| !product.twins().is_empty()));
}
