// The text on the page, and where a change to it is kept.
//
// Text from a link is borrowed: changes to it go back into the address, and the draft is left alone
// until the reader says otherwise.

import type { Problem } from "../protocol.ts";
import { type Link, toFragment } from "./links.ts";
import { type Draft, loadDraft, saveDraft } from "./storage.ts";

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_MILLIS = 400;

export class Work {
  private borrowed: Partial<Draft> = {};
  private timer = 0;
  private isClosed = false;

  constructor(
    readonly problem: Problem,
    link?: Link,
  ) {
    if (link?.code !== undefined) {
      this.borrowed = { code: link.code, language: link.language ?? "" };
    }
    if (link?.input !== undefined) {
      this.borrowed.input = link.input;
    }
  }

  get text(): Draft {
    return { ...loadDraft(this.problem.name), ...this.borrowed };
  }

  get isBorrowed(): boolean {
    return Object.keys(this.borrowed).length > 0;
  }

  /** False if the browser would not store it. */
  change(field: keyof Draft, value: string): boolean {
    if (!(field in this.borrowed)) {
      return saveDraft(this.problem.name, { [field]: value });
    }
    this.borrowed[field] = value;
    if (!this.timer) {
      this.timer = window.setTimeout(() => this.writeAddress(), ADDRESS_MILLIS);
    }
    return true;
  }

  /** Makes what is borrowed the draft. False if the browser would not store it. */
  keep(): boolean {
    return saveDraft(this.problem.name, this.borrowed);
  }

  async writeAddress(): Promise<void> {
    this.timer = 0;
    const fragment = await toFragment({ problem: this.problem.name, ...this.borrowed });
    if (!this.isClosed) {
      history.replaceState(null, "", fragment);
    }
  }

  close(): void {
    this.isClosed = true;
  }
}
