//! Fetches one file, within limits of time and size.

use anyhow::{Result, anyhow, bail, ensure};
use std::env;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::{Agent, Error};

const PROGRAM: &str = "guess-the-price-refresh";
const CONTACT_VARIABLE: &str = "REFRESH_CONTACT";

#[derive(clap::Args)]
#[group(id = "download")]
pub struct Args {
    /// Your email address, which the BLS asks for and alone is sent [default: $REFRESH_CONTACT]
    #[arg(long, value_name = "EMAIL")]
    contact: Option<String>,
    /// How long one file may take
    #[arg(long, value_name = "SECONDS", default_value_t = 180, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// How large one file may be, packed or unpacked
    #[arg(long, value_name = "MB", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    max_size: u32,
}

pub struct Downloader {
    contact: Option<String>,
    seconds: u32,
    megabytes: u32,
}

impl Downloader {
    pub fn new(args: &Args) -> Result<Self> {
        let given = args.contact.clone().or(env::var(CONTACT_VARIABLE).ok());
        // A workflow passes a secret that is not set as an empty text.
        let contact = given
            .map(|text| text.trim().to_owned())
            .filter(|text| !text.is_empty());
        if let Some(contact) = &contact {
            ensure!(
                contact.contains('@') && contact.bytes().all(|byte| byte.is_ascii_graphic()),
                "the contact, from --contact or {CONTACT_VARIABLE}, is not an email address"
            );
        }
        Ok(Self {
            contact,
            seconds: args.timeout,
            megabytes: args.max_size,
        })
    }

    /// The file, or the table inside it where it is a zip archive.
    pub fn get(&self, address: &Uri, needs_contact: bool) -> Result<Vec<u8>> {
        ensure!(
            is_loopback(address) || !is_under_test(),
            "a test may download from loopback alone"
        );
        let limit = u64::from(self.megabytes) * 1_000_000;
        let body = self
            .agent(address, self.user_agent(needs_contact)?)
            .get(address)
            .call()
            .and_then(|mut response| response.body_mut().with_config().limit(limit).read_to_vec())
            .map_err(|error| self.explain(error))?;
        super::unpack::table(body, limit)
    }

    fn user_agent(&self, needs_contact: bool) -> Result<String> {
        match &self.contact {
            _ if !needs_contact => Ok(PROGRAM.to_owned()),
            Some(contact) => Ok(format!("{PROGRAM} ({contact})")),
            None => bail!(
                "the BLS refuses a download with no contact address; give yours with --contact or \
                 {CONTACT_VARIABLE}"
            ),
        }
    }

    fn agent(&self, address: &Uri, user_agent: String) -> Agent {
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum secrecy, which public files do not need"
        )]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .unversioned_rustls_crypto_provider(ring)
                    .build(),
            )
            .timeout_global(Some(Duration::from_secs(self.seconds.into())))
            .user_agent(user_agent);
        let config = if is_loopback(address) {
            // Neither a proxy nor a redirect may take a local request elsewhere.
            config.proxy(None).max_redirects(0)
        } else {
            config.https_only(true)
        };
        config.build().new_agent()
    }

    fn explain(&self, error: Error) -> anyhow::Error {
        match error {
            Error::StatusCode(status @ (404 | 410)) => {
                anyhow!("the server has no such file (HTTP {status}); has it moved?")
            }
            Error::StatusCode(status) => anyhow!("the server refused (HTTP {status})"),
            Error::Timeout(_) => anyhow!("not finished after {} s; see --timeout", self.seconds),
            Error::BodyExceedsLimit(_) => {
                anyhow!("the file is over {} MB; see --max-size", self.megabytes)
            }
            Error::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
                anyhow!("the download was cut short")
            }
            other => anyhow!("cannot download it: {other}"),
        }
    }
}

pub fn is_loopback(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Cargo sets the variable for integration tests, and the programs that they start inherit it.
fn is_under_test() -> bool {
    cfg!(test) || env::var_os("CARGO_BIN_EXE_xtask").is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_is_loopback() {
        for (address, expected) in [
            ("http://127.0.0.1:8000/a", true),
            ("http://[::1]/a", true),
            ("http://localhost/a", true),
            ("https://example.invalid/127.0.0.1", false),
            ("https://127.0.0.1.example.invalid/a", false),
        ] {
            assert_eq!(
                is_loopback(&address.parse().unwrap()),
                expected,
                "{address}"
            );
        }
    }
}
