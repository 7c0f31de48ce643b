// The desk's words. Its modules take them from here, so that none can speak before they are learnt.

import { learn } from "../common/words.js";
import en from "./words/en.js";
import fr from "./words/fr.js";

learn({ en, fr });

export * from "../common/words.js";
