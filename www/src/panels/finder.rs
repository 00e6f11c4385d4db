//! A box to type a name or a state in, and the list of what fits.

use ui::{Later, if_loaded};
use view::runs::search::search;
use view::runs::{Scene, Subject};
use view::words::t;
use wasm_split_helpers::wasm_split;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::Lab;
use crate::pictures::crowd::{subject, swatch};
use crate::state::Message;

const MOST_LISTED: usize = 50;

/// Only a crowd needs one.
pub fn finder(lab: &Lab, scene: &Scene) -> Html {
    html! { if scene.side.is_crowd { { if_loaded(for_crowd(lab, scene)) } } }
}

#[wasm_split(rest, fallible)]
fn for_crowd(lab: &Lab, scene: &Scene) -> Later {
    Ok(html! { <Finder lab={lab.clone()} scene={scene.still()} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    lab: Lab,
    scene: Scene,
}

#[component]
fn Finder(Props { lab, scene }: &Props) -> Html {
    // The list is open while there is a query.
    let typed = use_state_eq(|| None::<String>);
    let query = &*typed;
    let (input, list, active) = (use_node_ref(), use_node_ref(), use_state_eq(|| 0));
    // The list keeps its order while the story plays on, or a click could miss.
    let found = use_memo((query.clone(), scene.side.clone()), |(query, _)| {
        query
            .as_ref()
            .map(|query| search(scene, query))
            .unwrap_or_default()
    });
    let listed = &found[..found.len().min(MOST_LISTED)];
    let field = input.clone();
    use_effect_with(query.clone(), move |query| {
        // What is typed next replaces the name that was chosen.
        if let Some(field) = field.cast::<HtmlInputElement>()
            && query.is_none()
            && field.matches(":focus") == Ok(true)
        {
            field.select();
        }
    });
    let shown = list.clone();
    use_effect_with((*active, query.clone()), move |_| {
        shown.cast().map_or((), keep_active_in_view)
    });
    let followed = scene.followed.map(|it| it.name(&scene.side));
    // Both at once: an effect could run after the next key, and undo it.
    let ask = {
        let (typed, active) = (typed.setter(), active.setter());
        Callback::from(move |query: String| {
            active.set(0);
            typed.set(Some(query));
        })
    };
    let oninput =
        ask.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let so_far = query.clone().unwrap_or_default();
    let open = ask.reform(move |_: MouseEvent| so_far.clone());
    let [for_blur, for_choice] = [(); 2].map(|()| typed.setter());
    let follow = lab.with(move |subject| {
        for_choice.set(None);
        Message::Follow(subject)
    });
    let count = match found.len() {
        0 => say!("find-none"),
        all @ ..=MOST_LISTED => say!("find-count", n = all),
        all => say!("find-cut", n = MOST_LISTED, all = all),
    };
    let options = (listed.iter().enumerate())
        .map(|(place, it)| option(&follow, scene, *it, place == *active));
    html! {
        <div class="finder">
            <input ref={input} type="text" role="combobox" value={query.clone().or(followed).unwrap_or_default()}
                placeholder={t("find-label")} aria-label={t("find-label")} autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-expanded={query.is_some().to_string()} aria-controls="found" aria-autocomplete="list"
                aria-activedescendant={(*active < listed.len()).then_some("found-active")}
                {oninput} onclick={open} onblur={move |_| for_blur.set(None)} onkeydown={keys(&follow, scene, listed, &active, &typed)} />
            { scene.followed.map(|_| subject::unfollow(&lab.gestures())) }
            // A press in the list must not take the focus, whose loss closes it.
            <div class="found" hidden={query.is_none()} onmousedown={|event: MouseEvent| event.prevent_default()}>
                <ul ref={list} id="found" role="listbox" tabindex="-1" aria-label={t("find-results")}>{ for options }</ul>
                <p class="help" role="status">{ query.as_ref().map(|_| count.to_string()) }</p>
            </div>
        </div>
    }
}

fn option(follow: &Callback<Option<Subject>>, scene: &Scene, it: Subject, is_active: bool) -> Html {
    let ((sign, gist), side) = (subject::gist(scene, it), scene.side.clone());
    let name = match it {
        Subject::Consumer(id) => side.brief_name(id),
        Subject::Partition(it) => side.labels.brief(it),
    };
    html! {
        <li role="option" id={is_active.then_some("found-active")} aria-selected={is_active.to_string()}
            title={it.name(&side)} onclick={follow.reform(move |_| Some(it))}>
            { swatch(sign) }<b>{ name }</b>{ " " }<span class="muted">{ gist }</span>
        </li>
    }
}

fn keys(
    follow: &Callback<Option<Subject>>,
    scene: &Scene,
    listed: &[Subject],
    active: &UseStateHandle<usize>,
    query: &UseStateHandle<Option<String>>,
) -> Callback<KeyboardEvent> {
    let (follow, active, query) = (follow.clone(), active.clone(), query.clone());
    let is_following = scene.followed.is_some();
    let (chosen, count) = (listed.get(*active).copied(), listed.len().max(1));
    Callback::from(move |key: KeyboardEvent| {
        let is_open = query.is_some();
        match key.key().as_str() {
            "ArrowDown" | "ArrowUp" | "Enter" if !is_open => {
                active.set(0);
                query.set(Some(String::new()));
            }
            "ArrowDown" => active.set((*active + 1) % count),
            "ArrowUp" => active.set((*active + count - 1) % count),
            "Enter" if chosen.is_some() => follow.emit(chosen),
            "Escape" if is_open => query.set(None),
            "Escape" if is_following => follow.emit(None),
            _ => return,
        }
        key.prevent_default();
        key.stop_propagation();
    })
}

fn keep_active_in_view(list: Element) {
    if let Ok(Some(active)) = list.query_selector("#found-active") {
        let (outer, inner) = (
            list.get_bounding_client_rect(),
            active.get_bounding_client_rect(),
        );
        let hidden =
            (inner.bottom() - outer.bottom()).max(0.0) - (outer.top() - inner.top()).max(0.0);
        list.scroll_by_with_x_and_y(0.0, hidden);
    }
}
