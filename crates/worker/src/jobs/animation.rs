//! Encodes a GIF a frame at a time, so that no frame has to be kept.

use gif::{Encoder, Frame, Repeat};
use protocol::GifFrame;

/// In hundredths of a second. The last frame stays longer, to show that it is the last.
const DELAY: u16 = 100;
const LAST_DELAY: u16 = 300;
/// From 1, the best colours, to 30.
const SPEED: i32 = 10;

/// The replies to all the frames, end to end, are the file.
pub(super) fn encode(picture: &GifFrame) -> Option<Vec<u8>> {
    let mut encoder = Encoder::new(Vec::new(), picture.width, picture.height, &[]).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    let start = if picture.number == 0 { 0 } else { encoder.get_ref().len() };
    let mut frame =
        Frame::from_rgba_speed(picture.width, picture.height, &mut picture.rgba.clone(), SPEED);
    frame.delay = if picture.is_last { LAST_DELAY } else { DELAY };
    encoder.write_frame(&frame).ok()?;
    let before_trailer = encoder.get_ref().len();
    let bytes = encoder.into_inner().ok()?;
    let end = if picture.is_last { bytes.len() } else { before_trailer };
    Some(bytes[start..end].to_vec())
}

#[test]
fn the_pieces_make_one_file_with_every_frame() {
    let colour = |number: u8| [40 * number, 0, 200, 255].repeat(6);
    let frame = |number: u8| GifFrame {
        number: number.into(),
        is_last: number == 2,
        width: 3,
        height: 2,
        rgba: colour(number),
    };
    let file: Vec<u8> = (0..3).flat_map(|number| encode(&frame(number)).unwrap()).collect();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(&file[..]).unwrap().into_iter();
    let pixels: Vec<Vec<u8>> = frames.map(|frame| frame.unwrap().buffer.to_vec()).collect();
    assert_eq!(pixels, [0, 1, 2].map(colour));
}
