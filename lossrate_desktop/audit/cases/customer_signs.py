"""What a case says once its customers' readings have been looked at, by its cause."""

from lossrate_desktop.audit.cases.causes.weight import Sign
from lossrate_desktop.support.language import Text

SIGNS = {
    "theft": {
        "suspected_meter": Sign(
            Text(
                "The rate was {size} points above its sound level over {periods} periods, "
                "and the {members}' readings point to a meter."
            ),
            Text("Inspect the suspected meter, its seals and its wiring first."),
        ),
        "nobody_stands_out": Sign(
            Text(
                "The rate was {size} points above its sound level over {periods} periods, "
                "but no {member}'s readings stand out."
            ),
            Text("Patrol the line for a hook-up that has no meter."),
        ),
    },
    "wrong_mapping": {
        "fed_from_here": Sign(
            Text("The excess follows the readings of a {member} that is filed under {partner}."),
            Text("Check which {asset} feeds the suspected {member}, and correct the {mapping}."),
        ),
        "fed_by_partner": Sign(
            Text("The deficit follows the readings of one {member}, and {partner} has the same energy in excess."),
            Text("Check which {asset} feeds the suspected {member}, and correct the {mapping}."),
        ),
        "fed_from_elsewhere": Sign(
            Text("The deficit follows the readings of one {member}, so this {asset} does not seem to feed it."),
            Text("Check which {asset} feeds the suspected {member}, and correct the {mapping}."),
        ),
    },
    "unregistered_generation": {
        "suspected_export": Sign(
            Text(
                "The rate was {size} points below its sound level over {periods} periods, "
                "and the {members}' readings point to an export."
            ),
            Text("Look for PV at the suspected {member}, and see that its export is counted in the supply."),
        ),
    },
    "collection_gap": {
        "meter_unread": Sign(
            Text("A meter has gone unread for {periods} periods, and the excess is about its usual use."),
            Text("Restore that meter's collection, or read it by hand."),
        ),
    },
}
