// The address bar and the Back button. Each view that is shown, and each opening of the picker, is an entry
// in the tab's history. An entry that the desk made is marked with its view, and with the link that was
// last opened in that view. Any other entry is a link.

// Safari allows 100 changes of history in 30 seconds, so a burst of 30 is followed by two a second.
const BURST = 30;
const PACE_MS = 500;
let paidUntil = 0;
let waiting;
let isGoingBack = false;

/** The mark of the current entry, or null if it is a link that has yet to be opened. */
export const ownEntry = () => (history.state?.view ? history.state : null);

export function pushEntry(mark, fragment) {
  clearTimeout(waiting);
  history.pushState(mark, "", fragment);
}

export function replaceEntry(mark, fragment) {
  clearTimeout(waiting);
  history.replaceState(mark, "", fragment);
}

/** Keeps the address up to date as the question changes. */
export function showFragment(mark, fragment) {
  clearTimeout(waiting);
  const wait = paidUntil - performance.now() - BURST * PACE_MS;
  if (wait > 0) {
    waiting = setTimeout(showFragment, wait, mark, fragment);
    return;
  }
  paidUntil = Math.max(paidUntil, performance.now()) + PACE_MS;
  history.replaceState(mark, "", fragment);
}

/** Goes back one entry, however often it is asked before the browser has done so. */
export function goBack() {
  if (isGoingBack) return;
  isGoingBack = true;
  clearTimeout(waiting);
  history.back();
}

export function onArrival(listener) {
  addEventListener("popstate", () => {
    isGoingBack = false;
    clearTimeout(waiting);
    listener();
  });
}
