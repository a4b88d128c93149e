use super::*;
use crate::catalogue::is_emoji;
use crate::catalogue::tests::real;
use crate::domain::Market;

const CASES: &str = include_str!("../../../../tests/cases/suggested-pictures.tsv");

#[test]
fn a_name_in_any_language_suggests_the_thing_itself_or_nothing() {
    let catalogues = Market::ALL.map(real);
    let mut wrong = Vec::new();
    for line in CASES.lines().filter(|line| !line.starts_with('#')) {
        let (expected, names) = line.split_once('\t').unwrap();
        for name in names.split('\t') {
            let suggested = suggest_picture(&catalogues, name, Language::English);
            if suggested != expected {
                wrong.push(format!("{name}: {suggested:?}, not {expected:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_word_of_two_languages_is_read_in_the_apps() {
    let pictures =
        [Language::English, Language::Turkish].map(|it| suggest_picture(&[], "Pasta", it));
    assert_eq!(pictures, ["box:blue:🍝", "🎂"]);
}

#[test]
fn every_named_picture_is_shipped_or_is_an_emoji() {
    let shipped = Vec::from_iter(
        Market::ALL
            .map(real)
            .into_iter()
            .flat_map(Catalogue::pictures),
    );
    let mut rows = vocabulary::rows();
    let columns = rows.next().unwrap().len();
    for row in rows {
        let picture = row[0];
        assert_eq!(row.len(), columns, "{picture}");
        let is_none = picture.is_empty() || picture.starts_with('(');
        assert!(
            is_none || is_emoji(picture) || shipped.iter().any(|it| it == picture),
            "{picture}"
        );
    }
}

#[test]
fn a_secret_product_is_not_offered() {
    let catalogue = real(Market::Uk);
    let (product, price) = offer(
        catalogue,
        "bananas",
        Language::English,
        &SpoilerFilter::default(),
    )[0];
    let spoilers = SpoilerFilter::new(catalogue, &[product.question(price)]);
    assert!(
        offer(catalogue, "bananas", Language::English, &spoilers)
            .iter()
            .all(|(other, _)| *other != product)
    );
}
