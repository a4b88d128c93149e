//! What there is to share.

use crate::browser::address;
use crate::browser::poster::Image;
use crate::links::{Challenge, Terms};
use crate::player::challenges::note_sent;
use crate::ui::Saves;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Offer {
    /// The message, with its link in it.
    pub text: Option<String>,
    /// Of the button that sends it, where that is not "Send as text".
    pub text_label: Option<&'static str>,
    /// What the QR code holds, unless there is a challenge.
    pub link: String,
    pub image: Option<(Image, Picture)>,
    pub challenge: Option<ChallengeOffer>,
    /// Follows the ways to send a link.
    pub more: Html,
}

/// The drawing on an image, by its name.
#[derive(Clone, PartialEq)]
pub enum Picture {
    /// With the name on its pack.
    Product(String, &'static str),
    Game(&'static str),
}

impl Offer {
    pub fn new(text: String, link: String) -> Self {
        Self {
            text: Some(text),
            text_label: None,
            link,
            image: None,
            challenge: None,
            more: Html::default(),
        }
    }

    /// For a game whose only link is its challenge.
    pub fn of_challenge(challenge: ChallengeOffer) -> Self {
        Self {
            text: None,
            text_label: None,
            link: String::new(),
            image: None,
            challenge: Some(challenge),
            more: Html::default(),
        }
    }

    pub fn with_image(self, image: Image, picture: Picture) -> Self {
        Self {
            image: Some((image, picture)),
            ..self
        }
    }

    pub fn with_more(self, more: Html) -> Self {
        Self { more, ..self }
    }

    pub fn with_challenge(self, challenge: Option<ChallengeOffer>) -> Self {
        Self { challenge, ..self }
    }
}

/// A finished game for a friend to play, or to get back.
#[derive(Clone, PartialEq)]
pub struct ChallengeOffer {
    /// What is said before the link.
    pub message: String,
    /// Gives the link, signed with a name.
    pub link_from: Callback<String, String>,
    pub note_sent: Callback<Saves>,
}

impl ChallengeOffer {
    pub fn new<T: Terms>(challenge: Challenge<T>, message: String) -> Self {
        let sent = challenge.clone();
        Self {
            message,
            link_from: Callback::from(move |name: String| {
                address::link_to(&challenge.signed(&name).route())
            }),
            note_sent: Callback::from(move |saves: Saves| {
                saves.write(|writer, _| note_sent(writer, &sent))
            }),
        }
    }
}
