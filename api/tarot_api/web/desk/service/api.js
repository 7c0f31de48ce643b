// Calls to the service. Every rule of Tarot is applied there, none here.

import { language } from "../words.js";
import { inOwnWords } from "./errors.js";

const PATIENCE_MS = 30_000;

/** The service could not be reached, or said something other than an answer or a refusal. */
export class Unreachable extends Error {}

const urlOf = (path) => `${location.origin}${path}?lang=${language()}`;
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

async function call(path, options) {
  let response;
  let body;
  try {
    response = await fetch(urlOf(path), { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    body = await response.json();
  } catch (cause) {
    throw new Unreachable(path, { cause });
  }
  if (response.ok) return { answer: body, errors: [] };
  if (response.status >= 500 || !body.errors?.length) throw new Unreachable(path);
  return { answer: null, errors: body.errors.map((error) => inOwnWords(error, body.code)) };
}

export async function get(path) {
  const { answer } = await call(path);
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

/** Sends a file's bytes as they are. Gives {answer, errors}. */
export function postFile(path, file) {
  return call(path, { method: "POST", headers: { "content-type": "application/octet-stream" }, body: file });
}
