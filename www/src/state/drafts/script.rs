//! What has been typed and chosen in the lesson maker.

use rebalance_lab::lesson::Picture;
use rebalance_lab::model::Millis;

use super::{Record, record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub title: Option<String>,
    /// Only those that the user has changed.
    pub captions: Vec<Caption>,
}

/// A step. It belongs to any run in which the page says the same at the same time, so it outlives
/// whatever is done later in the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub at: Millis,
    /// The page's own sentence.
    pub told: String,
    pub text: String,
    pub picture: Picture,
    pub is_kept: bool,
    /// It is in a lesson or a file as it stands.
    pub is_saved: bool,
}

#[derive(Clone)]
pub enum ScriptEdit {
    Title(String),
    Caption(Caption),
    Discard(Caption),
    /// These have gone into a lesson or a file.
    Saved(Vec<Caption>),
}

impl Caption {
    pub fn is_for(&self, other: &Self) -> bool {
        self.at == other.at && self.told == other.told
    }
}

impl Script {
    pub(super) fn edit(&mut self, edit: ScriptEdit) {
        match edit {
            ScriptEdit::Title(title) => self.title = Some(title),
            ScriptEdit::Caption(caption) => {
                self.captions.retain(|other| !other.is_for(&caption));
                self.captions.push(Caption {
                    is_saved: false,
                    ..caption
                });
            }
            ScriptEdit::Discard(caption) => self.captions.retain(|other| !other.is_for(&caption)),
            ScriptEdit::Saved(saved) => {
                for caption in &mut self.captions {
                    caption.is_saved |= saved.contains(caption);
                }
            }
        }
    }

    pub(super) fn records(&self) -> Vec<Record> {
        let title = self.title.iter().map(|title| record("title", &[title]));
        let captions = self.captions.iter().map(|it| {
            let picture = it.picture.name();
            record(
                "caption",
                &[
                    &it.at,
                    &it.told,
                    &it.text,
                    &picture,
                    &it.is_kept,
                    &it.is_saved,
                ],
            )
        });
        title.chain(captions).collect()
    }

    pub(super) fn read(&mut self, record: &[&str]) -> Option<()> {
        match *record {
            ["title", title] => self.title = Some(title.to_owned()),
            ["caption", at, told, text, picture, is_kept, is_saved] => {
                self.captions.push(Caption {
                    at: at.parse().ok()?,
                    told: told.to_owned(),
                    text: text.to_owned(),
                    picture: picture.parse().ok()?,
                    is_kept: is_kept.parse().ok()?,
                    is_saved: is_saved.parse().ok()?,
                })
            }
            _ => {}
        }
        Some(())
    }
}
