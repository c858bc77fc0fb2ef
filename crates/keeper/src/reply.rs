//! Finds the choice in a reply, and words the answer to one that is refused.

use serde_json::{Value, json};

use crate::excerpt::quoted;
use crate::json::Fields;
use crate::{Cause, Failure, tool};

/// One use of the tool.
pub(crate) struct Call {
    pub input: Fields,
    /// The whole reply, since the API wants a model's thinking back unchanged.
    content: Vec<Value>,
}

impl Call {
    pub(crate) fn in_reply(mut reply: Value) -> Result<Self, Failure> {
        let fails = |reason: &str| Err(Cause::Useless.because(reason));
        match reply["stop_reason"].as_str() {
            Some("tool_use" | "end_turn") => {}
            Some("refusal") => return fails("Claude refused to answer"),
            // A call in such a reply may look whole and yet have lost the end of its lore.
            Some("max_tokens" | "model_context_window_exceeded") => return fails("the reply was cut off"),
            Some(other) => return fails(&format!("the reply stopped early, for the reason {}", quoted(other))),
            None => return fails("the reply was malformed: it was not a message"),
        }
        let Value::Array(content) = reply["content"].take() else {
            return fails("the reply was malformed: it had no content");
        };
        let is_choice = |call: &&Value| call["name"] == tool::NAME && call["input"].is_object();
        let input =
            calls(&content).find(is_choice).and_then(|call| serde_json::from_str(&call["input"].to_string()).ok());
        match input {
            Some(input) => Ok(Self { input, content }),
            None => fails("the reply was malformed: it held no choice"),
        }
    }

    /// The two messages that carry the conversation on. The API wants a result for every call.
    pub(crate) fn sent_back(self, objection: &str) -> [Value; 2] {
        let text = format!("{objection} Nothing was changed. Choose once more.");
        let result = |call: &Value| json!({ "type": "tool_result", "tool_use_id": call["id"], "is_error": true, "content": text });
        let results: Vec<_> = calls(&self.content).map(result).collect();
        [json!({ "role": "assistant", "content": self.content }), json!({ "role": "user", "content": results })]
    }
}

fn calls(content: &[Value]) -> impl Iterator<Item = &Value> {
    content.iter().filter(|block| block["type"] == "tool_use" && block["id"].is_string())
}
