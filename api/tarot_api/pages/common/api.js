// Calls to the service. Every rule of Tarot is applied there, none here.

import { language, t } from "./words.js";

const PATIENCE_MS = 30_000;
const BUSY = [429, 503];
const RETRIES = 2;
const LONGEST_PAUSE_S = 5;
let inOwnWords = (error) => error;

/** `reword(error, code)` gives each error of a refusal in the page's own words. */
export function rewordErrorsWith(reword) {
  inOwnWords = reword;
}

/** The service could not be reached, or said something other than an answer or a refusal. */
export class Unreachable extends Error {}

/** For `catch`: a call that got no answer gives null, and any other error is thrown again. */
export function nullIfUnreachable(error) {
  if (!(error instanceof Unreachable)) throw error;
  return null;
}

/** A list in the query is sent as one parameter for each item. */
function urlOf(path, query = {}) {
  const given = Object.entries({ lang: language(), ...query });
  const pairs = given.flatMap(([name, value]) => [value ?? []].flat().map((each) => [name, each]));
  return `${location.origin}${path}?${new URLSearchParams(pairs)}`;
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** A busy service is asked again when it says, and a little later, so that a room does not ask as one. */
async function fetchPatiently(url, options) {
  for (let retries = RETRIES; ; retries -= 1) {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!BUSY.includes(response.status)) return response;
    if (retries === 0) throw new Error(`The service is still busy: ${response.status}`);
    const seconds = Math.min(Number(response.headers.get("retry-after")) || 1, LONGEST_PAUSE_S);
    await new Promise((resume) => setTimeout(resume, 1000 * seconds + 500 * Math.random()));
  }
}

async function call(path, { query, ...options }) {
  let response;
  let body;
  try {
    response = await fetchPatiently(urlOf(path, query), options);
    body = await response.json();
  } catch (cause) {
    throw new Unreachable(path, { cause });
  }
  if (response.ok) return { answer: body, errors: [] };
  if (response.status >= 500 || !body.errors?.length) throw new Unreachable(path);
  const errors = body.errors.map((error) => inOwnWords(error, body.code));
  return { answer: null, errors, isMalformed: response.status !== 422 };
}

export async function get(path, query) {
  const { answer } = await call(path, { query });
  if (!answer) throw new Unreachable(path);
  return answer;
}

/** Gives {request, answer, errors, curl}. There is an answer, or else the errors of the problem. */
export async function post(path, request) {
  const body = JSON.stringify(request);
  const headers = { "content-type": "application/json" };
  const curl = [
    `curl -sS ${quoted(urlOf(path))}`,
    "-H 'Content-Type: application/json'",
    `-d ${quoted(body)}`,
  ];
  const reply = await call(path, { method: "POST", headers, body });
  return { ...reply, request, curl: curl.join(" \\\n  ") };
}

const lastSearches = new Map();

/**
 * As `post`, for a search, which may take seconds or find the service busy. The same question is not asked
 * twice running, and a lack of answer is an error of this reply alone, marked `isUnanswered`.
 */
export async function search(path, request) {
  const question = JSON.stringify([language(), request]);
  if (lastSearches.get(path)?.question !== question)
    lastSearches.set(path, { question, reply: post(path, request) });
  const reply = await lastSearches.get(path).reply.catch(nullIfUnreachable);
  if (reply) return reply;
  lastSearches.delete(path);
  return { answer: null, errors: [{ detail: t("search.unanswered") }], isUnanswered: true };
}

/** Sends a file's bytes as they are. Gives {answer, errors}. */
export async function postFile(path, file, query) {
  const headers = { "content-type": "application/octet-stream" };
  const reply = await call(path, { method: "POST", headers, body: file, query }).catch(nullIfUnreachable);
  return reply ?? { answer: null, errors: [{ detail: t("file.failed") }] };
}
