//! Who is let in. The server runs code, and any web page or other user can reach a loopback port.

use std::sync::atomic::{AtomicBool, Ordering};

use kit::text;
use session::Failure;
use subtle::ConstantTimeEq;

pub struct Access {
    port: u16,
    /// The first part of every path. Unlike a cookie, it is not sent to other ports of this machine.
    secret: String,
    ticket: String,
    is_ticket_used: AtomicBool,
}

/// What a request says of itself.
pub struct Claim<'a> {
    pub path: &'a str,
    pub host: Option<&'a [u8]>,
    pub origin: Option<&'a [u8]>,
}

#[derive(Debug, PartialEq)]
pub enum Admission {
    Refused,
    /// It has brought the ticket, and is sent to this path.
    Redirected(String),
    Admitted,
}

/// 128 bits from the system, in hexadecimal.
pub fn random_word() -> Result<String, Failure> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|cause| {
        Failure::new(text!("cannot make a secret: {cause}", "비밀 값을 만들 수 없습니다: {cause}"))
    })?;
    Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
}

impl Access {
    pub fn new(port: u16) -> Result<Self, Failure> {
        Ok(Self {
            port,
            secret: random_word()?,
            ticket: random_word()?,
            is_ticket_used: false.into(),
        })
    }

    /// A browser leaves out the usual port.
    pub fn host(&self) -> String {
        if self.port == 80 { "127.0.0.1".into() } else { format!("127.0.0.1:{}", self.port) }
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}/", self.host(), self.secret)
    }

    pub fn ticket_address(&self) -> String {
        format!("http://{}/{}", self.host(), self.ticket)
    }

    /// The host is checked since another site's name can be made to resolve to this machine. A
    /// browser sends no origin as it opens a page, but always as it opens a socket.
    pub fn admit(&self, &Claim { path, host, origin }: &Claim) -> Admission {
        let (word, rest) =
            path[path.len().min(1)..].split_once('/').unwrap_or((path.trim_start_matches('/'), ""));
        let is = |own: &str| bool::from(word.as_bytes().ct_eq(own.as_bytes()));
        let is_own_origin =
            origin.map_or(rest.is_empty(), |it| it == format!("http://{}", self.host()).as_bytes());
        if host != Some(self.host().as_bytes()) || !is_own_origin {
            Admission::Refused
        } else if is(&self.secret) {
            Admission::Admitted
        } else if is(&self.ticket) && !self.is_ticket_used.swap(true, Ordering::Relaxed) {
            Admission::Redirected(format!("/{}/", self.secret))
        } else {
            Admission::Refused
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ticket_leads_to_the_secret_once() {
        let access = Access::new(4000).unwrap();
        let path = &format!("/{}", access.ticket);
        let claim = Claim { path, host: Some(b"127.0.0.1:4000"), origin: None };
        assert_eq!(
            access.admit(&Claim { host: Some(b"example.test:4000"), ..claim }),
            Admission::Refused
        );
        assert_eq!(access.admit(&claim), Admission::Redirected(format!("/{}/", access.secret)));
        assert_eq!(access.admit(&claim), Admission::Refused);
    }
}
