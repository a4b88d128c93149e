//! A few products on a shelf, as a taste of a game. It shows no price.

use crate::catalogue::Product;
use crate::domain::Dice;
use crate::ui::{Sprite, use_today};
use yew::prelude::*;

/// Each picture may lie in a sheet of its own, which must be loaded.
const ON_SHOW: usize = 3;

#[derive(PartialEq, Properties)]
pub struct ShopWindowProps {
    /// The window shows the same few of these all day.
    pub stock: Vec<&'static Product>,
    /// What a product's tag says.
    pub tag: Callback<&'static Product, String>,
}

#[component]
pub fn ShopWindow(ShopWindowProps { stock, tag }: &ShopWindowProps) -> Html {
    let mut dice = Dice::new(use_today().day.number() as u64);
    let mut stock = stock.clone();
    dice.shuffle(&mut stock);
    let mut shown: Vec<&'static Product> = Vec::new();
    for product in stock {
        if shown.len() < ON_SHOW && shown.iter().all(|other| other.category != product.category) {
            shown.push(product);
        }
    }
    html! {
        <div class="shop-window" aria-hidden="true">
            <div class="awning" />
            <div class="wares">
                for product in shown {
                    <div key={product.id}>
                        <Sprite {product} />
                        <span class="ware-tag">{tag.emit(product)}</span>
                    </div>
                }
            </div>
        </div>
    }
}
