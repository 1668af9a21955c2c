fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let n: i32 = words.next().unwrap().parse().unwrap();
    let (mut row, mut col) = (1, 1);
    for word in words {
        row = (row + (word == "D") as i32 - (word == "U") as i32).clamp(1, n);
        col = (col + (word == "R") as i32 - (word == "L") as i32).clamp(1, n);
    }
    println!("{row} {col}");
}
