import gzip

from bot.game.values import document


def test_a_long_text_is_compressed():
    long = document("data.json", text := "水" * 3_000_000)
    assert long.name == "data.json.gz"
    assert gzip.decompress(long.data).decode() == text
