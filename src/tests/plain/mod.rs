//! A second solution of each problem, written as a learner would, sharing nothing with the engine.

mod searches;

use std::collections::{HashMap, VecDeque};

use super::mutation::Mutation;

pub(super) enum Stuck {
    Crashed,
    Endless,
}

type Answer = Result<String, Stuck>;

pub(super) fn solve(problem: &str, input: &str, m: &Mutation) -> Answer {
    let words: Vec<&str> = input.split_whitespace().collect();
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().unwrap_or(0)).collect();
    m.at(0, 0, 0);
    match problem {
        "knight" => Ok(knight(words[0].as_bytes(), m)),
        "traveler" => Ok(traveler(numbers[0], &words[1..], m)),
        "explorer" => explorer(&numbers, m),
        "king" => Ok(king(&words, m)),
        "turtle" => Ok(words[1..].iter().map(|program| turtle(program, m)).collect()),
        "robots" => Ok(robots(&words, &numbers, m)),
        "dice" => dice(&numbers, m),
        "dice2" => dice2(&numbers, m),
        "snake" => snake(&words, &numbers, m),
        "stacks" => stacks(&numbers, m),
        _ => searches::solve(problem, input, m),
    }
}

/// North, east, south and west, as rows down and columns right.
const DR: [i64; 4] = [-1, 0, 1, 0];
const DC: [i64; 4] = [0, 1, 0, -1];

fn turn(heading: usize, quarters: i64) -> usize {
    (heading as i64 + quarters).rem_euclid(4) as usize
}

fn table(numbers: &[i64], rows: i64, cols: i64) -> Vec<Vec<i64>> {
    numbers.chunks(cols as usize).take(rows as usize).map(<[i64]>::to_vec).collect()
}

fn cell<T>(table: &mut [Vec<T>], row: i64, col: i64) -> Result<&mut T, Stuck> {
    table.get_mut(row as usize).and_then(|cells| cells.get_mut(col as usize)).ok_or(Stuck::Crashed)
}

fn knight(square: &[u8], m: &Mutation) -> String {
    let (col, row) = (m.n(i64::from(square[0]) - 96), m.n(i64::from(square[1]) - 48));
    let mut count = m.n(0);
    for (way, (dr, dc)) in
        (0..).zip([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)])
    {
        m.at(row, col, way);
        let (r, c) = (row + m.n(dr), col + m.n(dc));
        if m.is(r >= m.n(1)) && m.is(r <= m.n(8)) && m.is(c >= m.n(1)) && m.is(c <= m.n(8)) {
            count += m.n(1);
        }
    }
    format!("{count}\n")
}

fn traveler(side: i64, plan: &[&str], m: &Mutation) -> String {
    let (mut row, mut col) = (m.n(1), m.n(1));
    for letter in plan {
        let way = "URDL".find(letter).unwrap();
        m.at(row, col, way as i64);
        let (r, c) = (row + m.n(DR[way]), col + m.n(DC[way]));
        if m.is(r < m.n(1)) || m.is(r > m.n(side)) || m.is(c < m.n(1)) || m.is(c > m.n(side)) {
            continue;
        }
        (row, col) = (m.n(r), m.n(c));
    }
    format!("{row} {col}\n")
}

fn explorer(numbers: &[i64], m: &Mutation) -> Answer {
    let (mut row, mut col, mut way) = (numbers[2], numbers[3], numbers[4] as usize);
    let mut map = table(&numbers[5..], numbers[0], numbers[1]);
    *cell(&mut map, row, col)? = 2;
    let (mut count, mut turns) = (m.n(1), m.n(0));
    for _ in 0..60 * numbers[0] * numbers[1] {
        m.at(row, col, way as i64);
        way = turn(way, m.n(-1));
        let (r, c) = (row + m.n(DR[way]), col + m.n(DC[way]));
        if m.is(*cell(&mut map, r, c)? == 0) {
            *cell(&mut map, r, c)? = m.n(2);
            (row, col, turns, count) = (r, c, m.n(0), count + m.n(1));
            continue;
        }
        turns += 1;
        if turns >= m.n(4) {
            let (r, c) = (row - m.n(DR[way]), col - m.n(DC[way]));
            if m.is(*cell(&mut map, r, c)? == 1) {
                return Ok(format!("{count}\n"));
            }
            (row, col, turns) = (r, c, m.n(0));
        }
    }
    Err(Stuck::Endless)
}

