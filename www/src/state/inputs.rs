//! What has been typed into a tool, as parameters of the address.

use super::Lab;

impl Lab {
    pub fn set_input(&self, name: &str, value: Option<String>) {
        self.change(|state| state.inputs.set(name, value));
        self.remember();
    }
}
