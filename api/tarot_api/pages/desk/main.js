// Starts the desk: the language, what the service publishes, what the browser kept, then the address.

import { rewordErrorsWith, Unreachable } from "../common/api.js";
import { patch } from "../common/dom.js";
import { savedLanguage } from "../common/storage.js";
import { loadReference } from "./service/reference.js";
import { inOwnWords } from "./service/rewording.js";
import { open } from "./shell/desk.js";
import { ignoreSecondTaps } from "./shell/double-tap.js";
import { unreachable } from "./shell/page.js";
import { speak } from "./words.js";

async function start() {
  try {
    await loadReference();
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    patch(document.getElementById("desk"), unreachable(start));
    addEventListener("online", start, { once: true });
    return;
  }
  removeEventListener("online", start);
  open();
}

speak(savedLanguage(), ...navigator.languages);
rewordErrorsWith(inOwnWords);
ignoreSecondTaps();
start();
