use super::*;

fn board(path: Vec<usize>) -> Grid {
    let cell = |label: &str| Cell {
        label: label.into(),
        paint: if label.is_empty() { Paint::Blank } else { Paint::Color(0) },
        is_marked: !label.is_empty(),
    };
    let cells = ["", "", "7", "", "", "7"].map(cell).into();
    Grid {
        caption: "Pair 7".into(),
        note: "two keys".into(),
        columns: 3,
        origin: 0,
        cells,
        indents: Vec::new(),
        path,
    }
}

#[test]
fn bars_are_in_proportion_and_only_zero_is_empty() {
    let values = [("a", 1000.0), ("b", 500.0), ("c", 0.01), ("d", 0.0)];
    let bars = values.map(|(label, value)| Bar::new(label, value, "n"));
    let text = Picture::default().bars(bars).plain(15);
    assert_eq!(text, "a │██████████ n\nb │█████ n\nc │▏ n\nd │ n\n");
}

#[test]
fn a_path_shows_without_colour() {
    let text = Picture::default().grids([board(vec![0, 2, 5, 2])]).plain(80);
    let lines =
        ["Pair 7", "   0   1   2", "0 (·)→ · →[7]", "           ↕", "1  ·   ·  [7]", "two keys"];
    assert_eq!(Vec::from_iter(text.lines()), lines);
}

#[test]
fn boards_share_a_line_as_far_as_they_fit() {
    let mut picture = Picture::default();
    picture.grids(vec![board(vec![]); 5]);
    let across = |width| picture.plain(width).lines().next().unwrap().matches("Pair").count();
    assert_eq!([0, 24, 25, 80].map(across), [1, 1, 2, 5]);
}

#[test]
fn other_peoples_text_stays_text() {
    let text = "<script>&\u{1b}[31m\u{ffff}";
    let mut picture = Picture::new(text);
    picture.text(text).bars([Bar::new(text, 1.0, text)]).table([vec![Entry::new(text)]]);
    assert!(!picture.plain(80).contains('\u{1b}'));
    let svg = picture.svg(720);
    assert_eq!(svg.matches("&lt;script&gt;&amp;\u{fffd}[31m<").count(), 6);
    assert!(!svg.contains("<script"));
}

#[test]
fn abridging_never_hides_a_single_item() {
    assert_eq!(abridged(vec![1, 2, 3], 1, 1), [Some(1), Some(2), Some(3)]);
    assert_eq!(abridged(vec![1, 2, 3, 4], 1, 1), [Some(1), None, Some(4)]);
}

#[test]
fn a_wide_table_goes_on_below_under_its_first_column() {
    let rows = [["round", "1", "2", "3"], ["points", "+10", "-20", "+30"]];
    let mut picture = Picture::default();
    picture.table(rows.map(|row| row.map(Entry::new).into()));
    assert_eq!(picture.plain(21), "round     1    2    3\npoints  +10  -20  +30\n");
    assert_eq!(
        picture.plain(20),
        "round     1    2\npoints  +10  -20\n\nround     3\npoints  +30\n"
    );
}

#[test]
fn notes_that_leave_no_room_for_bars_stand_below_them() {
    let text = Picture::default().bars([Bar::new("a", 1.0, "one two three")]).plain(11);
    assert_eq!(text, "a │████████\n  │one two\n  │three\n");
}

#[test]
fn a_picture_takes_the_words_of_its_catalogue() {
    let picture = Picture::new(crate::Error::Stopped);
    let on_a_form = Catalogue::english(|_| "Seconds".to_owned());
    assert!(picture.plain(80).ends_with("; --time-limit allows more time\n"));
    assert!(picture.worded(&on_a_form).plain(80).ends_with("; Seconds allows more time\n"));
}
