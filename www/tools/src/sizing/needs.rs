//! The partitions needed, with the working.

use rebalance_lab::model::Micros;
use rebalance_lab::scenario::limits::PARTITIONS;
use rebalance_lab::sizing::{Need, Workload};
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use super::Change;
use super::words::{micros, millis, number};
use ui::{Button, div, in_order, paragraph};

pub fn headline(workload: &Workload) -> Phrase {
    let (each, normal) = (
        workload.processing,
        workload.for_normal(workload.processing),
    );
    let first = say!(
        "sizing-say",
        rate = number(workload.rate),
        each = micros(each),
        n = normal.partitions
    );
    match (
        workload.for_delay(each).zip(workload.max_delay),
        workload.for_peak(each),
    ) {
        (Some((need, delay)), _) => first.then(say!(
            "sizing-say-delay",
            delay = millis(delay),
            n = need.partitions
        )),
        (None, Some(need)) => first.then(say!("sizing-say-peak", n = need.partitions)),
        (None, None) => first,
    }
}

/// A card for each goal. Each result is a button that puts it to the test.
pub fn needs(send: &Callback<Change>, workload: &Workload) -> Html {
    let times = [
        Some(("sizing-at-mean", workload.processing)),
        workload.p90.map(|it| ("sizing-at-slow", it)),
    ];
    let card = |title: Phrase, work: &dyn Fn(Micros) -> Option<(Phrase, Need)>| {
        let lines = times
            .iter()
            .flatten()
            .map(|(key, each)| line(send, workload, key, work(*each)));
        html! { <div class="need"><h3>{ title.to_string() }</h3>{ in_order(lines) }</div> }
    };
    let product = |rate, each, need: Need| {
        (
            say!(
                "sizing-product",
                rate = number(rate),
                each = micros(each),
                exact = number(need.exact)
            ),
            need,
        )
    };
    let normal = card(say!("sizing-for-normal"), &|each| {
        Some(product(workload.rate, each, workload.for_normal(each)))
    });
    let peak = workload.burst.map(|burst| {
        card(say!("sizing-for-peak"), &|each| {
            Some(product(burst.peak, each, workload.for_peak(each)?))
        })
    });
    let delay = workload
        .burst
        .zip(workload.max_delay)
        .map(|(burst, delay)| {
            card(say!("sizing-for-delay", delay = millis(delay)), &|each| {
                let (need, peak) = (workload.for_delay(each)?, workload.for_peak(each)?);
                let is_for_headroom = need.exact.ceil().max(1) < need.partitions.into();
                let sum = say!(
                    if is_for_headroom {
                        "sizing-stretched-headroom"
                    } else {
                        "sizing-stretched"
                    },
                    peak = number(peak.exact),
                    lasting = millis(burst.lasting),
                    delay = millis(delay),
                    each = micros(each),
                    exact = number(need.exact)
                );
                Some((sum, need))
            })
        });
    let is_odd = workload.p90.is_some_and(|it| it < workload.processing);
    let notes = [
        (delay.is_some(), "help", "sizing-stretched-note"),
        (is_odd, "error", "sizing-low-percentile"),
    ];
    let notes = notes
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, class, key)| paragraph(class, &say!(key)));
    div(
        "needs",
        [Some(normal), peak, delay]
            .into_iter()
            .flatten()
            .chain(notes),
    )
}

fn line(
    send: &Callback<Change>,
    workload: &Workload,
    key: Key,
    worked: Option<(Phrase, Need)>,
) -> Html {
    let (sum, result) = match worked {
        None => (say!("sizing-impossible"), html! { <span /> }),
        Some((sum, Need { partitions: n, .. })) => {
            let choose = send.reform(move |_| Change::TryPartitions(n));
            let button = Button::showing(view::words::phrase(n).to_string().into(), choose)
                .name(say!("sizing-try", n = n))
                .tip(t("sizing-try.tip"))
                .pressed(n == workload.partitions() && n == workload.consumers())
                .disabled(n > PARTITIONS.into());
            (sum, button.html())
        }
    };
    html! { <div class="worked">{ result }<p><span class="muted">{ ui::lead(t(key)) }</span>{ sum.to_string() }</p></div> }
}
