fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let closed: Vec<bool> =
        text.split_whitespace().flat_map(str::bytes).map(|b| b == b'+').collect();
    let is_turned = |&a: &usize| {
        (0..16).filter(|&b| closed[b] && (a / 4 == b / 4 || a % 4 == b % 4)).count() % 2 == 1
    };
    let turns: Vec<usize> = (0..16).filter(is_turned).collect();
    println!("{}", turns.len());
    for cell in turns {
        println!("{} {}", cell / 4 + 1, cell % 4 + 1);
    }
}
