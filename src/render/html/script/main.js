// Starts a page that is one file.

import { enliven } from "./enliven.js";

enliven(document);
