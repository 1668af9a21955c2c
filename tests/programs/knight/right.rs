fn main() {
    let square = std::io::read_to_string(std::io::stdin()).unwrap().into_bytes();
    let cells = (b'a'..=b'h').flat_map(|col| (b'1'..=b'8').map(move |row| (col, row)));
    println!("{}", cells.filter(|(col, row)| col.abs_diff(square[0]) * row.abs_diff(square[1]) == 2).count());
}
