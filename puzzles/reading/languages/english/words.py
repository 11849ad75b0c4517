"""The English words for numbers, units and vessels, which moves and puzzles share."""

import re

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth"

NUMERALS = {word: value for value, word in enumerate(f"zero {_ONES} {_TEENS}".split())}
NUMERALS |= {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
NUMERALS |= {"ii": 2, "iii": 3}
NUMERALS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
NUMERALS |= {
    f"{tens}{gap}{ones}": NUMERALS[tens] + NUMERALS[ones]
    for tens in _TENS.split()
    for gap in "- "
    for ones in _ONES.split()
}

FILLERS = """
    all of completely fully entirely entire whole again back just only simply exactly precisely also more carefully
    please pls plz thanks exact complete accurately still currently slowly gently newly freshly totally
"""
SPELLINGS: dict[str, str] = {}

_ANY_ONES = "|".join(_ONES.split())
_ANY_TEENS = "|".join(_TEENS.split())
_ANY_TENS = "|".join(_TENS.split())

# Where a word is not simply a run of letters. These go into a verbose pattern.
_TWO_PART_NUMBER = rf"(?:{_ANY_TENS})[-\ ](?:{_ANY_ONES})\b"  # `twenty-one`
_JOINED_VERB = r"(?:fill|empty|pour|jug)(?=[a-f]{1,2}\b)(?!ed\b)"  # the `fill` of `fillB`
_JOINED_LETTER = r"(?:(?<=pour)|(?<=pour\ ))[a-f](?=[a-f]\b)"  # the `C` of `pour CA`
# Each of these would be misread in parts, so it is kept whole, as a word that no rule has.
_KEY = r"\b[fe][0-9]+\b"  # `F5`
_CLOSING_FILLER = r"(?:and|then)\ (?:back|again)\b(?!,?\ \w) | (?<=[0-9])\ more\b(?!\ \w)"  # `and back`, `5 more`
_RANK = r"(?:second|third|2nd|3rd|next)[-\ ](?:largest|biggest|smallest)"  # `second largest`
WORD = f"{_TWO_PART_NUMBER} | {_KEY} | {_JOINED_VERB} | {_JOINED_LETTER} | {_CLOSING_FILLER} | {_RANK}"

WORDS = """
SPELLED += one
UNIT += litre:(l | litre | liter | (ltr | lt | lit) ["."]) | millilitre:(ml | millilitre | milliliter | cc)
      | decilitre:(dl | decilitre | deciliter) | centilitre:cl
      | gallon:(g | (gal | gall) ["."] | gallon) | quart:(qt ["."] | quart)
      | pint:(pt | pint) | ounce:(oz | ounce) | cup:cup | kilogram:kg | gram:gram | pound:pound | plain:unit
UNITS += litre:(litres | liters | ltrs | lts) | millilitre:(millilitres | milliliters | mls)
       | decilitre:(decilitres | deciliters) | gallon:(gallons | gals) | quart:(quarts | qts) | pint:(pints | pts)
       | ounce:ounces | cup:cups | kilogram:kgs | gram:grams
       | pound:pounds | plain:units
VESSEL = [water | milk | measuring]
         (jug | bucket | pot | jar | bottle | container | can | cup | glass | vessel | pitcher | tank | pail | barrel
         | beaker | flask | mug | bowl | tub | drum | canister | keg | cask | carafe | urn | tin | spoon | kettle | pan)
VESSELS = [water | milk | measuring]
          (jugs | buckets | pots | jars | bottles | containers | cans | cups | glasses | vessels | pitchers | tanks
          | pails | barrels | beakers | flasks | mugs | bowls | tubs | drums | casks | utensils | tins)
LIQUID = water | liquid | fluid
       | scarce:(milk | wine | oil | juice | beer | cider | lemonade | soda | honey | petrol | fuel)  # no tap
TAP = tap | faucet | fountain | well | pump | river | lake | pond | stream | hose | source | supply | spring | pool
    | reservoir | sink | spout | spigot | brook | waterfall
ORDINAL = position:(first | second | third | fourth | fifth | sixth) | position:DIGITS (st | nd | rd | th) | last:last
SIZE = largest:(big | bigger | biggest | large | larger | largest | greater | greatest)
     | smallest:(small | smaller | smallest | little)
     | medium:(medium [size | sized] | (middle | mid) (size | sized)) | middle:(middle | centre | center)
"""

_BELOW_100 = rf"(?>(?:{_ANY_TENS})(?:[- ](?:{_ANY_ONES})\b)?|{_ANY_TEENS}|{_ANY_ONES})\b"  # `forty-two`
_COUNT = rf"(?:{_BELOW_100}|a\b|[0-9]{{1,3}})"  # `two`, `a` or `2`
# ` and fifty`, but not the ` and five` of `two hundred and five hundred`, which is two numbers
_AND_SOME = rf"[- ](?:and[- ])?{_BELOW_100}(?![- ](?:hundred|thousand))"
_HUNDREDS = rf"{_COUNT}[- ]hundred\b(?:{_AND_SOME})?"  # `two hundred and fifty`
_THOUSANDS = rf"(?:{_HUNDREDS}|{_COUNT})[- ]thousand\b(?:[- ]{_HUNDREDS}|{_AND_SOME})?"  # `a thousand and one`
_LARGE_NUMBER = re.compile(  # `two hundred` or `a dozen`, but not the end of `1.5 thousand` or `half a dozen`
    rf"\b(?<![0-9][.,])(?<!half )(?:{_THOUSANDS}|{_HUNDREDS}|{_COUNT} dozen\b)", re.IGNORECASE | re.ASCII
)
_AND_A_HALF = re.compile(rf"\b({_COUNT})[- ]and[- ]a[- ]half\b", re.IGNORECASE | re.ASCII)  # `two and a half`
_SIGN_OF_A_LARGE_NUMBER = re.compile("hundred|thousand|dozen|half")
_MULTIPLIERS = {"dozen": 12, "hundred": 100}


def with_large_numbers_in_digits(text: str) -> str:
    """Write the numbers that take several words, such as "two hundred and fifty" or "two and a half", in digits."""
    if not _SIGN_OF_A_LARGE_NUMBER.search(text.lower()):  # far quicker than looking for the numbers themselves
        return text
    text = _LARGE_NUMBER.sub(lambda number: str(_value(number[0])), text)
    return _AND_A_HALF.sub(lambda number: f"{_value(number[1])}.5", text)


def _value(number: str) -> int:
    """Return the value of a number in words, such as 250 for "two hundred and fifty"."""
    thousands, rest = 0, 0
    for word in number.lower().replace("-", " ").split():
        if word == "thousand":
            thousands, rest = rest, 0
        elif word in _MULTIPLIERS:
            rest *= _MULTIPLIERS[word]
        elif word.isdecimal():
            rest += int(word)
        elif word != "and":
            rest += 1 if word == "a" else NUMERALS[word]
    return 1000 * thousands + rest