fn king(words: &[&str], m: &Mutation) -> String {
    let square =
        |word: &str| (i64::from(word.as_bytes()[0]) - 64, i64::from(word.as_bytes()[1]) - 48);
    let (mut king, mut stone) = (square(words[0]), square(words[1]));
    for command in &words[3..] {
        let has = |letter| i64::from(command.contains(letter));
        let (dx, dy) = (has('R') - has('L'), has('T') - has('B'));
        m.at(king.1, king.0, 3 * dx + dy);
        let (x, y) = (king.0 + m.n(dx), king.1 + m.n(dy));
        if m.is(x < m.n(1)) || m.is(x > m.n(8)) || m.is(y < m.n(1)) || m.is(y > m.n(8)) {
            continue;
        }
        if m.is(x == stone.0) && m.is(y == stone.1) {
            let (sx, sy) = (stone.0 + m.n(dx), stone.1 + m.n(dy));
            if m.is(sx < m.n(1)) || m.is(sx > m.n(8)) || m.is(sy < m.n(1)) || m.is(sy > m.n(8)) {
                continue;
            }
            stone = (sx, sy);
        }
        king = (x, y);
    }
    [king, stone]
        .map(|(x, y)| format!("{}{y}\n", char::from((x + 64).clamp(33, 126) as u8)))
        .concat()
}

fn turtle(program: &str, m: &Mutation) -> String {
    let (mut x, mut y, mut way) = (0, 0, 0);
    let (mut left, mut right, mut low, mut high) = (m.n(0), m.n(0), m.n(0), m.n(0));
    for letter in program.chars() {
        m.at(y, x, way as i64);
        match letter {
            'F' => (x, y) = (x + m.n(DC[way]), y - m.n(DR[way])),
            'B' => (x, y) = (x - m.n(DC[way]), y + m.n(DR[way])),
            'L' => way = turn(way, m.n(-1)),
            _ => way = turn(way, m.n(1)),
        }
        if m.is(true) {
            (left, right, low, high) = (left.min(x), right.max(x), low.min(y), high.max(y));
        }
    }
    format!("{}\n", m.n(right - left) * m.n(high - low))
}

fn robots(words: &[&str], numbers: &[i64], m: &Mutation) -> String {
    let (width, height, first_command) = (numbers[0], numbers[1], 4 + 3 * numbers[2] as usize);
    let robot = |at: usize| (numbers[at], numbers[at + 1], "NESW".find(words[at + 2]).unwrap());
    let mut robots: Vec<_> = (4..first_command).step_by(3).map(robot).collect();
    for at in (first_command..words.len()).step_by(3) {
        let number = numbers[at] as usize;
        for _ in 0..m.n(numbers[at + 2]) {
            let (x, y, way) = robots[number - 1];
            m.at(y, x, way as i64);
            robots[number - 1] = match words[at + 1] {
                "L" => (x, y, turn(way, m.n(-1))),
                "R" => (x, y, turn(way, m.n(1))),
                _ => {
                    let (x, y) = (x + m.n(DC[way]), y - m.n(DR[way]));
                    if m.is(x < m.n(1))
                        || m.is(x > m.n(width))
                        || m.is(y < m.n(1))
                        || m.is(y > m.n(height))
                    {
                        return format!("Robot {number} crashes into the wall\n");
                    }
                    if let Some(other) =
                        robots.iter().position(|other| m.is(other.0 == x) && m.is(other.1 == y))
                    {
                        return format!(
                            "Robot {number} crashes into robot {}\n",
                            m.n(other as i64 + 1)
                        );
                    }
                    (x, y, way)
                }
            };
        }
    }
    "OK\n".into()
}

/// Faces are top, north, east, west, south, bottom.
fn roll([a, b, c, d, e, f]: [i64; 6], way: usize) -> [i64; 6] {
    [[e, a, c, d, f, b], [d, b, a, f, e, c], [b, f, c, d, a, e], [c, b, f, a, e, d]][way]
}

fn dice(numbers: &[i64], m: &Mutation) -> Answer {
    let (rows, cols, mut row, mut col) = (numbers[0], numbers[1], numbers[2], numbers[3]);
    let (mut map, mut faces, mut output) =
        (table(&numbers[5..], rows, cols), [0; 6], String::new());
    for &command in &numbers[5 + (rows * cols) as usize..] {
        let way = [1, 3, 0, 2][command as usize - 1];
        m.at(row, col, way as i64);
        let (r, c) = (row + m.n(DR[way]), col + m.n(DC[way]));
        if m.is(r < m.n(0)) || m.is(r >= m.n(rows)) || m.is(c < m.n(0)) || m.is(c >= m.n(cols)) {
            continue;
        }
        (row, col, faces) = (r, c, roll(faces, turn(way, m.n(0))));
        let under = cell(&mut map, row, col)?;
        (*under, faces[5]) =
            if m.is(*under == 0) { (m.n(faces[5]), faces[5]) } else { (m.n(0), *under) };
        output += &format!("{}\n", faces[m.n(0).max(0) as usize]);
    }
    Ok(output)
}

