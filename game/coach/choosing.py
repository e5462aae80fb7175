"""A coach serves only the rules that it was written for."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.engine.variant import Variant


def fit_for(variant: "Variant", coach: "type[Coach]") -> "type[Coach]":
    """That coach if it was written for just these rules, and otherwise the general one."""
    if variant.name in coach.written_for:
        return coach
    from game.coach.general import GeneralCoach

    return GeneralCoach
