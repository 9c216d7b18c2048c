"""An activity's live board and its projector view."""
