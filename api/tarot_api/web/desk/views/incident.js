// What happened at the table? The service lists the incidents, and says what each one's remedy needs.

import { together, verdict } from "../parts/answers.js";
import { countFields, countNamed, returnedFold } from "../parts/count-fields.js";
import { button, h } from "../parts/dom.js";
import { cardsField, checkbox, errorList, fold, radios, seatChoices } from "../parts/fields.js";
import {
  contractField,
  declarationsHeld,
  handField,
  handfulSizeField,
  misereFields,
  partnerField,
  takerField,
} from "../parts/hand-fields.js";
import { oneCardDialog } from "../parts/picker.js";
import { countHeadline, decision, findings, findingsToSend, outcomeInWords } from "../parts/ruling.js";
import { playersField, tableFolds, warningsFold } from "../parts/table-fields.js";
import { post } from "../service/api.js";
import { incidentOf, reference } from "../service/reference.js";
import { countToSend, isCountBegun, returnedToSend } from "../state/count.js";
import { newWarnings } from "../state/entries.js";
import { recordOf } from "../state/hand.js";
import { withNewHand } from "../state/state.js";
import { hasPartner } from "../state/table.js";
import { isGiven, withItem, withoutUnknowns } from "../state/values.js";
import { capital, t } from "../words.js";

const MOST_INCIDENTS = 20;
const TONES = { void: "bad", stands: "plain", correct_and_play_on: "plain" };
const COUNT_NEEDS = ["taker", "contract", "partner"];

export default { name: "incident", examples: {}, ask, headline, form, answer, dialog };

const chosen = (question) => question.incidents.filter(({ kind }) => incidentOf(kind));
const recordNeeds = (question) => chosen(question).flatMap(({ kind }) => incidentOf(kind).record_needs);

/**
 * The first question that is still open, as a result; or null. The partner may stay unknown until the count.
 */
function stillNeeded(question, table) {
  for (const [index, incident] of question.incidents.entries()) {
    const field = incidentOf(incident.kind)?.needs.find((each) => !isGiven(incident[each]));
    if (field) return { needed: t(`needed.${field}`), neededAt: `${field}-${index}` };
  }
  const isCounted = Boolean(countToSend(question.count));
  const needs = ["taker", "contract"].filter((each) => isCounted || recordNeeds(question).includes(each));
  if (isCounted && hasPartner(table)) needs.push("partner");
  const field = needs.find((each) => !isGiven(question.hand[each]));
  return field ? { needed: t(`needed.${field}`), neededAt: field } : null;
}

async function ask({ table, incident: question }) {
  const incidents = withoutUnknowns(chosen(question));
  if (!incidents.length) return {};
  const request = { record: recordOf(table, question.hand), incidents, ...findingsToSend(question, table) };
  return stillNeeded(question, table) ?? post("/v1/games/audit", request);
}

function setIncident({ question, set }, index, changes) {
  set({ incidents: withItem(question.incidents, index, { ...question.incidents[index], ...changes }) });
}

function dialog(desk, { index }) {
  const set = (card) => setIncident(desk, index, { card });
  return oneCardDialog({
    title: t("needed.card"),
    card: desk.question.incidents[index].card,
    set,
    close: desk.close,
  });
}

function form(desk) {
  const { question, set } = desk;
  const { incidents } = question;
  if (!chosen(question).length) return kinds((kind) => set({ incidents: [{ kind }] }));
  const canAdd = chosen(question).length === incidents.length && incidents.length < MOST_INCIDENTS;
  return [
    incidents.map((incident, index) => incidentFields(desk, incident, index)),
    handFields(desk),
    canAdd && button("another", t("incident.another"), () => set({ incidents: [...incidents, {}] })),
    warningsFold(desk),
    tableFolds(desk, "/record"),
  ];
}

function kinds(choose) {
  const groups = new Set(reference.incidents.map((incident) => incident.group_name));
  const choice = ({ kind, name, description }) => {
    const onclick = () => {
      choose(kind);
      document.querySelector(".incident:last-of-type").scrollIntoView({ block: "center" });
    };
    return button(`kind-${kind}`, name, onclick, { title: description });
  };
  return [...groups].map((group) => {
    const choices = reference.incidents.filter((incident) => incident.group_name === group).map(choice);
    return h("div.field", { role: "group", "aria-label": group }, h("h4", group), h("div.kinds", choices));
  });
}

