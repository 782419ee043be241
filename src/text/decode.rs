//! The one route from bytes to text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Streams are read in blocks of up to this many bytes.
pub(super) const BLOCK: usize = 1 << 16;

/// The text of bytes as people save them: UTF-8, or UTF-16 with a byte order mark.
/// Whatever is neither becomes U+FFFD.
///
/// ```
/// assert_eq!(parlor::text::decode(b"\xff\xfe1\x004\x00"), "14");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    std::io::read_to_string(decoding(bytes)).expect("a slice is read whole, and decodes to UTF-8")
}

/// As [`decode`], for a stream.
pub(super) fn decoding(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        // The decoder reads again after the end, and a terminal would wait for a second Ctrl-D.
        .build_with_buffer(bytes.chain(std::io::empty()), vec![0; BLOCK])
        .expect("the buffer holds a character")
}
