//! The relay that a build names, which is the only other origin that its page may reach.

use anyhow::{Result, ensure};

const PUBLIC: &str = "https://ntfy.sh";

/// Reads the value of `NOUGHTS_RELAY`. `None` is a build with no relay.
pub fn address(setting: Option<&str>) -> Result<Option<String>> {
    let address = match setting.map(str::trim) {
        None | Some("") => PUBLIC,
        Some("off") => return Ok(None),
        Some(address) => address.trim_end_matches('/'),
    };
    // It goes into an attribute and into the policy, so it may hold none of their syntax.
    let is_host = |host: &str| {
        !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || "-.:".contains(c))
    };
    ensure!(
        address
            .split_once("://")
            .is_some_and(|(scheme, host)| ["http", "https"].contains(&scheme) && is_host(host)),
        "NOUGHTS_RELAY is `{address}`; it must be `off`, or an address with no path such as {PUBLIC}"
    );
    Ok(Some(address.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_names_the_public_relay_another_or_none() {
        let read = |setting| address(setting).unwrap();
        assert_eq!([read(None), read(Some(""))], [Some(PUBLIC.into()), Some(PUBLIC.into())]);
        assert_eq!(read(Some("http://127.0.0.1:2586/")).unwrap(), "http://127.0.0.1:2586");
        assert_eq!(read(Some("off")), None);
    }

    #[test]
    fn anything_else_is_refused() {
        for setting in
            ["ntfy.sh", "https://", "https://a.org/ntfy", "https://a.org; img-src *", "wss://a.org"]
        {
            assert!(address(Some(setting)).unwrap_err().to_string().contains("NOUGHTS_RELAY"));
        }
    }
}
