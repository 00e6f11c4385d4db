//! The functions behind `package/api.js`, which turns its arguments into text.

mod tools;

use js_sys::Function;
use rebalance_lab::assign::Assignors;
use rebalance_lab::assign::case::Case;
use rebalance_lab::playback::{Keep, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problems, Settings};
use rebalance_lab_js_assignor::JsAssignor;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// One call, and the custom strategies that it may use.
#[wasm_bindgen]
#[derive(Default)]
pub struct Call {
    assignors: Assignors,
}

#[wasm_bindgen]
impl Call {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the name that selects the strategy.
    pub fn register(&mut self, name: &str, function: Function) -> Result<String, JsError> {
        let strategy = self.assignors.register(JsAssignor::new(name, function))?;
        Ok(strategy.name().to_owned())
    }

    pub fn assign(&self, json: &str) -> Result<JsValue, JsError> {
        refuse_prototype_key(json)?;
        // Memory grows a page at a time, and V8 may collect garbage each time; so grow it at once.
        std::hint::black_box(Vec::<u8>::with_capacity(json.len().min(64 << 20) * 8));
        let (case, ids) = (read_case(json)?, serde_json::from_str(json)?);
        let answer = case.answer_as_text(&self.assignors, &ids);
        let answer = answer.map_err(|why| JsError::new(&why))?;
        Ok(js_sys::JSON::parse(&answer).expect("it was written as JSON"))
    }

    /// Without `has_lines` the text was made from an object, so its line numbers would mislead.
    pub fn run(
        &self,
        scenario: &str,
        has_lines: bool,
        strategy: Option<String>,
    ) -> Result<JsValue, JsError> {
        refuse_prototype_key(scenario)?;
        let mut plan = Plan::read(scenario).map_err(|problems| located(problems, has_lines))?;
        if let Some(name) = strategy {
            let unknown = |why| JsError::new(&format!("options.strategy: {why}"));
            let set = Settings::of_strategy(name.parse().map_err(unknown)?);
            plan = Plan::new(plan.scenario().with(&set))?;
        }
        to_js(&Report::of(
            &Underway::new(plan, &self.assignors)?
                .keeping(Keep::Figures)
                .finish()?,
        ))
    }
}

fn read_case(json: &str) -> Result<Case, JsError> {
    if let Ok(case) = serde_json::from_str(json) {
        return Ok(case);
    }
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
