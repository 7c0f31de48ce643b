// What happened at the table? The service lists the incidents, and says what each one's remedy needs.

import { button } from "../../../common/dom.js";
import { together, verdict } from "../../parts/answers.js";
import { needsHeadline, ruledOn } from "../../parts/needs.js";
import { countHeadline, decision, findings, outcomeInWords } from "../../parts/ruling.js";
import { tableFolds, warningsFold } from "../../parts/table-fields.js";
import { sheetNotes } from "../../parts/to-evening.js";
import { tableOf } from "../../state/seating.js";
import { capital, t } from "../../words.js";
import { handFields } from "./hand-form.js";
import { cardDialog, incidentFields, kinds, setIncidents } from "./incident-form.js";
import { chosen, requestOf, stillNeeded } from "./questions.js";

const MOST_INCIDENTS = 20;
const TONES = { void: "bad", stands: "plain", correct_and_play_on: "plain" };

export default { name: "incident", examples: {}, ask, headline, form, answer, dialog: cardDialog };

async function ask(state, { amend }) {
  const table = tableOf(state, "incident");
  if (!chosen({ question: state.incident, table }).length) return {};
  const needed = stillNeeded({ question: state.incident, table });
  if (needed) return needed;
  const { reply, question } = await ruledOn(state.incident, (each) => requestOf(each, table));
  if (question !== state.incident) amend({ ...state, incident: question });
  return reply;
}

function form(desk) {
  const { question, set } = desk;
  const { incidents } = question;
  if (!chosen(desk).length) return kinds(desk, (kind) => set({ incidents: [{ kind }] }));
  const canAdd = chosen(desk).length === incidents.length && incidents.length < MOST_INCIDENTS;
  return [
    sheetNotes(desk),
    incidents.map((incident, index) => incidentFields(desk, incident, index)),
    handFields(desk),
    canAdd && button("another", t("incident.another"), () => setIncidents(desk, [...incidents, {}])),
    warningsFold(desk),
    tableFolds(desk, "/record"),
  ];
}

function headline(desk) {
  const { names, table, result } = desk;
  const { ruling } = result.answer;
  const penalties = [...ruling.penalties, ruling.dealer_penalty];
  const sanction = (name, seat) => {
    const penalty = penalties[seat];
    if (penalty) return { tone: "bad", title: t("incident.penalty", { name, penalty }) };
    const isWarned = ruling.warned_for.some((fault) => fault.seat === seat);
    return isWarned && { tone: "bad", title: t("incident.warning", { name }) };
  };
  const tone = TONES[ruling.outcome] ?? "open";
  return together(
    { tone, title: capital(outcomeInWords(result.answer)) },
    ...[...names, table.dealer_out].map(sanction),
    countHeadline(desk) ?? needsHeadline(desk),
  );
}

function answer(desk) {
  const { faults, ruling } = desk.result.answer;
  return [verdict(headline(desk)), findings(faults, ruling.remedies), decision(desk)];
}
