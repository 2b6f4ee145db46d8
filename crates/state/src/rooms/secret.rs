//! A room's secret, which seals its messages and names its topic at the relay.

use crate::Id;
use aes_gcm_siv::{
    Aes128GcmSiv, KeyInit, Nonce,
    aead::{Aead, Payload},
};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A key for AES-GCM-SIV (RFC 8452). That cipher stays safe when a nonce is used again, and then
/// gives away only that two messages are the same. So sealing is a pure function.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Secret([u8; 16]);

/// Bytes from the system's generator. Browsers have one over plain HTTP too.
pub(super) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every system has random numbers");
    bytes
}

impl Secret {
    pub(super) fn random() -> Self {
        Self(random_bytes())
    }

    /// The result is safe in a link.
    pub(super) fn seal(self, plain: &[u8]) -> String {
        self.encrypt("message", plain)
    }

    /// `None` unless this very text was sealed with this secret.
    pub(super) fn open(self, sealed: &str) -> Option<Vec<u8>> {
        let payload = Payload { msg: &BASE64.decode(sealed).ok()?, aad: b"message" };
        self.cipher().decrypt(&Nonce::default(), payload).ok()
    }

    /// The tag of an empty text tells nothing of the key, and only the key's holders can make it.
    pub fn topic(self) -> String {
        self.encrypt("topic", &[])
    }

    /// What links call the room, once both sides have the secret. It does not give the topic away.
    pub(super) fn name(self) -> Id {
        Id::of(&self.encrypt("name", &[]))
    }

    fn encrypt(self, purpose: &str, plain: &[u8]) -> String {
        let payload = Payload { msg: plain, aad: purpose.as_bytes() };
        let sealed = self.cipher().encrypt(&Nonce::default(), payload);
        BASE64.encode(sealed.expect("only gigabytes are too long"))
    }

    fn cipher(self) -> Aes128GcmSiv {
        Aes128GcmSiv::new(&self.0.into())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        BASE64.encode(secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = BASE64.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("not a secret")
    }
}
