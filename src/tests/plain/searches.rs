//! The plain solutions that search a board, and those of `dust` and `roads`.

use std::collections::{HashSet, VecDeque};

use super::{Answer, DC, DR, Stuck, cell, table};
use crate::tests::mutation::Mutation;

pub(super) fn solve(problem: &str, input: &str, m: &Mutation) -> Answer {
    let words: Vec<&str> = input.split_whitespace().collect();
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().unwrap_or(0)).collect();
    m.at(0, 0, 0);
    match problem {
        "maze" => Ok(format!("{}\n", cross(digits(&words[2..]), m)?)),
        "tomato" => tomato(&numbers, m),
        "knightpath" => numbers[1..].chunks(5).map(|case| knightpath(case, m)).collect(),
        "ice" => Ok(format!("{}\n", m.n(regions(digits(&words[2..]), 0, m)?.len() as i64))),
        "blocks" => blocks(&words, m),
        "cabbage" => cabbage(&numbers, m),
        "shark" => shark(&numbers, m),
        "dust" => dust(&numbers, m),
        "roads" => Ok(roads(words[0].trim_matches('"'), m)),
        "gamemap" => gamemap(input, m),
        _ => panic!("{problem} needs a plain solution"),
    }
}

type Map = Vec<Vec<i64>>;

const SIDES: [(i64, i64); 4] = [(DR[0], DC[0]), (DR[1], DC[1]), (DR[2], DC[2]), (DR[3], DC[3])];
const LEAPS: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// One row for each piece of text, of whatever digits it holds.
fn digits(rows: &[&str]) -> Map {
    let row = |text: &&str| text.chars().filter_map(|c| c.to_digit(10)).map(i64::from).collect();
    rows.iter().map(row).collect()
}

fn zeros(rows: i64, cols: i64) -> Map {
    vec![vec![0; cols as usize]; rows as usize]
}

/// Every cell's row, column and value, in reading order.
fn scan(map: &Map) -> impl Iterator<Item = (i64, i64, i64)> {
    (0..)
        .zip(map)
        .flat_map(|(row, cells)| (0..).zip(cells).map(move |(col, &value)| (row, col, value)))
}

struct Search {
    map: Map,
    rows: i64,
    cols: i64,
    /// 1 at a start, one more for each move, and 0 where no search has been.
    marks: Map,
    /// A search stops when this cell leaves the queue.
    goal: Option<(i64, i64)>,
    /// How many more cells may leave the queue, over all the searches of this map.
    fuel: i64,
}

impl Search {
    fn new(map: Map) -> Self {
        let (rows, cols) = (map.len() as i64, map[0].len() as i64);
        Self { map, rows, cols, marks: zeros(rows, cols), goal: None, fuel: 4 * rows * cols }
    }

    /// Searches breadth first, and counts the cells that it visits.
    fn spread(
        &mut self,
        starts: &[(i64, i64)],
        moves: &[(i64, i64)],
        is_open: impl Fn(i64) -> bool,
        m: &Mutation,
    ) -> Result<i64, Stuck> {
        let (mut queue, mut count) = (VecDeque::new(), m.n(0));
        for &(row, col) in starts {
            m.at(row, col, 0);
            *cell(&mut self.marks, row, col)? = m.n(1);
            queue.push_back((row, col));
        }
        while let Some((row, col)) = queue.pop_front() {
            self.fuel -= 1;
            if self.fuel < 0 {
                return Err(Stuck::Endless);
            }
            count += m.n(1);
            if self.goal.is_some_and(|goal| m.is(row == goal.0) && m.is(col == goal.1)) {
                break;
            }
            for (way, &(dr, dc)) in (0..).zip(moves) {
                m.at(row, col, way);
                let (r, c) = (row + m.n(dr), col + m.n(dc));
                if m.is(r < m.n(0))
                    || m.is(r >= m.n(self.rows))
                    || m.is(c < m.n(0))
                    || m.is(c >= m.n(self.cols))
                {
                    continue;
                }
                if m.is(is_open(*cell(&mut self.map, r, c)?))
                    && m.is(*cell(&mut self.marks, r, c)? == 0)
                {
                    *cell(&mut self.marks, r, c)? = *cell(&mut self.marks, row, col)? + m.n(1);
                    queue.push_back((r, c));
                }
            }
        }
        Ok(count)
    }
}

