//! How Watch's breakpoints are spelled.

use solver::engine::Breakpoints;
use solver::keys::{Reader, Writer};
use solver::{Size, Square};

pub fn read(reader: &mut Reader, size: Size) -> Breakpoints {
    let is_on_board = |squares: &Vec<Square>| {
        all_differ(squares) && squares.iter().all(|&square| size.contains(square))
    };
    let is_depth = |depth: &u16| (1..=size.area()).contains(&usize::from(*depth));
    Breakpoints {
        kinds: reader.read_if("break", |kinds: &Vec<_>| all_differ(kinds)).unwrap_or_default(),
        squares: reader.read_if("break-at", is_on_board).unwrap_or_default(),
        depth: reader.read_if("break-depth", is_depth).map(usize::from),
    }
}

pub fn write(breakpoints: &Breakpoints, writer: &mut Writer) {
    writer.put_unless("break", &breakpoints.kinds, &Vec::new());
    writer.put_unless("break-at", &breakpoints.squares, &Vec::new());
    writer.put_some("break-depth", &breakpoints.depth.map(|depth| depth as u64));
}

fn all_differ<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().all(|(index, item)| !list[..index].contains(item))
}
