"""The English grammar of puzzles that are told in words."""

PUZZLES = r"""
SPELLED += two
ARTICLE = a | "A" | an | another | one
KIND = empty | unmarked | other | different | smaller | larger | bigger | small | large | big | doubt:UNKNOWN
AND = "," [and] | and | "&"
LINK = is | are | ":" | "=" | "(" | "-" | up to | ARTICLE | doubt:(UNKNOWN | that | measure | measuring)
NAME = "A" | b | c | d | e | f
WITHIN = in [to] | into | inside
HOLDS = [that | which] [can | will] (hold | holds | holding) | (capable | able to) (hold | holding)
      | [with | having | has | have | whose] [ARTICLE | the] [max | maximum]
        (capacity | capacities | volume | volumes | size | sizes)
REFERENCE = (the | your) ((SIZE | ORDINAL) [VESSEL | one] | capacity:NUMBER [ANY_UNIT] [VESSEL | VESSELS | one])
          | capacity:NUMBER UNIT VESSEL | (SIZE | ORDINAL) VESSEL
          | VESSEL (variable:(x | y) | letter:(a | NAME) | position:DIGITS) | letter:NAME

SIZES = SIZE_IN_DIGITS {[AND [ARTICLE]] SIZE_IN_DIGITS | AND [ARTICLE] size:SPELLED ANY_UNIT}
      | {size:SPELLED [ANY_UNIT] AND [ARTICLE]} size:(NUMERAL | two) [ANY_UNIT] | size:one ANY_UNIT
LISTED = SIZE_IN_DIGITS [AND [ARTICLE]] SIZES | size:SPELLED [ANY_UNIT] AND [ARTICLE] SIZES
MEASURED = LISTED | size:NUMBER ANY_UNIT
FULL = full:(full | filled) [to the (brim | top)] [with] [level:NUMBER ANY_UNIT] [LIQUID]
IS = (is | are | (start | starts) [out]) [initially]
FILLED = [LIQUID] ([[that | which] IS | doubt:("," [all_full:(each | both)])] FULL | "(" FULL ")"
       | (with | containing | holding | and (has | contains) | doubt:(HOLDS | has | contains))
         level:NUMBER ANY_UNIT [LIQUID] [in it])
       | doubt:full:LIQUID  # "a jug of water" may be full of it
JUGS = [again:the] [copies:SPELLED | doubt:() copies:DIGITS] {KIND} [FULL] {KIND} MEASURED [capacity] {KIND}
       (VESSEL | VESSELS | one) [FILLED]
     | [again:the] [copies:NUMBER] {KIND} VESSELS [","] [HOLDS] {LINK} LISTED [capacity | respectively] [FILLED]
     | copies:NUMBER {KIND} [FULL] VESSELS [HOLDS] size:NUMBER [ANY_UNIT] each [FILLED]
     | [again:the] {KIND} [FULL] VESSEL (HOLDS {LINK} SIZES | {LINK} MEASURED) [capacity] [FILLED]
NAMED = [VESSEL] name:(a | NAME | x | y) (HOLDS {LINK} | "=" | ":" | is) SIZE_IN_DIGITS [FILLED]
      | VESSEL ["#"] name:(DIGITS | NAME) (HOLDS | LINK) {LINK} SIZE_IN_DIGITS [FILLED]
      | name:(x | y) "=" SIZE_IN_DIGITS
# "Two jugs of 5 litres and one of 3" is likely three jugs, and "two jugs, one of 5 litres and one of 3" is two.
OF_A_SIZE = [VESSEL | VESSELS] [HOLDS] size:NUMBER [ANY_UNIT] [VESSEL | VESSELS] [FILLED]
GROUPS = doubt:jugs:((copies:(two | NUMERAL) [VESSELS] | copies:DIGITS VESSELS) [HOLDS] size:NUMBER ANY_UNIT)
         AND (ARTICLE jugs:OF_A_SIZE | jugs:(copies:NUMBER OF_A_SIZE))
       | ARTICLE jugs:OF_A_SIZE and jugs:(copies:(two | NUMERAL) OF_A_SIZE)
SIZED = ((the other | another) [one] HOLDS | [one | they] HOLDS | (one | the other [one]) is) {LINK} SIZES [FILLED]
      | (one | the (other | ORDINAL) [one]) {LINK} size:NUMBER ANY_UNIT [FILLED]
      | ARTICLE [empty | FULL] size:NUMBER (UNIT | doubt:UNKNOWN) [FILLED]

AIM = (measure | measuring | get | getting | make | making | obtain | need | want | goal | target | find | leave
      | produce | fetch | bring | reach | put | collect | (end | come) up with | end with | be left with
      | can (i | we | you) have | to | ARROW)
AIMING = (AIM | doubt:(needs | wants | requires))
         {out | me | is | [the] state | to (reach | have) | ":" | "=" | "(" | from the TAP}
AMOUNT = (amount:NUMBER ANY_UNIT | amount:(FIGURE | two)) [LIQUID] [left]
PLACE = doubt:tank:tank jug:letter:NAME
      | jug:REFERENCE {AND [in] jug:(the capacity:NUMBER [ANY_UNIT] | [the] (SIZE | ORDINAL) | [VESSEL] letter:NAME)
                       [VESSEL | VESSELS | one]}
      | (one | either | any) [the | them] [VESSEL | VESSELS] | doubt:() (a VESSEL | jug:(letter:a | variable:(x | y)))
      | each:(each | every | both | two) [the] [two] [VESSELS] | [the | your] named:(UNKNOWN | VESSEL)
MUST_HAVE = (must | should | (has | needs) to) (have | hold | contain | end up with)
HAS = [will] (has | have | holds | contains) | MUST_HAVE
TOTAL = total:([in] total | altogether | combined | (between | across) (them | both | the [two] VESSELS))
# These name a jug first, so they must be tried before JUGS.
GOAL_IN_A_JUG = fill PLACE with AMOUNT | (end [up] with | want | leave) PLACE (holding | containing) AMOUNT
              | jug:REFERENCE MUST_HAVE AMOUNT
GOAL = AIMING (AMOUNTS | [[a] total:total] wanted:(AMOUNT [WITHIN PLACE | each:each])
       {AND [the other | another] wanted:(AMOUNT WITHIN PLACE)}) [TOTAL]
     | wanted:(z "=" AMOUNT | (so | such | until) [that] (PLACE | you) HAS AMOUNT)
     | doubt:() (wanted:(amount:NUMBER ANY_UNIT [LIQUID] WITHIN PLACE) | "(" AMOUNTS ")")

PARTS = parts | portions | amounts | shares | lots
SHARE = share:NUMBER [ANY_UNIT]
SHARING = divide:(divide | divided | split | share | shared | distribute | separate) [it | the | this] [SUPPLY]
        | [into | in] [parts:NUMBER] halves:(equally | evenly | equal | half | halves) [PARTS] [SHARE]
        | [into | doubt:AIM] parts:NUMBER PARTS [SHARE] | into SHARE (and | "+") SHARE | into parts:two SHARE [PARTS]
        | doubt:maybe_each:each (holding | containing) measure:NUMBER ANY_UNIT
        | SHARE ([LIQUID] [for | to] each | PARTS) | (between | among) parts:NUMBER
        | each {doubt:(UNKNOWN | VESSEL | one | the | VESSELS | to | must | should)} (get | gets | HAS) SHARE
SUPPLY = supply:NUMBER ANY_UNIT
STARTING = start:((start | starting | starts | initial) {with | at | from | state | levels | LINK} LEVELS)
         | from start:LEVELS
         | state:((jug:(the (SIZE | ORDINAL) [VESSEL | one]) [IS] | jug:([VESSEL] letter:NAME) IS) FULL)
         | state:((start | starting) with level:NUMBER [ANY_UNIT] [LIQUID] in jug:REFERENCE)
         | doubt:state:(there (is | are) level:NUMBER ANY_UNIT [LIQUID] in jug:REFERENCE)
         | state:((the (other two | others) | both | they) [are] [initially] empty)

NEVER = never | cannot | can't | don't | mustn't | [must | may | can | do] not [allowed to]
ACTION = fill | filled | empty | emptied | pour | poured | dump | use | used
TWISTED = [":" | "=" | "-" | is | on] jug:(letter:NAME | capacity:DIGITS)
SOURCE = closed:(closed | NEVER (spill | waste | dump | throw | discard))
       | closed:((no | without) [a | any] ([water] TAP | drain | refilling | spilling | wasting | dumping | LIQUID))
       | tap:(not closed | unlimited | infinite | endless | [from the] TAP)
       | doubt:maybe_tap:((can | may) (fill | refill | empty | be (filled | refilled | emptied)) | refilling | drain)
TWIST = narrow:(tap TWISTED | jug:REFERENCE (is | has) the tap | [can | may] only fill jug:REFERENCE)
      | tank:(tank TWISTED | NEVER pour out jug:REFERENCE | jug:REFERENCE (is the tank | NEVER UNKNOWN))
      | narrow:(only jug:REFERENCE {UNKNOWN | can | may | be | the | from | in} (TAP | filled) | under the tap)
      | tank:(NEVER (empty | pour from) jug:REFERENCE | jug:REFERENCE (is a tank | NEVER be emptied | only UNKNOWN))
      | tank:(NEVER be (emptied | poured from | UNKNOWN out))
      | one_way:(one way | clockwise | the next | one direction)
RULES = thrift:((least | minimum | minimal | minimise | minimize | little | less) {UNKNOWN | the} (LIQUID | waste))
      | limit:(NUMBER (moves | steps | pours | pourings | times))
      | rule:((NEVER | can only) [be] ACTION [from | WITHIN] REFERENCE | REFERENCE NEVER [be] ACTION)
      | rule:(leak | leaks | at (least | most))

RULE_WORD += total | totals | altogether | combined | sum | full | filled
           | WITHIN REFERENCE | (both | each) (VESSEL | VESSELS)
CONDITION += only | no | NEVER | without | must | (start | starting | end) with
SUBJECT += VESSEL | VESSELS | LIQUID | TAP | ACTION | pouring | emptying | filling
JUGS_ENDING += (UNIT | (and | "&") [ARTICLE] NUMBER | KIND | both | the | these | those | two) VESSELS
OPENING += (goal:wanted:AMOUNT | goal:GOAL) (with | using | from jugs:LISTED)
FACT += doubt:(source VESSEL | as well | sink | half full | one way to | TWIST) | RULES | STARTING
      | goal:wanted:GOAL_IN_A_JUG | doubt:from ARTICLE jugs:(full:() JUGS)
      | goal:((measure | get | make | obtain | need) [out] wanted:(amount:NUMBER unit:cup:cups [LIQUID]))  # not vessels
      | doubt:(question | problem) jugs:JUGS | GROUPS | jugs:NAMED | [doubt:AIM] [ARTICLE] jugs:JUGS | jugs:SIZED
      | SHARING | doubt:AIM count:NUMBER {KIND} VESSELS | goal:GOAL | jugs:LISTED | SUPPLY LIQUID
      | measure:NUMBER unit:cup:cups | count:NUMBER {KIND} VESSELS | SOURCE | LIQUID
      | doubt:(full:(full | filled | containing | contains) | maybe_each:each)
      | doubt:(all_full:(both [are] full:full) | rest_empty:((leave | leaving | with) (REFERENCE | the other) empty))
      | doubt:(WITHIN the named:(UNKNOWN | SIZE) VESSEL)
HARMLESS += i | you | we | there | is | are | have | has | had | own | given | take | and | another | that
          | (use | using | with | have) [only] | a | an | the | these | those | "'" (ve | m | re) | got | VESSELS
          | how | do | can | could | would | will | to | be | suppose | assume | assuming | if | but | respectively
          | puzzle | problem | riddle | question | the goal is | (your | the) task is | in the fewest (moves | steps)
          | [both] unmarked | empty VESSELS | as much LIQUID as you (need | want | like)
          | (no | without [any] | neither [VESSEL] has any) [measuring | measurement] (markings | marks | markers)
            [on (it | them | the VESSELS)]
"""
