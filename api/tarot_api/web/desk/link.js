// The address holds the question: #view/question, the question being JSON in UTF-8 and base64url.

export class BadLink extends Error {}

export function fragmentOf(view, question) {
  const blank = view.blank();
  const given = Object.entries(question).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(blank[name]),
  );
  if (!given.length) return `#${view.name}`;
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(given)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${view.name}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Gives {view, question}; the question is null if the fragment only names a view. */
export function readFragment(fragment, views) {
  const [name, ...rest] = fragment.slice(1).split("/");
  const view = name ? views.find((each) => each.name === name) : views[0];
  if (!view) throw new BadLink();
  if (!rest.length) return { view, question: null };
  const given = decoded(rest.join("/"));
  if (!view.shape(given)) throw new BadLink();
  return { view, question: { ...view.blank(), ...given } };
}

function decoded(base64url) {
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new BadLink("", { cause });
  }
}

// Safari allows 100 changes of history in 30 seconds, so a burst of 30 is followed by two a second.
const BURST = 30;
const PACE_MS = 500;
let paidUntil = 0;
let waiting;

/** Puts the fragment in the address, and `drafts` in the tab's history entry, which outlives a reload. */
export function remember(fragment, drafts) {
  forget();
  const wait = paidUntil - performance.now() - BURST * PACE_MS;
  if (wait > 0) {
    waiting = setTimeout(remember, wait, fragment, drafts);
    return;
  }
  paidUntil = Math.max(paidUntil, performance.now()) + PACE_MS;
  history.replaceState(drafts, "", fragment);
}

/** Drops a change of address that is still waiting. */
export const forget = () => clearTimeout(waiting);
