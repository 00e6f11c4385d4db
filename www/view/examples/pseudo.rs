//! Prints the pseudo-language for the browser tests: a JSON object with each file's name and text.

fn main() {
    let files = view::words::pseudo::files().into_iter();
    println!("{}", serde_json::Value::from_iter(files));
}
