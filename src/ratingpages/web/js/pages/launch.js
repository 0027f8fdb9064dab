/** Starts Python from the page's head, while the styles and the other scripts are on their way. */

import { launch } from "../python/calls.js";

const setup = JSON.parse(document.currentScript?.dataset.python ?? "");
Reflect.set(self, "launchedPython", launch(setup));
