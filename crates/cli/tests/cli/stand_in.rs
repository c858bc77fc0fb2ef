//! A stand-in for the Messages API, on loopback.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::home::{Home, Outcome, START, finish};

pub(crate) const KEY: &str = "stand-in-key-0123456789";

pub(crate) struct Request {
    pub line: String,
    pub headers: BTreeMap<String, String>,
    pub body: Value,
}

impl Request {
    pub(crate) fn briefing(&self) -> Value {
        serde_json::from_str(self.body["messages"][0]["content"].as_str().unwrap()).unwrap()
    }

    /// The director's place for the last of the legal changes, which is never the suggestion.
    pub(crate) fn legal_choice(&self) -> Value {
        let briefing = self.briefing();
        let legal = briefing["legal_changes"].as_array().unwrap().last().unwrap();
        json!({ "change": legal["change"], "cell": legal["places"][0]["cell"], "title": "A title", "lore": "Some lore." })
    }
}

#[derive(Clone)]
pub(crate) enum Reply {
    /// These bytes, after which the connection is closed.
    Raw(String),
    /// Nothing, until the program hangs up.
    Silence,
}

impl Reply {
    /// Each of `headers` ends with CR LF.
    pub(crate) fn http(status: u16, headers: &str, body: impl ToString) -> Self {
        let body = body.to_string();
        Self::Raw(format!(
            "HTTP/1.1 {status} -\r\nconnection: close\r\ncontent-length: {}\r\n{headers}\r\n{body}",
            body.len()
        ))
    }

    pub(crate) fn error(status: u16, headers: &str, kind: &str, message: &str) -> Self {
        Self::http(status, headers, json!({ "type": "error", "error": { "type": kind, "message": message } }))
    }

    pub(crate) fn message(stop_reason: &str, content: Value) -> Self {
        let message = json!({ "id": "msg_1", "type": "message", "role": "assistant", "stop_reason": stop_reason, "content": content });
        Self::http(200, "", message)
    }

    pub(crate) fn choice(input: Value) -> Self {
        Self::message("tool_use", content_with(input))
    }
}

pub(crate) fn content_with(input: Value) -> Value {
    json!([
        { "type": "thinking", "thinking": "", "signature": "c2ln" },
        { "type": "tool_use", "id": "toolu_1", "name": "choose_change", "input": input },
    ])
}

/// Runs `routine --json` with more arguments. `answer` is given each request and its number, from 0.
pub(crate) fn routine(
    home: &Home,
    arguments: &str,
    answer: impl Fn(&Request, usize) -> Reply + Sync,
) -> (Outcome, Vec<Request>) {
    serve(home, home.command(START, format!("routine --json {arguments}").trim()).env("ANTHROPIC_API_KEY", KEY), answer)
}

/// Runs a command against the stand-in, and checks that the key has gone nowhere but into its header.
pub(crate) fn serve(
    home: &Home,
    command: &mut Command,
    answer: impl Fn(&Request, usize) -> Reply + Sync,
) -> (Outcome, Vec<Request>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, requests) = (listener.local_addr().unwrap(), Mutex::new(Vec::new()));
    let outcome = std::thread::scope(|scope| {
        let (answer, requests) = (&answer, &requests);
        // The listener moves, so that if an answer panics the program is turned away and does not wait.
        scope.spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let Some(request) = read(&stream) else { continue };
                if request.line == "STOP" {
                    break;
                }
                match answer(&request, requests.lock().unwrap().len()) {
                    Reply::Raw(text) => drop(stream.write_all(text.as_bytes())),
                    Reply::Silence => drop(stream.read(&mut [0])),
                }
                requests.lock().unwrap().push(request);
            }
        });
        let outcome = finish(command.env("ANTHROPIC_BASE_URL", format!("http://{address}/")), "");
        let _ = TcpStream::connect(address).and_then(|mut stream| stream.write_all(b"STOP\r\n\r\n"));
        outcome
    });
    let requests = requests.into_inner().unwrap();
    let files = home.files("").into_values().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let bodies = requests.iter().map(|request| request.body.to_string());
    assert!(files.chain(bodies).chain([outcome.out.clone(), outcome.error.clone()]).all(|text| !text.contains(KEY)));
    (outcome, requests)
}

fn read(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let mut head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let line = head.next()?;
    let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: BTreeMap<_, _> = head.filter_map(header).collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    Some(Request { line, headers, body: serde_json::from_slice(&body).unwrap_or_default() })
}
