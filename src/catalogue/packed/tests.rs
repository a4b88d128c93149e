use super::file::PackedFile;
use super::need::Need;
use super::read::Pack;
use super::write::pack;
use crate::catalogue::tests::made_up;
use crate::catalogue::{Catalogue, Excerpt, PartyDeck, Puzzle, Series, SpoilerFilter, Tag, bundle};
use crate::domain::{Action, Day, Dice, Market, Question, Rounds, Rule};
use crate::games::party::deal::PartySetup;
use crate::games::party::setup;
use crate::games::then::deal::{Draw, draw_on};
use crate::player::Settings;
use crate::store::Transaction;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::sync::LazyLock;

type Texts = BTreeMap<String, String>;

/// Not those that other tests share, whose searches leave words in the products.
static REAL: LazyLock<[Catalogue; Market::ALL.len()]> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/catalogue");
    let table = |path: &str| fs::read_to_string(folder.join(path)).ok();
    Market::ALL.map(|market| Catalogue::read(market, bundle(market, table)).unwrap())
});
static PACKED: LazyLock<Texts> = LazyLock::new(|| pack(&*REAL));

fn try_to_open(texts: &Texts, market: Market, need: Need) -> Option<&'static Pack> {
    let mut files = Vec::new();
    for name in need.files(market) {
        files.push(&*Box::leak(Box::new(PackedFile::read(
            &name,
            texts[&name].clone(),
        )?)));
    }
    Some(Box::leak(Box::new(Pack::open(market, files)?)))
}

fn open(whole: &Catalogue, need: Need) -> &'static Pack {
    try_to_open(&PACKED, whole.market, need).unwrap()
}

/// A made-up catalogue as a page would load it.
pub fn packed(catalogue: &Catalogue, need: Need) -> &'static Pack {
    let texts = pack(std::slice::from_ref(catalogue));
    try_to_open(&texts, catalogue.market, need).unwrap()
}

/// For what is otherwise equal only to itself.
fn described(value: impl Debug) -> String {
    format!("{value:?}")
}

/// From before the first puzzle until every lane has started again.
fn some_days() -> impl Iterator<Item = Day> {
    (-1..3000).step_by(61).map(|n| Day::FIRST_PUZZLE.plus(n))
}

fn spoilers_on(catalogue: &Excerpt, day: Day) -> SpoilerFilter {
    let open = Puzzle::ALL.map(|puzzle| catalogue.questions_on(puzzle, day));
    SpoilerFilter::new(catalogue, &open.concat())
}

/// What a card and its source line show.
fn card(catalogue: &Excerpt, question: &Question) -> String {
    let product = catalogue.product(&question.product).unwrap();
    let price = product.price_near(question.period).unwrap();
    let names = (product.name, product.local_name, product.quantity);
    let label = catalogue.label(price.source);
    described((names, product.picture(), price, label))
}

/// A small market with what the real ones may lack: a corrected price, a product that has left the
/// shelf, one with no price, and an empty lane.
fn small_market() -> Catalogue {
    let tables = [
        (
            "sources",
            "id|kind|publisher|licence|link\ns|official|S|none stated|https://example.org",
        ),
        ("notes", "id|kind|en|tr\nn|variant|Large|Büyük"),
        (
            "products",
            "id|category|picture|tags|name_en|quantity_en|name_tr|quantity_tr|name_local\n\
             bun|bakery|🍞|daily family|Bun|each\n\
             jam|pantry|category|retired|Jam|jar\n\
             oil|energy|🛢|then no-fuel|Oil|litre\n\
             tea|drinks|🍵|daily|Tea|box",
        ),
        (
            "prices",
            "product|date|amount|source|notes\nbun|2020|1|s\nbun|2024-01|2|s|n\njam|2021-05|3|s\n\
             oil|1990|0.5|s\noil|2026-02|4|s",
        ),
        ("twins", "product|twin\nbun|oil"),
        ("references", "series|date|value|source\nfuel|1990-07|1|s"),
        (
            "seasons",
            "puzzle|season|first_day|added|per_day\ndaily|1|2026-09-01|2026-09-01|1\n\
             receipt|1|2026-09-01|2026-09-01|2 1",
        ),
        (
            "schedule",
            "puzzle|season|lane|product|date|amount\ndaily|1|1|bun|2024-01|2.5\n\
             receipt|1|1|oil|1990|0.5",
        ),
    ];
    made_up(Market::ALL[0], &tables)
}

