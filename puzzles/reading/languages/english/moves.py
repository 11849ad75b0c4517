"""The English grammar of moves, and of game words such as `hint`."""

MOVES = r"""
GAP += and | then | next | now | finally | lastly | so | thus | ok | okay | alright | well | um | uh | hmm
     | yeah | success | done | after that | afterwards | first | firstly | second | secondly | third
     | STEP (NUMBER | "#" DIGITS | ":") | DIGITS (st | nd | rd | th) step | (move | r) DIGITS ":"
     | once | AGAIN | in turn | i "." e "."
     | hence | therefore | thereby | in order | at this (point | stage | time) | (i | ii | iii | iv | vi) (")" | ".")
     | (after | once | when) (this | which | (you've | you have) done (that | this) | (that's | that is) done)
     | [in] the (first | second | third | next | last | final) step
     | (ans | answer | solution | approach | method) [NUMBER] (":" | "-") | initially | initial step
     | from (here | there) | to (start | begin | finish) [with]
STEP = step | rule | stage | action | operation
TIMES += [do (this | that | it)] (twice | count:NUMBER times) [in a row] | (x | "×") count:DIGITS
AGAIN = (one [last | final] | a (second | third | last | final) | this) time

THE = the | your | that | this
QUANTITY = NUMBER ANY_UNIT | FIGURE  # without a unit, "one" is a jug, as in "the last one"
NAMED_JUG += IN_ORDER bare:() | the tank:tank
           | [THE [now] [empty | emptied | full | filled] | full] DESCRIBED
           | THE [now] [empty | emptied | full | filled] known:(NUMBER UNIT | FIGURE) [one]
           | (a | an) capacity:NUMBER ANY_UNIT VESSEL
           | THE (empty:empty | full:full) (VESSEL | one)
           | the (VESSEL | one) ((that | which) is (empty:empty | full:full) | (with | containing) had:NUMBER UNITS)
           | THE other:other [VESSEL | one]
           | it:pronoun:(it | (this | that) VESSEL)
DESCRIBED = [SIZE] capacity:NUMBER ANY_UNIT [capacity] (VESSEL | measure | one) [letter:("A" | b | c | d)]
          | VESSEL (capacity:NUMBER UNIT | [with [a]] capacity capacity:QUANTITY)
          | VESSEL (that | which) can hold capacity:NUMBER ANY_UNIT
          | VESSEL ["#" | number | no ["."]] position:(NUMBER | ii | iii)
          | VESSEL (variable:(x | y | z) | letter:LETTER)
          | letter:SURE_LETTER VESSEL
          | number:FIGURE VESSEL
          | (SIZE | IN_ORDER) [VESSEL | one]
          | number position:NUMBER | j either:NUMBER
IN_ORDER = ORDINAL | leftmost:(left | leftmost) | last:(right | rightmost)
# After "into" or "from", even "5 litres" is a jug.
PLACE = JUG [HOLDING] | [THE] capacity:NUMBER UNITS | empty DESCRIBED | an MEASURE
      | [the] (rest | remainder | remaining [note:NUMBER ANY_UNIT] (capacity | space) [in]) (NAMED_JUG | letter:LETTER)

HOLDING = "(" ([which | that] [already] (HAS | having | containing | with)) had:NUMBER [ANY_UNIT] [LIQUID] [in it] ")"

FILL = plain:(fill [":"] | refill | re fill) | replenish | (START | finish) filling
     | casual:wordy:(i (fill | refill))
     | casual:strict:(filled | refilled | fills | load)
TOP = top | casual:topped
EMPTY = plain:empty [":"] | dump | discard | drain | spill | START emptying | casual:wordy:(i (empty | dump))
      | casual:strict:(emptied | dumped | discarded | drained | empties)
POUR = plain:pour [":"] | transfer | decant | START pouring | casual:wordy:(i (pour | transfer))
     | casual:strict:(poured | transferred | transfered | decanted | pours | pore | poor)
START = (start | begin) (by | with)
# These are everyday speech unless the rest of the move is spelled out.
TOSS = casual:strict:(tip | tipped | throw | threw | toss | chuck | flush)
SHIFT = TOSS | casual:strict:(move | put | return | shift)
TO = [over] (to | into | in to | onto)
INTO = TO | in | inside
FROM = from | out [from]
AWAY = out | away | off
DRAIN = (INTO | on | down) [THE] (drain | ground | floor | grass | TAP)
FROM_TAP = ["("] (from | at | with | using | in | under) [THE | a] [water | kitchen] (TAP | tank) [LIQUID | TAP]

WATER = [THE | its] (LIQUID | contents | content | thing | quantity) | everything
LEFTOVER = remaining | leftover | left over | extra
REST = [THE] (rest | remainder | LEFTOVER [LIQUID | contents | amount]) [[THE] LIQUID]
     | [THE] LIQUID [that is | that's] (left [over] | remaining) | (what is | what's | whatever is) [left]
WHAT_FITS = (some | enough) [[the] LIQUID] ["(" AMOUNT ")"]
          | what you can | (what | that) (fits | will fit) | as much [LIQUID] AS_FITS
AS_FITS = as (possible | you can | fits | will fit | it (can | will) (hold | take))
AMOUNT = [THE | a further | another] [LEFTOVER | last | missing] amount:NUMBER [LEFTOVER]
         [ANY_UNIT] [LIQUID | contents] [left [over] | remaining]
PORTION = ((WATER | REST) ["(" AMOUNT ")"] | AMOUNT | the [LEFTOVER | last] UNIT)
          [[(that | which) (is | are | remains | remain) | that's | you have]
           [now] [left [over] | present | contained] (in | inside)]
# Water whose jug is not named: the position must say which it is.
LOOSE = source:([THE] ((LEFTOVER | last) held:QUANTITY | held:(NUMBER LEFTOVER ANY_UNIT | FIGURE LEFTOVER)) [LIQUID])
      | source:([THE] held:QUANTITY [LIQUID] [that is | that's] (left [over] | remaining))
      | source:((THE | these | those) held:NUMBER (UNITS [LIQUID] | UNIT LIQUID) | this held:NUMBER UNIT)
      | source:([a further | another] amount:NUMBER (UNITS [LIQUID] | UNIT LIQUID) | measure:NUMBER UNIT)
      | source:(the missing amount:NUMBER ANY_UNIT [LIQUID]) | source:rest:REST
GIVER = [PORTION] (FROM source:PLACE | source:JUG) ["'" s [LEFTOVER [UNIT] | amount:NUMBER ANY_UNIT]]
        [LIQUID | contents]
# "The water" may be that of the jug just filled, and "that water" or "the last 2 litres" that of any jug.
TAP_WATER = vague:(the LIQUID) | [your] LIQUID | [a further | another] amount:NUMBER [ANY_UNIT] [LIQUID]
          | unsure:(WATER | AMOUNT)
JUST_FILLED = source:it:[WATER | pronoun:(that | this | them)]

MOVE += [DIGITS | ARROW | ">"] [SPEAKER] (POURING | FILLING | EMPTYING)
      | casual:(f target:SHORT_JUG | e source:SHORT_JUG | p source:SHORT_JUG [to | ARROW | ">"] target:SHORT_JUG)
      | FILL [up] target:PLACE [up] "," using [PORTION] [FROM] source:PLACE
SPEAKER = we [can | need to | have to] | we'll | i'll | (i | we) (will | shall) | let's | lets | go ahead and
        | (then | first | now | next | finally | step NUMBER) ["," | ":"] (you | i)

POURING = (pour | transfer) "(" source:CALLED "," target:CALLED ")"
        | (POUR | EMPTY | SHIFT) source:(known:NUMBER UNIT) (INTO | ARROW) target:MEASURE
        | (POUR | EMPTY | SHIFT) [AWAY] LOOSE TO target:PLACE
        | (POUR | EMPTY) source:JUG and source:JUG {and source:JUG} INTO target:PLACE
        | casual:wordy:moved GIVER TO target:PLACE
        | POUR target:it:in the source:known:NUMBER ANY_UNIT
        | (POUR | SHIFT) (LOOSE | JUST_FILLED) within:(in | inside) target:PLACE
        | FILL source:((the LEFTOVER | this | these | those) held:NUMBER ANY_UNIT [LIQUID])
          INTO target:(PLACE | it:that)
        | (POUR | EMPTY | SHIFT) [AWAY] GIVER [out | ","] (INTO | ARROW | ">") target:PLACE [amount:NUMBER ANY_UNIT]
        | (POUR | EMPTY | SHIFT) [out] JUST_FILLED TO target:PLACE
        | POUR source:rest:WHAT_FITS (INTO | to fill [up]) target:PLACE
        | (POUR | SHIFT) (GIVER | WHAT_FITS FROM source:PLACE) (to (fill | top) [UP] | by filling | over) target:PLACE
        | (POUR | take WATER) from source:PLACE and fill [up] target:PLACE
        | EMPTY source:it:[that] within:in target:PLACE
        | (POUR | SHIFT) (WHAT_FITS [FROM] | as much [LIQUID] [FROM]) source:PLACE [AS_FITS] INTO target:PLACE
        | (POUR | SHIFT) [PORTION | WHAT_FITS] INTO target:PLACE FROM source:PLACE
        | POUR target:it:in (LOOSE | [PORTION] FROM source:PLACE)
        | POUR (LOOSE | GIVER) target:it:(in | inside)
        | POUR [from] source:PAIRED ["," | "-"] target:(PAIRED | letter:a)
        | POUR [from] source:letter:a ["," | "-"] target:SHORT_JUG
        | casual:(add | added) (LOOSE | GIVER | source:it:(that | WATER))
          INTO target:(NAMED_JUG | letter:LETTER | MEASURE)
        | (FILL | TOP) [UP] target:MEASURE [UP] with source:MEASURE
        | TOPPING with (THE [LEFTOVER] | LEFTOVER) source:held:NUMBER UNITS [LIQUID]
        | TOPPING with the help source:PLACE
        | TOPPING (with | using | by pouring) PORTION [FROM] source:PLACE
        | TOPPING ([by pouring [WHAT_FITS] [into it]] from [WATER] | using) source:PLACE
        | TOPPING with source:(PAIRED | letter:a) ["'" s (LIQUID | contents)]
        | FILL target:it:() from source:PLACE
        | FILL PORTION FROM source:PLACE INTO target:PLACE
        | (use | using | with) (GIVER | source:it:(WATER | that | this)) (to | ",") TOPPING
        | take (GIVER | LOOSE) [and | ","] (POUR | EMPTY | SHIFT) [it | that | them | WATER] INTO target:PLACE
        | take GIVER (and | ",") [use it to] fill [up] target:PLACE with it
        | EMPTY source:PLACE [by] pouring [it | WATER] INTO target:PLACE
CALLED = position:DIGITS | letter:LETTER  # as judges write it: POUR(2,1)
PAIRED = (letter:SURE_LETTER | number:FIGURE | "#" position:DIGITS | NAMED_JUG) [NOTE]
UP = up | off
TOPPING = (FILL | TOP) [UP] target:PLACE [UP] [BRIM]

FILLING = fill "(" target:CALLED ")"
        | casual:(FILL target:(capacity:NUMBER cups) whole:())
        | FILL [up] target:(capacity:NUMBER UNITS) whole:[LIQUID]
        | FILL in target:(NAMED_JUG | MEASURE)
        | FILL [up | WATER in | [WATER] into] target:PLACE [up] [BRIM] [AGAIN] [with (WATER | AMOUNT)] FROM_TAP
        | unsure:FILL [up] [the] (rest | remainder) target:JUG
        | FILL [vague:up | WATER in | [WATER] into] target:PLACE {and target:JUG} [vague:up] [vague:BRIM]
          [(with | by adding) TAP_WATER] [BRIM]
        | TOP (UP target:PLACE | target:PLACE UP) (with WATER [FROM_TAP] | FROM_TAP)
        | unsure:TOP (UP target:PLACE | target:PLACE UP)
        | (POUR | SHIFT | add) [WATER] FROM_TAP INTO target:PLACE
        | casual:(fetch | take | draw | scoop [up]) LIQUID (in | into | with | using) target:NAMED_JUG
        | FILL [up] with WATER target:NAMED_JUG
        | take target:NAMED_JUG [and | ","] FILL [it] [up] [BRIM] [with WATER] [FROM_TAP]
BRIM = [the way] [up] (to | upto | till) [THE | its] [very] (top | brim | rim | limit | [UTMOST] capacity | UTMOST)
     | full | right up | the [rest the] way [up]  # "all" and "of" are fillers
UTMOST = max | maximum | full

EMPTYING = (drop | empty) "(" source:CALLED ")"
         | casual:strict:pour source:number:DIGITS out
         | EMPTY [AWAY] source:MEASURE [AWAY] [DRAIN]
         | EMPTY [AWAY] LOOSE [AWAY] [DRAIN]
         | EMPTY [AWAY] ((WATER | AMOUNT) vague:in | REST unsure:in) source:PLACE
         | EMPTY [AWAY] GIVER {and source:JUG} [AWAY] [DRAIN]
         | (POUR | TOSS) AWAY source:(number:FIGURE maybe_amount:())
         | (POUR | TOSS) (AWAY (LOOSE | GIVER) | (LOOSE | GIVER) AWAY) [DRAIN]
         | (POUR | SHIFT) (LOOSE | GIVER) DRAIN | TOSS source:(held:NUMBER UNITS [LIQUID])
         | (POUR | TOSS) PORTION out source:PLACE [DRAIN]
         | casual:(drop | clear) source:(VESSEL (position:DIGITS | letter:LETTER) | [the] capacity:NUMBER UNIT [VESSEL])
         | casual:((remove | take out | throw) PORTION | drop [AWAY] WATER) FROM source:(NAMED_JUG | letter:SURE_LETTER)
         | casual:make source:NAMED_JUG empty
         | casual:(get rid) PORTION [from] source:PLACE

OPENING += casual:([from] source:SPOKEN (to | into) target:SPOKEN)
         | from source:PLACE [","] [SPEAKER] (POUR | SHIFT | take) [PORTION | WHAT_FITS] (INTO | to fill) target:PLACE
         | from source:PLACE [","] [SPEAKER] TOPPING
         | casual:([PORTION] source:NAMED_JUG IS (poured INTO target:PLACE | emptied [INTO target:PLACE]))
         | casual:(target:NAMED_JUG IS filled [up] [FROM source:PLACE])
         | casual:([take [out]] PORTION from source:PLACE TO target:PLACE)
         | source:it:ARROW target:JUG
IS = (is | are) [first | then | now]
SPOKEN = [THE | VESSEL] letter:LETTER | VESSEL position:DIGITS | j either:NUMBER
       | [THE] SIZE VESSEL | [THE] MEASURE [VESSEL | one]

CLAIM += UNTIL [either] either:REACHED or [UNTIL] either:REACHED | UNTIL REACHED
       | (to fill | filling | topping) [UP] jug:PLACE full:[UP] | full:(to [THE] (top | brim) | to fill)
       | full:(the rest the way) | with the LEFTOVER [amount:NUMBER] ANY_UNIT it needs
       | [as much] AS_FITS | WATER that (fits | will fit)
       | (LEAVING | [SO] [(you | we) are | you're] left with)
         (left:NUMBER [ANY_UNIT] [LIQUID] [left | remaining | behind] [in jug:PLACE])
       | (LEAVING | [to] make | making) jug:PLACE (STATE | with HAS_LEVEL)
       | earlier:([already] (containing | holding) | [which | that | it] already (HAS | had) | (which | that) HAS)
         HAS_LEVEL
       | [SO] (jug:JUG | which | that) [now] ((is | will be) [now] STATE | HAS [now] HAS_LEVEL)
       | (it looks like | state | (you | we) (have | get)) [":" | "="] ["("] levels:LEVELS
       | [SO] ([you | we | i] [now] HAS | there (is | are | will be) [now]) HAS_LEVEL
       | (making [it] [a total] | resulting in | yielding | which makes [it] | giving [you] | to (make | get)) HAS_LEVEL
       | [SO] left:NUMBER [ANY_UNIT] [LIQUID] [is | are | will be] (left [over] | remain | remains | remaining)
         [in jug:PLACE]
       | level:NUMBER [ANY_UNIT] in jug:PLACE | LEAVING empty:nothing in jug:PLACE
UNTIL = until | till | til | (so | such) that
REACHED = [(jug:JUG | the latter | that one) (is | gets | becomes) | it's | its | that one's] STATE
        | full:(its capacity is reached | (we | you) fill it) | [jug:JUG] full:(overflows | fills [up])
        | jug:JUG empty:(has no LIQUID [left] | runs (out | dry))
SO = until | till | (so | such) that
STATE = full:(full | filled) | empty:(empty | emptied)
LEAVING = (leaving | having) [(you | us) [with] | behind] | [this | that | which] (leaves | will leave) [you with | you]
HAS = [will [now]] (has | have | holds | hold | contains | contain)
HAS_LEVEL = level:NUMBER [ANY_UNIT] [LIQUID] [left [over] | remaining] [in (it | jug:PLACE)]
IN_A_TALLY += VESSEL | SIZE
LOOSE_CLAIM += {OF_LEVELS} STATING {OF_LEVELS | STATING} figure:NUMBER {OF_LEVELS | STATING}
             | {OF_LEVELS} figure:NUMBER {OF_LEVELS} STATING {OF_LEVELS | STATING}
OF_LEVELS = figure:NUMBER | THE | a | VESSEL | VESSELS | SIZE | ANY_UNIT | LIQUID | b | c | d | "A"
          | in | inside | it | and | now | so | you | we | there | each | both | total | other | which
          | will | be | already | full | room | space | for | since | as | because | can | capacity | amount | means
          | this | that | then | when
          | should | no | nothing | you're | we're | you've got | us | end up | final | desired | required
STATING = HAS | LEAVING | is [now] [empty] | are | left [with] | remain | remains | remaining
        | earlier:had | needs | takes | take | there's | transferred | leaves | give you | gives you | fit | fits
        | requires | become | becomes | were | was

MENTION += fill:(fill | refill | filled | top [it] UP)
         | empty:(empty | dump | drain | discard | spill | (pour | throw) [it | REST] (out | away))
         | pour:(pour | transfer | decant) | (pour:into | TO) towards:() | from away:()

MUSING += or | when | here
PARTLY = half | halfway
SURE_JUG = [THE] (SURE_LETTER | DIGITS | FRACTION | VESSEL (LETTER | DIGITS))
HALF_POUR += (pour [from] (SURE_JUG [UNIT] [VESSEL] | a) | (transfer | decant) JUG_LETTER) [to | into]
ATTEMPT += (fill | refill | empty | pour) [up | out | from] SURE_JUG TAIL
         | (fill | refill | empty | pour) a (INTO | from | with | and | "," | JUG_LETTER | PARTLY) TAIL
         | (empty | pour | dump) it and TAIL
"""

COMMANDS = """
COMMAND += [(give | show) me | (can | could | may) i (have | get) | i (need | want)] hint:A_HINT
         | (can | could | may) i (have | get) hint:A_HINT "?"
         | stuck:(A_HINT "?" | [i'm | im | i am] stuck)
         | undo:TAKE_BACK [[the | my] last] [count:NUMBER] [TAKEN] | undo:(take (that | it) back)
         | undo_all:(TAKE_BACK (all | everything) [my | the] [TAKEN])
         | restart:(restart | reset | start (over | again)) | give_up:([i] give up | giveup) | skip:skip
         | help:(help | how (do (i | you) | to) play [this] ["?"])
         | yes:(yes | yeah | yep | y) | no:(no | nope | n | cancel) [","]
         | stop:((stop | off | unsubscribe) [REMINDERS] | cancel REMINDERS) [","]
A_HINT = [a | another | [the] next] (hint | clue)
TAKE_BACK = undo | take back
TAKEN = move | moves | step | steps | times | that | it
REMINDERS = [the | these | my] (reminder | reminders)
"""
