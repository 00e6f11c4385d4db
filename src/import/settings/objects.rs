//! Kubernetes' objects as text: where one ends, and which of its lines are not worth parsing.

use serde_json::Value;

use crate::import::lines::Line;

/// The keys under which an object has its content.
const BODIES: &[&str] = &["spec", "items", "data"];
const OTHER_KEYS: &[&str] = &[
    "metadata",
    "status",
    "type",
    "immutable",
    "stringData",
    "binaryData",
];

/// Follows a document's outermost keys, since files are often pasted with no `---` between them.
#[derive(Default)]
pub(super) struct TopKeys {
    has_version: bool,
    has_kind: bool,
    has_body: bool,
    has_foreign: bool,
}

impl TopKeys {
    pub fn starts_another_file(&mut self, key: &str) -> bool {
        match key {
            "apiVersion" => std::mem::replace(&mut self.has_version, true) || self.has_foreign,
            "kind" => std::mem::replace(&mut self.has_kind, true) && self.has_version,
            _ if OTHER_KEYS.contains(&key) => false,
            _ if BODIES.contains(&key) => {
                self.has_body = true;
                false
            }
            _ => {
                self.has_foreign = true;
                self.has_version && self.has_kind && self.has_body
            }
        }
    }
}

/// Joins the lines as `written` gives them, with blank ones under `managedFields`. That repeats
/// the object's keys, and is nested deeper than the parser allows.
pub(super) fn without_bookkeeping(lines: &[Line], written: impl Fn(&Line) -> String) -> String {
    let (mut text, mut open) = (String::new(), None);
    for line in lines {
        let (bare, indent) = (line.text.trim_start(), line.indent());
        let is_under = |outer| indent > outer || (indent == outer && bare.starts_with("- "));
        if line.is_blank() || open.is_some_and(is_under) {
            text.push('\n');
        } else {
            open = matches!(bare, "managedFields:" | "\"managedFields\": [").then_some(indent);
            text += &written(line);
        }
    }
    text
}

/// The same for JSON on one line.
pub(super) fn compact_without_bookkeeping(json: &str) -> Option<String> {
    fn strip(object: &mut Value) {
        if let Some(fields) = object.pointer_mut("/metadata/managedFields") {
            fields.take();
        }
        if let Some(Value::Array(items)) = object.get_mut("items") {
            items.iter_mut().for_each(strip);
        }
    }
    let mut root = serde_json::from_str(json).ok()?;
    strip(&mut root);
    Some(root.to_string())
}
