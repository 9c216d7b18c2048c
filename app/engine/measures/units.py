"""The table of units: each one's name, symbol and size.

>>> print(DEGREE.of(45), "|", FT.named(1), "|", DOLLAR.of(Fraction(7, 2)), "|", squared(CM).symbol)
45° | 1 foot | $3.50 | cm²
"""

from fractions import Fraction

from app.engine.measures.measure import Measure
from app.engine.messages import Message, Text, joined, ngettext, pgettext


def power_of(side: Measure, power: int, name: Message) -> Measure:
    raised, quantity = ("²", "area") if power == 2 else ("³", "volume")
    if not side.symbol:
        return Measure(name, side=side, power=power)
    sign = side.symbol
    symbol = sign + raised if isinstance(sign, str) else joined([sign, raised], "")
    return Measure(name, symbol, quantity, side.size**power, side=side, power=power)


def speed(length: Measure, time: Measure, symbol: Text, name: Message) -> Measure:
    return Measure(name, symbol, "speed", Fraction(length.size) / time.size, rate=(length, time))


def squared(side: Measure) -> Measure:
    return next(each for each in UNITS if each.side is side and each.power == 2)


def cubed(side: Measure) -> Measure:
    return next(each for each in UNITS if each.side is side and each.power == 3)


MM = Measure(ngettext("{number} millimeter", "{number} millimeters", 2), "mm", "length", 1)
CM = Measure(ngettext("{number} centimeter", "{number} centimeters", 2), "cm", "length", 10)
M = Measure(ngettext("{number} meter", "{number} meters", 2), "m", "length", 1000)
KM = Measure(ngettext("{number} kilometer", "{number} kilometers", 2), "km", "length", 10**6)
IN = Measure(
    ngettext("{number} inch", "{number} inches", 2),
    pgettext("unit symbol", "in"),
    "length",
    Fraction("25.4"),
)
FT = Measure(
    ngettext("{number} foot", "{number} feet", 2),
    pgettext("unit symbol", "ft"),
    "length",
    12 * IN.size,
)
YD = Measure(
    ngettext("{number} yard", "{number} yards", 2),
    pgettext("unit symbol", "yd"),
    "length",
    3 * FT.size,
)
MI = Measure(
    ngettext("{number} mile", "{number} miles", 2),
    pgettext("unit symbol", "mi"),
    "length",
    5280 * FT.size,
)
UNIT = Measure(ngettext("{number} unit", "{number} units", 2))

MG = Measure(ngettext("{number} milligram", "{number} milligrams", 2), "mg", "mass", 1)
G = Measure(
    ngettext("{number} gram", "{number} grams", 2),
    "g",
    "mass",
    1000,
    also=pgettext("typed: unit", "gr|gm"),
)
KG = Measure(
    ngettext("{number} kilogram", "{number} kilograms", 2),
    "kg",
    "mass",
    10**6,
    also=pgettext("typed: unit", "kilo"),
)
OZ = Measure(
    ngettext("{number} ounce", "{number} ounces", 2),
    pgettext("unit symbol", "oz"),
    "mass",
    Fraction("28349.523125"),
)
LB = Measure(
    ngettext("{number} pound", "{number} pounds", 2),
    pgettext("unit symbol", "lb"),
    "mass",
    16 * OZ.size,
)
TON = Measure(
    ngettext("{number} ton", "{number} tons", 2),
    quantity="mass",
    size=2000 * LB.size,
    also=pgettext("typed: unit", "t"),
)

ML = Measure(ngettext("{number} milliliter", "{number} milliliters", 2), "mL", "volume", 1000)
LITER = Measure(
    ngettext("{number} liter", "{number} liters", 2),
    "L",
    "volume",
    10**6,
    also=pgettext("typed: unit", "lt"),
)
FL_OZ = Measure(
    ngettext("{number} fluid ounce", "{number} fluid ounces", 2),
    pgettext("unit symbol", "fl oz"),
    "volume",
    231 * IN.size**3 / Fraction(128),
    also=pgettext("typed: unit", "oz|ounce"),
)
CUP = Measure(
    ngettext("{number} cup", "{number} cups", 2),
    quantity="volume",
    size=8 * FL_OZ.size,
    also=pgettext("typed: unit", "c"),
)
PINT = Measure(
    ngettext("{number} pint", "{number} pints", 2),
    pgettext("unit symbol", "pt"),
    "volume",
    2 * CUP.size,
)
QUART = Measure(
    ngettext("{number} quart", "{number} quarts", 2),
    pgettext("unit symbol", "qt"),
    "volume",
    2 * PINT.size,
)
GALLON = Measure(
    ngettext("{number} gallon", "{number} gallons", 2),
    pgettext("unit symbol", "gal"),
    "volume",
    4 * QUART.size,
)

