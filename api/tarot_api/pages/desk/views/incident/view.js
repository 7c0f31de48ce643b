// What happened at the table? The service lists the incidents, and says what each one's remedy needs.

import { post } from "../../../common/api.js";
import { button } from "../../../common/dom.js";
import { together, verdict } from "../../parts/answers.js";
import { needsHeadline, refusedChoice } from "../../parts/needs.js";
import { countHeadline, decision, findings, outcomeInWords } from "../../parts/ruling.js";
import { tableFolds, warningsFold } from "../../parts/table-fields.js";
import { otherPlayersNote } from "../../parts/to-evening.js";
import { findingsToSend } from "../../state/count.js";
import { newWarnings } from "../../state/entries.js";
import { recordOf } from "../../state/hand.js";
import { tableOf } from "../../state/seating.js";
import { withoutUnknowns } from "../../state/values.js";
import { capital, t } from "../../words.js";
import { handFields } from "./hand-form.js";
import { cardDialog, incidentFields, kinds, setIncidents } from "./incident-form.js";
import { chosen, stillNeeded } from "./questions.js";

const MOST_INCIDENTS = 20;
const TONES = { void: "bad", stands: "plain", correct_and_play_on: "plain" };

export default { name: "incident", examples: {}, ask, headline, form, answer, dialog: cardDialog };

async function ask(state) {
  const [question, table] = [state.incident, tableOf(state, "incident")];
  const incidents = withoutUnknowns(chosen({ question, table }));
  if (!incidents.length) return {};
  const request = { record: recordOf(table, question.hand), incidents, ...findingsToSend(question, table) };
  return stillNeeded({ question, table }) ?? post("/v1/games/audit", request);
}

function form(desk) {
  const { question, set } = desk;
  const { incidents } = question;
  if (!chosen(desk).length) return kinds(desk, (kind) => set({ incidents: [{ kind }] }));
  const canAdd = chosen(desk).length === incidents.length && incidents.length < MOST_INCIDENTS;
  return [
    otherPlayersNote(desk),
    incidents.map((incident, index) => incidentFields(desk, incident, index)),
    handFields(desk),
    refusedChoice(desk),
    canAdd && button("another", t("incident.another"), () => setIncidents(desk, [...incidents, {}])),
    warningsFold(desk),
    tableFolds(desk, "/record"),
  ];
}

function headline(desk) {
  const { names, result } = desk;
  const { ruling } = result.answer;
  const warned = newWarnings(result);
  const sanction = (name, seat) => {
    const penalty = ruling.penalties[seat];
    if (penalty) return { tone: "bad", title: t("incident.penalty", { name, penalty }) };
    return warned[seat] > 0 && { tone: "bad", title: t("incident.warning", { name }) };
  };
  const tone = TONES[ruling.outcome] ?? "open";
  return together(
    { tone, title: capital(outcomeInWords(result.answer)) },
    ...names.map(sanction),
    countHeadline(desk) ?? needsHeadline(desk),
  );
}

function answer(desk) {
  const { faults, ruling } = desk.result.answer;
  return [verdict(headline(desk)), findings(faults, ruling.remedies), decision(desk)];
}
