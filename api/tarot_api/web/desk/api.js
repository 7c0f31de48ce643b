// Calls to the service. Every rule of Tarot is applied there, none here.

import { language } from "./words.js";

const PATIENCE_MS = 30_000;

/** The service could not be reached, or said something other than an answer or a refusal. */
export class Unreachable extends Error {}

const urlOf = (path) => `${location.origin}${path}?lang=${language()}`;

async function call(path, options) {
  try {
    const response = await fetch(urlOf(path), { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    const data = await response.json();
    if (response.ok) return { answer: data, errors: [] };
    if (response.status < 500 && data.errors?.length) return { answer: null, errors: data.errors };
  } catch (cause) {
    throw new Unreachable(path, { cause });
  }
  throw new Unreachable(path);
}

export async function get(path) {
  const { answer } = await call(path);
  if (!answer) throw new Unreachable(path);
  return answer;
}

/** Gives {answer, errors, curl}: the answer, or else the errors of the problem. */
export async function post(path, request) {
  const body = JSON.stringify(request);
  const curl = `curl -sS ${quoted(urlOf(path))} \\\n  -H 'Content-Type: application/json' \\\n  -d ${quoted(body)}`;
  const headers = { "content-type": "application/json" };
  return { ...(await call(path, { method: "POST", headers, body })), curl };
}

export function postFile(path, file) {
  return call(path, { method: "POST", headers: { "content-type": "application/octet-stream" }, body: file });
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
