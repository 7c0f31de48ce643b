// The browser's "localStorage" or "sessionStorage", and the language that both pages keep there.

const LANGUAGE_KEY = "tarot-arbiter.language";

/** A browser may refuse its storage, even the mere mention of it, or have no room left. */
export function attempt(storage, use, otherwise) {
  try {
    return use(window[storage]);
  } catch {
    return otherwise;
  }
}

export const read = (storage, key) => attempt(storage, (kept) => kept.getItem(key), null);

/** Whether the text was kept. */
export function write(storage, key, text) {
  const keep = (kept) => {
    kept.setItem(key, text);
    return true;
  };
  return attempt(storage, keep, false);
}

export const savedLanguage = () => read("localStorage", LANGUAGE_KEY);
export const saveLanguage = (code) => write("localStorage", LANGUAGE_KEY, code);
