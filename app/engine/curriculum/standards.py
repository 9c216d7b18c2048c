"""The 160 Common Core math standards of grades 3 to 8, with titles of our own.

The codes are those of the National Governors Association Center for Best Practices and the Council
of Chief State School Officers, as listed in github.com/flywheelmath/ccssm.
"""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import NamedTuple

from app.engine.curriculum.domains import STRAND_OF
from app.engine.messages import Text, _


class Standard(NamedTuple):
    """One thing that a grade should learn.

    >>> standard = STANDARDS["3.NF.A.2"]
    >>> standard.grade, standard.domain, standard.strand, standard.parts
    (3, 'NF', 'fractions', 'ab')
    """

    code: str
    title: Text
    grade: int
    domain: str
    """A key of `DOMAINS`."""
    strand: str
    """A key of `STRANDS`."""
    parts: str
    """The letters of its parts, if it has any."""


def read_standard(lettered: str, title: Text) -> Standard:
    """Make a standard from its code, which ends in the letters of any parts."""
    code = lettered.rstrip(ascii_lowercase)
    grade, domain, cluster, _number = code.split(".")
    strand = STRAND_OF.get(f"{domain}.{cluster}", STRAND_OF[domain])
    return Standard(code, title, int(grade), domain, strand, lettered.removeprefix(code))


