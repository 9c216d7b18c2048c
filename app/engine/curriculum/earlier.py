"""The standards that the skills of the topics and the puzzles practice."""

from app.engine.quiz.skill import Skill

CODES = {
    "factors/factor-pairs": "4.OA.B.4",
    "fractions/simplify": "4.NF.A.1",
    "fractions/add": "5.NF.A.1",
    "fractions/mixed": "5.NF.A.1",
    "fractions/multiply": "6.NS.A.1",
    "decimals/compare": "5.NBT.A.3b",
    "decimals/add": "5.NBT.B.7",
    "decimals/multiply": "6.NS.B.3",
    "percents/convert": "6.RP.A.3c",
    "percents/of": "6.RP.A.3c",
    "percents/change": "7.RP.A.3",
    "ratios/simplify": "6.RP.A.3",
    "ratios/share": "6.RP.A.3",
    "ratios/scale": "6.RP.A.3b",
    "negatives/add": "7.NS.A.1bc",
    "negatives/multiply": "7.NS.A.2ab",
    "negatives/steps": "7.NS.A.3",
    "order-of-operations/two": "5.OA.A.1",
    "order-of-operations/brackets": "5.OA.A.1",
    "order-of-operations/powers": "6.EE.A.1",
    "equations/one-step": "6.EE.B.7",
    "equations/two-steps": "7.EE.B.4a",
    "equations/both-sides": "8.EE.C.7b",
}
"""By skill id. A code may end in the lettered parts that are practiced.

A skill that mixes two standards has the one of the later grade, or else its main one.
"""


def with_standard(skill: Skill) -> Skill:
    """Give a skill the standard that it practices, if there is one."""
    return skill.practicing(CODES[skill.id]) if skill.id in CODES else skill
