//! A search that spreads in waves: a problem with no piece, whose steps change many cells.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::engine::{
    AnswerShape, AnyCase, Case, Cases, Format, Icon, Info, Mistakes, Narration, Prediction,
    Problem, Random, Recording, Role, Row, Rules, Scene, Situation, State, StepRange, Story, Tile,
    TileKind, erase,
};
use crate::grid::{Axes, Grid, Heading, Notation, Offset, Pos};
use crate::input::{Reader, Result};
use crate::render::terminal::screen;
use crate::render::{html, svg};
use crate::text::{Lang, Text};

static ROCK: TileKind = TileKind {
    name: Text::new("rock", "바위"),
    ascii: 'R',
    role: Role::Blocked,
    icon: Icon::solid("M-9 9L0 -9L9 9z"),
};
static WAVE: TileKind = TileKind {
    name: Text::new("newest wave", "새 물결"),
    ascii: '*',
    role: Role::Frontier,
    icon: None,
};
static WET: TileKind =
    TileKind { name: Text::new("wet", "젖은 칸"), ascii: 'o', role: Role::Visited, icon: None };
const ROCK_AT: Pos = Pos::new(1, 1);
const WORDS: Text = Text::new("The water spreads", "물이 퍼집니다");

struct Waves;

#[derive(Clone)]
struct World {
    /// The wave that reached each cell, or 0.
    waves: Grid<u32>,
    wave: u32,
}

impl World {
    fn new(side: i32) -> Self {
        Self { waves: Grid::from_fn(side, side, |pos| u32::from(pos == Pos::default())), wave: 1 }
    }

    fn cells_of(&self, wave: u32) -> Vec<Pos> {
        self.waves.bounds().cells().filter(|&pos| self.waves[pos] == wave).collect()
    }
}

impl Rules for Waves {
    type World = World;
    type Command = ();
    type Event = ();

    fn step(world: &mut World, (): ()) {
        for (pos, heading) in world.cells_of(world.wave).into_iter().cartesian_product(Heading::ALL)
        {
            let next = pos + heading.offset();
            if next != ROCK_AT && world.waves.get(next) == Some(&0) {
                world.waves[next] = world.wave + 1;
            }
        }
        world.wave += 1;
    }

    fn own_command(world: &World) -> Option<()> {
        (world.cells_of(0) != [ROCK_AT]).then_some(())
    }
}

impl Story for Waves {
    fn legend() -> Vec<(&'static str, Offset)> {
        Vec::new()
    }

    fn state(world: &World) -> State {
        State::of([]).counting(WORDS, world.wave)
    }

    fn scene(world: &World) -> Scene {
        let axes = Axes::downwards(Notation::RowCol, 1);
        Scene::new(world.waves.bounds(), axes, world.cells_of(world.wave)[0], Vec::new())
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        match world.waves[pos] {
            _ if pos == ROCK_AT => ROCK.tile(),
            0 => Tile::FLOOR,
            wave if wave == world.wave => WAVE.tile(),
            wave => WET.tile().numbered(wave),
        }
    }

    fn changed(after: &World, (): ()) -> Vec<Pos> {
        [after.cells_of(after.wave - 1), after.cells_of(after.wave)].concat()
    }

    fn opening(_: &World) -> Text {
        WORDS
    }

    fn ending(_: &World) -> Text {
        WORDS
    }

    fn narrate(_: &World, (): (), (): ()) -> Narration {
        Narration::new(WORDS)
    }

    fn event_id((): ()) -> &'static str {
        "spread"
    }

    fn fields(world: &World) -> Value {
        json!({"wave": world.wave})
    }
}

impl Format for Waves {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::NumberPerLine;

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        Ok((World::new(reader.number(&WORDS, 3..=9)?), ()))
    }

    fn write(case: &Case<Self>) -> String {
        format!("{}\n", case.world.waves.rows())
    }
}

impl Cases for Waves {
    const SITUATIONS: &'static [Situation<Self>] = &[];

    fn random(_: &mut Random) -> Case<Self> {
        Case::of(World::new(3))
    }
}

impl Mistakes for Waves {
    type Behaviour = ();

    fn mistakes() -> Vec<Row<()>> {
        Vec::new()
    }

    fn imitate(_: &Case<Self>, (): &(), _: impl FnMut(&World)) -> Prediction {
        Prediction::Unknown
    }
}

impl Problem for Waves {
    const INFO: &'static Info = &Info {
        id: "waves",
        other_names: &[],
        summary: WORDS,
        source: WORDS,
        statement: WORDS,
        example: "4\n",
    };
}

fn recorded(case: &dyn AnyCase, steps: &str) -> Recording {
    Recording::record(case, steps.parse::<StepRange>().unwrap(), 100).unwrap()
}

#[test]
fn the_stepper_shows_every_cell_that_a_step_changes() {
    let case = erase::<Waves>().example().unwrap();
    for (steps, frame) in [("1..", 3), ("3..", 1), ("4..", 0)] {
        let lines = screen(&recorded(&*case, steps), frame, None, (79, 24), Lang::En);
        let lines =
            lines.iter().map(|line| super::plain(line).split_whitespace().join(" ")).collect_vec();
        assert_eq!(lines[5..9], ["1 1 2 3 *", "2 2 R * .", "3 3 * . .", "4 * . . ."]);
        assert!(lines.contains(&"1 wet * newest wave R rock".to_owned()), "{lines:?}");
    }
}

#[test]
fn a_page_and_a_figure_draw_the_problems_own_legend() {
    let problem = erase::<Waves>();
    let recording = recorded(&*problem.example().unwrap(), "..3");
    let (page, figure) = (
        html::trace_page(&*problem, &recording, "4\n", Lang::En),
        svg::figure(&*problem, &recording, Lang::En),
    );
    for wanted in ["rock<", "newest wave<", "wet<", "M-9 9L0 -9L9 9z"] {
        assert!(page.contains(wanted) && figure.contains(wanted), "{wanted}");
    }
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    // Waves of 1, 2, 2 and 4 cells, the first three again as wet cells, and the rock.
    assert_eq!(data["stages"][0][0].as_array().unwrap().len(), 5 * (9 + 5 + 1));
}
