//! Reading the records of a probed run.

use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub records: Vec<Record>,
    /// No fewer than the entries into loop bodies and functions, and at most twice as many.
    pub steps: usize,
    /// It ran out of steps, or of room for records.
    pub is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub probe: usize,
    /// In the order of the probe's variables. `?` is a value that cannot be shown.
    pub values: Vec<Rc<str>>,
}

impl Trace {
    /// What the program itself wrote to stderr is passed over.
    pub fn read(stderr: &str, probes: usize) -> Self {
        let mut trace = Self { steps: 64, ..Self::default() };
        let mut before: Vec<Rc<str>> = Vec::new();
        for line in stderr.lines().filter_map(|line| Some(line.split_once('\u{1}')?.1)) {
            let mut fields = line.split('\u{1f}');
            match fields.next().unwrap_or_default() {
                "t" => trace.steps = trace.steps.saturating_mul(2),
                "x" => trace.is_cut = true,
                number => {
                    let Some(probe) = number.parse().ok().filter(|&probe| probe < probes) else {
                        continue;
                    };
                    let value = |(at, field): (usize, &str)| {
                        match before.get_mut(at) {
                            Some(_) if field.is_empty() => {}
                            Some(value) => *value = field.into(),
                            None => before.push(field.into()),
                        }
                        Rc::clone(&before[at])
                    };
                    trace
                        .records
                        .push(Record { probe, values: fields.enumerate().map(value).collect() });
                }
            }
        }
        trace
    }
}
