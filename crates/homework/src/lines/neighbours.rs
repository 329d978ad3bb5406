//! A few lines could be of two kinds. Each goes with the lines around it.

use super::glyphs::{as_number, is_queen, number_cell};
use super::sheet::{EMPTY, Figure, LEFT_OPEN, Look, Pictures, Scrap, Sheet};
use crate::table::{Row, SAMPLE, Table};
use crate::tally::{Tally, is_uniform, usual};

pub(super) fn settle(sheet: &mut Sheet) {
    unpack_strays(sheet);
    move_lone_placement_to_numbers(sheet);
    if sheet.pictures.rows.is_empty() || sheet.numbers.is_empty() {
        return;
    }
    if are_pictures_steps(sheet) {
        move_pictures_to_numbers(sheet);
    } else {
        move_zeros_to_pictures(sheet);
    }
}

/// A long number with no other of its length, and with a digit twice, is a number after all.
fn unpack_strays(sheet: &mut Sheet) {
    let numbers = &sheet.numbers;
    let widths = Tally::of(sheet.packed.iter().map(|&(row, _)| numbers.width(row as usize) as i32));
    let mut strays = Vec::new();
    for &(index, role) in &sheet.packed {
        let digits = numbers.width(index as usize);
        if widths.count(digits as i32) != 1 {
            continue;
        }
        let Row { line, values, .. } = numbers.row(index as usize);
        if is_arrangement(&values) {
            continue;
        }
        let mut value = 0u64;
        for digit in values {
            value = value.saturating_mul(10).saturating_add(digit as u64);
        }
        strays.push(index);
        sheet.notes.scraps.push(Scrap { line, digits, value });
        if let Some(role) = role {
            let figures = &mut sheet.notes.figures;
            let place = figures.partition_point(|figure| figure.line < line);
            figures.insert(place, Figure { line, value, role });
        }
    }
    if !strays.is_empty() {
        let mut indices = 0..;
        sheet.numbers = numbers.edited(&mut |row| {
            if strays.contains(&indices.next()?) { None } else { Some(row.values) }
        });
        sheet.packed.retain(|(index, _)| !strays.contains(index));
    }
}

/// Whether the digits are those from 0 or from 1 upward, in any order.
pub(super) fn is_arrangement(digits: &[i32]) -> bool {
    let first = i32::from(!digits.contains(&0));
    (first..first + digits.len() as i32).all(|digit| digits.contains(&digit))
}

fn picture_width(pictures: &Pictures) -> usize {
    usual(pictures.rows.all().take(SAMPLE).map(|row| pictures.look(row).cells.len()))
}

/// `1 5 _ _ _ _` looks like a row of a picture. With no other row, it is a half-done list.
fn move_lone_placement_to_numbers(sheet: &mut Sheet) {
    if sheet.pictures.rows.len() != 1 || !sheet.numbers.is_empty() {
        return;
    }
    let position = |&cell: &i32| match char::from_u32(cell as u32) {
        Some('_' | '?') => Some(LEFT_OPEN),
        _ => as_number(cell),
    };
    let positions: Option<Vec<i32>> = sheet.pictures.look(0).cells.iter().map(position).collect();
    if let Some(positions) = positions.filter(|positions| !is_uniform(positions)) {
        let drawn = std::mem::take(&mut sheet.pictures).rows;
        sheet.numbers = drawn.edited(&mut |_| Some(positions.clone()));
    }
}

/// `. . 2 . .` looks drawn, and belongs with `1 . 4 . 6` in a grid of a knight's steps.
fn are_pictures_steps(sheet: &Sheet) -> bool {
    let has_queen = sheet.pictures.looks.iter().flat_map(|look| &look.cells).any(|&c| is_queen(c));
    !has_queen
        && sheet.numbers.values().any(|value| value == EMPTY)
        && sheet.numbers.usual_width() == picture_width(&sheet.pictures)
}

fn move_pictures_to_numbers(sheet: &mut Sheet) {
    let pictures = std::mem::take(&mut sheet.pictures);
    let width = sheet.numbers.usual_width();
    let steps = pictures.rows.edited(&mut |row| {
        let cells = &pictures.looks[row.values[0] as usize].cells;
        let steps = cells.iter().map(|&cell| as_number(cell).unwrap_or(EMPTY));
        if cells.len() == width { Some(steps.collect()) } else { None }
    });
    sheet.numbers = sheet.numbers.merged(&steps);
}

/// `0 0 0 0` is a row of numbers, unless it stands among rows such as `0 Q 0 0`.
fn move_zeros_to_pictures(sheet: &mut Sheet) {
    let pictures = &mut sheet.pictures;
    let width = picture_width(pictures);
    let drawn = Tally::of(pictures.looks.iter().flat_map(|look| look.cells.iter().copied()));
    let is_blank_row = |row: &Row| {
        row.values.len() == width
            && is_uniform(&row.values)
            && drawn.count(number_cell(row.values[0])) + 1 >= width
    };
    let blank_rows: Table = sheet.numbers.edited(&mut |row| {
        if !is_blank_row(&row) {
            return None;
        }
        let cells = row.values.into_iter().map(number_cell).collect();
        Some(vec![pictures.index_of(Look { cells, text: Vec::new() })])
    });
    if !blank_rows.is_empty() {
        pictures.rows = pictures.rows.merged(&blank_rows);
        sheet.numbers = sheet.numbers.filtered(&|row| !is_blank_row(row));
    }
}
