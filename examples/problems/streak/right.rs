fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let days: Vec<i64> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut best = i64::MIN;
    let mut streak = 0;
    for profit in days {
        streak = profit.max(streak + profit);
        best = best.max(streak);
    }
    println!("{best}");
}
