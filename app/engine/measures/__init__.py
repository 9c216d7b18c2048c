"""Units of measure, money and times, as they are written in questions, steps and figures."""
