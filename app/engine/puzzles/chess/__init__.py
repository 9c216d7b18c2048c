"""What the bishop and the knight share: the board, its figure, and the kinds of question."""
