//! What was typed over an assumption and refused. Each stays in its field until it is mended or reset.

use rebalance_lab::problem::Problem;
use view::words::Message;

#[derive(Clone)]
pub struct Refused {
    pub key: &'static str,
    pub text: String,
    pub why: Message,
}

/// Tries `text` as the value of `key`, and then the earlier refusals again, since one value can make
/// room for another.
pub fn attempt(
    refusals: &mut Vec<Refused>,
    key: &'static str,
    text: String,
    mut accept: impl FnMut(&'static str, &str) -> Result<(), Message>,
) {
    let earlier = std::mem::take(refusals).into_iter();
    let earlier = earlier.filter(|it| it.key != key);
    for (key, text) in std::iter::once((key, text)).chain(earlier.map(|it| (it.key, it.text))) {
        if let Err(why) = accept(key, &text) {
            refusals.push(Refused { key, text, why });
        }
    }
}

/// Under the field for `key`, only a problem with another value needs its path.
pub fn reason(problem: Problem, key: &'static str) -> Message {
    match problem.path == key.into() {
        true => problem.flaw.message(),
        false => problem.message(),
    }
}
