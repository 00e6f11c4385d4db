//! The one way in which the page copies text.

use gloo::utils::window;
use view::words::t;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::state::Lab;
use crate::ui::{Button, button};

/// Says `done` only once the browser has taken the text. There is no button on a page that is not
/// secure, since browsers offer it no clipboard.
pub fn copy_button(lab: &Lab, text: String, done: &'static str) -> Option<Button> {
    let copy = lab.on(move |lab| {
        let (lab, writing) = (
            lab.clone(),
            window().navigator().clipboard().write_text(&text),
        );
        spawn_local(async move {
            let notice = match JsFuture::from(writing).await {
                Ok(_) => done,
                Err(_) => "share.not-copied",
            };
            lab.tell(t(notice).to_owned());
        });
    });
    window()
        .is_secure_context()
        .then(|| button("share.copy", copy))
}
