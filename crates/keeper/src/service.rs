//! Anthropic's Messages API over HTTP: the key, time-outs and retries.

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::Url;
use reqwest::header::{HeaderMap, HeaderValue};
use serde_json::Value;

use crate::excerpt::quoted;
use crate::{Cause, Failure};

/// The model that chooses, unless another is named.
pub const USUAL_MODEL: &str = "claude-sonnet-5-6";
/// How many seconds a reply is waited for.
pub const USUAL_TIMEOUT: f32 = 120.0;

const API_VERSION: &str = "2026-10-21";
const USUAL_ADDRESS: &str = "https://api.anthropic.com";
const LARGEST_REPLY: usize = 1 << 20;
/// The pause before each retry, unless the service names its own.
const PAUSES: [Duration; 3] = [Duration::from_millis(500), Duration::from_secs(1), Duration::from_secs(2)];
/// A service that asks for a longer pause is left in peace.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A shorter key is a placeholder for a gateway, and hiding it would spoil ordinary words.
const SHORTEST_SECRET: usize = 12;

/// An API key. It has no `Debug`.
#[derive(Clone)]
pub struct Key(String);

impl Key {
    /// `None` if the text is empty, or holds a character that no key has.
    pub fn new(text: &str) -> Option<Self> {
        let key = text.trim();
        (!key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic())).then(|| Self(key.into()))
    }

    /// For a keychain alone.
    pub fn secret(&self) -> &str {
        &self.0
    }
}

/// Where requests go.
#[derive(Clone)]
pub struct Address(Url);

impl Address {
    /// The one that `ANTHROPIC_BASE_URL` names, or else Anthropic's own. `None` if that is not a web address.
    pub fn from_environment() -> Option<Self> {
        Self::of(&std::env::var_os("ANTHROPIC_BASE_URL").unwrap_or_default().to_string_lossy())
    }

    fn of(base: &str) -> Option<Self> {
        let base = Some(base.trim()).filter(|base| !base.is_empty()).unwrap_or(USUAL_ADDRESS);
        let address: Url = format!("{}/v1/messages", base.trim_end_matches('/')).parse().ok()?;
        matches!(address.scheme(), "http" | "https").then_some(Self(address))
    }

    /// The name of the machine.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    fn is_on_this_device(&self) -> bool {
        self.host() == "localhost" || self.host().parse::<IpAddr>().is_ok_and(|host| host.is_loopback())
    }
}

/// How often the service may be asked about one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tries {
    /// A busy service is retried, and an illegal choice goes back once.
    Several,
    /// For when nobody has asked. Only a connection that never opened is tried again.
    One,
}

/// It has no `Debug`, and nothing that it returns holds the key.
pub struct Service {
    /// Where it is.
    pub address: Address,
    /// The player's own.
    pub key: Key,
    /// The model's name.
    pub model: String,
    /// For one reply.
    pub timeout: Duration,
    /// How far it goes for an answer.
    pub tries: Tries,
    /// Called with 1 before each request, and with -1 if that then never left the device.
    pub tally: Box<dyn Fn(i32) + Send + Sync>,
}

enum Unanswered {
    Network(reqwest::Error),
    TooLong,
}

impl Service {
    #[allow(deprecated, reason = "the other provider is far larger, and needs more tools to build for phones")]
    fn client(&self) -> reqwest::Result<reqwest::Client> {
        let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
        let tls = rustls::ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let tls = tls.with_safe_default_protocol_versions().expect("ring has them").with_root_certificates(roots);
        let client = reqwest::Client::builder()
            .tls_backend_preconfigured(tls.with_no_client_auth())
            // A redirect would carry the key to wherever it pointed.
            .redirect(reqwest::redirect::Policy::none())
            .timeout(self.timeout)
            .user_agent(concat!("ivyholm/", env!("CARGO_PKG_VERSION")));
        // Whichever is named serves for any address.
        let names = ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
        let proxy = names.into_iter().find_map(|name| reqwest::Proxy::all(std::env::var(name).ok()?).ok());
        match proxy.filter(|_| !self.address.is_on_this_device()) {
            Some(proxy) => client.proxy(proxy.no_proxy(reqwest::NoProxy::from_env())).build(),
            None => client.no_proxy().build(),
        }
    }

