//! Tests, a few at a time and the shortest first: an early failure is told early, a slow reference
//! is asked no more than needed, and memory does not grow with the number of seeds.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use itertools::Itertools;

use super::folder::Fixed;
use super::helper::{GENERATOR, Helper};
use super::kit::{Input, Kit, Origin};
use crate::cli::Failure;
use crate::judge::{Note, Outcome, Test};
use crate::text::{Text, decode, shown, text};

const DEFAULT_SEEDS: u64 = 300;
/// Enough for the shortest failure among them to be a short one.
const FIRST_ROUND: usize = 50;
/// Each later round is twice as large, up to about this much text and this many seeds.
const ROUND_BYTES: usize = 32 << 20;
const LARGEST_ROUND: usize = 2000;
/// Inputs that are answered before the program first runs. Later batches double.
const FIRST_BATCH: usize = 12;

const PRINTS_NOTHING: Text = Text::new("prints nothing", "아무것도 출력하지 않습니다");

pub(super) struct Rounds {
    /// The seeds to come, counted from the first.
    left: Range<u64>,
    size: usize,
    /// Inputs that have no answer yet, shortest first.
    waiting: VecDeque<Input>,
    answered: usize,
    /// Hashes of the inputs so far.
    seen: HashSet<u64>,
    hasher: RandomState,
    /// About stored inputs that were left out.
    pub notes: Vec<Note>,
}

impl Rounds {
    pub fn new(kit: &mut Kit) -> Result<Self, Failure> {
        let (arguments, has_generator) = (kit.arguments, kit.generator(0).is_some());
        let seeds = arguments.options.cases.map_or(DEFAULT_SEEDS, |cases| cases as u64);
        let mut rounds = Self {
            left: 0..if has_generator { seeds } else { 0 },
            size: FIRST_ROUND,
            waiting: VecDeque::new(),
            answered: 0,
            seen: HashSet::new(),
            hasher: RandomState::new(),
            notes: Vec::new(),
        };
        let mut inputs = rounds.generate(kit)?;
        require_variety(&inputs, kit)?;
        for fixed in &arguments.folder.fixed {
            inputs.push(read(fixed, kit)?);
        }
        if arguments.folder.metadata.is_output_only {
            let origin = Origin::File("outputOnly".into());
            inputs.push(Input { text: String::new(), origin, answer: None });
        }
        inputs.retain(|input| kit.reference.is_some() || input.answer.is_some());
        vet_validator(&inputs, kit)?;
        rounds.admit(inputs, kit)?;
        Ok(rounds)
    }

    /// The next inputs with their answers, or none at the end.
    pub fn next(&mut self, kit: &mut Kit) -> Result<Vec<(Input, Rc<Test>)>, Failure> {
        while self.waiting.is_empty() && !self.left.is_empty() {
            let inputs = self.generate(kit)?;
            self.admit(inputs, kit)?;
            // A whole round of repeats: the generator has little else to give.
            if self.waiting.is_empty() && kit.arguments.options.cases.is_none() {
                self.left = 0..0;
            }
        }
        self.next_waiting(kit)
    }

    /// The same, without making any more.
    pub fn next_waiting(&mut self, kit: &mut Kit) -> Result<Vec<(Input, Rc<Test>)>, Failure> {
        let count = self.answered.max(FIRST_BATCH).min(self.waiting.len());
        let inputs = self.waiting.drain(..count).collect_vec();
        kit.bar.expect(count);
        let answers = kit.answer(&inputs)?;
        if self.answered == 0 && !kit.arguments.folder.metadata.is_output_only {
            kit.reference
                .as_ref()
                .map_or(Ok(()), |reference| require_answers(&answers, reference))?;
        }
        self.answered += count;
        let test = |(input, answer): (Input, Outcome)| {
            let test = kit.test(&input.text, answer.stdout, &input.origin);
            (input, test)
        };
        Ok(inputs.into_iter().zip(answers).map(test).collect())
    }

    /// The seeds that have not been used.
    pub fn seeds(&mut self, first: u64) -> impl Iterator<Item = u64> {
        self.left.by_ref().map(move |at| first.wrapping_add(at))
    }

    fn generate(&mut self, kit: &mut Kit) -> Result<Vec<Input>, Failure> {
        let size = self.size;
        let seeds = self.seeds(kit.arguments.options.seed).take(size).collect_vec();
        kit.bar.expect(seeds.len());
        let inputs = kit.generate(&seeds)?;
        let bytes: usize = inputs.iter().map(|input| input.text.len()).sum();
        let affordable = ROUND_BYTES / (1 + bytes / seeds.len().max(1));
        self.size = (2 * size).min(affordable).clamp(1, LARGEST_ROUND);
        Ok(inputs)
    }

