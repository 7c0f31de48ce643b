// The views, in the order of their tabs.

import audit from "./audit/view.js";
import evening from "./evening/view.js";
import incident from "./incident.js";
import legal from "./legal.js";
import score from "./score.js";

export const VIEWS = { legal, score, audit, incident, evening };
