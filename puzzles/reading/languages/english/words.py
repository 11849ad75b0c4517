"""English numbers, units and vessels, which moves and puzzles share."""

import re

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth"

NUMERALS = {word: value for value, word in enumerate(f"zero {_ONES} {_TEENS}".split())}
NUMERALS |= {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
NUMERALS |= {"ii": 2, "iii": 3}
NUMERALS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
NUMERALS |= {f"{a}{gap}{b}": NUMERALS[a] + NUMERALS[b] for a in _TENS.split() for gap in "- " for b in _ONES.split()}

FILLERS = """
    all of completely fully entirely entire whole again back just only simply exactly precisely also more carefully
    please pls plz thanks exact complete accurately still currently slowly gently newly freshly totally
"""
SPELLINGS: dict[str, str] = {}
# "twenty-one" is one word, and so is the key "F5"; "fillB" is two, and "pour CA" three.
# A closing "and back" or "5 more" is no filler, and "second largest" is not two jugs: each is a word that no rule has.
WORD = rf"""
      (?:{_TENS.replace(" ", "|")})[-\ ](?:{_ONES.replace(" ", "|")})\b | \b[fe][0-9]+\b
    | (?:fill|empty|pour|jug)(?=[a-f]{{1,2}}\b)(?!ed\b) | (?:(?<=pour)|(?<=pour\ ))[a-f](?=[a-f]\b)
    | (?:and|then)\ (?:back|again)\b(?!,?\ \w) | (?<=[0-9])\ more\b(?!\ \w)
    | (?:second|third|2nd|3rd|next)[-\ ](?:largest|biggest|smallest)
"""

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

_ANY_ONES, _ANY_TEENS, _ANY_TENS = ("|".join(words.split()) for words in (_ONES, _TEENS, _TENS))
_BELOW_100 = rf"(?>(?:{_ANY_TENS})(?:[- ](?:{_ANY_ONES})\b)?|{_ANY_TEENS}|{_ANY_ONES})\b"
_COUNT = rf"(?:{_BELOW_100}|a\b|[0-9]{{1,3}})"
# "Two hundred and five hundred" is two numbers.
_AND_SOME = rf"[- ](?:and[- ])?{_BELOW_100}(?![- ](?:hundred|thousand))"
_HUNDREDS = rf"{_COUNT}[- ]hundred\b(?:{_AND_SOME})?"
_THOUSANDS = rf"(?:{_HUNDREDS}|{_COUNT})[- ]thousand\b(?:[- ]{_HUNDREDS}|{_AND_SOME})?"
_LARGE_NUMBER = re.compile(
    rf"\b(?<![0-9][.,])(?<!half )(?:{_THOUSANDS}|{_HUNDREDS}|{_COUNT} dozen\b)", re.IGNORECASE | re.ASCII
)
_AND_A_HALF = re.compile(rf"\b({_COUNT})[- ]and[- ]a[- ]half\b", re.IGNORECASE | re.ASCII)
_MAY_HAVE_ONE = re.compile("hundred|thousand|dozen|half")
_MULTIPLIERS = {"dozen": 12, "hundred": 100}


def with_large_numbers_in_digits(text: str) -> str:
    """Write the numbers that take several words, such as "two hundred and fifty" or "two and a half", in digits."""
    if not _MAY_HAVE_ONE.search(text.lower()):  # far quicker than looking for the numbers themselves
        return text
    text = _LARGE_NUMBER.sub(lambda found: str(_value(found[0])), text)
    return _AND_A_HALF.sub(lambda found: f"{_value(found[1])}.5", text)


def _value(number: str) -> int:
    thousands, rest = 0, 0
    for word in re.split("[- ]", number.lower()):
        if word == "thousand":
            thousands, rest = rest, 0
        elif word in _MULTIPLIERS:
            rest *= _MULTIPLIERS[word]
        elif word.isdecimal():
            rest += int(word)
        elif word != "and":
            rest += 1 if word == "a" else NUMERALS[word]
    return 1000 * thousands + rest
