// The service's answers. A view asks as it is drawn and gets the last reply at once, so nothing waits.

import { get, nullIfUnreachable, post } from "../../common/api.js";
import { language } from "../../common/words.js";
import { lastRoundSeated } from "./document.js";
import { redraw } from "./screen.js";

const PAUSE_MS = 200; // a figure is asked about once, and not digit by digit
const RETRY_MS = 3000;
const NO_REPLY = { answer: null, errors: [], request: null };

const topics = new Map();

/** Gives {answer, errors, request, isFresh, isAway}. A reply that is not fresh is to an earlier request. */
export function ask(name, path, request) {
  if (!topics.has(name)) topics.set(name, { reply: NO_REPLY });
  const topic = topics.get(name);
  const question = JSON.stringify([language(), path, request]);
  if (topic.wanted !== question) {
    Object.assign(topic, { wanted: question, path, request });
    sendAfter(topic.answered ? PAUSE_MS : 0, topic);
  }
  const isFresh = topic.answered === question;
  return { ...topic.reply, isFresh, isAway: !isFresh && Boolean(topic.isAway) };
}

function sendAfter(delay, topic) {
  clearTimeout(topic.timer);
  if (topic.wanted === topic.answered) topic.isAway = false;
  else topic.timer = setTimeout(() => send(topic), delay);
}

async function send(topic) {
  if (topic.isSent) return;
  const { wanted, path, request } = topic;
  topic.isSent = true;
  const call = request ? post(path, request) : get(path).then((answer) => ({ ...NO_REPLY, answer }));
  const reply = await call.catch(nullIfUnreachable);
  Object.assign(topic, { isSent: false, isAway: !reply }, reply && { reply, answered: wanted });
  if ([...topics.values()].includes(topic)) sendAfter(reply ? 0 : RETRY_MS, topic);
  redraw();
}

export function forgetAnswers() {
  for (const name of topics.keys()) if (name !== "formats") topics.delete(name);
}

export const isServiceAway = () => [...topics.values()].some((topic) => topic.isAway);
export const isWaiting = () =>
  [...topics.values()].some((topic) => topic.wanted !== topic.answered && !topic.isAway);

export const formatsReply = () => ask("formats", "/v1/rules");

export const scoreReply = (tournament) => ask("score", "/v1/tournaments/score", { tournament });

export const standingsReply = (tournament, afterRound) =>
  ask("standings", "/v1/tournaments/format", { tournament, after_round: afterRound });

/** The moves to announce and each board's taker. They turn on the schedule alone, which is left as it is. */
export function movementReply(tournament) {
  const seating = { ...tournament, rounds: lastRoundSeated(tournament), results: null, rulings: null };
  return ask("movement", "/v1/tournaments/plan", { tournament: seating });
}
