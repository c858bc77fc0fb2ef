//! One conversation about one turn.

use ivyholm_world::{Plan, Sea};
use serde_json::{Value, json};

use crate::choice::Answer;
use crate::reply::Call;
use crate::{Cause, Failure, Service, Tries, briefing, choice, tool};

/// The answer is short, but a model's thinking counts toward this too.
const MOST_TOKENS: u32 = 8192;

/// The body of the first request about an island's coming turn.
pub fn first_request(sea: &Sea, index: usize, model: &str) -> Value {
    request_for(sea, index, &sea.plan(index), model)
}

fn request_for(sea: &Sea, index: usize, plan: &Plan, model: &str) -> Value {
    json!({
        "model": model,
        "max_tokens": MOST_TOKENS,
        "system": briefing::instructions("Answer by calling choose_change once."),
        "tools": [tool::definition(&sea.islands()[index], plan)],
        // The newest models refuse a request that forces a tool on them.
        "tool_choice": { "type": "auto", "disable_parallel_tool_use": true },
        "messages": [{ "role": "user", "content": briefing::of(sea, index, plan) }],
    })
}

/// Asks Claude for an island's coming turn. `take` is given its choice, and may object, which Claude is told once if
/// the service has more than one try. Dropping the future ends the request.
pub async fn consult<T>(
    service: &Service,
    sea: &Sea,
    index: usize,
    mut take: impl FnMut(Answer) -> Result<T, String>,
) -> Result<T, Failure> {
    let plan = sea.plan(index);
    if plan.changes.is_empty() {
        return Err(Cause::Useless.because("no change is legal today"));
    }
    let (mut request, mut is_last_try) = (request_for(sea, index, &plan, &service.model), service.tries == Tries::One);
    loop {
        let call = Call::in_reply(service.ask(&request.to_string()).await?)?;
        let objection = match choice::read(&call.input).and_then(&mut take) {
            Ok(taken) => return Ok(taken),
            Err(objection) => objection,
        };
        if std::mem::replace(&mut is_last_try, true) {
            return Err(Cause::Illegal.because(objection));
        }
        request["messages"].as_array_mut().expect("they are a list").extend(call.sent_back(&objection));
    }
}