TITLES = {
    "3.OA.A.1": _("What multiplying means"),
    "3.OA.A.2": _("What dividing means"),
    "3.OA.A.3": _("Multiplication and division stories"),
    "3.OA.A.4": _("Missing numbers in multiplying and dividing"),
    "3.OA.B.5": _("Ways to make multiplying easier"),
    "3.OA.B.6": _("Dividing by finding the missing factor"),
    "3.OA.C.7": _("Times tables and division facts"),
    "3.OA.D.8": _("Two-step word problems"),
    "3.OA.D.9": _("Patterns in adding and multiplying"),
    "3.NBT.A.1": _("Rounding to tens and hundreds"),
    "3.NBT.A.2": _("Adding and subtracting three-digit numbers"),
    "3.NBT.A.3": _("Multiplying by tens"),
    "3.NF.A.1": _("Fractions as equal parts"),
    "3.NF.A.2ab": _("Fractions on a number line"),
    "3.NF.A.3abcd": _("Simple equal fractions, and comparing"),
    "3.MD.A.1": _("Telling time, and elapsed time"),
    "3.MD.A.2": _("Mass and liquid volume"),
    "3.MD.B.3": _("Picture graphs and bar graphs"),
    "3.MD.B.4": _("Rulers and line plots"),
    "3.MD.C.5ab": _("What area is"),
    "3.MD.C.6": _("Area by counting squares"),
    "3.MD.C.7abcd": _("Area by multiplying"),
    "3.MD.D.8": _("Perimeter"),
    "3.G.A.1": _("Kinds of quadrilaterals"),
    "3.G.A.2": _("Splitting shapes into equal parts"),
    "4.OA.A.1": _("Times as many"),
    "4.OA.A.2": _("Comparison word problems"),
    "4.OA.A.3": _("Word problems with several steps"),
    "4.OA.B.4": _("Factors, multiples and primes"),
    "4.OA.C.5": _("Patterns that follow a rule"),
    "4.NBT.A.1": _("The value of a digit"),
    "4.NBT.A.2": _("Reading, writing and comparing large numbers"),
    "4.NBT.A.3": _("Rounding large numbers"),
    "4.NBT.B.4": _("Adding and subtracting large numbers"),
    "4.NBT.B.5": _("Multiplying larger numbers"),
    "4.NBT.B.6": _("Dividing with remainders"),
    "4.NF.A.1": _("Equivalent fractions"),
    "4.NF.A.2": _("Comparing fractions"),
    "4.NF.B.3abcd": _("Adding and subtracting like fractions"),
    "4.NF.B.4abc": _("Multiplying a fraction by a whole number"),
    "4.NF.C.5": _("Tenths and hundredths"),
    "4.NF.C.6": _("Fractions as decimals"),
    "4.NF.C.7": _("Comparing decimals"),
    "4.MD.A.1": _("Changing to smaller units"),
    "4.MD.A.2": _("Measurement word problems"),
    "4.MD.A.3": _("Area and perimeter of rectangles"),
    "4.MD.B.4": _("Line plots with fractions"),
    "4.MD.C.5ab": _("Angles as turns"),
    "4.MD.C.6": _("Measuring with a protractor"),
    "4.MD.C.7": _("Adding and subtracting angles"),
    "4.G.A.1": _("Lines, rays and angles"),
    "4.G.A.2": _("Sorting shapes by sides and angles"),
    "4.G.A.3": _("Lines of symmetry"),
    "5.OA.A.1": _("Parentheses and order of operations"),
    "5.OA.A.2": _("Writing calculations as expressions"),
    "5.OA.B.3": _("Two patterns side by side"),
    "5.NBT.A.1": _("Place value in decimals"),
    "5.NBT.A.2": _("Multiplying and dividing by powers of ten"),
    "5.NBT.A.3ab": _("Reading, writing and comparing decimals"),
    "5.NBT.A.4": _("Rounding decimals"),
    "5.NBT.B.5": _("Long multiplication"),
    "5.NBT.B.6": _("Dividing by two-digit numbers"),
    "5.NBT.B.7": _("Calculating with decimals"),
    "5.NF.A.1": _("Adding and subtracting unlike fractions"),
    "5.NF.A.2": _("Stories that add and subtract fractions"),
    "5.NF.B.3": _("Fractions as division"),
    "5.NF.B.4ab": _("Multiplying fractions"),
    "5.NF.B.5ab": _("Multiplying as resizing"),
    "5.NF.B.6": _("Stories that multiply fractions"),
    "5.NF.B.7abc": _("Dividing with unit fractions"),
    "5.MD.A.1": _("Converting units"),
    "5.MD.B.2": _("Solving problems with line plots"),
    "5.MD.C.3ab": _("What volume is"),
    "5.MD.C.4": _("Volume by counting cubes"),
    "5.MD.C.5abc": _("Volume of boxes"),
    "5.G.A.1": _("The coordinate plane"),
    "5.G.A.2": _("Graphing points to solve problems"),
    "5.G.B.3": _("What families of shapes share"),
    "5.G.B.4": _("Classifying shapes"),
    "6.RP.A.1": _("What a ratio is"),
    "6.RP.A.2": _("Unit rates"),
    "6.RP.A.3abcd": _("Ratio, rate and percent problems"),
    "6.NS.A.1": _("Dividing fractions"),
    "6.NS.B.2": _("Long division"),
    "6.NS.B.3": _("Written methods with decimals"),
    "6.NS.B.4": _("Common factors and multiples"),
    "6.NS.C.5": _("What negative numbers mean"),
    "6.NS.C.6abc": _("Negative numbers on lines and grids"),
    "6.NS.C.7abcd": _("Order and absolute value"),
    "6.NS.C.8": _("Points and distances in four quadrants"),
    "6.EE.A.1": _("Exponents"),
    "6.EE.A.2abc": _("Expressions with letters"),
    "6.EE.A.3": _("Rewriting expressions"),
    "6.EE.A.4": _("Spotting equivalent expressions"),
    "6.EE.B.5": _("Testing a solution"),
    "6.EE.B.6": _("Writing expressions for stories"),
    "6.EE.B.7": _("One-step equations"),
    "6.EE.B.8": _("Writing and graphing inequalities"),
    "6.EE.C.9": _("Two quantities that change together"),
    "6.G.A.1": _("Area of triangles and polygons"),
    "6.G.A.2": _("Volume with fractional edges"),
    "6.G.A.3": _("Polygons on the coordinate plane"),
    "6.G.A.4": _("Nets and surface area"),
    "6.SP.A.1": _("Statistical questions"),
    "6.SP.A.2": _("The shape of data"),
    "6.SP.A.3": _("Center and spread"),
    "6.SP.B.4": _("Dot plots, histograms and box plots"),
    "6.SP.B.5abcd": _("Summarizing data"),
    "7.RP.A.1": _("Unit rates with fractions"),
    "7.RP.A.2abcd": _("Proportional relationships"),
    "7.RP.A.3": _("Percent problems with several steps"),
    "7.NS.A.1abcd": _("Adding and subtracting signed numbers"),
    "7.NS.A.2abcd": _("Multiplying and dividing signed numbers"),
    "7.NS.A.3": _("Problems with rational numbers"),
    "7.EE.A.1": _("Expanding and factoring"),
    "7.EE.A.2": _("What an expression's form shows"),
    "7.EE.B.3": _("Longer problems with any kind of number"),
    "7.EE.B.4ab": _("Two-step equations and inequalities"),
    "7.G.A.1": _("Scale drawings"),
    "7.G.A.2": _("Building triangles"),
    "7.G.A.3": _("Slicing solids"),
    "7.G.B.4": _("Circumference and area of circles"),
    "7.G.B.5": _("Pairs of angles"),
    "7.G.B.6": _("Area, volume and surface area problems"),
    "7.SP.A.1": _("Fair samples"),
    "7.SP.A.2": _("Estimating from a sample"),
    "7.SP.B.3": _("How far apart two data sets are"),
    "7.SP.B.4": _("Comparing two populations"),
    "7.SP.C.5": _("How likely something is"),
    "7.SP.C.6": _("Probability from experiments"),
    "7.SP.C.7ab": _("Probability models"),
    "7.SP.C.8abc": _("Compound events"),
    "8.NS.A.1": _("Rational and irrational numbers"),
    "8.NS.A.2": _("Estimating irrational numbers"),
    "8.EE.A.1": _("Rules of exponents"),
    "8.EE.A.2": _("Square roots and cube roots"),
    "8.EE.A.3": _("Very large and very small numbers"),
    "8.EE.A.4": _("Calculating in scientific notation"),
    "8.EE.B.5": _("Unit rate as slope"),
    "8.EE.B.6": _("Slope and the equation of a line"),
    "8.EE.C.7ab": _("Solving linear equations"),
    "8.EE.C.8abc": _("Systems of equations"),
    "8.F.A.1": _("What a function is"),
    "8.F.A.2": _("Comparing functions"),
    "8.F.A.3": _("Linear and nonlinear functions"),
    "8.F.B.4": _("Building a linear function"),
    "8.F.B.5": _("The story that a graph tells"),
    "8.G.A.1abc": _("Slides, flips and turns"),
    "8.G.A.2": _("Congruent figures"),
    "8.G.A.3": _("Transformations with coordinates"),
    "8.G.A.4": _("Similar figures"),
    "8.G.A.5": _("Angles in triangles and parallel lines"),
    "8.G.B.6": _("Why the Pythagorean theorem works"),
    "8.G.B.7": _("Using the Pythagorean theorem"),
    "8.G.B.8": _("Distance between two points"),
    "8.G.C.9": _("Volume of cylinders, cones and spheres"),
    "8.SP.A.1": _("Scatter plots"),
    "8.SP.A.2": _("Lines of best fit"),
    "8.SP.A.3": _("Using a linear model"),
    "8.SP.A.4": _("Two-way tables"),
}

STANDARDS: Mapping[str, Standard] = {
    each.code: each for each in map(read_standard, TITLES, TITLES.values())
}
"""By code, in the Common Core's order: by grade, and then by domain."""
