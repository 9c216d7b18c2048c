"""Build Wordle's word lists from pinned dictionaries and the files in wordlists/curation.

Needs npm and SCOWL. wordlists/README.md describes the sources and the method.
"""

import argparse
import functools
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

WORDLISTS = Path(__file__).resolve().parent.parent / "wordlists"

WORD_LIST = "word-list@4.1.0"
CUSS = "cuss@2.2.0"
NAUGHTY_WORDS = "naughty-words@1.2.0"

SCOWL_FOLDER = Path("/usr/share/dict/scowl")
SCOWL_VERSION = "2020.12.07"
# SCOWL's files carry no version, so the pin is a digest of the words that the build reads.
SCOWL_DIGEST = "83d989de158efcea059d29156996065e302db543bb96107f82ea8797135d2803"
US_SPELLINGS = ("english", "american")
EVERY_SPELLING = ("*",)

# SCOWL's sizes run from 10, the commonest words, to 95, the most obscure.
ANSWER_SIZE = 35
STEM_SIZE = 50
GUESS_SIZE = 80

# Each pair is an ending and what takes its place in the stem: "cries" comes from "cry".
INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))


class BuildError(Exception):
    """The lists cannot be built, for the reason that the message gives."""


@dataclass(frozen=True)
class Scowl:
    """The three selections from SCOWL that the build uses."""

    common: set[str]
    stems: set[str]
    known: set[str]


@dataclass(frozen=True)
class Language:
    """A language besides English. Its answers are listed in full in its curation folder."""

    code: str
    dictionary: str
    """The npm package of its words."""
    own_letters: str = ""
    """Those that are letters in their own right, and not another letter with an accent."""

    def tiles(self, word: str) -> str:
        """Write a word as it is played: in lower case and without accents."""
        spelled = word.lower().replace("œ", "oe").replace("æ", "ae")
        return "".join(
            each if each in self.own_letters else unicodedata.normalize("NFD", each)[0]
            for each in spelled
        )

    def playable(self, words: Iterable[str]) -> set[str]:
        """Keep the words that fill five tiles, with any accents that they have."""
        pattern = re.compile(f"[a-z{self.own_letters}]{{5}}")
        return {word for word in words if len(word) <= 5 and pattern.fullmatch(self.tiles(word))}


LANGUAGES = (
    Language("es", "an-array-of-spanish-words@2.0.0", own_letters="ñ"),
    Language("fr", "an-array-of-french-words@2.0.0"),
)


def is_playable(word: str) -> bool:
    return re.fullmatch("[a-z]{5}", word) is not None


def playable(words: Iterable[str]) -> set[str]:
    return set(filter(is_playable, words))