/// The cells on a shortest walk over ones from corner to corner, or 0 if there is none.
fn cross(map: Map, m: &Mutation) -> Result<i64, Stuck> {
    let mut search = Search::new(map);
    search.spread(&[(m.n(0), m.n(0))], &SIDES, |value| value == m.n(1), m)?;
    Ok(*cell(&mut search.marks, search.rows - m.n(1), search.cols - m.n(1))?)
}

/// The size of each region of one digit, in the order found.
fn regions(map: Map, digit: i64, m: &Mutation) -> Result<Vec<i64>, Stuck> {
    let (mut search, mut sizes) = (Search::new(map), Vec::new());
    for row in m.n(0)..m.n(search.rows) {
        for col in m.n(0)..m.n(search.cols) {
            m.at(row, col, 0);
            if m.is(*cell(&mut search.map, row, col)? == digit)
                && m.is(*cell(&mut search.marks, row, col)? == 0)
            {
                sizes.push(search.spread(&[(row, col)], &SIDES, |value| value == digit, m)?);
            }
        }
    }
    Ok(sizes)
}

fn tomato(numbers: &[i64], m: &Mutation) -> Answer {
    let map = table(&numbers[2..], numbers[1], numbers[0]);
    let mut ripe = Vec::new();
    for (row, col, value) in scan(&map) {
        m.at(row, col, 0);
        if m.is(value == m.n(1)) {
            ripe.push((row, col));
        }
    }
    let (mut search, mut days) = (Search::new(map), m.n(0));
    search.spread(&ripe, &SIDES, |value| value == m.n(0), m)?;
    for (row, col, mark) in scan(&search.marks) {
        m.at(row, col, 0);
        if m.is(mark == 0) && m.is(*cell(&mut search.map, row, col)? == 0) {
            return Ok(format!("{}\n", m.n(-1)));
        }
        days = days.max(mark - m.n(1));
    }
    Ok(format!("{days}\n"))
}

fn knightpath(case: &[i64], m: &Mutation) -> Answer {
    let mut search = Search::new(zeros(m.n(case[0]), m.n(case[0])));
    let (row, col) = (m.n(case[3]), m.n(case[4]));
    search.goal = Some((row, col));
    search.spread(&[(m.n(case[1]), m.n(case[2]))], &LEAPS, |_| true, m)?;
    Ok(format!("{}\n", *cell(&mut search.marks, row, col)? - m.n(1)))
}

fn blocks(words: &[&str], m: &Mutation) -> Answer {
    let mut sizes = regions(digits(&words[1..]), m.n(1), m)?;
    if m.is(true) {
        sizes.sort_unstable();
    }
    sizes.insert(0, m.n(sizes.len() as i64));
    Ok(sizes.iter().map(|size| size.to_string() + "\n").collect())
}

fn cabbage(numbers: &[i64], m: &Mutation) -> Answer {
    let (mut rest, mut output) = (&numbers[1..], String::new());
    while let [width, height, count, tail @ ..] = rest {
        let (cabbages, later) = tail.split_at(2 * *count as usize);
        let mut field = zeros(*height, *width);
        for pair in cabbages.chunks(2) {
            m.at(pair[1], pair[0], 0);
            *cell(&mut field, m.n(pair[1]), m.n(pair[0]))? = m.n(1);
        }
        output += &format!("{}\n", m.n(regions(field, 1, m)?.len() as i64));
        rest = later;
    }
    Ok(output)
}