#[test]
fn all_the_files_together_are_the_catalogue() {
    for whole in &*REAL {
        let unpacked = open(whole, Need::Everything).catalogue().unwrap();
        // The jokes go into the cashier's files.
        let without_jokes = described(whole).replace(&described(&whole.jokes), "[]");
        assert!(described(unpacked) == without_jokes, "{:?}", whole.market);
    }
    let small = small_market();
    let unpacked = packed(&small, Need::Everything).catalogue().unwrap();
    assert_eq!(described(unpacked), described(&small));
}

#[test]
fn a_cut_or_foreign_file_is_refused() {
    let texts = pack(&[small_market()]);
    for (name, text) in &texts {
        for (other_name, other) in &texts {
            let is_read = PackedFile::read(name, other.clone()).is_some();
            assert_eq!(is_read, name == other_name);
        }
        for (end, _) in text.char_indices() {
            assert!(PackedFile::read(name, text[..end].to_owned()).is_none());
        }
        assert!(PackedFile::read(name, "<h1>Log in</h1>".to_owned()).is_none());
    }
}

#[test]
fn no_damage_to_a_file_makes_its_reader_panic() {
    let small = [small_market()];
    let texts = pack(&small);
    let mut refused = 0;
    for (name, text) in &texts {
        for (place, letter) in text.char_indices() {
            for damage in ["", "\t", "\n", " ", "-", "0", "999999999999999999"] {
                let mut damaged = texts.clone();
                let text = damaged.get_mut(name).unwrap();
                text.replace_range(place..place + letter.len_utf8(), damage);
                let pack = try_to_open(&damaged, small[0].market, Need::Everything);
                let excerpt = pack.and_then(|pack| pack.excerpt(Day::FIRST_PUZZLE.plus(9), &[]));
                refused += usize::from(excerpt.and_then(|it| it.whole()).is_none());
            }
        }
    }
    assert!(refused > 100);
}

#[test]
fn an_excerpt_asks_what_the_catalogue_does_in_any_season() {
    for whole in &*REAL {
        for (puzzle, need) in [
            (Puzzle::Daily, Need::Daily),
            (Puzzle::Receipt, Need::BackThen),
        ] {
            let pack = open(whole, need);
            for day in some_days() {
                let excerpt = pack.excerpt(day, &[]).unwrap().excerpt;
                assert!(excerpt.products.len() < 20);
                assert_eq!(excerpt.newest_year(), whole.newest_year());
                assert_eq!(excerpt.edition, whole.edition);
                for season in [None, Some(1), Some(2), Some(99)] {
                    let questions = whole.questions_of(puzzle, day, season);
                    assert_eq!(excerpt.questions_of(puzzle, day, season), questions);
                    for question in &questions {
                        assert_eq!(card(excerpt, question), card(whole, question));
                    }
                }
            }
        }
    }
}

#[test]
fn back_then_keeps_the_same_secrets_and_gives_the_same_hints_on_every_day_of_a_shelf() {
    for whole in &*REAL {
        let pack = open(whole, Need::BackThen);
        let in_full = pack.catalogue().unwrap();
        let hint = |catalogue: &Excerpt, spoilers: &SpoilerFilter, question: &Question| {
            let product = catalogue.product(&question.product).unwrap();
            described(spoilers.hint(catalogue, product, question.period))
        };
        for day in (0..750).map(|days| Day::FIRST_PUZZLE.plus(days)) {
            let (own_spoilers, all_spoilers) = (spoilers_on(in_full, day), spoilers_on(whole, day));
            for product in whole.tagged(Tag::Then) {
                assert_eq!(
                    own_spoilers.hides(product.id),
                    all_spoilers.hides(product.id)
                );
            }
            if day.number() % 30 == 0 {
                let excerpt = pack.excerpt(day, &[]).unwrap().excerpt;
                assert_eq!(spoilers_on(excerpt, day), own_spoilers);
                for question in &whole.questions_on(Puzzle::Receipt, day) {
                    let expected = hint(whole, &all_spoilers, question);
                    assert_eq!(hint(excerpt, &own_spoilers, question), expected);
                }
            }
        }
        for product in &whole.products {
            let mut series = Series::ALL.into_iter();
            if series.any(|series| product.hint_leaves_out(series)) {
                assert!(in_full.product(product.id).is_some(), "{}", product.id);
            }
        }
    }
}

