//! A run as a header, one line a step, and the answer.

use serde_json::{Map, Value, json};

use super::{SCHEMA, line};
use crate::engine::{AnyProblem, Moment, Stage, StepRange};
use crate::text::Lang;

pub(crate) struct JsonTrace<'a> {
    pub problem: &'a dyn AnyProblem,
    pub steps: StepRange,
    pub lang: Lang,
    /// The state after the step before, to tell what changed.
    pub state: Value,
}

impl JsonTrace<'_> {
    pub fn line(&mut self, moment: &dyn Moment) -> Option<String> {
        let value = match moment.stage() {
            Stage::Start => {
                self.state = moment.fields();
                let start: Map<_, _> =
                    fields(moment.setting()).chain(fields(moment.fields())).collect();
                let text = moment.narration().text;
                json!({"schema": SCHEMA, "problem": self.problem.info().id, "start": start, "text": text.get(self.lang)})
            }
            Stage::Step(step) if self.steps.contains(step) => self.step(step, moment),
            Stage::Step(step) => {
                if step + 1 == self.steps.first {
                    self.state = moment.fields();
                }
                return None;
            }
            Stage::End { steps, answer } => json!({"steps": steps, "answer": answer}),
        };
        Some(line(&value))
    }

    fn step(&mut self, step: u64, moment: &dyn Moment) -> Value {
        let before = std::mem::replace(&mut self.state, moment.fields());
        let changed: Map<_, _> =
            fields(self.state.clone()).filter(|(key, now)| before[key] != *now).collect();
        let text = moment.narration().text;
        json!({"step": step, "event": moment.event_id(), "text": text.get(self.lang), "changed": changed})
    }
}

fn fields(object: Value) -> impl Iterator<Item = (String, Value)> {
    match object {
        Value::Object(fields) => fields.into_iter(),
        _ => Map::new().into_iter(),
    }
}
