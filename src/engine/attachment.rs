//! Another program's log, carried beside a page's settings.
//!
//! A log can weigh tens of megabytes, and the page compares, stores and sends its settings at every
//! step. So the settings hold only a token. The log has an element of its own, which the engine is
//! handed once. Links that hold a whole log still open, since such a log is no token.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};

use super::settings::Settings;
use crate::error::{Error, Result};

const KEY: &str = "log";
const TOKEN_PREFIX: &str = "attached-";

/// Swaps the settings' log for a token, and gives the log deflated and in base64.
pub(super) fn detach_log(settings: &mut Settings) -> Option<String> {
    let log = settings.0.remove(KEY)?;

    // Each log has its own token, so that a tab does not restore its place in an older run.
    let mut hasher = DefaultHasher::new();
    log.hash(&mut hasher);
    settings.set(KEY, Some(format!("{TOKEN_PREFIX}{:x}", hasher.finish())));

    let deflated = compress_to_vec_zlib(log.as_bytes(), CompressionLevel::BestSpeed as u8);
    Some(BASE64_STANDARD.encode(deflated))
}

/// The settings with the page's log in place of their token, if they have one.
pub(super) fn restore_log(settings: &Settings, log: Option<&str>) -> Result<Settings> {
    let mut restored = settings.clone();
    let Some(token) = settings.0.get(KEY).filter(|text| is_token(text)) else {
        return Ok(restored);
    };
    let log = log.ok_or_else(|| Error::bad_setting(KEY, token))?;
    restored.set(KEY, Some(log));
    Ok(restored)
}

fn is_token(text: &str) -> bool {
    let hash = text.strip_prefix(TOKEN_PREFIX);
    hash.is_some_and(|hash| u64::from_str_radix(hash, 16).is_ok())
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate::decompress_to_vec_zlib;

    use super::*;

    fn with_log(log: &str) -> Settings {
        let mut settings = Settings::default();
        settings.set(KEY, Some(log));
        settings
    }

    #[test]
    fn a_detached_log_is_restored_whole() {
        let log = "enter A\nreturn A 3\n".repeat(100);
        let mut settings = with_log(&log);
        let packed = detach_log(&mut settings).unwrap();
        assert!(settings.0[KEY].len() < 30);

        let deflated = BASE64_STANDARD.decode(packed).unwrap();
        let unpacked = String::from_utf8(decompress_to_vec_zlib(&deflated).unwrap()).unwrap();
        let restored = restore_log(&settings, Some(&unpacked)).unwrap();
        assert_eq!(restored, with_log(&log));
        assert!(restore_log(&settings, None).is_err());
    }

    #[test]
    fn a_links_own_log_comes_before_the_pages() {
        let linked = with_log("attached-a\nenter A");
        assert_eq!(restore_log(&linked, Some("enter B")).unwrap(), linked);
    }
}
