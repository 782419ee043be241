//! UVa 10309: Lights Out on named boards of 10 x 10.

use super::lights::Lights;
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "uva-10309",
    aliases: &[],
    titles: &["Turn the Lights Off"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            repeat cases:
              name
              repeat 10: board
            \"end\"
            board ~ [#O]{10}",
        when_read: "0 <= cases <= 100,000\nname ~ [!-~]{1,1000}",
        when_drawn: At::All("1 <= cases <= 10\nname ~ [a-z_]{1,8}"),
        cases: Some("name"),
        samples: &[(
            "all_off\n##########\n##########\n##########\n##########\n##########\n\
                 ##########\n##########\n##########\n##########\n##########\nall_on\n\
                 OOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\n\
                 OOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\nOOOOOOOOOO\nsimple\n#O########\n\
                 OOO#######\n#O########\n####OO####\n###O##O###\n####OO####\n##########\n\
                 ########O#\n#######OOO\n########O#\nend\n",
            "all_off 0\nall_on 44\nsimple 4\n",
        )],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights =
    Lights { heading: |case| case.get::<String>("name") + " ", ..super::boj_14939::RULES };
