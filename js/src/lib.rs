//! The functions behind `package/api.js`, which turns its arguments into text.

mod bulk;
mod tools;

use js_sys::{Function, JsString};
use rebalance_lab::assign::case::Case;
use rebalance_lab::assign::{Assignment, Assignors, Group};
use rebalance_lab::playback::{Keep, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problems, Settings};
use rebalance_lab_js_assignor::JsAssignor;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

// A slice that is passed to JavaScript is a view of the Wasm's memory, so nothing is copied.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;

    #[wasm_bindgen(typescript_type = "(names: string, numbers: Uint32Array) => unknown")]
    pub type Unpack;

    #[wasm_bindgen(method, catch)]
    fn call(this: &Unpack, on: &JsValue, names: &str, numbers: &[u32]) -> Result<JsValue, JsValue>;
}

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

    /// Returns what `unpack` makes of the answer's [`names`] and [`packed`] numbers.
    pub fn assign(&self, json: &JsString, unpack: &Unpack) -> Result<JsValue, JsValue> {
        let (group, assignment) = self.answer(json)?;
        unpack.call(&JsValue::UNDEFINED, &names(&group), &packed(&assignment))
    }

    fn answer(&self, json: &JsString) -> Result<(Group, Assignment), JsError> {
        // Memory grows a page at a time, and V8 may collect garbage each time; so grow it at once.
        let room = json.length().min(64 << 20) as usize * 4;
        std::hint::black_box(Vec::<u8>::with_capacity(room));
        let json = &String::from_utf8(utf8(json))?;
        let answer = match bulk::split(json) {
            Some((case, ids, bulk)) => {
                case.assign_amended(&self.assignors, &ids, |group| bulk.put_into(group))
            }
            None => read_case(json)?.assign(&self.assignors, &serde_json::from_str(json)?),
        };
        answer.map_err(|why| JsError::new(&why))
    }

    /// Without `has_lines` the text was made from an object, so its line numbers would mislead.
    pub fn run(
        &self,
        scenario: &str,
        has_lines: bool,
        strategy: Option<String>,
    ) -> Result<JsValue, JsError> {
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

/// wasm-bindgen would copy the text one character at a time.
fn utf8(text: &JsString) -> Vec<u8> {
    let encode = |bytes_per_unit| {
        let mut bytes = vec![0; text.length() as usize * bytes_per_unit];
        let encoded = TextEncoder::new().encode_into(text, &mut bytes);
        bytes.truncate(encoded.written());
        (encoded.read() == text.length()).then_some(bytes)
    };
    let bytes = encode(1).or_else(|| encode(3));
    bytes.expect("a UTF-16 unit takes at most three bytes")
}

fn read_case(json: &str) -> Result<Case, JsError> {
    if let Ok(case) = serde_json::from_str(json) {
        return Ok(case);
    }
    // Errors from a tree carry no column, which the caller could not find in its object.
    let tree: serde_json::Value = serde_json::from_str(json)?;
    Ok(serde_path_to_error::deserialize(tree)?)
}

/// The members' ids and the topics' names, as two arrays in JSON.
fn names(group: &Group) -> String {
    let members: Vec<_> = group.members.iter().map(|member| &member.id).collect();
    let topics: Vec<_> = group.topics.iter().map(|topic| &topic.name).collect();
    serde_json::to_string(&(members, topics)).expect("any text can be written as JSON")
}

/// For each member, its number of partitions, and then each one's topic and number.
fn packed(assignment: &Assignment) -> Vec<u32> {
    let length = assignment.iter().map(|share| 1 + 2 * share.len()).sum();
    let mut numbers = Vec::with_capacity(length);
    for share in assignment {
        numbers.push(share.len() as u32);
        for partition in share {
            numbers.push(partition.topic.0);
            numbers.push(partition.number);
        }
    }
    numbers
}

fn located(mut problems: Problems, has_lines: bool) -> Problems {
    for problem in &mut problems.0 {
        problem.line = problem.line.filter(|_| has_lines);
    }
    problems
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
