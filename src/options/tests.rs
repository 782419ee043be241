use super::*;

fn read(fields: Value) -> Result<PuzzleOptions> {
    PuzzleOptions::from_fields(fields.as_object().unwrap())
}

fn refusal(fields: Value, name: PuzzleName) -> String {
    read(fields).and_then(|options| options.puzzle(name)).unwrap_err().to_string()
}

#[test]
fn every_option_changes_a_puzzle_or_is_refused() {
    let fields = json!({
        "size": 3, "scoring": "rounds", "distribution": true, "replies": true,
        "most-wins": true, "colors": 3,
        "target": 1, "symbols": "ab", "buttons": "10", "shape": "star", "wrap": true,
        "inside": true, "links": "1 2", "switches": "11/01", "pairs": 2,
    });
    let fields = fields.as_object().unwrap();
    assert!(fields.keys().eq(json!(PuzzleOptions::default()).as_object().unwrap().keys()));
    for (option, value) in fields {
        let options = read(json!({ option: value })).unwrap();
        assert!(options.refuse_all().unwrap_err().to_string().contains(&format!("--{option} ")));
        let mut takers = 0;
        for name in PuzzleName::ALL {
            let Ok(puzzle) = options.puzzle(name) else { continue };
            let plain = PuzzleOptions::default().puzzle(name).unwrap();
            assert_ne!(format!("{puzzle:?}"), format!("{plain:?}"), "{option}");
            takers += 1;
        }
        assert!(takers > 0, "{option}");
    }
}

#[test]
fn a_refusal_names_the_option_and_its_puzzles() {
    for (fields, name, wanted) in [
        (json!({ "wrap": true }), PuzzleName::Fridge, "--wrap applies only to lights"),
        (json!({ "colors": 3 }), PuzzleName::Duel, "--colors applies only to fridge and lights"),
        (json!({ "colors": "x", "size": 3 }), PuzzleName::Lights, "--colors cannot be `x`"),
        (json!({ "wrap": "maybe" }), PuzzleName::Lights, "--wrap cannot be `maybe`"),
        (json!({ "colour": 3 }), PuzzleName::Lights, "there is no option `colour`"),
        (
            json!({ "switches": "11", "wrap": 1 }),
            PuzzleName::Lights,
            "--switches cannot be used with --wrap",
        ),
    ] {
        assert_eq!(refusal(fields, name), wanted);
    }
}

#[test]
fn typed_text_means_what_the_value_does() {
    let typed = read(json!({ "colors": " 3 ", "size": "4x4", "wrap": "1", "replies": "0" }));
    let plain = read(json!({ "colors": 3, "size": 4, "wrap": true, "pairs": null }));
    assert_eq!(json!(typed.unwrap()), json!(plain.unwrap()));
    assert!(!read(json!({ "wrap": "0" })).unwrap().wrap);
}
