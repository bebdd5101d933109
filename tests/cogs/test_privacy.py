"""`/privacy`."""

import json

from tests.parlour import ANA, BEN


async def test_privacy_shows_exports_and_deletes(parlour):
    await parlour.open(ANA, BEN)
    await parlour.press(ANA, "choose-alerts", "mascotas.day")
    shown = (await parlour.slash(ANA, "privacy")).message
    assert "Tables: **1**" in shown.text
    assert "Notify me choices: **1**" in shown.text

    files = (await parlour.click(ANA, shown, "Export my data")).message.files
    assert json.loads(files["pawlor-my-data.json"])["tables"][0]["names"] == ["Ana"]

    await parlour.click(ANA, shown, "Delete my data")
    await parlour.click(ANA, shown, "Yes, delete it all")
    afterwards = (await parlour.slash(ANA, "privacy")).message
    assert "Tables: **0**" in afterwards.text
    assert "Notify me choices: **0**" in afterwards.text
