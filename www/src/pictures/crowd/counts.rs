//! Counts in plain words, each beside the sign of what it counts, so that a picture needs no key.

use ui::svg;
use view::layout::crowd::Figure;
use view::layout::text_width;
use view::runs::Scene;
use view::runs::census::{Legend, Look};
use view::words::format::grouped;
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use super::signs::{Sign, swatch};

pub struct Count {
    sign: Sign,
    number: u64,
    /// The part of `words` that is set large.
    figure: String,
    words: String,
    pub tip: Option<&'static str>,
    /// What to search for, to list those that it counts.
    pub query: Option<&'static str>,
}

impl Count {
    pub fn new(sign: Sign, number: u64, words: Phrase) -> Self {
        Self {
            sign,
            number,
            figure: grouped(number),
            words: words.to_string(),
            tip: None,
            query: None,
        }
    }

    pub fn of_legend(sign: Sign, legend: Legend, number: usize) -> Self {
        Self {
            tip: legend.label.explanation(),
            query: Some(legend.word()),
            ..Self::new(sign, number as u64, legend.counting(number))
        }
    }

    pub fn of_look(look: Look, number: usize) -> Self {
        Self::of_legend(Sign::Square(look), look.legend(), number)
    }

    /// The records that were done twice or never, if there are any.
    pub fn of_harm(scene: &Scene) -> impl Iterator<Item = Self> {
        let (repeated, skipped) = (scene.frame.records.duplicates, scene.frame.records.skipped);
        let twice = Self::new(
            Sign::DoneTwice,
            repeated,
            say!("crowd-done-twice", n = repeated),
        );
        let never = Self::new(
            Sign::NeverDone,
            skipped,
            say!("crowd-never-done", n = skipped),
        );
        let counts = [
            twice.tip("stat-duplicates.tip"),
            never.tip("stat-skipped.tip"),
        ];
        counts.into_iter().filter(Self::is_any)
    }

    pub fn tip(self, key: Key) -> Self {
        let tip = Some(t(key));
        Self { tip, ..self }
    }

    /// In other words, of which `figure` is set large.
    pub fn reworded(self, figure: String, words: String) -> Self {
        Self {
            figure,
            words,
            ..self
        }
    }

    pub fn is_any(&self) -> bool {
        self.number > 0
    }

    /// In a row of tallies.
    pub fn width(&self) -> f64 {
        text_width(&self.words, 14.0) + 32.0
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    pub fn content(&self) -> Html {
        let words = match self.words.split_once(&self.figure) {
            Some((start, end)) => html! { <>{ start }<b>{ self.figure.clone() }</b>{ end }</> },
            None => self.words.clone().into(),
        };
        html! { <>{ swatch(self.sign) }<span>{ words }</span></> }
    }

    pub fn line(&self) -> Html {
        html! { <p class="count" data-tip={self.tip}>{ self.content() }</p> }
    }
}

/// A picture with its counts beside or under it.
pub fn labelled(figure: Figure, picture: Html, title: Option<String>, counts: &[Count]) -> Html {
    let class = classes!(
        "counted",
        figure.is_beside.then_some("beside"),
        figure.is_large.then_some("large")
    );
    let style = format!("--mosaic:{}px", svg::num(figure.mosaic.w));
    html! {
        <div {class} {style}>
            { picture }
            <div>
                if let Some(title) = title { <p class="of">{ title }</p> }
                <>{ for counts.iter().map(Count::line) }</>
            </div>
        </div>
    }
}
