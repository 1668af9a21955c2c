//! Games that end around the last round. About one random board in a million does, so these were
//! searched for once.

/// With no limit on rounds, they would end in rounds 1000, 1001 and 999.
pub(super) const LONG_GAMES: [&str; 3] = [
    "8 6\n0 1 0 1 0 0 0 0\n1 0 1 0 1 0 0 0\n1 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n\
     0 0 0 1 1 0 0 0\n0 0 0 1 0 0 0 1\n0 1 1 0 0 1 0 1\n0 1 1 1 1 0 1 0\n\
     5 7 2\n5 6 2\n6 6 1\n3 7 1\n3 5 1\n4 7 3\n",
    "8 6\n0 0 0 0 0 0 0 0\n0 0 0 2 0 1 0 0\n0 1 0 0 0 0 0 0\n1 0 2 0 0 1 0 1\n\
     0 0 2 1 2 0 0 0\n2 0 0 0 0 2 0 0\n2 0 0 1 0 1 0 0\n0 0 0 0 0 0 0 0\n\
     4 5 3\n2 3 3\n4 4 3\n2 5 2\n4 2 2\n1 5 3\n",
    "8 6\n0 1 1 2 1 1 1 1\n0 1 1 0 2 1 2 1\n2 0 0 0 2 0 1 1\n1 1 0 0 1 2 1 1\n\
     1 1 1 0 0 0 1 1\n1 0 2 1 1 1 1 2\n0 1 2 1 2 1 1 1\n1 1 0 2 0 1 0 1\n\
     4 8 1\n2 6 4\n4 5 1\n3 6 4\n3 7 3\n3 5 4\n",
];

#[cfg(test)]
mod tests {
    use super::LONG_GAMES;
    use crate::engine::Rules;
    use crate::problems::shared::read;
    use crate::problems::stacks::Stacks;

    #[test]
    fn they_end_where_they_should() {
        let last_round = |input: &str| {
            let mut world = read::<Stacks>(input.as_bytes()).unwrap().world;
            while !world.is_won && world.round < 2000 {
                Stacks::step(&mut world, ());
            }
            world.round
        };
        assert_eq!(LONG_GAMES.map(last_round), [1000, 1001, 999]);
    }
}
