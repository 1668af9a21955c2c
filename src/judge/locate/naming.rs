//! Known mistakes, held against the program's own runs.
//!
//! Outputs can agree with a mistake by chance, and a second fault can hide one from them. Neither
//! touches the way in which a piece first leaves the true path. So a path can take a name back,
//! and can give one.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{
    ACTS_SO, CONTRARY_RUNS, FOLLOWED_ON, NAMED_PARTINGS, NAMING_LEAD, PATH_EVIDENCE, SURVEY_VISITS,
};
use super::follow::{Observed, Survey};
use super::tables::Sample;
use super::truth::Truth;
use super::walk::{Walk, common_prefix};
use crate::engine::{AnyCase, AnyProblem, Flaw, SharedCase};
use crate::grid::Pos;
use crate::judge::claim::{Claim, Doubt, require};
use crate::judge::comparison::Comparison;
use crate::judge::{Ending, Evidence, Finding, Named, Rate};

/// The cells of all the pieces, each time that any of them has moved.
type Route = Vec<Vec<Pos>>;

/// What the program did on one input, as far as a mistake can be told from it.
pub(super) struct Conduct {
    case: SharedCase,
    /// The true route and the program's, where every piece could be followed.
    right: Route,
    own: Route,
    /// The program may have gone further.
    is_cut: bool,
    /// The cells that its table has reached.
    reached: Vec<Pos>,
}

/// What it did on a finding's counterexample, and on other inputs.
pub(super) struct Conducts<'a> {
    pub counterexample: Option<&'a Conduct>,
    pub others: &'a [Conduct],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    /// It leaves the true run just as the mistake does, and follows it for so many moves. Ending
    /// with it counts as one more.
    Shows(usize),
    /// It comes to where the mistake would show, and does something else.
    Refutes,
    Silent,
}

impl Conduct {
    pub fn of(survey: &Survey, Observed { test, outcome, timeline }: &Observed) -> Option<Self> {
        let case = test.case.clone()?;
        let is_cut = timeline.is_cut || outcome.ending != Ending::Finished;
        let Some(matching) = &survey.matching else {
            let sample = Sample::new(&*case, timeline, false)?;
            let table = survey.table.as_ref()?.compare(&sample, outcome, &mut [])?.own();
            let reached = table.bounds().cells().filter(|&pos| table[pos].is_some()).collect();
            return Some(Self { case, right: Route::new(), own: Route::new(), is_cut, reached });
        };
        let truth = Truth::of(&*case)?;
        let walk = Walk::of(matching, timeline, &truth, SURVEY_VISITS)?;
        let right = truth.steps.iter().map(|step| step.places.iter().map(|at| at.pos).collect());
        let own = walk.visits.iter().map(|visit| {
            visit.places.iter().map(|place| Some(place.as_ref()?.pos)).collect::<Option<_>>()
        });
        Some(Self {
            right: right.dedup().take(SURVEY_VISITS).collect(),
            own: own.collect::<Option<Route>>()?.into_iter().dedup().collect(),
            is_cut: is_cut || walk.is_cut || walk.may_have_gone_on,
            reached: Vec::new(),
            case,
        })
    }

    fn parts(&self) -> bool {
        self.own != self.right && !(self.is_cut && self.right.starts_with(&self.own))
    }

    fn fit(&self, flaws: &[Flaw]) -> Fit {
        if self.own.is_empty() {
            return Fit::Silent;
        }
        let flawed = route(&*self.case, flaws);
        let parting = common_prefix(&self.right, &flawed);
        let is_reached = common_prefix(&self.right, &self.own) >= parting
            && (parting < self.own.len() || !self.is_cut);
        match flawed != self.right && !flawed.is_empty() && is_reached {
            false => Fit::Silent,
            true if self.own.get(parting) != flawed.get(parting) => Fit::Refutes,
            true if self.own == flawed => Fit::Shows((self.own.len() - parting + 1).max(2)),
            true => Fit::Shows(common_prefix(&self.own, &flawed) - parting),
        }
    }

    /// Takes out the mistakes that look alike in the outputs, if this path tells them from the name.
    pub fn rule_out_lookalikes(&self, named: &mut Named) {
        let shows = |flaws: &[Flaw]| matches!(self.fit(flaws), Fit::Shows(_));
        if shows(&named.flaws) {
            named.lookalikes.retain(|flaws| shows(flaws));
        }
    }

    /// Whether its table has a cell that no search with this flaw comes to.
    fn outreaches(&self, flaw: Flaw) -> bool {
        let reach = self.case.imitated_reach(&[flaw]);
        reach.is_some_and(|reach| self.reached.iter().any(|pos| !reach.contains(pos)))
    }
}

fn route(case: &dyn AnyCase, flaws: &[Flaw]) -> Route {
    let mut route = Route::new();
    case.watch_imitation(flaws, &mut |moment| {
        if route.len() < SURVEY_VISITS {
            route.push(moment.state().pieces.iter().map(|piece| piece.pos).collect());
            route.dedup();
        }
    });
    route
}

