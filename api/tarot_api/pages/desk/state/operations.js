// A change is an operation on the evenings: {from, to}, as one tab saw them before and after it. It touches
// only the evenings, people, rows and fields in which the two differ, so another tab's work is left alone.

import { namedIn } from "./evening.js";
import { idsOf, same, withId } from "./values.js";

/** Where another tab has changed the same thing, this operation is the later one and prevails. */
export const applied = (evenings, { from, to }) => listAfter(evenings, from, to, eveningAfter(overwritten));

/** An operation in reverse. Whatever another tab has changed since stays as that tab left it. */
export const undone = (evenings, { from, to }) => listAfter(evenings, to, from, eveningAfter(unlessChanged));

// Each of these takes a thing as it is now, and as it was before and after the operation. A thing that is not
// there is undefined.

const unlessChanged = (now, before, after) => (same(now, before) ? after : now);

function overwritten(now, before, after) {
  const isWritten = after !== undefined && !same(before, after);
  return isWritten ? after : unlessChanged(now, before, after);
}

function eveningAfter(valueAfter) {
  return (now, before, after) => {
    const isChangedByBoth = now && !same(before, after) && !same(now, before);
    if (!isChangedByBoth) return valueAfter(now, before, after);
    // Adding or removing a whole evening comes down to its rows, once another tab has written in it.
    const from = before ?? { ...after, people: [], rows: [] };
    const to = after ?? { ...before, rows: [] };
    const field = (name) => [name, valueAfter(now[name], from[name], to[name])];
    const fields = Object.keys({ ...now, ...to }).map(field);
    const rows = listAfter(now.rows, from.rows, to.rows, valueAfter);
    // Nobody is removed from a sheet that has come to name him.
    const named = new Set(rows.flatMap(namedIn));
    const personAfter = (...states) =>
      valueAfter(...states) ?? states.find((person) => named.has(person?.id));
    const people = listAfter(now.people, from.people, to.people, personAfter);
    return { ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)), people, rows };
  };
}

function listAfter(now, before, after, itemAfter) {
  const item = (id) => itemAfter(withId(now, id), withId(before, id), withId(after, id));
  return orderAfter(...[now, before, after].map(idsOf))
    .map(item)
    .filter(Boolean);
}

/** Every id, in today's order unless the operation changed the order. A new one stays before its follower. */
function orderAfter(now, before, after) {
  const isReordered = !same(
    before.filter((id) => after.includes(id)),
    after.filter((id) => before.includes(id)),
  );
  const [order, others] = isReordered ? [[...after], now] : [[...now], after];
  let follower = order.length;
  for (const id of others.toReversed()) {
    if (order.includes(id)) follower = order.indexOf(id);
    else order.splice(follower, 0, id);
  }
  return order;
}
