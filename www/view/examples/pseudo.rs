//! Prints the whole pseudo-language as one Fluent file, for the browser tests.

fn main() {
    for (_, text) in view::words::pseudo::files() {
        println!("{text}");
    }
}
