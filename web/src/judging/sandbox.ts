// A worker for one language, inside a frame that has no origin and may reach nothing.

import type { FromRunner, ToRunner } from "../protocol.ts";

const PING_MILLIS = 3000;

export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;

  constructor(script: ArrayBuffer) {
    const { frame } = this;
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    frame.sandbox.add("allow-scripts");
    // Some browsers give a frame that is not displayed next to no time.
    frame.className = "sandbox";
    frame.tabIndex = -1;
    frame.ariaHidden = "true";
    frame.src = ASSETS["sandbox.html"].url;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(script, "*", [port2]), { once: true });
    document.body.append(frame);
  }

  /** What comes back is a program's word, and is only ever passed on to the judge as data. */
  send(message: ToRunner, hear: (news: FromRunner) => void): void {
    this.port.onmessage = ({ data }) => hear(data);
    this.port.postMessage(message);
  }

  /** A frame answers however busy its worker is, unless the system has ended it for its memory. */
  isAlive(): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    this.frame.contentWindow?.postMessage(null, "*", [port2]);
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(resolve, PING_MILLIS, false);
    });
  }

  end(): void {
    this.port.close();
    this.frame.remove();
  }
}
