//! The text in a source file, or in what a program has printed.

use encoding_rs::{EUC_KR, Encoding};

/// A byte-order mark decides; then UTF-8 if it is valid; else CP949, which Korean Windows saves
/// and which `encoding_rs` calls EUC-KR.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode_without_bom_handling(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => EUC_KR.decode_without_bom_handling(bytes).0,
    };
    text.into()
}
