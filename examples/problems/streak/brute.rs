fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let days: Vec<i64> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let streaks = (1..=days.len()).flat_map(|length| days.windows(length));
    println!("{}", streaks.map(|streak| streak.iter().sum::<i64>()).max().unwrap());
}
