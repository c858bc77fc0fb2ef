//! Anthropic's Messages API over HTTP: the key, time-outs and retries.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use serde_json::{Value, json};
use ureq::http::{HeaderMap, Uri};

use super::excerpt::quoted;
use crate::arguments::Routine;

const API_VERSION: &str = "2026-10-21";
const USUAL_ADDRESS: &str = "https://api.anthropic.com";
/// The answer is short, but a model's thinking counts toward this too.
const MOST_TOKENS: u32 = 8192;
const LARGEST_REPLY: u64 = 1 << 20;
/// The pause before each retry, unless the service names its own.
const PAUSES: [Duration; 3] = [Duration::from_millis(500), Duration::from_secs(1), Duration::from_secs(2)];
/// A service that asks for a longer pause is left in peace.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A shorter key is a placeholder for a gateway, and hiding it would spoil ordinary words.
const SHORTEST_SECRET: usize = 12;

/// Why there is no choice from Claude.
pub(super) enum Failure {
    /// Something that may be well tomorrow, so the director stands in.
    Today(String),
    /// Something that only the player can mend, so the command fails.
    Setting(String),
}

/// It has no `Debug`, and nothing that it returns holds the key.
pub(super) struct Service {
    agent: ureq::Agent,
    address: Uri,
    key: String,
    model: String,
    timeout: Duration,
}

impl Service {
    pub(super) fn new(routine: &Routine) -> anyhow::Result<Self> {
        let key = std::env::var_os("ANTHROPIC_API_KEY").unwrap_or_default().to_string_lossy().trim().to_owned();
        ensure!(!key.is_empty(), "ANTHROPIC_API_KEY is not set. Set it, or use `auto`. Today's turn is still open");
        ensure!(
            key.bytes().all(|byte| byte.is_ascii_graphic()),
            "ANTHROPIC_API_KEY holds a character that no key has. Today's turn is still open"
        );
        let address = address(&std::env::var_os("ANTHROPIC_BASE_URL").unwrap_or_default().to_string_lossy())
            .context("ANTHROPIC_BASE_URL is not an address that starts with https:// or http://")?;
        let timeout = Duration::from_secs_f32(routine.timeout);
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            // A redirect would carry the key to wherever it pointed.
            .max_redirects(0)
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_on_this_device(&address)))
            .timeout_global(Some(timeout))
            .user_agent(concat!("ivyholm/", env!("CARGO_PKG_VERSION")));
        Ok(Self { agent: config.build().into(), address, key, model: routine.model.clone(), timeout })
    }

    /// Sends a conversation, and returns the reply. A body that is not JSON is returned as null.
    pub(super) fn ask(&self, system: &str, tool: &Value, messages: &[Value]) -> Result<Value, Failure> {
        let request = json!({
            "model": self.model,
            "max_tokens": MOST_TOKENS,
            "system": system,
            "tools": [tool],
            // The newest models refuse a request that forces a tool on them.
            "tool_choice": { "type": "auto", "disable_parallel_tool_use": true },
            "messages": messages,
        });
        let (request, mut pauses) = (request.to_string(), PAUSES.into_iter());
        loop {
            let (trouble, asked_pause) = match self.send(&request) {
                Ok((200..300, _, reply)) => return Ok(reply),
                Ok((status, headers, reply)) => {
                    let said = reply["error"]["message"].as_str().map(|said| format!(": {}", quoted(said)));
                    let detail = format!("HTTP {status}{}", said.unwrap_or_default());
                    let trouble = match status {
                        429 => format!("the rate limit was reached ({detail})"),
                        408 | 409 | 500.. => format!("the service was not available ({detail})"),
                        _ => return Err(Failure::Setting(format!("{} ({detail})", self.wrong_setting(status)))),
                    };
                    if headers.get("x-should-retry").is_some_and(|value| value == "false") {
                        return Err(Failure::Today(trouble));
                    }
                    (trouble, asked_pause(&headers))
                }
                Err(ureq::Error::Timeout(_)) => {
                    return Err(Failure::Today(format!("the request timed out after {:.1?}", self.timeout)));
                }
                Err(ureq::Error::BodyExceedsLimit(_)) => {
                    return Err(Failure::Today("the reply was malformed: it was far too long".into()));
                }
                Err(error) => (format!("the connection failed ({})", quoted(&self.hide_key(&error.to_string()))), None),
            };
            match pauses.next().map(|pause| asked_pause.unwrap_or(pause)) {
                Some(pause) if pause <= LONGEST_PAUSE => std::thread::sleep(pause),
                Some(pause) => {
                    return Err(Failure::Today(format!("{trouble}, and it asked for {} s of rest", pause.as_secs())));
                }
                None => return Err(Failure::Today(format!("{trouble}, {} times running", PAUSES.len() + 1))),
            }
        }
    }

    fn send(&self, request: &str) -> Result<(u16, HeaderMap, Value), ureq::Error> {
        let post = self.agent.post(&self.address).header("x-api-key", &self.key);
        let post = post.header("anthropic-version", API_VERSION).content_type("application/json");
        let (head, mut body) = post.send(request)?.into_parts();
        let bytes = match body.with_config().limit(LARGEST_REPLY).read_to_vec() {
            // The status of a refusal is enough to act on.
            Err(_) if !head.status.is_success() => Vec::new(),
            bytes => bytes?,
        };
        let mut reply = serde_json::from_slice(&bytes).unwrap_or_default();
        self.hide_key_in(&mut reply);
        Ok((head.status.as_u16(), head.headers, reply))
    }

    fn wrong_setting(&self, status: u16) -> String {
        match status {
            401 | 403 => "the key in ANTHROPIC_API_KEY was rejected".into(),
            402 => "the key's account cannot pay for the request".into(),
            404 => format!("the model {:?} was not found. Check --model and ANTHROPIC_BASE_URL", self.model),
            300..=399 => "the service points elsewhere, and the key is not sent on. Check ANTHROPIC_BASE_URL".into(),
            _ => "the service refused the request".into(),
        }
    }

    fn hide_key(&self, text: &str) -> String {
        if self.key.len() < SHORTEST_SECRET { text.to_owned() } else { text.replace(&self.key, "[key]") }
    }

    /// A gateway may quote the request's headers back.
    fn hide_key_in(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.hide_key(text),
            Value::Array(items) => {
                for item in items.iter_mut() {
                    self.hide_key_in(item);
                }
            }
            Value::Object(fields) => {
                for field in fields.values_mut() {
                    self.hide_key_in(field);
                }
            }
            _ => {}
        }
    }
}

