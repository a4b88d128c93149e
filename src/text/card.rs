//! What a product's card says under its name.

use super::Locale;
use crate::catalogue::{Excerpt, Product};
use crate::domain::Question;

/// How much of a product, and when and where it was priced.
pub struct Details {
    pub quantity: String,
    pub date: String,
    /// An old date stands out.
    pub is_old: bool,
    pub shop: Option<&'static str>,
}

impl Locale {
    /// The name on the shelf itself, where that is not the title already.
    pub(crate) fn local_name(self, product: &Product) -> Option<&'static str> {
        let title = product.name.get(self.language);
        Some(product.local_name).filter(|&name| !name.is_empty() && name != title)
    }

    pub(crate) fn details(
        self,
        catalogue: &Excerpt,
        product: &Product,
        question: &Question,
    ) -> Details {
        let price = product.price_near(question.period);
        let shop = price.and_then(|price| catalogue.label(price.source));
        Details {
            quantity: self.quantity(product, price),
            date: self.period(question.period),
            is_old: question.period.year() < catalogue.newest_year() - 2,
            shop: shop.map(|shop| shop.get(self.language)),
        }
    }
}