fn shark(numbers: &[i64], m: &Mutation) -> Answer {
    let side = numbers[0];
    let mut map = table(&numbers[1..], side, side);
    let (mut row, mut col, _) = scan(&map).find(|&(.., value)| value == 9).unwrap();
    *cell(&mut map, row, col)? = m.n(0);
    let (mut size, mut meals, mut time) = (m.n(2), m.n(0), m.n(0));
    for _ in 0..2 * side * side {
        let (mut search, mut best) = (Search::new(map.clone()), None);
        search.spread(&[(row, col)], &SIDES, |fish| fish <= m.n(size), m)?;
        for (r, c, fish) in scan(&map) {
            m.at(r, c, size);
            let mark = *cell(&mut search.marks, r, c)?;
            if m.is(mark > 0)
                && m.is(fish > m.n(0))
                && m.is(fish < m.n(size))
                && best.is_none_or(|(nearest, _, _)| m.is(mark < m.n(nearest)))
            {
                best = Some((mark, r, c));
            }
        }
        let Some((mark, r, c)) = best else {
            return Ok(format!("{time}\n"));
        };
        m.at(r, c, size);
        *cell(&mut map, r, c)? = m.n(0);
        (row, col, time, meals) = (r, c, time + mark - m.n(1), meals + m.n(1));
        if m.is(meals == m.n(size)) {
            (size, meals) = (size + m.n(1), m.n(0));
        }
    }
    Err(Stuck::Endless)
}

fn dust(numbers: &[i64], m: &Mutation) -> Answer {
    let (rows, cols) = (numbers[0], numbers[1]);
    let mut room = table(&numbers[3..], rows, cols);
    let (upper, ..) = scan(&room).find(|&(.., value)| value == -1).unwrap();
    for _ in 0..m.n(numbers[2]) {
        let before = room.clone();
        for (row, col, amount) in scan(&before).filter(|&(.., amount)| amount > 0) {
            for (way, (dr, dc)) in (0..).zip(SIDES) {
                m.at(row, col, way);
                let (r, c, share) = (row + m.n(dr), col + m.n(dc), amount / m.n(5));
                if m.is(r >= m.n(0))
                    && m.is(r < m.n(rows))
                    && m.is(c >= m.n(0))
                    && m.is(c < m.n(cols))
                    && m.is(*cell(&mut room, r, c)? != -1)
                {
                    *cell(&mut room, r, c)? += m.n(share);
                    *cell(&mut room, row, col)? -= m.n(share);
                }
            }
        }
        for (mut row, ways, depth) in
            [(upper, [1, 0, 3, 2], upper), (upper + 1, [1, 2, 3, 0], rows - upper - 2)]
        {
            let (mut col, mut carried) = (m.n(0), m.n(0));
            let lengths = [m.n(cols - 1), m.n(depth), m.n(cols - 1), m.n(depth - 1)];
            for (way, length) in ways.into_iter().zip(lengths) {
                for _ in 0..length {
                    m.at(row, col, way as i64);
                    (row, col) = (row + DR[way], col + DC[way]);
                    if m.is(true) {
                        std::mem::swap(cell(&mut room, row, col)?, &mut carried);
                    }
                }
            }
        }
    }
    Ok(format!("{}\n", room.iter().flatten().sum::<i64>() + m.n(2)))
}

fn roads(letters: &str, m: &Mutation) -> String {
    let (mut x, mut y, mut count, mut used) = (m.n(0), m.n(0), m.n(0), HashSet::new());
    for letter in letters.chars() {
        let way = "URDL".find(letter).unwrap();
        m.at(y, x, way as i64);
        let (nx, ny) = (x + m.n(DC[way]), y - m.n(DR[way]));
        if m.is(nx < m.n(-5)) || m.is(nx > m.n(5)) || m.is(ny < m.n(-5)) || m.is(ny > m.n(5)) {
            continue;
        }
        if m.is(used.insert((x, y, nx, ny))) {
            count += m.n(1);
        }
        if m.is(true) {
            used.insert((nx, ny, x, y));
        }
        (x, y) = (m.n(nx), m.n(ny));
    }
    format!("{count}\n")
}

fn gamemap(input: &str, m: &Mutation) -> Answer {
    let length = cross(digits(&input.split("],").collect::<Vec<_>>()), m)?;
    Ok(format!("{}\n", if m.is(length == 0) { m.n(-1) } else { m.n(length) }))
}
