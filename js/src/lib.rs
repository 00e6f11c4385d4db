//! The functions behind `package/api.js`, which turns its arguments into text.

use rebalance_lab::assign::case::Case;
use rebalance_lab::playback::Run;
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problems, Settings};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn assign(case: &str) -> Result<JsValue, JsError> {
    refuse_prototype_key(case)?;
    let answer = read_case(case)?.answer();
    to_js(&answer.map_err(|why| JsError::new(&why))?)
}

/// Without `has_lines` the text was made from an object, so its line numbers would mislead.
#[wasm_bindgen]
pub fn run(scenario: &str, has_lines: bool, strategy: Option<String>) -> Result<JsValue, JsError> {
    refuse_prototype_key(scenario)?;
    let mut plan = Plan::read(scenario).map_err(|problems| located(problems, has_lines))?;
    if let Some(name) = strategy {
        let strategy = name.parse();
        let strategy = strategy.map_err(|why| JsError::new(&format!("options.strategy: {why}")))?;
        plan = Plan::new(plan.scenario().with(&Settings::of_strategy(strategy)))?;
    }
    to_js(&Report::of(&Run::new(plan)?))
}

fn read_case(json: &str) -> Result<Case, JsError> {
    // Errors from a tree carry no column, which the caller could not find in its object.
    let tree: serde_json::Value = serde_json::from_str(json)?;
    Ok(serde_path_to_error::deserialize(tree)?)
}

fn located(mut problems: Problems, has_lines: bool) -> Problems {
    for problem in &mut problems.0 {
        problem.line = problem.line.filter(|_| has_lines);
    }
    problems
}

/// Names become keys of the result, and setting this key changes an object's prototype instead.
fn refuse_prototype_key(input: &str) -> Result<(), JsError> {
    if input.contains("__proto__") {
        return Err(JsError::new("\"__proto__\" cannot be a name in JavaScript"));
    }
    Ok(())
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