fn dice2(numbers: &[i64], m: &Mutation) -> Answer {
    let (rows, cols) = (numbers[0], numbers[1]);
    let (mut map, mut faces) = (table(&numbers[3..], rows, cols), [1, 2, m.n(3), 4, 5, m.n(6)]);
    let (mut row, mut col, mut way, mut total) = (0, 0, turn(1, m.n(0)), m.n(0));
    let mut sizes = HashMap::new();
    for _ in 0..m.n(numbers[2]) {
        m.at(row, col, way as i64);
        if m.is(cell(&mut map, row + DR[way], col + DC[way]).is_err()) {
            way = turn(way, m.n(2));
        }
        (row, col, faces) = (row + DR[way], col + DC[way], roll(faces, turn(way, m.n(0))));
        let digit = *cell(&mut map, row, col)?;
        let size = sizes.entry((row, col)).or_insert_with(|| {
            let (mut unseen, mut stack, mut size) = (map.clone(), vec![(row, col)], 0);
            while let Some((r, c)) = stack.pop() {
                if cell(&mut unseen, r, c).is_ok_and(|other| std::mem::take(other) == digit) {
                    size += 1;
                    stack.extend((0..m.n(4).min(4) as usize).map(|way| (r + DR[way], c + DC[way])));
                }
            }
            size
        });
        total += m.n(digit) * m.n(*size);
        if m.is(faces[5] > m.n(digit)) {
            way = turn(way, m.n(1));
        } else if m.is(faces[5] < m.n(digit)) {
            way = turn(way, m.n(-1));
        }
    }
    Ok(format!("{total}\n"))
}

fn snake(words: &[&str], numbers: &[i64], m: &Mutation) -> Answer {
    let (side, turns_at) = (numbers[0], 3 + 2 * numbers[1] as usize);
    let mut apples: Vec<_> =
        numbers[2..turns_at - 1].chunks(2).map(|pair| (m.n(pair[0]), m.n(pair[1]))).collect();
    let turns: HashMap<_, _> =
        (turns_at..words.len()).step_by(2).map(|at| (m.n(numbers[at]), words[at + 1])).collect();
    let (mut snake, mut way) = (VecDeque::from([(m.n(1), m.n(1))]), 1);
    for second in 1..11_000 {
        m.at(snake[0].0, snake[0].1, way as i64);
        let (r, c) = (snake[0].0 + m.n(DR[way]), snake[0].1 + m.n(DC[way]));
        if m.is(r < m.n(1))
            || m.is(r > m.n(side))
            || m.is(c < m.n(1))
            || m.is(c > m.n(side))
            || m.is(snake.contains(&(r, c)))
        {
            return Ok(format!("{}\n", m.n(second)));
        }
        snake.push_front((r, c));
        if !m.is(apples.contains(&(r, c))) {
            snake.pop_back();
        }
        apples.retain(|&apple| apple != (r, c));
        match turns.get(&second) {
            Some(&"L") => way = turn(way, m.n(-1)),
            Some(_) => way = turn(way, m.n(1)),
            None => {}
        }
    }
    Err(Stuck::Endless)
}

fn stacks(numbers: &[i64], m: &Mutation) -> Answer {
    let side = numbers[0];
    let (mut colours, mut piles) =
        (table(&numbers[2..], side, side), vec![vec![Vec::new(); side as usize]; side as usize]);
    let piece = |words: &[i64]| (words[0] - 1, words[1] - 1, [1, 3, 0, 2][words[2] as usize - 1]);
    let mut pieces: Vec<_> = numbers[2 + (side * side) as usize..].chunks(3).map(piece).collect();
    for (number, &(row, col, _)) in pieces.iter().enumerate() {
        cell(&mut piles, row, col)?.push(number);
    }
    for round in 1..=m.n(1000) {
        for number in 0..pieces.len() {
            let (row, col, mut way) = pieces[number];
            m.at(row, col, way as i64);
            let mut colour = |way: usize| {
                cell(&mut colours, row + DR[way], col + DC[way]).map_or(2, |colour| *colour)
            };
            if m.is(colour(way) == 2) {
                way = turn(way, m.n(2));
            }
            pieces[number].2 = way;
            if m.is(colour(way) == 2) {
                continue;
            }
            let pile = cell(&mut piles, row, col)?;
            let mut group = pile.split_off(pile.iter().position(|&other| other == number).unwrap());
            if m.is(colour(way) == 1) {
                group.reverse();
            }
            let (r, c) = (row + DR[way], col + DC[way]);
            group.iter().for_each(|&other| pieces[other] = (r, c, pieces[other].2));
            let pile = cell(&mut piles, r, c)?;
            pile.extend(group);
            if pile.len() as i64 >= m.n(4) {
                return Ok(format!("{}\n", m.n(round)));
            }
        }
    }
    Ok("-1\n".into())
}
