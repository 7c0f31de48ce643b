"""The exact search of an ending, with every card face up.

`ending` is the position, and `search` is the walk through its plays. Three questions use them: does a side
take everything (`verdict`), what is its worst line (`worst`), and what is each card worth (`best`). The last
two count `points`, towards `goals`, within `bounds`. The worst line is helped by naming `discards` late, and
best play, where `both_sides` play for themselves, by `partitions`.
"""