SECOND = Measure(
    ngettext("{number} second", "{number} seconds", 2),
    "s",
    "time",
    1,
    also=pgettext("typed: unit", "sec"),
)
MINUTE = Measure(
    ngettext("{number} minute", "{number} minutes", 2),
    "min",
    "time",
    60,
    also=pgettext("typed: unit", "mn"),
)
HOUR = Measure(
    ngettext("{number} hour", "{number} hours", 2),
    "h",
    "time",
    3600,
    also=pgettext("typed: unit", "hr"),
)
DAY = Measure(ngettext("{number} day", "{number} days", 2), quantity="time", size=24 * HOUR.size)
WEEK = Measure(
    ngettext("{number} week", "{number} weeks", 2),
    quantity="time",
    size=7 * DAY.size,
    also=pgettext("typed: unit", "wk"),
)
MONTH = Measure(ngettext("{number} month", "{number} months", 2), quantity="calendar", size=1)
YEAR = Measure(
    ngettext("{number} year", "{number} years", 2),
    quantity="calendar",
    size=12,
    also=pgettext("typed: unit", "yr"),
)

DEGREE = Measure(
    ngettext("{number} degree", "{number} degrees", 2), "°", also=pgettext("typed: unit", "deg")
)
CELSIUS = Measure(
    ngettext("{number} degree Celsius", "{number} degrees Celsius", 2),
    "°C",
    also=pgettext("typed: unit", "°|c|celsius|degree|degrees c"),
)
FAHRENHEIT = Measure(
    ngettext("{number} degree Fahrenheit", "{number} degrees Fahrenheit", 2),
    "°F",
    also=pgettext("typed: unit", "°|f|fahrenheit|degree|degrees f"),
)
PERCENT = Measure(
    ngettext("{number} percent", "{number} percent", 2), "%", also=pgettext("typed: unit", "pct")
)
CENT = Measure(
    ngettext("{number} cent", "{number} cents", 2),
    "¢",
    "money",
    1,
    also=pgettext("typed: unit", "c"),
)
DOLLAR = Measure(ngettext("{number} dollar", "{number} dollars", 2), "$", "money", 100)

MM2 = power_of(MM, 2, ngettext("{number} square millimeter", "{number} square millimeters", 2))
CM2 = power_of(CM, 2, ngettext("{number} square centimeter", "{number} square centimeters", 2))
M2 = power_of(M, 2, ngettext("{number} square meter", "{number} square meters", 2))
KM2 = power_of(KM, 2, ngettext("{number} square kilometer", "{number} square kilometers", 2))
IN2 = power_of(IN, 2, ngettext("{number} square inch", "{number} square inches", 2))
FT2 = power_of(FT, 2, ngettext("{number} square foot", "{number} square feet", 2))
YD2 = power_of(YD, 2, ngettext("{number} square yard", "{number} square yards", 2))
MI2 = power_of(MI, 2, ngettext("{number} square mile", "{number} square miles", 2))
UNIT2 = power_of(UNIT, 2, ngettext("{number} square unit", "{number} square units", 2))

MM3 = power_of(MM, 3, ngettext("{number} cubic millimeter", "{number} cubic millimeters", 2))
CM3 = power_of(CM, 3, ngettext("{number} cubic centimeter", "{number} cubic centimeters", 2))
M3 = power_of(M, 3, ngettext("{number} cubic meter", "{number} cubic meters", 2))
IN3 = power_of(IN, 3, ngettext("{number} cubic inch", "{number} cubic inches", 2))
FT3 = power_of(FT, 3, ngettext("{number} cubic foot", "{number} cubic feet", 2))
YD3 = power_of(YD, 3, ngettext("{number} cubic yard", "{number} cubic yards", 2))
UNIT3 = power_of(UNIT, 3, ngettext("{number} cubic unit", "{number} cubic units", 2))

KM_PER_H = speed(
    KM, HOUR, "km/h", ngettext("{number} kilometer per hour", "{number} kilometers per hour", 2)
)
M_PER_S = speed(
    M, SECOND, "m/s", ngettext("{number} meter per second", "{number} meters per second", 2)
)
MI_PER_H = speed(
    MI,
    HOUR,
    pgettext("unit symbol", "mph"),
    ngettext("{number} mile per hour", "{number} miles per hour", 2),
)
FT_PER_S = speed(
    FT,
    SECOND,
    pgettext("unit symbol", "ft/s"),
    ngettext("{number} foot per second", "{number} feet per second", 2),
)

UNITS = tuple(each for each in globals().values() if isinstance(each, Measure))