#[test]
fn each_game_deals_from_its_part_what_it_would_from_the_whole() {
    let party = |catalogue: &'static Catalogue, today: Day, part: PartyDeck| {
        let store = Transaction::in_memory();
        let rules = setup::rules(&Settings::read(&store), &|seat| seat.to_string());
        let saved = PartySetup::new(rules, part, 10).deal(
            &store,
            catalogue,
            &spoilers_on(catalogue, today),
            1,
            today,
        );
        let rounds = saved.iter().flat_map(|saved| saved.party.rounds());
        let cards = rounds
            .flat_map(|round| &round.questions)
            .map(|question| card(catalogue, question));
        (cards.collect::<Vec<_>>(), catalogue.large_categories())
    };
    let back_then = |catalogue: &Catalogue, today: Day| {
        let spoilers = spoilers_on(catalogue, today);
        let dice = &mut Dice::new(1);
        let draw = Draw {
            answered: &[],
            avoid: spoilers.hidden(),
            year: None,
        };
        described((
            draw_on(catalogue, today, draw, dice),
            catalogue.did_you_know(spoilers.hidden(), dice),
            catalogue.parade(spoilers.hidden(), dice),
        ))
    };
    for whole in &*REAL {
        let dealing = open(whole, Need::Dealing).catalogue().unwrap();
        let histories = open(whole, Need::Histories).catalogue().unwrap();
        for today in some_days().take(4) {
            for part in [PartyDeck::Whole, PartyDeck::Family, PartyDeck::History] {
                assert_eq!(party(dealing, today, part), party(whole, today, part));
            }
            assert_eq!(back_then(histories, today), back_then(whole, today));
        }
    }
}

#[test]
fn party_offers_its_decks_before_the_products_are_read() {
    for whole in &*REAL {
        let pack = open(whole, Need::Dealing);
        let excerpt = pack.excerpt_to_resume(Day::FIRST_PUZZLE, &[]).unwrap();
        assert_eq!(excerpt.party_decks(), whole.party_decks());
        assert!(!excerpt.is_read_whole());
        assert_eq!(excerpt.whole().unwrap().party_decks(), whole.party_decks());
    }
}

#[test]
fn a_begun_game_keeps_its_product_wherever_that_has_gone() {
    let whole = &small_market();
    let daily = packed(whole, Need::Daily);
    let everything = packed(whole, Need::Everything);
    let question = |id: &str, place: usize| {
        let product = whole.product(id).unwrap();
        product.question(&product.prices[place])
    };
    for (begun, is_lacking) in [
        (question("bun", 1), false),
        (question("bun", 0), true),
        (question("jam", 0), true),
    ] {
        assert_eq!(daily.lacks(&begun), is_lacking);
        let excerpt = everything.excerpt(Day::FIRST_PUZZLE, std::slice::from_ref(&begun));
        assert_eq!(card(excerpt.unwrap().excerpt, &begun), card(whole, &begun));
    }
    assert!(!daily.lacks(&Question::priced(100)), "no file knows it");
}

#[test]
fn an_excerpt_is_read_once() {
    let pack = open(&REAL[0], Need::Daily);
    let day = Day::FIRST_PUZZLE;
    let scheduled = REAL[0].questions_on(Puzzle::Daily, day);
    assert!(pack.excerpt(day, &[]) == pack.excerpt(day, &scheduled));
    assert!(pack.excerpt(day, &[]) != pack.excerpt(day.plus(1), &[]));
}

#[test]
fn a_resumed_game_reads_only_its_own_products_until_it_is_answered() {
    let day = Day::FIRST_PUZZLE;
    let [own, other] = [30, 60].map(|days| REAL[0].questions_on(Puzzle::Daily, day.plus(days)));
    let pack = open(&REAL[0], Need::Dealing);
    let excerpt = pack.excerpt_to_resume(day, &own).unwrap();
    let mut rounds = Rounds::new(Rule::Ratio, own.clone());

    let shown = excerpt.enough_for(&rounds.being_asked()).unwrap();
    assert_eq!(card(shown, &own[0]), card(&REAL[0], &own[0]));
    assert!(pack.catalogue_if_read().is_none());

    let is_whole =
        |asked: &[Question]| excerpt.enough_for(asked) == pack.catalogue().map(Deref::deref);
    assert!(!is_whole(&own));
    assert!(is_whole(&[]), "there is a game to deal");
    assert!(is_whole(&other));
    for action in [Action::Guess(100), Action::Next] {
        rounds.apply(action);
        assert!(is_whole(&rounds.being_asked()));
    }
    let later = pack.excerpt_to_resume(day, &other).unwrap();
    assert!(Some(later.excerpt) == pack.catalogue().map(Deref::deref));
}