/// A name is false if the program's runs disagree with the mistake's imitation: if its piece seldom
/// does what the mistake does where it could, if the piece goes rightly on the very input that
/// should show it, or if its table reaches cells that no form of the mistake can.
///
/// A name that rests on paths alone must also be followed beyond its first wrong move, since a
/// turn that is late begins just as one that never comes.
impl Claim<Conducts<'_>> for Named {
    fn describe(&self) -> String {
        self.ids().join(" + ")
    }

    fn test(&self, &Conducts { counterexample, others }: &Conducts) -> Result<(), Doubt> {
        let is_right =
            counterexample.is_some_and(|run| !run.parts() && run.fit(&self.flaws) == Fit::Refutes);
        require(!is_right, "on its counterexample, the piece goes rightly")?;

        let fits = others.iter().map(|run| run.fit(&self.flaws)).filter(|&fit| fit != Fit::Silent);
        let fits = fits.collect_vec();
        let acts_so: Rate = fits.iter().map(|&fit| fit != Fit::Refutes).collect();
        let is_usual = acts_so.tries - acts_so.hits < CONTRARY_RUNS || acts_so.reaches(ACTS_SO);
        require(is_usual, "where it would show, the piece does something else")?;
        if let Evidence::Paths(_) = self.evidence {
            let goes_on: Rate = fits.iter().map(|fit| matches!(fit, Fit::Shows(2..))).collect();
            require(goes_on.reaches(FOLLOWED_ON), "only the first wrong move is the same")?;
        }

        let (ids, runs) = (self.ids(), || others.iter().chain(counterexample));
        let forms = self.problem.flaws().into_iter();
        let forms = forms.filter(|&flaw| ids.contains(&self.problem.explain(flaw).0.id));
        let is_outreached = forms.map(|flaw| runs().any(|run| run.outreaches(flaw)));
        require(
            !is_outreached.collect::<Rate>().reaches(Rate::percent(100)),
            "the table reaches cells that the mistake cannot",
        )
    }
}

/// A run is false under a name if it first goes wrong in another way than that mistake does. It
/// then shows some other fault.
impl Claim<Finding> for Rc<Comparison> {
    fn describe(&self) -> String {
        format!("the run on {:?} shows its finding", self.input)
    }

    fn test(&self, finding: &Finding) -> Result<(), Doubt> {
        let (Some(named), Some(case), Some(difference)) =
            (finding.named(), finding.case.as_deref(), self.difference())
        else {
            return Ok(());
        };
        let of_piece = |route: Route| {
            route.iter().filter_map(|all| all.get(difference.piece).copied()).dedup().collect_vec()
        };
        let [right, flawed] = [&[], &named.flaws[..]].map(|flaws| of_piece(route(case, flaws)));
        let own = self.trail(difference.piece, self.stops.len());
        let (as_right, as_flawed) = (common_prefix(&own, &right), common_prefix(&own, &flawed));
        // An imitation shows nothing where it crashes at once.
        let is_alike = as_flawed > as_right || own == flawed;
        require(is_alike || flawed.is_empty(), "it goes wrong in another way first")
    }
}

/// The one mistake that shows on the counterexample, that no run refutes, and that accounts for
/// most of the runs which go astray.
pub(super) fn propose(problem: &'static dyn AnyProblem, conducts: &Conducts) -> Option<Named> {
    let Conducts { counterexample, others } = *conducts;
    let astray = others.iter().filter(|run| run.parts()).count();
    let support = |flaw: Flaw| {
        let Fit::Shows(_) = counterexample?.fit(&[flaw]) else { return None };
        let (mut shown, mut followed) = (0, 0);
        for run in others {
            match run.fit(&[flaw]) {
                Fit::Shows(further) => (shown, followed) = (shown + 1, followed + further),
                Fit::Refutes => return None,
                Fit::Silent => {}
            }
        }
        Some((flaw, shown, followed))
    };
    let fitting = problem.flaws().into_iter().filter_map(support);
    let fitting = fitting.sorted_by_key(|&(.., followed)| Reverse(followed));
    let mut mistakes = fitting.unique_by(|&(flaw, ..)| problem.explain(flaw).0.id);
    let (flaw, shown, followed) = mistakes.next()?;
    let leads = mistakes
        .next()
        .is_none_or(|(.., rival)| Rate::new(followed, rival.max(1)).reaches(NAMING_LEAD));
    let is_supported = shown >= PATH_EVIDENCE && Rate::new(shown, astray).reaches(NAMED_PARTINGS);
    (leads && is_supported).then(|| Named {
        problem,
        flaws: vec![flaw],
        evidence: Evidence::Paths(shown),
        lookalikes: Vec::new(),
    })
}
