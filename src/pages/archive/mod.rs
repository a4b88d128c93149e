//! The price archive: every product with a history.

mod explorer;
mod price_table;
mod product;
mod results;

pub use product::ProductPage;

use crate::browser::clock::Timeout;
use crate::catalogue::Category;
use crate::domain::Market;
use crate::links::{Browse, Route};
use crate::ui::{
    Alternative, FieldKind, Header, Select, navigation, text_field, use_locale, use_subscription,
};
use results::Results;
use yew::prelude::*;

/// Browsers ration changes of the address, and a held Backspace would soon use them up.
const ADDRESS_DELAY_MILLIS: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct ArchiveProps {
    /// As the address has it.
    pub browse: Browse,
}

#[component]
pub fn Archive(props: &ArchiveProps) -> Html {
    let locale = use_locale();
    let browse = use_state_eq(|| props.browse.clone());

    // An address that this page has set is no news, and the typing may be ahead of it by now.
    let known_address = use_mut_ref(|| props.browse.clone());
    let (setter, known) = (browse.setter(), known_address.clone());
    use_effect_with(props.browse.clone(), move |addressed| {
        if known.replace(addressed.clone()) != *addressed {
            setter.set(addressed.clone());
        }
    });
    let show = Callback::from(move |browse: Browse| {
        known_address.replace(browse.clone());
        navigation::replace(&Route::Archive(browse));
    });
    let (is_ahead, catch_up) = (*browse != props.browse, show.clone());
    use_subscription((*browse).clone(), move |typed| {
        let typed = typed.clone();
        is_ahead.then(|| Timeout::new(ADDRESS_DELAY_MILLIS, move || catch_up.emit(typed)))
    });

    let from_the_top = Browse {
        more: 0,
        ..(*browse).clone()
    };
    let on_search = {
        let (setter, browse) = (browse.setter(), from_the_top.clone());
        move |query: AttrValue| {
            setter.set(Browse {
                query: query.to_string(),
                ..browse.clone()
            })
        }
    };
    let on_change = {
        let setter = browse.setter();
        show.reform(move |browse: Browse| {
            setter.set(browse.clone());
            browse
        })
    };
    let on_market = {
        let browse = from_the_top.clone();
        on_change.reform(move |code: AttrValue| Browse {
            market: Market::from_code(&code),
            ..browse.clone()
        })
    };
    let on_category = on_change.reform(move |code: AttrValue| Browse {
        category: Category::from_code(&code),
        ..from_the_top.clone()
    });

    let mut markets = vec![Alternative::new("", locale.all_markets)];
    markets
        .extend(Market::ALL.map(|market| Alternative::new(market.code(), locale.market(market))));
    let mut aisles = vec![Alternative::new("", locale.all_categories)];
    aisles.extend(
        Category::all().map(|aisle| Alternative::new(aisle.code(), locale.category(aisle))),
    );
    html! {
        <>
            <Header title={locale.archive} />
            {text_field(FieldKind::Search, "search", locale.search, &browse.query, Callback::from(on_search))}
            <div class="filters">
                <Select id="market" label={locale.country} alternatives={markets} value={browse.market.map_or("", Market::code)} on_pick={on_market} />
                <Select id="category" label={locale.aisle} alternatives={aisles} value={browse.category.map_or("", Category::code)} on_pick={on_category} />
            </div>
            <Results browse={(*browse).clone()} {on_change} />
        </>
    }
}