    fn admit(&mut self, mut inputs: Vec<Input>, kit: &mut Kit) -> Result<(), Failure> {
        // Of two that are equal, the one with an answer is kept.
        inputs.sort_by_key(|input| (input.text.len(), input.answer.is_none()));
        inputs.retain(|input| self.seen.insert(self.hasher.hash_one(&input.text)));
        let valid = kit.validate(&inputs.iter().map(|input| input.text.as_str()).collect_vec())?;
        for (input, is_valid) in inputs.into_iter().zip(valid) {
            let why = Text::new("The validator rejects it.", "입력 검증기를 통과하지 못했습니다.");
            match &input.origin {
                _ if is_valid => self.waiting.push_back(input),
                Origin::File(file) => {
                    self.notes.push(Note::InvalidTest { file: file.clone(), why })
                }
                Origin::Seed(seed) => {
                    let what = text!(
                        "prints an input that the validator rejects, with seed {seed}",
                        "시드 {seed}에서 입력 검증기를 통과하지 못하는 입력을 만듭니다"
                    );
                    return Err(kit.generator(*seed).map_or(Failure::Bug, |it| it.blame(what)));
                }
            }
        }
        Ok(())
    }
}

fn read(Fixed { path, is_program, answer }: &Fixed, kit: &Kit) -> Result<Input, Failure> {
    // As a judge would give it, whichever editor saved it.
    let text_of = |path: &Path| {
        let bytes = std::fs::read(path).map_err(|error| Failure::unreadable(path, &error))?;
        let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        Ok::<_, Failure>(text.trim_end_matches(['\u{1a}', '\n']).to_owned() + "\n")
    };
    let origin = Origin::File(shown(path));
    let text = match is_program {
        false => text_of(path)?,
        true => {
            let mut helper = Helper::build(GENERATOR, path, kit.arguments, kit.bar)?;
            let run = helper.run_with(&[Vec::new()])?.pop().ok_or(Failure::Interrupted)?;
            helper.finished(run, &origin.name())?.stdout
        }
    };
    Ok(Input { text, origin, answer: answer.as_deref().map(text_of).transpose()? })
}

/// One that takes anything cannot vouch for a cut input, and one that takes nothing may only want
/// another system's line ends.
fn vet_validator(inputs: &[Input], kit: &mut Kit) -> Result<(), Failure> {
    let Some(path) = kit.validator.as_ref().map(|validator| shown(validator.path)) else {
        return Ok(());
    };
    let mut texts = inputs.iter().map(|input| input.text.as_str()).take(FIRST_BATCH).collect_vec();
    texts.push("");
    if kit.validate(&texts)?.into_iter().all_equal() {
        kit.validator = None;
        kit.console.remark(&text!(
            "The validator is not used, as it does not tell the inputs from an empty one: {path}",
            "입력 검증기가 올바른 입력과 빈 입력을 구별하지 못해 쓰지 않습니다: {path}"
        ));
    }
    Ok(())
}

fn require_variety(inputs: &[Input], kit: &Kit) -> Result<(), Failure> {
    let Some(generator) = kit.generator(0).filter(|_| !inputs.is_empty()) else { return Ok(()) };
    if inputs.iter().all(|input| input.text.trim().is_empty()) {
        return Err(generator.blame(PRINTS_NOTHING));
    }
    let is_alone = kit.arguments.folder.fixed.is_empty();
    if is_alone && inputs.len() > 1 && inputs.iter().map(|input| &input.text).all_equal() {
        return Err(generator.blame(Text::new(
            "prints the same input for every seed. Seed its random numbers with its first argument",
            "시드가 달라도 항상 같은 입력을 출력합니다. 첫 번째 인자를 난수의 시드로 쓰세요",
        )));
    }
    Ok(())
}

fn require_answers(answers: &[Outcome], reference: &Helper) -> Result<(), Failure> {
    let outputs = answers.iter().map(|answer| &answer.stdout);
    if answers.is_empty() {
        return Ok(());
    }
    if answers.iter().all(|answer| answer.left_input_unread) && outputs.clone().all_equal() {
        return Err(reference.blame(Text::new("never reads its input", "입력을 읽지 않습니다")));
    }
    if outputs.clone().all(|output| output.trim().is_empty()) {
        return Err(reference.blame(PRINTS_NOTHING));
    }
    Ok(())
}
