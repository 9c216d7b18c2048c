from itertools import combinations

import pytest

from app.files.text_files import decode

NAMES = ["Zoë", "José", "Ann", "Bo", "Åsa", "Müller", "O’Brien"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_list_of_only_two_or_three_names_is_read_rightly(encoding):
    for names in [*combinations(NAMES, 2), *combinations(NAMES, 3)]:
        text = "\r\n".join(names)
        assert decode(text.encode(encoding)) == text
