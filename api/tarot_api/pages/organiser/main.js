// Starts the page: its language, the tournament that the address names, and the other windows' changes.

import { savedLanguage } from "../common/storage.js";
import { learn, speak } from "../common/words.js";
import { frame } from "./frame.js";
import { drawWith, redraw, screen, show } from "./state/screen.js";
import { savedWall } from "./state/storage.js";
import { catchUp, resume, store } from "./state/store.js";
import { keepTime, wallWindow } from "./views/wall.js";
import en from "./words/en.js";
import fr from "./words/fr.js";

const isTheWall = location.hash === "#wall-window";

function followAddress() {
  const [view, id] = location.hash.slice(1).split("/");
  resume(isTheWall ? savedWall().id : id);
  if (isTheWall) redraw();
  else show(view || screen.view);
}

function followOtherWindows() {
  if (!isTheWall) return catchUp();
  speak(savedLanguage(), ...navigator.languages);
  catchUp();
  followAddress();
}

learn({ en, fr });
speak(savedLanguage(), ...navigator.languages);
drawWith(isTheWall ? wallWindow : frame);
addEventListener("hashchange", followAddress);
addEventListener("storage", followOtherWindows);
addEventListener("beforeunload", (event) => {
  if (!store.isKept && !store.record.file.isCurrent) event.preventDefault();
});
followAddress();
keepTime(isTheWall);
