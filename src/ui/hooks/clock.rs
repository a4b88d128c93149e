//! The date and the time.

use crate::browser::clock;
use crate::browser::clock::{Now, Watch};
use crate::domain::LocalDay;
use crate::ui::{use_provided, use_subscription};
use yew::html::ChildrenProps;
use yew::prelude::*;

#[component]
pub fn ClockProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let now = use_state_eq(clock::now);
    let setter = now.setter();
    use_subscription((), |()| Watch::new(move || setter.set(clock::now())));
    html! {
        <ContextProvider<LocalDay> context={now.today}>
            <ContextProvider<Now> context={*now}>{children.clone()}</ContextProvider<Now>>
        </ContextProvider<LocalDay>>
    }
}

/// Redraws at midnight.
#[hook]
pub fn use_today() -> LocalDay {
    use_provided()
}

/// Redraws every minute.
#[hook]
pub fn use_now() -> Now {
    use_provided()
}
