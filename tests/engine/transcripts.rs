//! Whole transcripts. They show what a change does; the other tests say what is right.

use rebalance_lab::transcript::Transcript;

use crate::support::{Outcome, path, plan, read, scenarios_in};

#[test]
fn transcripts_are_as_last_reviewed() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(path("tests/scenarios"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for file in scenarios_in("tests/scenarios") {
        let (name, outcome) = (file.file_stem().unwrap(), Outcome::of(plan(&read(&file))));
        insta::assert_snapshot!(name.to_str(), Transcript(&outcome.run));
    }
}
