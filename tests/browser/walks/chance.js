// Seeded choices, and the service that the walks ask.

import { loadReference } from "../../../api/tarot_api/pages/desk/service/reference.js";

export function chanceOf(seed) {
  let last = seed * 7919 + 1;
  const below = (count) => {
    last = (last * 48271) % 2147483647;
    return last % count;
  };
  const shuffled = (list) => {
    const left = [...list];
    return list.map(() => left.splice(below(left.length), 1)[0]);
  };
  return { below, shuffled, oneIn: (count) => below(count) === 0, among: (list) => list[below(list.length)] };
}

export function useService(origin) {
  globalThis.location = { origin };
  return loadReference();
}
