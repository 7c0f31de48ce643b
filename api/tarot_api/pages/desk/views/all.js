// The views.

import audit from "./audit/view.js";
import evening from "./evening/view.js";
import incident from "./incident/view.js";
import legal from "./legal.js";
import { correction, score } from "./score.js";

export const VIEWS = { legal, score, correction, audit, incident, evening };
export const TABS = [legal, score, audit, incident, evening];
