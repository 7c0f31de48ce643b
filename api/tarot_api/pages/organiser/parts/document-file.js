// Saving and opening files: the tournament's document, which the command reads too, or a club's list.

import { nullIfUnreachable, post } from "../../common/api.js";
import { fileButton, saveFile } from "../../common/files.js";
import { t } from "../../common/words.js";
import { resultsBySlot, sessionOf } from "../state/document.js";
import { choose, screen, show, tell } from "../state/screen.js";
import { recordOf, shelf } from "../state/storage.js";
import { begin, noteSaved, store } from "../state/store.js";
import { roundsIn } from "./progress.js";

// What the command prints beside a document, all of which is worked out from it.
const IN_A_PLAN = ["tournament", "moves", "boards", "warnings", "source"];

export const canBeSaved = (tournament) => tournament.entrants.length >= 2;

export function fileName(tournament, extension) {
  const words = (tournament.title ?? "").match(/[\p{L}\p{N}]+/gu) ?? [t("file.name")];
  const session = sessionOf(tournament) > 1 ? `-${sessionOf(tournament)}` : "";
  return `${words.join("-").slice(0, 60)}${session}.${extension}`;
}

export function saveDocument() {
  const { record } = store;
  const { tournament, figures } = record;
  saveFile(fileName(tournament, "json"), `${JSON.stringify(tournament)}\n`, "application/json");
  const rounds = roundsIn(record);
  const entered = resultsBySlot(tournament);
  const count = Object.keys(figures).filter((slot) => !entered.has(slot)).length;
  noteSaved(rounds);
  if (count > 0) tell(t("file.half_typed", { count }));
}

const fieldsIn = (json) =>
  (json.match(/"(?:[^"\\]|\\.)*"\s*:?/g) ?? []).filter((token) => token.endsWith(":"));

/** Gives {tournament}, or {cause} if reading it would drop something. */
function documentIn(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    return { cause: t("file.not_a_document") };
  }
  if (fieldsIn(text).length !== fieldsIn(JSON.stringify(found)).length)
    return { cause: t("file.field_twice") };
  if (!found?.tournament) return { tournament: found };
  const field = Object.keys(found).find((name) => !IN_A_PLAN.includes(name));
  return field ? { cause: t("file.field_outside", { field }) } : found;
}

/** A document that is well formed opens even if it cannot be true, so that it can be mended here. */
export async function openDocument(file) {
  const refuse = (...causes) => tell(t("file.refused", { name: file.name }), ...causes);
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  if (new TextEncoder().encode(text).length > bytes.byteLength) return refuse(t("file.not_a_document"));
  const { tournament, cause } = documentIn(text);
  if (cause) return refuse(cause);
  const reply = await post("/v1/tournaments/score", { tournament }).catch(nullIfUnreachable);
  if (!reply) return refuse(t("file.failed"));
  if (reply.isMalformed) return refuse(...reply.errors.map(located));
  const notices = shelf().some(({ record }) => record && isFurtherOn(record.tournament, tournament))
    ? [t("file.older")]
    : [];
  if (begin({ ...recordOf(tournament), file: { isCurrent: true, rounds: 0 } })) show("players", { notices });
}

/** Whether `kept` looks like the same session as `opened`, with more results. */
function isFurtherOn(kept, opened) {
  const isSame = kept.title === opened.title && sessionOf(kept) === sessionOf(opened);
  const hasItsPlayers = opened.entrants.every(({ name }, number) => kept.entrants[number]?.name === name);
  return isSame && (opened.title || hasItsPlayers) && resultsBySlot(kept).size > resultsBySlot(opened).size;
}

const located = ({ pointer, detail }) => (pointer ? `${detail} (${pointer})` : detail);

export function opener(label, open) {
  const whileReading = async (read) => {
    choose({ isReading: true });
    await read().finally(() => choose({ isReading: false }));
  };
  return fileButton({ label, open }, { isReading: screen.isReading, whileReading });
}
