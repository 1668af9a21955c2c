fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let [mut king, mut stone] = [0, 1].map(|at| (words[at].as_bytes()[0], words[at].as_bytes()[1]));
    let inside = |(x, y): (u8, u8)| (b'A'..=b'H').contains(&x) && (b'1'..=b'8').contains(&y);
    for command in &words[3..] {
        let has = |letter| command.contains(letter) as u8;
        let ahead = |(x, y): (u8, u8)| (x + has('R') - has('L'), y + has('T') - has('B'));
        if inside(ahead(king)) && (ahead(king) != stone || inside(ahead(stone))) {
            king = ahead(king);
            if king == stone {
                stone = ahead(stone);
            }
        }
    }
    for (x, y) in [king, stone] {
        println!("{}{}", x as char, y as char);
    }
}
