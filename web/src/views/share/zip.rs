//! A zip whose files are stored as they are. The page is already compressed, so nothing is lost.

/// 1 January 1980, the format's first day: the same activity always gives the same bytes.
const DATE: u16 = 0x21;
const VERSION: u16 = 10;

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for &(name, content) in files {
        let (offset, name) = (long(archive.len()), name.as_bytes());
        let description = [
            // Then no flags, no compression and no time of day.
            [VERSION, 0, 0, 0, DATE].map(u16::to_le_bytes).as_flattened(),
            &crc32(content).to_le_bytes(),
            &long(content.len()),
            &long(content.len()),
            &short(name.len()),
            &short(0),
        ]
        .concat();
        archive.extend([b"PK\x03\x04", &description[..], name, content].concat());
        // The zeros are the comment's length, the disk's number and the file's attributes.
        let made_by = VERSION.to_le_bytes();
        directory
            .extend([b"PK\x01\x02", &made_by[..], &description, &[0; 10], &offset, name].concat());
    }
    let (count, size, offset) = (short(files.len()), long(directory.len()), long(archive.len()));
    [&archive[..], &directory, b"PK\x05\x06", &[0; 4], &count, &count, &size, &offset, &[0; 2]]
        .concat()
}

fn short(number: usize) -> [u8; 2] {
    (number as u16).to_le_bytes()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_le_bytes()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[test]
fn the_checksum_has_its_published_check_value() {
    assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
}
