//! Why there is no choice from Claude.

/// The kinds of failure. The first six may be well tomorrow, and only the player can mend the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The reply held no choice, or there was none to make.
    Useless,
    /// The rules refused the choice.
    Illegal,
    /// The account has asked too often.
    RateLimit,
    /// The service is down, or the connection to it broke.
    Outage,
    /// No reply came in time.
    Timeout,
    /// No connection opened, so nothing was sent.
    Offline,
    /// The key was rejected.
    Key,
    /// Its account cannot pay.
    Payment,
    /// The model was not found.
    Model,
    /// The service points elsewhere.
    Redirect,
    /// It refused the request for another reason.
    Request,
}

/// A failure, and its particulars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Its kind.
    pub cause: Cause,
    /// A short clause that never holds the key. It is the rule's objection for [`Cause::Illegal`], and the service's
    /// status and words for what the player must mend.
    pub detail: String,
}

impl Cause {
    pub(crate) fn because(self, detail: impl Into<String>) -> Failure {
        Failure { cause: self, detail: detail.into() }
    }
}