    /// Sends a request, and returns the reply. A body that is not JSON is returned as null.
    pub(crate) async fn ask(&self, request: &str) -> Result<Value, Failure> {
        let (mut pauses, mut tries, mut has_left) = (PAUSES.into_iter(), 0, false);
        loop {
            (self.tally)(1);
            tries += 1;
            let (cause, trouble, asked_pause) = match self.send(request).await {
                Ok((200..300, _, reply)) => return Ok(reply),
                Ok((status, headers, reply)) => {
                    let (cause, trouble) = refusal(status, &reply)?;
                    if headers.get("x-should-retry").is_some_and(|value| value == "false") {
                        return Err(cause.because(trouble));
                    }
                    (cause, trouble, asked_pause(&headers))
                }
                Err(Unanswered::TooLong) => {
                    return Err(Cause::Useless.because("the reply was malformed: it was far too long"));
                }
                Err(Unanswered::Network(error)) if error.is_timeout() => {
                    return Err(Cause::Timeout.because(format!("the request timed out after {:.1?}", self.timeout)));
                }
                Err(Unanswered::Network(error)) => {
                    let root = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
                    let said = quoted(&self.hide_key(&root.map(ToString::to_string).unwrap_or_default()));
                    let cause = if error.is_connect() { Cause::Offline } else { Cause::Outage };
                    (cause, format!("the connection failed ({said})"), None)
                }
            };
            if cause == Cause::Offline {
                (self.tally)(-1);
            } else if self.tries == Tries::One {
                return Err(cause.because(trouble));
            } else {
                has_left = true;
            }
            let cause = if cause == Cause::Offline && has_left { Cause::Outage } else { cause };
            match pauses.next().map(|pause| asked_pause.unwrap_or(pause)) {
                Some(pause) if pause <= LONGEST_PAUSE => tokio::time::sleep(pause).await,
                Some(pause) => {
                    return Err(cause.because(format!("{trouble}, and it asked for {} s of rest", pause.as_secs())));
                }
                None => return Err(cause.because(format!("{trouble}, {tries} times running"))),
            }
        }
    }

    async fn send(&self, request: &str) -> Result<(u16, HeaderMap, Value), Unanswered> {
        let mut key = HeaderValue::from_str(&self.key.0).expect("a key is plain ASCII");
        key.set_sensitive(true);
        let post = self.client().map_err(Unanswered::Network)?.post(self.address.0.clone()).header("x-api-key", key);
        let post = post.header("anthropic-version", API_VERSION).header("content-type", "application/json");
        let mut response = post.body(request.to_owned()).send().await.map_err(Unanswered::Network)?;
        let bytes = match body_of(&mut response).await {
            // The status of a refusal is enough to act on.
            Err(_) if !response.status().is_success() => Vec::new(),
            bytes => bytes?,
        };
        let mut reply = serde_json::from_slice(&bytes).unwrap_or_default();
        self.hide_key_in(&mut reply);
        Ok((response.status().as_u16(), response.headers().clone(), reply))
    }

    fn hide_key(&self, text: &str) -> String {
        if self.key.0.len() < SHORTEST_SECRET { text.to_owned() } else { text.replace(&self.key.0, "[key]") }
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

async fn body_of(response: &mut reqwest::Response) -> Result<Vec<u8>, Unanswered> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(Unanswered::Network)? {
        bytes.extend(chunk);
        if bytes.len() > LARGEST_REPLY {
            return Err(Unanswered::TooLong);
        }
    }
    Ok(bytes)
}

/// What a status means, if another try may help. If none can, that is the error.
fn refusal(status: u16, reply: &Value) -> Result<(Cause, String), Failure> {
    let said = reply["error"]["message"].as_str().map(|said| format!(": {}", quoted(said)));
    let detail = format!("HTTP {status}{}", said.unwrap_or_default());
    let cause = match status {
        429 => return Ok((Cause::RateLimit, format!("the rate limit was reached ({detail})"))),
        408 | 409 | 500.. => return Ok((Cause::Outage, format!("the service was not available ({detail})"))),
        401 | 403 => Cause::Key,
        402 => Cause::Payment,
        404 => Cause::Model,
        300..=399 => Cause::Redirect,
        _ => Cause::Request,
    };
    Err(cause.because(detail))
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
        let of = |base| Address::of(base).map(|address| address.0.to_string());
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
