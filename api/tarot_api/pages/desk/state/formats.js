// The evening as it is stored and linked. Version 2 is today's. Version 1 was a sheet, and went by seat.

import { namedIn } from "./evening.js";
import { recordShape } from "./hand.js";
import * as is from "./shapes.js";
import { eveningOfSheet } from "./sheet.js";
import { idFrom, idsOf } from "./values.js";

export const VERSION = 2;
const MOST_PEOPLE = 200;
const upToEverybody = (shape) => is.list(shape, MOST_PEOPLE);

/** The fields of a row that both versions have, given how each tells a person and everybody's figures. */
function rowShapes(person, figures) {
  const summary = {
    contract: is.text,
    taker: person,
    partner: person,
    counted: is.side,
    points: is.number,
    oudlers: is.oudlers,
    cards: is.cards,
    handfuls: is.list(is.text),
    petit_au_bout: is.side,
    slam_announced: is.flag,
    slam_by: is.side,
    miseres: is.list(is.fields({ seat: person, kind: is.text }, ["seat", "kind"])),
  };
  return {
    summary: is.fields(summary, ["contract", "taker"]),
    record: recordShape,
    passed: is.flag,
    adjustment: figures,
    claimed_scores: figures,
    dealer: person,
    warned: figures,
    note: is.text,
  };
}

const figuresById = is.byId(is.number);
const rowShape = is.fields(
  {
    ...rowShapes(is.id, figuresById),
    id: is.id,
    players: upToEverybody(is.id),
    subtotals: figuresById,
    warned: is.byId(is.whole(1, 1000)),
  },
  ["id"],
);

const columnShape = is.allFields({ heading: is.text, role: is.text });
const fileShape = is.fields(
  {
    name: is.text,
    layout: is.text,
    running_totals: is.flag,
    tab: is.text,
    other_tabs: is.list(is.text, Infinity),
    columns: is.list(columnShape, Infinity),
    remarks: is.list(is.text),
    warnings: is.list(is.text),
  },
  ["name", "layout", "other_tabs", "columns", "remarks", "warnings"],
);

const eveningFields = is.fields(
  {
    id: is.id,
    begun: is.day,
    changed: is.number,
    people: upToEverybody(is.fields({ id: is.id, name: is.text, has_left: is.flag }, ["id", "name"])),
    rules: is.rules,
    turn: is.fields({ dealer: is.id, sitting_out: upToEverybody(is.id) }, ["sitting_out"]),
    rows: is.list(rowShape, Infinity),
    claimed_totals: figuresById,
    file: fileShape,
  },
  ["id", "people", "rules", "turn", "rows"],
);

const areAllDifferent = (items) => new Set(idsOf(items)).size === items.length;

function eveningShape(evening) {
  if (!eveningFields(evening)) return false;
  const everybody = new Set(idsOf(evening.people));
  const hasItsPlayers = (row) => row.players || !(row.summary || row.record || row.claimed_scores);
  const isWhole = (row) => hasItsPlayers(row) && namedIn(row).every((id) => everybody.has(id));
  return areAllDifferent(evening.people) && areAllDifferent(evening.rows) && evening.rows.every(isWhole);
}

const firstSeat = is.whole(0, MOST_PEOPLE - 1);
const firstRowShape = is.fields({
  ...rowShapes(firstSeat, upToEverybody(is.number)),
  sitting_out: upToEverybody(firstSeat),
});
const firstEveningShape = is.fields(
  {
    names: (names) => upToEverybody(is.text)(names) && names.length >= 3,
    rules: is.rules,
    dealer: firstSeat,
    sitting_out: upToEverybody(firstSeat),
    rows: is.list(firstRowShape, Infinity),
    claimed_totals: upToEverybody(is.number),
  },
  ["names", "rules", "dealer", "sitting_out", "rows"],
);

/**
 * The identities come from the first players and the first hand, so that two tabs agree on them, and an
 * older link of an evening is known for one.
 */
function fromFirstVersion(evening) {
  const firstHand = evening.rows.find((row) => row.summary || row.claimed_scores);
  const beginning = [evening.names.slice(0, 3), firstHand?.summary ?? firstHand?.claimed_scores.slice(0, 3)];
  return eveningOfSheet(evening, (what) => idFrom([beginning, what]));
}

const SAVED_SHAPES = {
  1: is.allFields({
    version: is.oneOf(1),
    evening: is.maybe(firstEveningShape),
    shelf: is.list(firstEveningShape, Infinity),
  }),
  2: is.allFields({ version: is.oneOf(2), evenings: is.list(eveningShape, Infinity) }),
};

/** The evenings that were saved, with the one in hand last; or null if this is no version that is known. */
export function eveningsSavedAs(saved) {
  if (SAVED_SHAPES[2](saved)) return saved.evenings;
  if (!SAVED_SHAPES[1](saved)) return null;
  const past = saved.shelf.toReversed().map(fromFirstVersion);
  const evenings = saved.evening ? [...past, fromFirstVersion(saved.evening)] : past;
  // The shelf may hold several copies of one evening.
  const isACopy = (evening, index) => idsOf(evenings).lastIndexOf(evening.id) !== index;
  const apart = evenings.map((each, index) =>
    isACopy(each, index) ? { ...each, id: idFrom([each.id, index]) } : each,
  );
  return apart.every(eveningShape) ? apart : null;
}

/** The evening of a link's content, or null. */
export function eveningLinkedAs(content) {
  const isOfVersion = (number, evening) => is.allFields({ version: is.oneOf(number), evening })(content);
  if (isOfVersion(2, eveningShape)) return content.evening;
  const migrated = isOfVersion(1, firstEveningShape) && fromFirstVersion(content.evening);
  return eveningShape(migrated) ? migrated : null;
}