function incidentFields(desk, incident, index) {
  const { state, question, change, set } = desk;
  const described = incidentOf(incident.kind);
  if (!described) return kinds((kind) => setIncident(desk, index, { kind }));
  const isOnlyOne = chosen(question).length === 1;
  const remove = () => {
    if (isOnlyOne) change(withNewHand(state, "incident"));
    else set({ incidents: question.incidents.toSpliced(index, 1) });
  };
  return h(
    "section.incident",
    h(
      "header",
      h("div", h("h3", described.name), h("p.hint", described.description)),
      button(`remove-${index}`, t(isOnlyOne ? "cards.change" : "remove"), remove),
    ),
    index === 0 && playersField(desk),
    described.needs.map((need) => neededField(desk, index, need)),
  );
}

function neededField(desk, index, need) {
  const { question, names, errors, pick } = desk;
  const incident = question.incidents[index];
  const field = {
    id: `${need}-${index}`,
    label: t(`needed.${need}`),
    errors: errors.take(`/incidents/${index}/${need}`),
  };
  const value = incident[need];
  if (need === "card") {
    return cardsField({ ...field, value: value && [value], open: () => pick({ index }) });
  }
  if (need === "due_seat") {
    const others = seatChoices(names).filter(([seat]) => seat !== incident.seat);
    const setDueSeat = (due_seat) => setIncident(desk, index, { due_seat });
    return radios({ ...field, value, choices: others, set: setDueSeat });
  }
  const setOffender = (seat) => {
    const due_seat = incident.due_seat === seat ? null : incident.due_seat; // he cannot have had the lead
    setIncident(desk, index, { seat, due_seat });
  };
  return radios({ ...field, value, choices: seatChoices(names), set: setOffender });
}

/** The count is asked for once the ruling turns on the result. Whatever has been answered stays in sight. */
function handFields(desk) {
  const { question, table, names, result, errors, set } = desk;
  const { hand } = question;
  const edit = (changes) => set({ hand: withoutUnknowns({ ...hand, ...changes }) });
  const handForm = { hand, edit, table, names, errors, within: "/record" };
  const ruling = result?.answer?.ruling;
  const pointsGoBack = ruling?.remedies.some((remedy) => remedy.points_go_back) || returnedToSend(question);
  const isDeclared = declarationsHeld(handForm).some(Boolean);
  const asksCount = ruling?.outcome === "pending" || isCountBegun(question.count) || isDeclared;
  const needs = [...recordNeeds(question), ...(asksCount ? COUNT_NEEDS : [])];
  const asks = (name) => needs.includes(name) || isGiven(hand[name]);
  return [
    asks("taker") && radios(takerField(handForm)),
    asks("partner") && hasPartner(table) && radios(partnerField(handForm)),
    asks("contract") && radios(contractField(handForm)),
    asksCount && [
      h("h4", t("count.once_played")),
      countFields(countNamed("count", desk)),
      declarationsFold(handForm, needs.includes("handfuls")),
    ],
    pointsGoBack && returnedFold(desk),
  ];
}

function declarationsFold(handForm, open) {
  const sizes = handForm.names.map((_, seat) => handfulSizeField(handForm, seat));
  return fold(
    { id: "declared", title: t("declarations"), holds: declarationsHeld(handForm), open },
    h("div.grid.pairs", sizes),
    errorList("handfuls", handForm.errors.take("/record/handfuls")),
    checkbox(handField(handForm, "slam_announced")),
    misereFields(handForm),
  );
}

function headline(desk) {
  const { names, table, result } = desk;
  const { ruling } = result.answer;
  const warned = newWarnings(ruling, table);
  const sanction = (name, seat) => {
    const penalty = ruling.penalties[seat];
    if (penalty) return { tone: "bad", title: t("incident.penalty", { name, penalty }) };
    return warned[seat] > 0 && { tone: "bad", title: t("incident.warning", { name }) };
  };
  const tone = TONES[ruling.outcome] ?? "open";
  return together(
    countHeadline(desk),
    { tone, title: capital(outcomeInWords(ruling)) },
    ...names.map(sanction),
  );
}

function answer(desk) {
  return [verdict(headline(desk)), findings(desk.result.answer), decision(desk)];
}
