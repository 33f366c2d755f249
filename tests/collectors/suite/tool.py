"""What the suite needs to know of a coverage tool."""
import shlex
from dataclasses import dataclass, field
from random import Random
from typing import Callable

Files = dict[str, str]
# Identifies a filter list: where it is set ("file" or "command"), and its name.
ListKey = tuple[str, str]


@dataclass
class Case:
    lists: dict[ListKey, list[str]] = field(default_factory=dict)
    # Seeds the choice of how options are spelt, so that the spelling stays the same when a fix changes the lists.
    seed: int = 0

    def at(self, place: str) -> dict[str, list[str]]:
        return {name: entries for (where, name), entries in self.lists.items() if where == place and entries}


@dataclass(frozen=True)
class Tool:
    name: str
    programs: tuple[str, ...]
    version: str  # a command that prints the tool's version
    project: Files
    sources: tuple[str, ...]  # no two have the same base name
    build: str
    # For each filter list: the probability that a case sets it, and a function that generates one entry.
    pools: dict[ListKey, tuple[float, Callable[[Random], str]]]
    # Turns a case into files: the tool's settings, and a `ci.sh` that writes a report under `out`.
    render: Callable[[Case, Random], Files]
    # Takes the text that a suggested fix says to add, and the list that the fix names. Returns this suite's name for
    # that list, and the entry to append.
    addition: Callable[[str, str], tuple[str, str]]
    cases: int = 200

    def generate(self, seed: int) -> Case:
        rng = Random(seed)
        case = Case(seed=seed)
        while not case.lists:
            for key, (chance, entry) in self.pools.items():
                if rng.random() < chance:
                    case.lists[key] = list(dict.fromkeys(entry(rng) for _ in range(rng.choice((1, 1, 2, 3)))))
        return case


def one_of(*choices: str) -> Callable[[Random], str]:
    return lambda rng: rng.choice(choices)


def joined(*parts: Callable[[Random], str]) -> Callable[[Random], str]:
    return lambda rng: "".join(part(rng) for part in parts)


def word(text: str) -> str:
    """Quotes the text as one shell word, in which `$PWD` still expands."""
    return '"$PWD"'.join(shlex.quote(part) if part else "" for part in text.split("$PWD"))


def option(rng: Random, names: tuple[str, ...], value: str) -> str:
    name = rng.choice(names)
    return f"{name}={word(value)}" if name.startswith("--") and rng.random() < 0.5 else f"{name} {word(value)}"


def script(*commands: str) -> Files:
    return {"ci.sh": "".join(" ".join(command.split("\n")) + "\n" for command in commands)}
