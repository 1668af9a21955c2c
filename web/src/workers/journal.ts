// Answers the judge from the runs that have been made already.

import type { Job, Journal, RunRecord } from "../protocol.ts";

export class Replay {
  private at = 0;

  constructor(private readonly journal: Journal) {}

  /** The records of a job as JSON. `run` makes those that the journal lacks. */
  records(job: Job, run?: (input: string, control: string) => string): string {
    const records = [];
    for (const [input, control] of job.runs) {
      const record = this.journal[this.at++] ?? run?.(input, control);
      if (record === undefined) {
        break;
      }
      records.push(record);
      if (!record.startsWith(EXITED)) {
        break;
      }
    }
    return `[${records.join()}]`;
  }
}

/** With its end first, so that this can be seen without parsing it. */
export const written = ({ end, ...rest }: RunRecord): string => JSON.stringify({ end, ...rest });

const EXITED = written({ end: "exited" }).slice(0, -1);
