//! One Back Then question, from its card to its receipt.

use super::{cashier, free_play, streak};
use crate::browser::files::File;
use crate::browser::storage::store;
use crate::browser::{address, printer, sound};
use crate::catalogue::{Catalogue, Product, Tag};
use crate::components::controls::{Click, button, enter_button, link, on, styled_button};
use crate::components::layout::{each, group, line, nothing, round, when};
use crate::components::product::{preload, question_card};
use crate::components::receipt::Sale;
use crate::components::ticket::entry;
use crate::game::confetti;
use crate::game::question::Question;
use crate::game::rounds::{Action, Answer, Phase, Rounds};
use crate::game::scoring::{FULL_MARKS, Rule};
use crate::game::sound::Sound;
use crate::pages::session::{Session, played};
use crate::pages::states::bad_link;
use crate::route::{Ask, Date, LinkFault, Route};
use crate::saves::{Setting, keys};
use crate::text::fill;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub catalogue: &'static Catalogue,
    pub rounds: Rounds,
    /// Makes a move, and gives the new state if the move was taken.
    pub act: Callback<Action, Option<Rounds>>,
    /// Shown above the question.
    pub status: Html,
    /// The score of the friend who sent the question.
    pub rival: Option<i64>,
}

pub enum Message {
    Move(Action),
    SkipPrinting,
}

pub struct Round {
    /// Only a guess made here and now is printed: a receipt that is reopened is simply there.
    is_printing: bool,
}

impl Component for Round {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { is_printing: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        self.is_printing = false;
        match message {
            Message::SkipPrinting => return true,
            Message::Move(Action::Next) => {
                printer::tear_off();
                props.sound(&[Sound::Tear]);
                props.act.emit(Action::Next);
            }
            Message::Move(action) => {
                if let Some(answer) = props.act.emit(action).as_ref().and_then(Rounds::showing) {
                    self.is_printing = true;
                    props.ring_up(answer);
                }
            }
        }
        // The move redraws the page, which brings new props.
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, act) = (context.props(), context.link().callback(Message::Move));
        let Some(question) = props.rounds.current() else { return nothing() };
        let Some(product) = props.catalogue.product(&question.product) else {
            return bad_link(&props.session, LinkFault::Newer, nothing());
        };
        match props.rounds.showing() {
            Some(answer) => props.receipt(
                product,
                answer,
                self.is_printing,
                act,
                context.link().callback(|_| Message::SkipPrinting),
            ),
            None => props.asking(product, question, act),
        }
    }
}

impl Props {
    fn sound(&self, sounds: &'static [Sound]) {
        if !self.session.settings.is_on(Setting::Muted) {
            sound::play(sounds);
        }
    }

    fn ring_up(&self, answer: &Answer) {
        let (locale, market, price) = (self.session.locale, self.catalogue.market, answer.question.price);
        if answer.points_before_hint(Rule::Ratio) == FULL_MARKS {
            self.sound(&[Sound::Beep, Sound::Printer, Sound::Bell]);
            self.session.confetti(confetti::FOR_EXACT);
        } else {
            self.sound(&[Sound::Beep, Sound::Printer]);
        }
        printer::count_up(Box::new(move |share| locale.price(market, (price as f64 * share) as i64)));
        played(&match address::route() {
            Route::Receipt(..) => Route::Receipt(market, Date::TODAY),
            Route::FreePlay(_) => Route::FreePlay(market),
            _ => Route::ThenMenu,
        });
    }

    fn ask_a_friend(&self, product: &Product, question: &Question, score: Option<i64>) -> Click {
        let link = address::link_to(&Route::Ask(Ok(Ask::about(self.catalogue, question, score))));
        self.session.share(self.session.locale.share_ask(product, question.period, &link))
    }

