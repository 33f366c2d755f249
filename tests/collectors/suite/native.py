"""gcovr, lcov and llvm-cov."""
import json
import re
from random import Random

from .tool import Case, Files, Tool, joined, one_of, option, script, word

SOURCES = ("src/cart.c", "src/net/wire.c", "src/net2/link.c", "cli/main_loop.c", "cli/src/flags.c")
NAMES = [path.rpartition("/")[2][:-2] for path in SOURCES]
PROJECT = {
    "covscope.toml": "[[component]]\nname = 'core'\nsources = 'src'\n[[component]]\nname = 'cli'\nsources = 'cli'\n",
    "tests/check.c": "".join(f"int {name}(int);\n" for name in NAMES)
    + f"int main(void) {{ return !({' + '.join(f'{name}(1)' for name in NAMES)}); }}\n",
    **{path: f"int {name}(int n)\n{{\n    return n + 1;\n}}\n" for path, name in zip(SOURCES, NAMES)}}
FILES = " ".join(f'"$PWD/{path}"' for path in (*SOURCES, "tests/check.c"))
GCOV_BUILD = f'root=$PWD; set -- {FILES}; mkdir build; cd build; gcc --coverage -c "$@"; gcc --coverage ./*.o; ./a.out'

REGEX_TAIL = one_of("src", "src/", "src/net", "src/net/", "cli/", "cli/src/", r"src/cart\.c", "(src|cli)/", "SRC/", "net/", "tests/",
                    r".*\.c$", "src/[a-m]", "src/.*/", "cli/main", r"\w+/\w+\.c")
REGEX = joined(one_of("", "", "", ".*", ".*/", "^", "./"), REGEX_TAIL)
ROOTED = joined(one_of("", "", "", ".*", ".*/", "$PWD/"), REGEX_TAIL)


def render_gcovr(case: Case, rng: Random) -> Files:
    settings = case.at("file")
    toml = "".join(f"{name} = {json.dumps(entries)}\n" for name, entries in settings.items())
    files = rng.choice(({"gcovr.cfg": "".join(f"{name} = {entry}\n" for name in settings for entry in settings[name])},
                        {"gcovr.toml": toml}, {"pyproject.toml": "[tool.gcovr]\n" + toml}))
    flags = {"filter": ("--filter", "-f"), "exclude": ("--exclude", "-e"), "directories": ("--gcov-exclude-directories",)}
    root = rng.choice(("", "-r .", '--root "$PWD"', "--print-summary"))
    words = [option(rng, flags[name], entry) for name, entries in case.at("command").items() for entry in entries]
    return {**(files if settings else {}), **script(f"gcovr {root} {' '.join(words)} --xml out/all.xml build")}


def gcovr_addition(text: str, _: str) -> tuple[str, str]:
    return "filter", re.sub(r"^(--filter |filter = )", "", text).strip("'")


GLOB = joined(one_of("*/", "*/", "*/", "*", "", "$PWD/"),
              one_of("src/*", "src/*", "cli/*", "src/net/*", "src/net*", "src", "net?/*", "*.c", "cart.c", "tests/*", "SRC/*", "cli/src/*",
                     "src/[cn]*", "main*"))


def lcov(major: int) -> Tool:
    lcov_is = f"lcov{major}" if major > 1 else "lcov"
    # lcov 2 fails on a pattern that matches nothing, unless it is told to ignore that error.
    run = "lcov -q" + (" --ignore-errors unused,unused" if major > 1 else "")

    def render(case: Case, rng: Random) -> Files:
        lists = case.at("command")
        capture = [option(rng, (f"--{name}",), entry) for name in ("include", "exclude") for entry in lists.get(name, [])]
        external = rng.choice(("",) * 9 + ("--no-external -b src",)) if lists else ""
        commands = [f"{run} -c -d build {external} {' '.join(capture)} -o 0.trace"]
        for name, flags in (("extract", ("-e", "--extract")), ("remove", ("-r", "--remove"))):
            flag, last = rng.choice(flags), len(commands) - 1
            if name in lists:
                commands.append(f"{run} {flag} {last}.trace {' '.join(map(word, lists[name]))} -o {last + 1}.trace")
        commands[-1] = re.sub(r"\d\.trace$", "out/all.info", commands[-1])
        return script(*commands)

    def addition(text: str, list_name: str) -> tuple[str, str]:
        return list_name.removeprefix("--"), text.strip("'")

    # lcov 2 is installed as `lcov2`, so that both versions can be on PATH. A wrapper named `lcov` starts the version
    # under test.
    build = GCOV_BUILD + f'; mkdir ../.bin; echo "exec $(command -v {lcov_is})" \'"$@"\' > ../.bin/lcov; chmod +x ../.bin/lcov'
    pools = {("command", name): (chance, GLOB)
             for name, chance in (("include", 0.15), ("exclude", 0.2), ("extract", 0.4), ("remove", 0.5))}
    return Tool(f"lcov-{major}", (lcov_is, "gcc"), f"{lcov_is} --version", PROJECT, SOURCES, build, pools,
                lambda case, rng: {"ci.sh": "PATH=.bin:$PATH\n" + render(case, rng)["ci.sh"]}, addition)


def render_llvm(case: Case, rng: Random) -> Files:
    lists = case.at("command")
    names = ("-ignore-filename-regex", "--ignore-filename-regex")
    words = [f"{rng.choice(names)}{rng.choice('= ')}{word(entry)}" for entry in lists.get("ignore", [])]
    words += map(word, lists.get("sources", []))
    return script(f"llvm-cov export -format=lcov -instr-profile build/all.profdata build/app {' '.join(words)} > out/all.info")


TOOLS = [
    Tool("gcovr", ("gcovr", "gcc"), "gcovr --version", PROJECT, SOURCES, GCOV_BUILD,
         {("file", "filter"): (0.3, REGEX), ("file", "exclude"): (0.3, REGEX), ("command", "filter"): (0.35, ROOTED),
          ("command", "exclude"): (0.35, ROOTED), ("command", "directories"): (0.03, one_of("build", ".*tests"))},
         render_gcovr, gcovr_addition),
    lcov(1),
    lcov(2),
    Tool("llvm-cov", ("clang", "llvm-cov", "llvm-profdata"), "llvm-cov --version", PROJECT, SOURCES,
         f"mkdir build; clang -fprofile-instr-generate -fcoverage-mapping {FILES} -o build/app; cd build; ./app; "
         "llvm-profdata merge default.profraw -o all.profdata",
         {("command", "ignore"): (0.85, joined(one_of("", "", "/", ".*", "^", "$PWD/"), REGEX_TAIL)),
          ("command", "sources"): (0.25, one_of("src", "src/net", "cli/", "$PWD/src", "./cli", "src/cart.c"))},
         render_llvm, lambda text, _: ("sources", text.strip("'"))),
]
