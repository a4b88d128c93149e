//! The camera's picture, and what is said in its place.

use super::session::{Session, Status};
use super::{SourceProps, use_latest};
use crate::browser::camera::CameraFault;
use crate::browser::device;
use crate::ui::{use_locale, use_subscription};
use yew::prelude::*;

#[component]
pub fn LiveView(SourceProps { on_text }: &SourceProps) -> Html {
    let locale = use_locale();
    let video = use_node_ref();
    let status = use_state_eq(|| Status::Starting);
    let attempt = use_state(|| 0_u32);
    let on_text = use_latest(on_text);

    let is_hidden = use_state_eq(device::is_hidden);
    let setter = is_hidden.setter();
    use_subscription((), |()| {
        device::on_visibility_change(move || setter.set(device::is_hidden()))
    });
    let (shown_in, setter) = (video.clone(), status.setter());
    use_subscription((*is_hidden, *attempt), move |&(is_hidden, _)| {
        let video = shown_in.cast().filter(|_| !is_hidden)?;
        let on_status = Callback::from(move |status| setter.set(status));
        Some(Session::start(video, on_status, on_text))
    });

    let (state, words) = match *status {
        Status::Starting => ("starting", locale.scan_starting),
        Status::Scanning { faces_away: true } => ("on", locale.scan_aim),
        Status::Scanning { faces_away: false } => ("on selfie", locale.scan_aim),
        Status::NoCamera(CameraFault::Missing) => ("off", locale.scan_no_camera),
        Status::NoCamera(CameraFault::NotAllowed) => ("off", locale.scan_not_allowed),
        Status::NoCamera(CameraFault::Unavailable) => ("off", locale.scan_camera_busy),
        Status::NoReader => ("off", locale.scan_no_reader),
    };
    html! {
        <div class={classes!("viewfinder", state)}>
            <video ref={video} playsinline=true muted=true tabindex="-1" aria-hidden="true" />
            <p role="status">{words}</p>
            if matches!(*status, Status::NoCamera(_) | Status::NoReader) {
                <button class="button small" onclick={move |_| attempt.set(*attempt + 1)}>{locale.retry}</button>
            }
        </div>
    }
}
