use yew::prelude::*;

#[component]
fn App() -> Html {
    html! { <h1>{"Guess the Price"}</h1> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
