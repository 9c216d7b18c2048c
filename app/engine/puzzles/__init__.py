"""The worksheets' twelve puzzles, a package for each.

`worksheet.py` is the model answer, and `task.py` sets it as a programming task. `skills.py` has the
quiz's questions and mistakes, `figure.py` any figure of its own, and `__init__.py` the game's texts
and its workbench.
"""
