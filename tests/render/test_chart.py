async def test_stats_have_a_chart_only_once_there_is_a_rating(one):
    await one.win("daily")
    assert not (await one.slash("stats")).message.attachments
    await one.win()
    stats = await one.slash("stats")
    assert stats.file.startswith(b"\x89PNG")
    assert "•" not in stats
