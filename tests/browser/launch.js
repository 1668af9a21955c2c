// Starts the browser that is installed, or the one that CHROMIUM or FIREFOX names.
// playwright-core is pinned, as 1.66 sends a command that Firefox ESR 153 does not know.
import fs from "node:fs";
import path from "node:path";

import { chromium, firefox } from "playwright-core";

const onPath = (...names) =>
  process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name))).find(fs.existsSync);

export function launch(isFirefox = false) {
  if (isFirefox) {
    return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") });
  }
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}
