//! A top ten.

use crate::domain::Market;
use crate::player::boards;
use crate::ui::{player_name, use_locale, use_saved};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// Classic's board has none.
    pub shelf: Option<Market>,
}

#[component]
pub fn Board(&BoardProps { shelf }: &BoardProps) -> Html {
    let locale = use_locale();
    let board = use_saved(shelf, |store, &shelf| {
        (
            boards::board(store, shelf),
            boards::newest_place(store, shelf),
        )
    });
    let &(ref scores, newest) = &*board;
    // Shopping Spree scores by ratio, which accuracy would contradict.
    let shows_accuracy = shelf.is_none();
    html! {
        <table class="board">
            <caption>{locale.board_title(shelf)}</caption>
            <thead>
                <tr>
                    <th>{locale.place}</th>
                    <th>{locale.name}</th>
                    <th>{locale.score}</th>
                    if shows_accuracy {
                        <th>{locale.accuracy}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (index, score) in scores.iter().enumerate() {
                    <tr key={index} class={(newest == Some(index)).then_some("new")}>
                        <td>{index + 1}</td>
                        <td>
                            {player_name(locale, locale.board_name(&score.name))}
                            if newest == Some(index) {
                                <span class="badge">{locale.new_entry}</span>
                            }
                            <p class="muted">{locale.day(score.day)}</p>
                        </td>
                        <td>{score.score}</td>
                        if shows_accuracy {
                            <td>{locale.percent_tenths(score.accuracy_tenths)}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