    fn asking(&self, product: &Product, question: &Question, act: Callback<Action>) -> Html {
        let Self { session, catalogue, rounds, .. } = self;
        let (locale, figures) = (session.locale, catalogue.hint(product, question.period));
        let is_hinted = matches!(rounds.phase(), Phase::Asking { hinted: true, .. });
        let hint = when(is_hinted, || {
            let lines = figures.iter().map(|figure| {
                let (label, value) = locale.figure(catalogue, figure);
                entry("entry-line", label, &value)
            });
            let title = fill(locale.hint_title, &[&locale.period(question.period.middle())]);
            group(
                "hint",
                &[line("title", &title), each(lines), cashier::on_hint(locale, catalogue, question)],
            )
        });
        let offer = when(!is_hinted && !figures.is_empty(), || {
            html! {
                <p class="priced">
                    <button type="button" class="button small" aria-describedby="hint-cost" onclick={act.reform(|_| Action::Hint)}>
                        {locale.hint}
                    </button>
                    <span id="hint-cost">{locale.hint_cost}</span>
                </p>
            }
        });
        let friend =
            styled_button("button small", locale.stumped, self.ask_a_friend(product, question, None));
        preload(catalogue, rounds.ahead().first());
        let stage = &[
            self.status.clone(),
            question_card(locale, "card past", catalogue, question),
            group("helps", &[html! { <div aria-live="polite">{hint}</div> }, offer, friend]),
        ];
        let on_guess = Callback::from(move |guess| {
            act.emit(Action::Guess(guess));
            None
        });
        let step = format!("{} {}", question.product, question.period);
        round(rounds.is_begun(), stage, session.price_field(catalogue.market, step, on_guess))
    }

    fn receipt(
        &self,
        product: &'static Product,
        answer: &Answer,
        is_printing: bool,
        act: Callback<Action>,
        skip: Click,
    ) -> Html {
        let (session, catalogue, locale) = (&self.session, self.catalogue, self.session.locale);
        let sale =
            Sale { locale, catalogue, product, answer: answer.clone(), this_year: session.today().year() };
        let paper = group(
            "receipt",
            &[
                question_card(locale, "part bought", catalogue, &answer.question),
                sale.view(self.rival),
                group("part", &[cashier::on_result(locale, catalogue, answer), streak(session)]),
            ],
        );
        let image = |send: fn(&Session, Option<File>)| {
            let sale = sale.clone();
            session.on(move |session| send(session, sale.poster().to_file()))
        };
        let extras = &[
            button(locale.share, image(Session::share_file)),
            button(locale.save_image, image(Session::download)),
            button(locale.ask_friend, self.ask_a_friend(product, &answer.question, Some(sale.points()))),
            link("button", locale.price_history, &Route::Product(catalogue.market, product.id.to_owned())),
        ];
        let next = enter_button(locale.next, act.reform(|_| Action::Next));
        group(
            "till undisturbed guarded",
            &[
                html! { <div class={if is_printing { "printer printing" } else { "printer" }} onclick={skip}>{paper}</div> },
                group("buttons extras", extras),
                group("buttons onward", &[self.same_year(&answer.question), next]),
            ],
        )
    }

    /// One tap to another everyday product from the question's year, if there is one.
    fn same_year(&self, question: &Question) -> Html {
        let (catalogue, year) = (self.catalogue, question.period.year());
        let avoid = store().spoilers(catalogue, self.session.today());
        let fits =
            |product: &&Product| product.id != question.product && !avoid.iter().any(|id| id == product.id);
        let mut prices = catalogue.tagged(Tag::Everyday).filter(fits).flat_map(Product::askable);
        let question = question.clone();
        let deal = on(move || {
            if let Some(rounds) = free_play::draw(catalogue, Some(&question), Some(year)) {
                printer::tear_off();
                store().put(&keys::asking(catalogue.market), &rounds);
                address::go(&Route::FreePlay(catalogue.market));
            }
        });
        when(prices.any(|price| price.period.year() == year), || {
            button(&fill(self.session.locale.same_year, &[&year.to_string()]), deal)
        })
    }
}
