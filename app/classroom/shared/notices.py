"""What a teacher's page says has just happened, by the value of `done` in its URL."""

from app.engine.messages import _

NOTICES = {
    "saved": _("Saved."),
    "still-held": _("Saved. It will open then only if you reopen its unit first."),
    "partly-reopened": _(
        "Any item whose own closing time has passed stays closed. To reopen one, click its name."
    ),
    "still-closed": _(
        "Saved. It is still closed, so press Reopen to let students work until then."
    ),
    "code": _("The class has a new code. PIN cards that were printed before show the old one."),
    "ended": _("Every student is signed out. Open activities are still open."),
    "roster": _("The names were added."),
    "no-names": _("Every name was in the class already, so none was added."),
    "merged": _("The two are now one student."),
    "planned": _("Saved. Students see it once it opens."),
    "minutes": _("The minutes were given."),
    "minutes-again": _("That was sent twice, so the minutes were given only once."),
    "retry": _("They have another try, on their class page."),
    "no-retry": _("No other try was given, since they have not finished the one that they are in."),
    "already": _("You had set this already, so no second one was made."),
    "unlocked": _("Every PIN is unlocked."),
    "released": _("The name is free again, with a new PIN."),
    "not-released": _(
        "Nothing was changed, since this name was released or signed out "
        "after you opened that page."
    ),
    "not-asking": _("That device is no longer asking. The student can tap their name again."),
    "deleted": _("Deleted."),
    "imported": _("The set is saved."),
    "copied": _("This is the copy."),
    "both": _("That question had been changed meanwhile, so both versions are kept."),
    "canceled": _("The unused links no longer work."),
    "pin": _("This student has a new PIN, and is signed out everywhere."),
    "password": _("Your password is changed, and your other devices are signed out."),
}
