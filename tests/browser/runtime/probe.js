import { startPython } from "../../../src/ratingpages/web/js/python.js";

window.askedAgain = 0;
window.python = startPython(document.querySelector(".python"), () => window.askedAgain++);
