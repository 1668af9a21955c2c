//! The public API, which must keep working.

use gridstep::{
    Error, Heading, InputErrorKind, Lang, Pos, WorldError, explorer, king, knight, traveler,
};

#[test]
fn any_problem_is_solved_by_name() {
    assert_eq!(gridstep::solve("거북이", "1\nFRF".as_bytes()).unwrap(), "1\n");
    assert_eq!(gridstep::solve("queen", "".as_bytes()), Err(Error::UnknownProblem("queen".into())));
}

#[test]
fn an_input_error_has_a_place_a_kind_and_words() {
    let error = king::read("A1 B2 1\nU\n".as_bytes()).unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), (InputErrorKind::Unexpected, 2, 1));
    assert!(error.to_string().starts_with("line 2, column 1: expected a command"));
    assert!(error.explain(Lang::Ko).contains("2 | U\n    | ^"));
}

#[test]
fn a_world_that_breaks_a_promise_is_refused() {
    let (corner, outside) = (Pos::new(0, 0), Pos::new(i32::MAX, -1));
    assert_eq!(king::World::new(corner, corner), Err(WorldError::SharedCell));
    assert_eq!(king::World::new(corner, outside), Err(WorldError::OffBoard));
    assert_eq!(knight::World::new(outside), Err(WorldError::OffBoard));
    assert_eq!(traveler::World::new(0), Err(WorldError::Size));
    assert_eq!(traveler::World::new(u32::MAX), Err(WorldError::Size));
    let island =
        |sea: &[Vec<bool>], start| explorer::World::new(sea, start, Heading::North).unwrap_err();
    assert_eq!(island(&[vec![true; 3], vec![true; 4], vec![true; 3]], corner), WorldError::Size);
    assert_eq!(island(&vec![vec![false; 3]; 3], corner), WorldError::LandOnBorder);
    assert_eq!(island(&vec![vec![true; 3]; 3], corner), WorldError::StartInSea);
    assert_eq!(island(&vec![vec![true; 3]; 3], outside), WorldError::OffBoard);
    assert_eq!(king::AXES.name(outside), "@-2147483639");
}

#[test]
fn the_explorer_steps_turn_by_turn() {
    use explorer::Event::{Advanced, BackedUp, FacedSea, FacedVisited, Stopped};
    let mut world = explorer::read("3 4 1 1 2 1111 1001 1111".as_bytes()).unwrap();
    let events: Vec<_> = std::iter::from_fn(|| explorer::step(&mut world)).collect();
    let at_the_end = [FacedSea, FacedVisited, FacedSea, FacedSea, BackedUp];
    let at_the_start = [FacedSea, FacedSea, FacedSea, FacedVisited, Stopped];
    assert_eq!(events, [&[Advanced][..], &at_the_end, &at_the_start].concat());
    assert_eq!((world.position(), world.heading()), (Pos::new(1, 1), Heading::East));
    assert_eq!(world.cell(Pos::new(1, 2)), Some(explorer::Cell::Visited));
}
