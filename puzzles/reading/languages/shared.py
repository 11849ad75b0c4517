"""The grammar that all languages share: letters, numbers, signs, and the frame that each language's rules fit into."""

SPELLINGS = dict(zip("’[]【】{}。–—", "'()()().--", strict=True))

WORDS = r"""
NUMBER = DIGITS | SPELLED
SPELLED = NUMERAL
FIGURE = DIGITS | NUMERAL  # a number that is no other word too
ANY_UNIT = unit:(UNIT | UNITS)
ARROW = "->" | "-->" | "=>" | "→" | "➡" | "⇒" | "⟶" | "➔" | "➜" | "👉"
"""

MOVES = r"""
# Labels, which `meaning` reads. A move has a `source`, a `target` or both, each holding the labels that `jugs` reads.
#   amount   what the move must shift; `whole` says that it is the target's capacity
#   it, other, rest, held, amount, measure   in a source: the position says which jug that is
#   maybe_amount   in a source: its number could be litres, as in "pour out 2"
#   casual   could as well be chat, so a move that does not fit is met with silence, as is a `bare` name such as "left";
#            with `strict`, "2" is no position, and with `wordy`, a number alone is no jug
#   plain    is in the game's own words, so it need not name its jug
#   within   says "in" for "into", which needs a source: "empty in B" may be the water in B
#   unsure   could be a pour if another jug has water; `vague`, if another was just filled
# A claim has a `level`, `left`, `full` or `empty`, perhaps of a `jug` or `earlier`; or an `amount`, or all `levels`.
# Or it is made of claims labelled `either`, of which one must hold. A LOOSE_CLAIM is any other talk of the levels, with
# no word that could be part of a move: each `figure` in it must be some jug's size, level or room.

# An OPENING is a move that would be misread if it ran on from another, so it needs a GAP before it.
MESSAGE = [DIGITS "\n" | JUG_LETTER ")"] [move:OPENING]
          {move:MOVE | claim:CLAIM | times:TIMES | GAP [move:OPENING] | REMARK}
REMARK = ("," | ";" | "." | ":" | "(" | "-" | ARROW) claim:LOOSE_CLAIM
       | "(" claim:({IN_A_TALLY} figure:DIGITS {IN_A_TALLY} figure:DIGITS {IN_A_TALLY}) ")"
IN_A_TALLY = figure:DIGITS | LETTER | ANY_UNIT | "," | ";" | ":" | "=" | "-" | "/" | "|" | ARROW
GAP = "," | ";" | "." | ":" | "!" | "\n" | "(" | ")" | "-" | "|" | "&" | "+" | "_" | "'" | EMOJI
    | ["#"] DIGITS ("." | ")" | ":") | "\n" JUG_LETTER ")"

# "a" may be an article; "g", "i", "l" and "u" are words.
SURE_LETTER = "A" | b | c | d | e | f | h | j | k | m | n | o | p | q | r | s | t | v | w | x | y | z
LETTER = a | SURE_LETTER
JUG_LETTER = a | "A" | b | c | d | e | f
MEASURE = capacity:NUMBER UNIT | capacity:DIGITS j
SHORT_JUG = letter:LETTER | MEASURE | number:FIGURE | "#" position:DIGITS
NOTE = "(" (note:NUMBER ANY_UNIT [capacity] | DIGITS "/" note:DIGITS | letter:JUG_LETTER) ")" | DIGITS "/" note:DIGITS
JUG = (NAMED_JUG | SHORT_JUG) [NOTE]
ONE_JUG = jug:JUG

MOVE = source:letter:JUG_LETTER ARROW target:JUG
     | casual:(source:JUG ARROW target:JUG)
     | casual:(target:JUG ("<-" | "<--" | "←" | "⬅") source:JUG)
     | casual:(source:COMPARED ">" target:COMPARED)
COMPARED = letter:LETTER | capacity:DIGITS [UNIT]  # "2 > 1" is likelier arithmetic than positions

CLAIM = levels:(OUT_OF [","] OUT_OF {[","] OUT_OF})
      | [ARROW | "="] "(" levels:LEVELS ")"
      | "(" amount:NUMBER ANY_UNIT ")"
      | (ARROW | "=" | ":" | "-") levels:LEVELS
      | ":" levels:(LEVEL ":" LEVEL {":" LEVEL})
      | jug:letter:JUG_LETTER [":" | "="] level:DIGITS "/" DIGITS
      | ([ARROW] jug:SHORT_JUG ("=" | ":") | jug:(MEASURE | capacity:DIGITS LETTER) "-") level:DIGITS [ANY_UNIT]
      | [ARROW] jug:letter:JUG_LETTER "(" level:DIGITS ")"
LEVELS = LEVEL ("," | "/" | "|") LEVEL {("," | "/" | "|") LEVEL} | LEVEL "-" LEVEL {"-" LEVEL}
OUT_OF = "(" level:DIGITS "/" DIGITS ")"
LEVEL = level:DIGITS [UNIT]

# The verbs and jugs that are mentioned in a text which is not a move.
MENTIONS = {MENTION | jug:(NAMED_JUG | letter:SURE_LETTER | MEASURE | known:DIGITS) | ANY}

# What is plainly an attempt at a move, in the game's own words, and so is worth an answer.
BOTCHED = {GAP} {MOVE {GAP}} (half_pour:HALF_POUR [GAP TAIL] | ATTEMPT)
HALF_POUR = JUG_LETTER ARROW
ATTEMPT = JUG_LETTER ARROW JUG_LETTER TAIL
TAIL = {musing:MUSING | ANY}  # "fill A or B" is thinking aloud
"""

