//! The values of one variable: a list for each axis around it, with flat columns at the bottom.

use smallvec::SmallVec;

/// A number in a form that was not taken.
pub const ABSENT: i128 = i128::MIN;
/// A number that is being chosen, or a hidden one that the reader has not worked out yet.
pub const UNSET: i128 = i128::MIN + 1;

/// A position on each axis of a variable.
pub type Path = SmallVec<[usize; 4]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Numbers(Vec<i128>),
    Text(Vec<char>),
    Lists(Vec<Node>),
    Absent,
}

/// What stands at one position.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Number(i128),
    Text(&'a [char]),
    Bag(&'a [i128]),
    /// It is not there, and never will be.
    Absent,
    /// It is past the end of what has been filled.
    Pending,
}

impl Node {
    pub fn len(&self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Text(text) => text.len(),
            Self::Lists(lists) => lists.len(),
            Self::Absent => 0,
        }
    }

    #[inline]
    pub fn cell(&self, path: impl IntoIterator<Item = usize>) -> Cell<'_> {
        let mut node = self;
        for index in path {
            match node {
                Self::Lists(lists) if index < lists.len() => node = &lists[index],
                Self::Numbers(numbers) if index < numbers.len() => {
                    return if numbers[index] == ABSENT {
                        Cell::Absent
                    } else {
                        Cell::Number(numbers[index])
                    };
                }
                Self::Text(text) if index < text.len() => {
                    return Cell::Number(u32::from(text[index]).into());
                }
                Self::Absent => return Cell::Absent,
                _ => return Cell::Pending,
            }
        }
        match node {
            Self::Text(text) => Cell::Text(text),
            Self::Numbers(numbers) => Cell::Bag(numbers),
            _ => Cell::Absent,
        }
    }

    pub fn get(&self, path: &[usize]) -> Option<&Self> {
        path.iter().try_fold(self, |node, &index| match node {
            Self::Lists(lists) => lists.get(index),
            _ => None,
        })
    }

    pub fn get_mut(&mut self, path: &[usize]) -> Option<&mut Self> {
        path.iter().try_fold(self, |node, &index| match node {
            Self::Lists(lists) => lists.get_mut(index),
            _ => None,
        })
    }

    /// Changes the number or character at a path, if there is one.
    pub fn set(&mut self, path: &[usize], value: i128) {
        let Some((&index, outer)) = path.split_last() else { return };
        match self.get_mut(outer) {
            Some(Self::Numbers(numbers)) if index < numbers.len() => numbers[index] = value,
            Some(Self::Text(text)) if index < text.len() => {
                text[index] = char::from_u32(value as u32).unwrap_or(text[index]);
            }
            _ => {}
        }
    }

    /// The list that is being filled, `depth` levels down.
    #[inline]
    pub fn tip(&mut self, depth: usize) -> &mut Self {
        (0..depth).fold(self, |node, _| match node {
            Self::Lists(lists) => lists.last_mut().expect("a list is opened before it is filled"),
            _ => unreachable!("a variable has a level for each axis"),
        })
    }

    pub fn truncate(&mut self, length: usize) {
        match self {
            Self::Numbers(numbers) => numbers.truncate(length),
            Self::Lists(lists) => lists.truncate(length),
            Self::Text(_) | Self::Absent => {}
        }
    }

    /// Puts its entries in a new order: entry `i` becomes what entry `order[i]` was.
    pub fn permute(&mut self, order: &[usize]) {
        match self {
            Self::Numbers(numbers) => *numbers = order.iter().map(|&from| numbers[from]).collect(),
            Self::Lists(lists) => {
                *lists = order
                    .iter()
                    .map(|&from| std::mem::replace(&mut lists[from], Self::Absent))
                    .collect();
            }
            Self::Text(_) | Self::Absent => {}
        }
    }

    /// Visits each column of numbers and each text, with its path from here.
    pub fn leaves<'a>(&'a self, visit: &mut impl FnMut(&[usize], &'a Self)) {
        self.leaves_under(&mut Path::new(), visit);
    }

    fn leaves_under<'a>(&'a self, path: &mut Path, visit: &mut impl FnMut(&[usize], &'a Self)) {
        match self {
            Self::Lists(lists) => {
                for (index, list) in lists.iter().enumerate() {
                    path.push(index);
                    list.leaves_under(path, visit);
                    path.pop();
                }
            }
            Self::Absent => {}
            leaf => visit(path, leaf),
        }
    }

    pub fn leaves_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        match self {
            Self::Lists(lists) => lists.iter_mut().for_each(|list| list.leaves_mut(visit)),
            Self::Absent => {}
            leaf => visit(leaf),
        }
    }

    /// Visits each number that is there.
    pub fn numbers(&self, mut visit: impl FnMut(i128)) {
        self.leaves(&mut |_, leaf| {
            if let Self::Numbers(numbers) = leaf {
                numbers
                    .iter()
                    .filter(|&&number| number != ABSENT)
                    .for_each(|&number| visit(number));
            }
        });
    }

    pub fn numbers_mut(&mut self, mut visit: impl FnMut(&mut i128)) {
        self.leaves_mut(&mut |leaf| {
            if let Self::Numbers(numbers) = leaf {
                numbers.iter_mut().filter(|number| **number != ABSENT).for_each(&mut visit);
            }
        });
    }
}
