from html.parser import HTMLParser
from random import Random

import pytest

from bot.demo.markup import html

NAMES = {1: "@Player <1>", 2: "#puzzles"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**得分：**一百", "<strong>得分：</strong>一百"),
        ("***both*** __under__ ~~gone~~", "<strong><em>both</em></strong> <u>under</u> <s>gone</s>"),
        ("`**a** <@1>` \\*\\*b\\*\\* \\<@1>", "<code>**a** &lt;@1&gt;</code> **b** &lt;@1&gt;"),
        ("a\n\n1. b\n-# small *print*\nc -# d", "a\n\n1. b\n<small>small <em>print</em></small>c -# d"),
        ("> quoted\nnot", "<blockquote>quoted</blockquote>not"),
        ("```json\n[<1>]\n```", "<pre>[&lt;1&gt;]</pre>"),
        ("<@1> <@9>", '<span class="mention">@Player &lt;1&gt;</span> <span class="mention">@unknown</span>'),
        ("in <#2>", 'in <button class="mention" data-channel="2">#puzzles</button>'),
        ("<t:60:R>", '<time data-at="60" data-style="R"></time>'),
        ("[a](javascript:alert(1))", "[a](javascript:alert(1))"),
    ],
)
def test_markdown_reads_as_in_discord(text, expected):
    assert html(text, NAMES) == expected


def test_a_spoiler_hides_code_too():
    assert html("so ||`fill A`||", NAMES).endswith('"Spoiler"><span><code>fill A</code></span></span>')


def test_no_text_becomes_markup_of_its_own():
    pieces = ["<img src=x onerror=f()>", "</span>", '" onclick="', "<@1>", "<t:1>", "[", "](", ")", "http://a", "\n"]
    pieces += ["**", "*", "__", "||", "`", "```", "\\", "-# ", "> ", "<", ">", " ", "a"]

    class Checker(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag != "img", text
            assert not any(name.startswith("on") for name, _ in attributes), text
            opened.extend({tag} - {"br"})

        def handle_endtag(self, tag):
            assert opened.pop() == tag, text

    rng = Random(0)
    for _ in range(2000):
        text, opened = "".join(rng.choices(pieces, k=12)), []
        Checker().feed(html(text, NAMES))
        assert not opened, text
