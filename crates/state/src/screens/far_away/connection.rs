//! When to listen to the relay, when to post, and how long to wait after a failure.
//!
//! Nothing here touches the network. It says what should be under way, and is told how that went.

use crate::Id;
use serde::{Deserialize, Serialize};

/// Once the relay has worked for this long, its earlier failures are forgotten.
const RECOVERY_MS: u64 = 60_000;
/// A phone that has been locked for this long may have lost its stream without a word.
const SHORT_SLEEP_MS: u64 = 5_000;
/// After this long it is also worth a message to ask what has been missed.
const LONG_SLEEP_MS: u64 = 60_000;

/// A stream of the messages under a topic. Each attempt is a new stream.
#[derive(Clone, Debug, PartialEq)]
pub struct Subscription {
    pub topic: String,
    pub attempt: Id,
}

/// One message for the relay.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub topic: String,
    pub sealed: String,
    /// How many of this side's events it accounts for.
    pub(super) events: usize,
    /// Two posts may have the same text, and the page must still see that the second is a new one.
    pub(super) attempt: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelayEvent {
    /// The stream is open, and has had time to bring the messages that the relay had kept.
    Listening,
    Heard(Vec<String>),
    /// The stream has ended, or could not be opened.
    Lost(Trouble),
    Posted(Post, Result<(), Trouble>),
    /// The device has a network again.
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// The relay is down or blocked, or the device is offline.
    Unreachable,
    /// It has answered 429. The public relay bans those who then keep trying.
    Busy,
}

/// How long the relay has asked to be left alone, and how often in a row.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rest {
    until: u64,
    failures: u32,
}

/// The waiting is saved with the tab, so that a reload does not cut it short.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Connection {
    pub trouble: Option<Trouble>,
    failures: u32,
    retry_at: u64,
    #[serde(skip)]
    session: Session,
}

#[derive(Clone, Debug, Default)]
struct Session {
    stream: Stream,
    attempt: Option<Id>,
    has_caught_up: bool,
    owes_answer: bool,
    /// The requests that have been heard.
    requests: Vec<u32>,
    posting: Option<Post>,
    hidden_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stream {
    #[default]
    Closed,
    Opening,
    Open,
}

impl Trouble {
    /// The wait after the first failure, which doubles with each, and the longest.
    fn waits_ms(self) -> (u64, u64) {
        match self {
            Self::Unreachable => (1000, 30_000),
            Self::Busy => (60_000, 3_600_000),
        }
    }
}

impl Connection {
    /// Stands for the stream that should be open.
    pub fn attempt(&self) -> Option<Id> {
        self.session.attempt.filter(|_| self.session.stream != Stream::Closed)
    }

    pub fn posting(&self) -> Option<&Post> {
        self.session.posting.as_ref()
    }

    /// The end of the wait, while there is one.
    pub fn retry_at(&self, now: u64) -> Option<u64> {
        // The device's clock may have been put back since.
        let longest = self.trouble?.waits_ms().1;
        Some(self.retry_at).filter(|&at| now < at && at <= now + longest)
    }

    /// The wait after a 429 is for the whole device, so it passes from one room to the next.
    pub fn share_rest(&mut self, rest: &mut Rest, now: u64) {
        if self.trouble == Some(Trouble::Busy) {
            *rest = Rest { until: self.retry_at, failures: self.failures };
        } else if now < rest.until {
            self.trouble = Some(Trouble::Busy);
            (self.retry_at, self.failures) = (rest.until, rest.failures);
        }
    }

    pub fn can_post(&self, now: u64) -> bool {
        self.session.stream == Stream::Open && self.retry_at(now).is_none()
    }

    /// Opens the stream, unless it is open or there is a wait.
    pub fn open(&mut self, attempt: Id, now: u64) {
        if self.session.stream == Stream::Closed && self.retry_at(now).is_none() {
            self.session.stream = Stream::Opening;
            self.session.attempt = Some(attempt);
        }
    }

    pub fn close(&mut self) {
        self.session = Session::default();
    }

    /// Begins a post if one is due. `write` is told whether it must ask for what is missing.
    pub fn post(&mut self, now: u64, has_news: bool, write: impl FnOnce(bool) -> Option<Post>) {
        let is_due = has_news || self.session.owes_answer || !self.session.has_caught_up;
        if is_due && self.can_post(now) && self.session.posting.is_none() {
            self.session.posting = write(!self.session.has_caught_up);
            (self.session.has_caught_up, self.session.owes_answer) = (true, false);
        }
    }

    pub fn note_listening(&mut self) {
        if self.session.stream == Stream::Opening {
            self.session.stream = Stream::Open;
        }
    }

    /// Returns whether this request is a new one, and no replay.
    pub fn note_request(&mut self, request: Option<u32>) -> bool {
        let new = request.filter(|request| !self.session.requests.contains(request));
        self.session.requests.extend(new);
        new.is_some()
    }

    pub fn answer(&mut self) {
        self.session.owes_answer = true;
    }

    pub fn ask(&mut self) {
        self.session.has_caught_up = false;
    }

    /// Returns whether this was the post being sent, and the relay has taken it.
    pub fn note_posted(&mut self, post: &Post, result: Result<(), Trouble>, now: u64) -> bool {
        if self.session.posting.take_if(|posting| posting == post).is_none() {
            return false;
        }
        match result {
            Ok(()) if self.session.stream != Stream::Closed => self.trouble = None,
            Ok(()) => {}
            // The friend's moves can still arrive.
            Err(Trouble::Busy) => self.wait(Trouble::Busy, now),
            Err(trouble) => self.note_lost(trouble, now),
        }
        result.is_ok()
    }

    pub fn note_lost(&mut self, trouble: Trouble, now: u64) {
        self.session.stream = Stream::Closed;
        self.wait(trouble, now);
    }

    pub fn note_visible(&mut self, is_visible: bool, now: u64) {
        if !is_visible {
            self.session.hidden_at.get_or_insert(now);
            return;
        }
        let slept = self.session.hidden_at.take().map_or(0, |then| now.saturating_sub(then));
        if slept >= SHORT_SLEEP_MS || self.trouble.is_some() {
            self.start_afresh(slept >= LONG_SLEEP_MS);
        }
    }

    /// Tries a new stream at once, unless the relay has asked for a rest.
    pub fn start_afresh(&mut self, must_catch_up: bool) {
        if self.trouble != Some(Trouble::Busy) {
            if self.trouble.is_some() {
                self.retry_at = 0;
            }
            self.session.stream = Stream::Closed;
            self.session.has_caught_up &= !must_catch_up;
        }
    }

    fn wait(&mut self, trouble: Trouble, now: u64) {
        self.ask();
        // One outage may end both the stream and a post.
        if self.retry_at(now).is_some()
            && (trouble, self.trouble) != (Trouble::Busy, Some(Trouble::Unreachable))
        {
            return;
        }
        let is_new = self.trouble.is_some_and(|earlier| earlier != trouble)
            || (self.trouble.is_none() && now > self.retry_at + RECOVERY_MS);
        self.failures = if is_new { 0 } else { self.failures };
        let (first, longest) = trouble.waits_ms();
        self.retry_at = now + (first << self.failures.min(10)).min(longest);
        (self.trouble, self.failures) = (Some(trouble), self.failures + 1);
    }
}