PUZZLES = r"""
# Any word that is neither part of a fact nor HARMLESS is a `doubt`, and so is a wording that is only likely.
# Labels, which `stories` and `readings` read:
#   jugs    each `size`, perhaps with `copies`, a `name`, a `level` or `full`; `again` if they were mentioned before
#   state   the `level` in a `jug` at the start, or that it is `full`; `start` has every `level`
#   goal    every jug's `amount` or `free`, or each that is `wanted`: in a `jug`, in `each` of several,
#           or in one that is `named` as nothing here describes it, like "the red jug"
#   all_full, rest_empty   every jug starts full; the jugs that the goal does not name end empty
#   divide, halves, parts, share, maybe_each   how the water is to be shared
#   tap, maybe_tap, closed, scarce   where water comes from; `supply` is how much there is
#   narrow, tank, one_way   the twists; `thrift`, `limit` and `rule` are rules that the game does not have
#   count, measure, bare, few   a number of jugs; and any other number: with a unit, in digits, or as a word
TEXT = [OPENING] {doubt:ASIDE | FACT | HARMLESS | measure:NUMBER ANY_UNIT | bare:DIGITS | doubt:OTHER}
OTHER = few:NUMERAL | ANY
ASIDE = "(" NUMBER (UNIT | UNITS) "=" (NUMBER | FRACTION) (UNIT | UNITS) | DIGITS "/" DIGITS
HARMLESS = "," | "." | ";" | ":" | "?" | "!" | "(" | ")" | "&" | "-" | EMOJI
ONE_UNIT = ANY_UNIT
LIKE_A_RULE = {ANY} (RULE_WORD | CONDITION {ANY} SUBJECT | SUBJECT {ANY} CONDITION) {ANY}
ENDS_IN_JUGS = {ANY} JUGS_ENDING
SIZE_IN_DIGITS = size:DIGITS [ANY_UNIT]
LEVELS = level:DIGITS [ANY_UNIT] [","] level:DIGITS [ANY_UNIT] {[","] level:DIGITS [ANY_UNIT]}
AMOUNTS = ANY_AMOUNT "," ANY_AMOUNT {[","] [doubt:and] ANY_AMOUNT}
ANY_AMOUNT = amount:DIGITS [ANY_UNIT] | free:("_" | n | x | y)
"""

COMMANDS = r"""
MESSAGE = COMMAND {"." | "!" | EMOJI}
"""
