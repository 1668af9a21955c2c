fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, mut way, mut map) = (numbers[1], numbers[4] as usize, numbers[5..].to_vec());
    let (steps, mut at) = ([-cols, 1, cols, -1], numbers[2] * cols + numbers[3]);
    let (mut count, mut turns) = (1, 0);
    map[at as usize] = 2;
    while map[at as usize] != 1 {
        (way, turns) = ((way + 3) % 4, turns + 1);
        if map[(at + steps[way]) as usize] == 0 {
            (at, turns, count) = (at + steps[way], 0, count + 1);
            map[at as usize] = 2;
        } else if turns == 4 {
            (at, turns) = (at - steps[way], 0);
        }
    }
    println!("{count}");
}
