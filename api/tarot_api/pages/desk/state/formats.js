// What is stored and linked, and the migrations of its earlier versions.
//
// Version 3 is today's. Version 2 counted warnings without their kinds, and ticked who sat out. In version 1,
// an evening was a sheet, and went by seat.

import { namedIn } from "./evening.js";
import { handfulOf, partnerAsShown, recordShape } from "./hand.js";
import { turnOf } from "./people.js";
import { QUESTIONS } from "./questions.js";
import * as is from "./shapes.js";
import { eveningOfSheet } from "./sheet.js";
import { BLANK_TABLE, incidentOf, TABLE_SHAPES } from "./table.js";
import { idFrom, idsOf, range, unlessEmpty, withoutUnknowns } from "./values.js";

export const VERSION = 3;
const MOST_PEOPLE = 200;
const upToEverybody = (shape) => is.list(shape, MOST_PEOPLE);

/** The fields of a row that every version has, given how each tells a person and everybody's figures. */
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
    note: is.text,
  };
}

const figuresById = is.byId(is.number);
const rowFields = {
  ...rowShapes(is.id, figuresById),
  id: is.id,
  players: upToEverybody(is.id),
  subtotals: figuresById,
  barred: upToEverybody(is.id),
};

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

const eveningFields = (warnings) =>
  is.fields(
    {
      id: is.id,
      begun: is.day,
      changed: is.number,
      filed: is.number,
      people: upToEverybody(is.fields({ id: is.id, name: is.text, has_left: is.flag }, ["id", "name"])),
      rules: is.rules,
      turn: is.fields({
        dealer: is.id,
        seats: is.players,
        dealer_plays: is.flag,
        sitting_out: upToEverybody(is.id),
      }),
      rows: is.list(is.fields({ ...rowFields, warned: is.byId(warnings) }, ["id"]), Infinity),
      claimed_totals: figuresById,
      file: fileShape,
    },
    ["id", "people", "rules", "turn", "rows"],
  );

const areAllDifferent = (items) => new Set(idsOf(items)).size === items.length;

function eveningShape(evening) {
  if (!eveningFields(is.warnings)(evening)) return false;
  const everybody = new Set(idsOf(evening.people));
  const hasItsPlayers = (row) => row.players || !(row.summary || row.record || row.claimed_scores);
  const isWhole = (row) => hasItsPlayers(row) && namedIn(row).every((id) => everybody.has(id));
  return areAllDifferent(evening.people) && areAllDifferent(evening.rows) && evening.rows.every(isWhole);
}

const warningCount = is.whole(0, 1000);
const secondEveningShape = eveningFields(warningCount);
const ofNoKnownKind = (count) => range(count).map(() => null);

/** Those who were ticked sit out the next deal. After it, as many do, around the dealer. */
function fromSecondVersion(evening) {
  const { dealer, players, sitting_out } = turnOf(evening);
  const resting = sitting_out.length > 0 && {
    seats: is.players(players.length) ? players.length : null,
    dealer_plays: players.includes(dealer),
    sitting_out,
  };
  const codesOf = (warned) => Object.entries(warned).map(([id, count]) => [id, ofNoKnownKind(count)]);
  const rows = evening.rows.map((row) => ({
    ...row,
    warned: row.warned && Object.fromEntries(codesOf(row.warned)),
  }));
  return withoutUnknowns({ ...evening, turn: { dealer, ...resting }, rows });
}

