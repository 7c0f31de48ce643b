// Play a hand at five from the options alone, audit it, and read an error.
import createClient from "openapi-fetch";
import type { Action, Options, Problem, paths } from "./generated/tarot.js";

const arbiter = createClient<paths>({ baseUrl: process.argv[2] });

function answer<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

/** A player who takes a garde if he can, and otherwise the first thing on offer. */
function choose(seat: number, options: Options): Action {
  if (options.bids.length) return { seat, bid: options.bids.includes("garde") ? "garde" : "pass" };
  if (options.calls.length) return { seat, call: options.calls[0] };
  if (options.discard) {
    const { count, required, choose_from } = options.discard;
    return { seat, discard: [...required, ...choose_from].slice(0, count) };
  }
  if (options.slam) return { seat, slam: false };
  if (options.handfuls.length) return { seat, handful: options.handfuls[0].cards };
  return { seat, card: options.cards[0] };
}

// The service keeps nothing: each answer holds the record to send with the next action.
let game = answer(await arbiter.POST("/v1/games/new", { body: { players: 5, seed: "example" } }));
while (game.state.to_act !== null) {
  const action = choose(game.state.to_act, game.state.options);
  const result = answer(await arbiter.POST("/v1/games/act", { body: { record: game.record, action } }));
  if (!result.valid) throw new Error(result.faults[0].message);
  game = result;
}
console.log(`played: ${game.state.contract} by seat ${game.state.taker}, ${game.state.tricks.length} tricks`);

const audit = answer(await arbiter.POST("/v1/games/audit", { body: { record: game.record } }));
console.log(`audit: ${audit.verdict}, scores [${audit.score?.scores.join(", ")}]`);

// An illegal move is an answer with faults. A request that cannot be true is an error.
const { error } = await arbiter.POST("/v1/moves/legal", { body: { hand: ["SK", "SK"] } });
if (error) console.log(`error: ${error.status} ${error.code} at ${error.errors[0].pointer}`);
