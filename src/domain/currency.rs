//! The markets' currencies. The build makes `Currency` from each `market.tsv`.

include!(concat!(env!("OUT_DIR"), "/currency.rs"));

struct Facts {
    code: &'static str,
    sign: &'static str,
    sign_abroad: &'static str,
    decimals: usize,
    regions: &'static [&'static str],
    typed_as: &'static [&'static str],
    coins: &'static [&'static str],
    coin_sign: &'static str,
}

impl Currency {
    /// As in ISO 4217.
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|currency| currency.code() == code)
    }

    pub fn sign(self) -> &'static str {
        self.facts().sign
    }

    /// The sign that tells it from another currency's, such as `CA$`.
    pub fn sign_abroad(self) -> &'static str {
        self.facts().sign_abroad
    }

    /// 0, 2 or 3.
    pub fn decimals(self) -> usize {
        self.facts().decimals
    }

    /// What people write for it besides its signs and its code, in lower case.
    pub fn typed_as(self) -> &'static [&'static str] {
        self.facts().typed_as
    }

    /// What people write for its minor unit, in lower case.
    pub(crate) fn coins(self) -> &'static [&'static str] {
        self.facts().coins
    }

    /// What follows a count of minor units, if anything does: the `¢` of `1¢`.
    pub(crate) fn coin_sign(self) -> Option<&'static str> {
        Some(self.facts().coin_sign).filter(|sign| !sign.is_empty())
    }

    /// The money of a region such as `DE`.
    pub(crate) fn of_region(region: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|currency| currency.facts().regions.contains(&region))
    }
}
