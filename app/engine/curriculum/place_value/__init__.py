"""Place value and written methods, in grades 3 to 6."""

from app.engine.curriculum.place_value import (
    adding,
    area_products,
    common_factors,
    comparing,
    decimal_models,
    digit_values,
    dividing,
    expanded_form,
    long_division,
    multiplying,
    powers_of_ten,
    reading,
    rounding,
    strategies,
)

SKILLS = (
    *digit_values.SKILLS,
    *expanded_form.SKILLS,
    *reading.SKILLS,
    *comparing.SKILLS,
    *rounding.SKILLS,
    *powers_of_ten.SKILLS,
    *strategies.SKILLS,
    *adding.SKILLS,
    *area_products.SKILLS,
    *multiplying.SKILLS,
    *dividing.SKILLS,
    *decimal_models.SKILLS,
    *long_division.SKILLS,
    *common_factors.SKILLS,
)
