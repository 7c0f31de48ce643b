"""Every operation of the API, in the order of the spec. The routes and the spec derive from this list."""

from tarot_api.common.operation import Topic
from tarot_api.disputes.audit import audit_game
from tarot_api.disputes.claim import judge_claim
from tarot_api.disputes.review import review_hand
from tarot_api.disputes.solve import solve_ending
from tarot_api.games.act import act
from tarot_api.games.autoplay import autoplay
from tarot_api.games.history import get_history
from tarot_api.games.new import new_game
from tarot_api.games.state import get_state
from tarot_api.games.suggest import suggest_action
from tarot_api.questions.auctions import resolve_auction
from tarot_api.questions.calls import check_call
from tarot_api.questions.deals import validate_deal
from tarot_api.questions.discards import check_discard
from tarot_api.questions.handfuls import check_handful
from tarot_api.questions.moves import check_move, list_legal_moves
from tarot_api.questions.scores import score_hand
from tarot_api.questions.tricks import resolve_trick
from tarot_api.records.format import format_record
from tarot_api.records.parse import parse_record
from tarot_api.reference.cards import get_cards
from tarot_api.reference.health import get_health
from tarot_api.reference.rules import get_rules
from tarot_api.sheets.format import format_sheet
from tarot_api.sheets.parse import parse_sheet
from tarot_api.sheets.score import score_sheet
from tarot_api.tournaments.boards import score_board
from tarot_api.tournaments.format import format_tournament
from tarot_api.tournaments.next import plan_next_session
from tarot_api.tournaments.parse import parse_entrants
from tarot_api.tournaments.plan import plan_tournament
from tarot_api.tournaments.score import score_tournament

TOPICS = [
    Topic(
        "Play",
        "Which cards may be played, and who wins the trick.",
        list_legal_moves,
        check_move,
        resolve_trick,
    ),
    Topic(
        "Before the play",
        "The deal, the auction, the call, the discard and handfuls.",
        validate_deal,
        resolve_auction,
        check_call,
        check_discard,
        check_handful,
    ),
    Topic(
        "Scores",
        "One hand's score, line by line, and the running totals of a sheet.",
        score_hand,
        score_sheet,
    ),
    Topic(
        "Sheets",
        "Read a score sheet as people keep it, in French or English, and write one back.",
        parse_sheet,
        format_sheet,
    ),
    Topic(
        "Games",
        "Run a table: keep the record, post each action, and send each player his view. "
        "The record, the state and the seed show every hand: never send them to a player.",
        new_game,
        get_state,
        act,
        get_history,
        suggest_action,
        autoplay,
    ),
    Topic(
        "Disputes",
        "Audit a hand from what the table can show, rule on it, and test a claim.",
        audit_game,
        judge_claim,
        solve_ending,
        review_hand,
    ),
    Topic(
        "Records",
        "Read a hand as people write it, in French or English, and write one back.",
        parse_record,
        format_record,
    ),
    Topic(
        "Tournaments",
        "Seat a room, check each table's results and rank it, in free deals or duplicate.",
        parse_entrants,
        plan_tournament,
        score_tournament,
        plan_next_session,
        format_tournament,
        score_board,
    ),
    Topic("Reference", "The rules, the cards, and the service's health.", get_rules, get_cards, get_health),
]
OPERATIONS = [operation for topic in TOPICS for operation in topic.operations]
