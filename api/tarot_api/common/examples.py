"""The longer example requests of the spec. A test posts every one."""

SEED = "example"
# What that seed deals to four players when seat 0 is the dealer.
_HANDS = [
    hand.split()
    for hand in (
        "S6 S7 H1 H9 HJ HN D2 D6 D9 DJ DN C4 CQ T3 T9 T13 T14 T21",
        "S2 S3 S4 S5 S10 SJ H6 H7 H10 HK D1 C2 C7 T5 T7 T10 T11 T19",
        "S1 S8 S9 H3 H4 D7 D10 DK C1 C3 C5 C6 CJ CK T4 T12 T20 EX",
        "SN SQ SK H5 H8 HQ D3 D8 DQ C8 C10 CN T2 T6 T8 T15 T16 T18",
    )
]
_DOG = ["H2", "D4", "D5", "C9", "T1", "T17"]
_TEN_TRUMPS = [f"T{rank}" for rank in (2, 4, 5, 8, 11, 13, 16, 18, 20, 21)]

DEAL = {"hands": _HANDS, "dog": _DOG}
CALL = {"hand": ["S3", "SK", "H4", "HQ", "D2", *_TEN_TRUMPS], "card": "HK"}
DISCARD = {"hand": _HANDS[3], "dog": _DOG, "discard": ["H2", "H5", "H8", "C8", "C9", "SK"]}
HANDFUL = {
    "players": 4,
    "hand": ["S3", "S9", "SK", "H4", "HQ", "D2", "C7", "CK", *_TEN_TRUMPS],
    "shown": _TEN_TRUMPS,
}
SUMMARY = {
    "contract": "garde",
    "taker": 3,
    "points": 49,
    "oudlers": 2,
    "handfuls": ["simple"],
    "petit_au_bout": "attack",
}
SHEET = {
    "seats": 5,
    "rows": [{"summary": SUMMARY, "sitting_out": [0]}, {"adjustment": [0, -100, 0, 0, 0]}],
}
AUCTION_RECORD = {"dealer": 0, "hands": _HANDS, "dog": _DOG, "bids": ["pass", "petite"]}
REVOKE_RECORD = {
    "players": 4,
    "names": ["South", "East", "North", "West"],
    "taker": 0,
    "contract": "garde",
    "tricks": [{"leader": 0, "cards": ["HK", "D9", "H5", "H2"]}, {"cards": ["HQ", "H10", "H7", "H3"]}],
}
CLAIM = {
    "record": {
        "taker": 0,
        "contract": "garde",
        "tricks": [{"trick_number": 16, "leader": 0, "cards": []}],
        "remaining": [["SK", "HK", "T21"], ["D2", "DQ", "T5"], ["S2", "H2", "C2"], ["S3", "H3", "CK"]],
    },
    "seat": 0,
}
_WHOLE_PLAY = (
    "T5 T12 T15 T21, T3 T7 T20 T2, T4 T6 T9 T10, T11 S1 T16 T13, SK S6 S2 S8, SQ S7 S3 S9, "
    "D3 DN D1 DK, C1 C8 CQ C2, T14 T19 CK T8, S4 H3 SN H1, D4 DJ HK D7, D2 S5 D10 D5, "
    "C3 C9 C4 C7, D8 D9 SJ CJ, D6 H6 H4 T17, C10 H9 H7 C5, T18 HJ S10 EX, T1 HN H10 C6"
)
FINISHED_RECORD = {
    **AUCTION_RECORD,
    "bids": ["pass", "pass", "garde", "pass"],
    "discard": ["H2", "H5", "H8", "HQ", "DQ", "CN"],
    "tricks": [{"cards": trick.split()} for trick in _WHOLE_PLAY.split(",")],
}
