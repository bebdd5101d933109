import json

from tests.stage import said, seated


async def test_privacy_shows_exports_and_deletes(stage):
    ana, _ = await seated(stage, 2)
    shown = await ana.slash(stage.channel, "privacy")
    assert "Tables: **1**" in said(shown)
    (file,) = (await ana.click(shown.response, label="Export my data")).response.attachments
    assert json.loads(await file.read())["tables"][0]["names"] == ["P0"]
    await ana.click(shown.response, label="Delete my data")
    await ana.click(shown.response, label="Yes, delete it all")
    assert "Tables: **0**" in said(await ana.slash(stage.channel, "privacy"))
