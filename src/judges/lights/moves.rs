//! What a press changes.

use itertools::Itertools;

use crate::Size;

/// A press adds 1 to some cells. Unless they are lines or switches, the buttons are the cells.
#[derive(Clone)]
pub(in crate::judges) enum Moves {
    /// A cell and its four neighbours.
    Cross,
    /// A block that lies wholly inside, named by its top left cell. There are two colours.
    Block(Size),
    /// Each whole row, and then each whole column.
    Lines,
    /// The cells of each switch, in reading order from 0.
    Switches(Vec<Vec<usize>>),
}

impl Moves {
    pub fn window(length: usize) -> Self {
        Self::Block(Size { rows: 1, columns: length })
    }

    pub fn table(switches: &[&[usize]]) -> Self {
        Self::Switches(switches.iter().map(|cells| cells.to_vec()).collect())
    }

    /// Each cell changes itself, and the cells that it has a link to. Links count from 1.
    pub fn linked(size: Size, links: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut switches = (0..size.cells()).map(|cell| vec![cell]).collect_vec();
        for (from, to) in links {
            if !switches[from - 1].contains(&(to - 1)) {
                switches[from - 1].push(to - 1);
            }
        }
        Self::Switches(switches)
    }

    /// The length of a list of how often each button is pressed.
    pub(super) fn places(&self, size: Size) -> usize {
        match self {
            Self::Cross | Self::Block(_) => size.cells(),
            Self::Lines => size.rows + size.columns,
            Self::Switches(switches) => switches.len(),
        }
    }

    /// The places that can be pressed.
    pub(super) fn buttons(&self, size: Size) -> Vec<usize> {
        let fits = |&cell: &usize| !matches!(*self, Self::Block(block) if !fits(block, cell, size));
        (0..self.places(size)).filter(fits).collect()
    }

    /// The cells that a button changes.
    pub(super) fn effect(&self, size: Size, button: usize) -> Vec<usize> {
        let Size { rows, columns } = size;
        match self {
            Self::Cross => {
                let (row, column) = (button / columns, button % columns);
                let cells = [
                    (row > 0).then(|| button - columns),
                    (column > 0).then(|| button - 1),
                    Some(button),
                    (column + 1 < columns).then_some(button + 1),
                    (row + 1 < rows).then_some(button + columns),
                ];
                cells.into_iter().flatten().collect()
            }
            Self::Block(block) => itertools::iproduct!(0..block.rows, 0..block.columns)
                .map(|(down, right)| button + down * columns + right)
                .collect(),
            Self::Lines if button < rows => (button * columns..).take(columns).collect(),
            Self::Lines => (button - rows..size.cells()).step_by(columns).collect(),
            Self::Switches(switches) => switches[button].clone(),
        }
    }

    /// What these presses add to each cell, modulo the colours.
    pub(super) fn change(&self, size: Size, colors: u8, times: &[u8]) -> Vec<u8> {
        if let Self::Block(block) = *self {
            return sweep(size, block, |cell, _, _| times[cell]);
        }
        let mut change = vec![0; size.cells()];
        for (button, &times) in times.iter().enumerate().filter(|(_, times)| **times > 0) {
            for cell in self.effect(size, button) {
                change[cell] = (change[cell] + times) % colors;
            }
        }
        change
    }
}

fn fits(block: Size, cell: usize, size: Size) -> bool {
    cell / size.columns + block.rows <= size.rows
        && cell % size.columns + block.columns <= size.columns
}

/// Goes through the cells in reading order, and asks whether to flip the block that starts at each,
/// given whether earlier blocks have flipped that cell, and whether this one lies wholly inside.
/// Returns which cells end up flipped.
///
/// O(cells) for any block: the flips over a cell are a rectangle in a table of prefix parities.
pub(super) fn sweep(
    size: Size,
    block: Size,
    mut flips: impl FnMut(usize, u8, bool) -> u8,
) -> Vec<u8> {
    let width = size.columns + 1;
    let mut parities = vec![0; (size.rows + 1) * width];
    let mut flipped = vec![0; size.cells()];
    for (row, flipped) in flipped.chunks_mut(size.columns).enumerate() {
        let (done, here) = parities.split_at_mut((row + 1) * width);
        let [above, top] =
            [row, (row + 1).saturating_sub(block.rows)].map(|row| &done[row * width..][..width]);
        let mut in_row = 0;
        for (column, flipped) in flipped.iter_mut().enumerate() {
            let right = column + 1;
            let left = right.saturating_sub(block.columns);
            let earlier = above[right] ^ in_row ^ top[right] ^ here[left] ^ top[left];
            let is_inside = row + block.rows <= size.rows && column + block.columns <= size.columns;
            let flip = flips(row * size.columns + column, earlier, is_inside);
            in_row ^= flip;
            here[right] = above[right] ^ in_row;
            *flipped = earlier ^ flip;
        }
    }
    flipped
}
