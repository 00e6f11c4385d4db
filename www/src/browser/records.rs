//! Drafts as JSON. The browser reads and writes it, which keeps serde out of the first download.

use wasm_bindgen::JsValue;
use web_sys::js_sys::{Array, JSON};

use crate::state::drafts::Record;

pub fn write(records: &[Record]) -> String {
    let list = |record: &Record| Array::from_iter(record.iter().map(JsValue::from));
    let json = JSON::stringify(&Array::from_iter(records.iter().map(list)));
    json.expect("lists of text have a JSON form").into()
}

/// Whatever is not a list of lists of text is passed over.
pub fn read(json: &str) -> Vec<Record> {
    let items = |list: JsValue| match list.is_array() {
        true => Array::from(&list).to_vec(),
        false => Vec::new(),
    };
    let record = |list| items(list).iter().map(JsValue::as_string).collect();
    let lists = items(JSON::parse(json).unwrap_or_default());
    lists.into_iter().filter_map(record).collect()
}