def render(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode("utf-8")


def scowl_words(folder: Path, spellings: Sequence[str], largest_size: int) -> set[str]:
    """Read the plain a-z words up to a size, without SCOWL's names and abbreviations."""
    words: set[str] = set()
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.[0-9][0-9]"):
            if int(path.suffix[1:]) <= largest_size:
                # Debian ships UTF-8 and upstream Latin-1; the two agree on a-z.
                text = path.read_text(encoding="latin-1")
                words.update(re.findall("^[a-z]+$", text, re.MULTILINE))
    return words


def scowl_digest(scowl: Scowl) -> str:
    selections = (scowl.common, scowl.stems, scowl.known)
    return hashlib.sha256(b"\n".join(map(render, selections))).hexdigest()


def load_scowl(folder: Path) -> Scowl:
    scowl = Scowl(
        common=playable(scowl_words(folder, US_SPELLINGS, ANSWER_SIZE)),
        stems=scowl_words(folder, US_SPELLINGS, STEM_SIZE),
        known=playable(scowl_words(folder, EVERY_SPELLING, GUESS_SIZE)),
    )
    if not scowl.known:
        raise BuildError(
            f"SCOWL's word files are not in {folder}. "
            "Install Debian's scowl package, or name their folder with --scowl."
        )
    if scowl_digest(scowl) != SCOWL_DIGEST:
        raise BuildError(f"The words in {folder} are not those of SCOWL {SCOWL_VERSION}.")
    return scowl


def npm_pack(package: str, folder: Path) -> Path:
    """Download a package's archive into an empty folder, running none of its code."""
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("npm is not installed. Install Node.js, which includes it.")
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", package]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise BuildError(f"npm could not fetch {package}.\n{result.stderr.strip()}")
    return next(folder.glob("*.tgz"))


@functools.cache
def npm_archive(package: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        return npm_pack(package, Path(folder)).read_bytes()


def npm_file(package: str, name: str) -> str:
    """Return the text of one file of an npm package."""
    with tarfile.open(fileobj=io.BytesIO(npm_archive(package))) as archive:
        file = archive.extractfile(f"package/{name}")
        if file is None:
            raise BuildError(f"{name} is not a file in {package}.")
        return file.read().decode("utf-8")


def load_word_list() -> set[str]:
    return playable(npm_file(WORD_LIST, "words.txt").split())


def load_profanity(cuss_file: str, naughty_file: str) -> list[str]:
    """Read both profanity packages, less the words that cuss rates 0, "unlikely" to offend."""
    cuss = re.findall(r"^ +(\w+): [12],?$", npm_file(CUSS, cuss_file), re.MULTILINE)
    return [*cuss, *json.loads(npm_file(NAUGHTY_WORDS, naughty_file))]


def curated(name: str, keep: Callable[[Iterable[str]], set[str]] = playable) -> set[str]:
    """Read a curation file: words between spaces, with comments from # to the line's end."""
    path = WORDLISTS / "curation" / f"{name}.txt"
    words = set(re.sub("#.*", "", path.read_text(encoding="utf-8")).split())
    refuse(words - keep(words), f"{name}.txt has words that are not five letters")
    return words


def refuse(words: set[str], fault: str) -> None:
    if words:
        raise BuildError(f"{fault}: {', '.join(sorted(words))}.")


def is_inflected(word: str, stems: set[str]) -> bool:
    """Tell whether a word is a regular -s or -ed form of one of the stems."""
    return not word.endswith("ss") and any(
        word.endswith(ending) and word.removesuffix(ending) + replacement in stems
        for ending, replacement in INFLECTIONS
    )


def choose_offensive(guesses: set[str], profanity: set[str]) -> set[str]:
    extra = curated("extra-offensive")
    refuse(extra - guesses, "extra-offensive.txt has words that are not allowed guesses")
    return ((profanity & guesses) - curated("not-offensive")) | extra


def choose_answers(scowl: Scowl, inoffensive: set[str]) -> set[str]:
    extra, unwanted = curated("extra-answers"), curated("not-answers")
    refuse(extra - inoffensive, "extra-answers.txt has offensive or unknown words")
    refuse(extra & unwanted, "extra-answers.txt and not-answers.txt share words")
    uninflected = {word for word in scowl.common if not is_inflected(word, scowl.stems)}
    return ((uninflected & inoffensive) - unwanted) | extra


def build_english(scowl_folder: Path) -> dict[Path, set[str]]:
    """Return the words that belong in each of the English files."""
    scowl = load_scowl(scowl_folder)
    guesses = scowl.known | load_word_list() | curated("extra-guesses")
    offensive = choose_offensive(guesses, playable(load_profanity("index.js", "en.json")))
    return {
        WORDLISTS / "guesses.txt": guesses,
        WORDLISTS / "answers.txt": choose_answers(scowl, guesses - offensive),
        WORDLISTS / "offensive.txt": offensive,
    }


def build(language: Language) -> dict[Path, set[str]]:
    """Return the words that belong in each of a language's files. Only answers keep accents."""
    code, tiles = language.code, language.tiles

    def played(words: Iterable[str]) -> set[str]:
        return set(map(tiles, language.playable(words)))

    def chosen(name: str) -> set[str]:
        return curated(f"{code}/{name}", language.playable)

    dictionary = json.loads(npm_file(language.dictionary, "index.json"))
    guesses = played(dictionary) | played(chosen("extra-guesses"))
    extra = played(chosen("extra-offensive"))
    refuse(extra - guesses, f"{code}/extra-offensive.txt has words that are not allowed guesses")
    profanity = played(load_profanity(f"{code}.js", f"{code}.json"))
    offensive = ((profanity & guesses) - played(chosen("not-offensive"))) | extra
    answers = chosen("answers")
    refuse(
        played(answers) - (guesses - offensive),
        f"{code}/answers.txt has offensive or unknown words",
    )
    refuse(
        {word for word, count in Counter(map(tiles, answers)).items() if count > 1},
        f"{code}/answers.txt has words that differ only by an accent",
    )
    return {
        WORDLISTS / code / "guesses.txt": guesses,
        WORDLISTS / code / "answers.txt": answers,
        WORDLISTS / code / "offensive.txt": offensive,
    }


def write(lists: dict[Path, set[str]]) -> None:
    for path, words in lists.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(render(words))
        print(f"Wrote {len(words):,} words to {path.relative_to(WORDLISTS)}.")


def check(lists: dict[Path, set[str]]) -> bool:
    """Report on each file, and tell whether all of them match the build."""
    all_match = True
    for path, words in lists.items():
        matches = path.is_file() and path.read_bytes() == render(words)
        verdict = "matches" if matches else "differs from"
        print(f"{path.relative_to(WORDLISTS)} {verdict} a fresh build.")
        all_match &= matches
    return all_match


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing, and exit with 1 if the files differ from a fresh build",
    )
    parser.add_argument(
        "--scowl",
        type=Path,
        default=SCOWL_FOLDER,
        metavar="FOLDER",
        help="the folder of SCOWL's word files (default: %(default)s)",
    )
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    try:
        lists = build_english(arguments.scowl)
        for language in LANGUAGES:
            lists |= build(language)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    if arguments.check:
        return 0 if check(lists) else 1
    write(lists)
    return 0


if __name__ == "__main__":
    sys.exit(main())
