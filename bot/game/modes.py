"""A mode is a policy over the one game loop: who may move, who may see. `rewards` says what a finish earns."""

from dataclasses import dataclass

from puzzles.refusal import translatable as _


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    scored: bool = False  # its puzzle is guarded, and giving up asks first
    private: bool = False
    shared: bool = False  # anyone in the channel may move
    hints: bool = True


RANKED = Mode("ranked", _("Ranked"), scored=True)
PRACTICE = Mode("practice", _("Practice"))
CAMPAIGN = Mode("campaign", _("Campaign"))
DAILY = Mode("daily", _("Daily"), scored=True, private=True)
RACE = Mode("race", _("Race"), scored=True, private=True, hints=False)
COOP = Mode("coop", _("Co-op"), shared=True)
RUSH = Mode("rush", _("Rush"), scored=True, hints=False)

MODES = {mode.name: mode for mode in (RANKED, PRACTICE, CAMPAIGN, DAILY, RACE, COOP, RUSH)}

SOLVED, GAVE_UP, EXPIRED, REPLACED = "solved", "gave up", "expired", "replaced"