fn address(base: &str) -> Option<Uri> {
    let base = Some(base.trim()).filter(|base| !base.is_empty()).unwrap_or(USUAL_ADDRESS);
    let address: Uri = format!("{}/v1/messages", base.trim_end_matches('/')).parse().ok()?;
    matches!(address.scheme_str(), Some("http" | "https")).then_some(address)
}

fn is_on_this_device(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|host| host.is_loopback())
}

/// `retry-after` holds seconds or a date.
fn asked_pause(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok();
    let number = |name| header(name)?.parse::<f64>().ok();
    let until_date = || {
        let date = DateTimeParser::new().parse_timestamp(header("retry-after")?).ok()?;
        Some(date.duration_since(Timestamp::now()).as_secs_f64())
    };
    let seconds = number("retry-after-ms").map(|ms| ms / 1000.0).or(number("retry-after")).or_else(until_date)?;
    (seconds > 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_the_base_and_the_path_of_messages() {
        let of = |base| address(base).map(|address| address.to_string());
        assert_eq!(of(" ").as_deref(), Some("https://api.anthropic.com/v1/messages"));
        assert_eq!(of("http://[::1]:8/gate/").as_deref(), Some("http://[::1]:8/gate/v1/messages"));
        assert_eq!([of("localhost:8"), of("ftp://localhost"), of("http://a b")], [None, None, None]);
    }

    #[test]
    fn a_pause_is_read_in_each_of_its_forms() {
        let pause = |name: &'static str, value: &str| {
            asked_pause(&HeaderMap::from_iter([(name.parse().unwrap(), value.parse().unwrap())]))
        };
        assert_eq!(pause("retry-after", "7"), Some(Duration::from_secs(7)));
        assert_eq!(pause("retry-after-ms", "250"), Some(Duration::from_millis(250)));
        assert!(pause("retry-after", "Fri, 01 Jan 2500 00:00:00 GMT") > Some(LONGEST_PAUSE));
        assert_eq!(pause("retry-after", "1e999"), Some(Duration::MAX));
        for nonsense in ["-1", "NaN", "soon", "Thu, 01 Jan 1970 00:00:00 GMT"] {
            assert_eq!(pause("retry-after", nonsense), None);
        }
    }
}