const firstSeat = is.whole(0, MOST_PEOPLE - 1);
const firstRowShape = is.fields({
  ...rowShapes(firstSeat, upToEverybody(is.number)),
  warned: upToEverybody(warningCount),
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
  const byId = eveningOfSheet(evening, (what) => idFrom([beginning, what]));
  const personAt = (seat) => byId.people[seat]?.id;
  const turn = { dealer: personAt(evening.dealer), sitting_out: evening.sitting_out.map(personAt) };
  return fromSecondVersion({ ...byId, turn });
}

const SAVED_SHAPES = {
  1: is.allFields({
    version: is.oneOf(1),
    evening: is.maybe(firstEveningShape),
    shelf: is.list(firstEveningShape, Infinity),
  }),
  2: is.allFields({ version: is.oneOf(2), evenings: is.list(secondEveningShape, Infinity) }),
  3: is.allFields({
    version: is.oneOf(3),
    writes: is.list(is.text, Infinity),
    evenings: is.list(eveningShape, Infinity),
  }),
};

function fromFirstShelf({ evening, shelf }) {
  const evenings = [...shelf.toReversed(), evening].filter(Boolean).map(fromFirstVersion);
  // The shelf may hold several copies of one evening.
  const isACopy = ({ id }, index) => idsOf(evenings).lastIndexOf(id) !== index;
  return evenings.map((each, index) =>
    isACopy(each, index) ? { ...each, id: idFrom([each.id, index]) } : each,
  );
}

/** The evenings that were saved, with the one in hand last; or null if this is no version that is known. */
export function eveningsSavedAs(saved) {
  if (SAVED_SHAPES[3](saved)) return saved.evenings;
  const whole = (evenings) => (evenings.every(eveningShape) ? evenings : null);
  if (SAVED_SHAPES[2](saved)) return whole(saved.evenings.map(fromSecondVersion));
  return SAVED_SHAPES[1](saved) ? whole(fromFirstShelf(saved)) : null;
}

/** The evening that a link or a file holds, or null. */
export function eveningSentAs(content) {
  const isOfVersion = (number, evening) => is.allFields({ version: is.oneOf(number), evening })(content);
  if (isOfVersion(3, eveningShape)) return content.evening;
  const migrated = isOfVersion(2, secondEveningShape)
    ? fromSecondVersion(content.evening)
    : isOfVersion(1, firstEveningShape) && fromFirstVersion(content.evening);
  return eveningShape(migrated) ? migrated : null;
}

/** The fields of the table and the question that a link holds, with the blank ones filled in; or null. */
export function questionSentAs(content, view) {
  const { shapes, blank } = QUESTIONS[view];
  const fits = (more) => is.fields({ ...TABLE_SHAPES, ...shapes, ...more })(content);
  const fields = { ...BLANK_TABLE, ...blank, ...content };
  if (content?.version === VERSION) return fits({ version: is.number, id: is.id }) ? fields : null;
  // A link of version 1 has no `version`, and may say which `entry` form was on show.
  if (!fits({ version: is.oneOf(2), warnings: is.bySeat(warningCount), entry: is.text })) return null;
  const second = content.version ? fields : { ...fields, ...takenForGranted(view, fields, content) };
  const handfuls = view === "incident" && withHandfulsInTheirIncidents(second);
  return { ...second, ...handfuls, warnings: second.warnings.map(ofNoKnownKind) };
}

/**
 * Version 1 leaves out what its forms took for granted. It names a lone taker as his own partner, and keeps
 * unused what was on a lost seat.
 */
function takenForGranted(view, fields, content) {
  if (view === "audit") return { claimant_leads: content.claimant_leads ?? true };
  if (view !== "score") return {};
  const { taker = 0 } = content;
  return {
    taker,
    partner: partnerAsShown({ ...fields, taker }),
    miseres: fields.miseres.filter(({ seat }) => seat < fields.players),
    claimed: fields.claimed.slice(0, fields.players),
  };
}

/** Until version 3, the handful that an incident was about was kept among the hand's own. */
function withHandfulsInTheirIncidents({ incidents, hand, rules }) {
  const itsHandful = ({ kind, seat }) =>
    incidentOf({ rules }, kind)?.group === "handful" && handfulOf(hand, seat);
  const others = hand.handfuls?.filter((each) => !each.size || !incidents.map(itsHandful).includes(each));
  return withoutUnknowns({
    incidents: incidents.map((each) => ({ ...each, handful: itsHandful(each)?.size })),
    hand: { ...hand, handfuls: unlessEmpty(others) },
  });
}
