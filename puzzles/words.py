"""The vocabulary of typed moves: text becomes tokens, each of a kind that `phrases` builds its grammar on."""

import re
import unicodedata
from typing import NamedTuple

FILLER = ""
_KINDS = {
    "F": "fill refill 倒满 装满 灌满 加满 填满 注满 盛满 接满 倒滿 裝滿",
    "E": "empty dump discard drop 清空 倒空 倒掉 倒光 排空",
    "P": "pour transfer decant tip",
    "M": "move put",  # a pour only when both jugs follow
    "K": "top",  # a fill only with "up" or "off"
    "R": "drain",  # a verb, or the place
    ">": "-> --> => → ➡ ⇒ ⟶ ➔ ➜ 倒入 倒进 倒到 倒向 倒给 倒往 倒進",
    "g": ">",
    "t": "to into onto in down",
    "m": "from with using 从 用 從",
    "o": "out away off",
    "u": "up",
    "T": "tap faucet fountain 水龙头",
    "D": "sink ground",
    "U": "l litre litres liter liters ltr gallon gallons gal pint pints quart quarts qt 升 公升 加仑",
    "j": "jug bucket pot jar bottle container can cup glass vessel pitcher 水壶 水桶 杯子 瓶子 壶 桶 杯 瓶",
    "S": "big bigger biggest large larger largest small smaller smallest little middle medium mid 最大 最小 大 小 中间",
    "O": "first second third fourth fifth sixth last",
    "1": "one",
    "i": "it that 它",
    "#": "# number 号",
    "&": "and & 和",
    ",": ", ; \n ! 、 。 then next finally now success 然后 接着 最后 再 先",
    ".": ". : )",
    FILLER: "the please pls water all of completely again step 把 将 的 水 里 中 请",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split(" ")}
_CHINESE = sorted((word for word in _KIND_OF if "\u4e00" <= word[0] <= "\u9fff"), key=len, reverse=True)
_TOKEN = re.compile(
    rf"第[一二三四五六1-6]个?|{'|'.join(_CHINESE)}|[1-6](?:st|nd|rd|th)\b|[0-9]+"
    r"|(?:fill|empty|pour)(?=[a-f]{1,2}\b)(?!ed\b)|[a-z]+|-{1,2}>|=>|\n|\S"
)
_JUDGE_CALL = re.compile(r"\b(fill|drop|empty|pour) ?\( ?(\w{1,7}) ?(?:, ?(\w{1,7}) ?)?\)")
# Marks that wrap a move without changing it: code spans, emphasis, quotes, bullets, hyphens inside words.
_WRAPPING = re.compile(
    r"```[a-z]{0,12}\n|[`*_\"“”\[\](•\ufe0f\u200b\ufeff]|(?<![-\w ])-(?= )|^-(?= )|(?<=\w)-(?=[a-z]{3})"
)


class Token(NamedTuple):
    kind: str
    word: str


def tokens(text: str) -> list[Token] | None:
    """None as soon as a word is not in the vocabulary, which is how ordinary chat is told apart."""
    text = unicodedata.normalize("NFKC", text)
    if re.search(r"\ba (?:big|large|small|little|jug|bucket|pot|jar|bottle|can|cup|glass|pitcher)\b", text):
        return None  # "pour a big one": an article, not jug A
    found: list[Token] = []
    for word in _TOKEN.findall(_WRAPPING.sub(" ", _JUDGE_CALL.sub(_by_position, text.lower()))):
        previous = found[-1].kind if found else ""
        if word[0] in "0123456789第":
            found.append(Token("N" if word.isdigit() else "O", word))
        elif previous == "P" and word != "ad" and re.fullmatch("[a-f]{2}", word):
            found += [Token("L", letter) for letter in word]
        elif len(word) == 1 and "a" <= word <= "z" and (word, previous) != ("l", "N"):
            found.append(Token("L", word))
        elif word not in _KIND_OF:
            return None
        elif _KIND_OF[word] != FILLER:
            found.append(Token(_KIND_OF[word], word))
    return found


def _by_position(call: re.Match[str]) -> str:
    verb, *jugs = filter(None, call.groups())
    return " ".join(["empty" if verb == "drop" else verb, *(f"jug {jug}" for jug in jugs), ","])
