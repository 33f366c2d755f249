"""Jest, Vitest, nyc and c8."""
import json
from random import Random

from .tool import Case, Files, Tool, joined, one_of, option, script, word

SOURCES = ("main.js", "src/shop.js", "src/cart/index.js", "src/cart/tax.cjs", "src/[id]/page.js", "src/(old)/form.js",
           "lib/price.js", "lib/.own/secret.js")
PACKAGE = {"name": "shop", "main": "main.js", "files": ["main.js", "src", "lib", "lib/.own"]}
LOADS = "".join(f"require('../{path}').next(1);\n" for path in SOURCES)
CODE = {path: "exports.next = function (n) {\n  return n + 1;\n};\n" for path in SOURCES}
CODE["main.js"] += "".join(f"require('./{path}');\n" for path in SOURCES[1:])
PROJECT = {"package.json": json.dumps(PACKAGE), **CODE}

FOLDER = one_of("src/", "src/", "src/", "lib/", "", "*/", "**/", "{src,lib}/", "(src|lib)/", "@(src|lib)/", "!(lib)/",
                "+(src|x)/", "s?c/", "[k-m]ib/", "[!s]*/", "SRC/", "src/cart/", "src/[id]/", "src/(old)/", "**/cart/",
                "src/*/", "{src/cart,lib}/", "src/{cart,x}/")
TAIL = one_of("**", "**", "**/*.js", "**/*.js", "*", "*.js", "**/*", "**/*.{js,cjs}", "**/*.?(c)js", "**.js", "index.js",
              "!(index).js", "", "cart", "**/{index,price}.js", "**/p*", "{*.js,**/*.cjs}")
WHOLE = one_of("{src/**,lib/**}", "src", "lib", "cart", "index.js", "main.js", "**/cart")


def glob(*prefixes: str):
    def make(rng: Random) -> str:
        return rng.choice(prefixes) + ((WHOLE if rng.random() < 0.15 else joined(FOLDER, TAIL))(rng) or "*")

    return make


def in_json(text: str, _: str) -> tuple[str, str]:
    return "include", json.loads(text)


def program(rng: Random, start: str, settings: dict[str, object]) -> str:
    """A JavaScript configuration file, written as people write one: with unquoted keys and either kind of quote."""
    text = json.dumps(settings, indent=2)
    for key in ("test", "coverage", "include", "exclude", "collectCoverageFrom", "coveragePathIgnorePatterns"):
        text = text.replace(f'"{key}":', f"{key}:")
    return "// Settings\n" + start + (text.replace('"', "'") if rng.random() < 0.5 else text) + ";\n"


def render_jest(case: Case, rng: Random) -> Files:
    names = {"include": "collectCoverageFrom", "exclude": "coveragePathIgnorePatterns"}
    settings = {names[name]: entries for name, entries in case.at("file").items()}
    files = rng.choice(({"package.json": json.dumps({**PACKAGE, "jest": settings})},
                        {"jest.config.json": json.dumps(settings)},
                        {"jest.config.js": program(rng, "module.exports = ", settings)}))
    kebab = rng.random() < 0.3
    words = []
    for name, entries in case.at("command").items():
        flag = "--" + ("".join(f"-{c.lower()}" if c.isupper() else c for c in names[name]) if kebab else names[name])
        several = name == "exclude" and rng.random() < 0.6
        words += [flag, *map(word, entries)] if several else [option(rng, (flag,), entry) for entry in entries]
    return {**files, **script(f"jest -i --coverage --coverageReporters=lcovonly --coverageDirectory=out {' '.join(words)}")}


def render_vitest(case: Case, rng: Random) -> Files:
    config = program(rng, "export default ", {"test": {"coverage": case.at("file")}})
    words = [option(rng, (f"--coverage.{name}",), entry) for name, entries in case.at("command").items() for entry in entries]
    return {rng.choice(("vitest.config.mjs", "vite.config.mjs")): config,
            **script(f"vitest run --pool=threads --coverage --coverage.reporter=lcovonly --coverage.reportsDirectory=out {' '.join(words)}")}


def istanbul(name: str, own_files: tuple[str, ...]):
    def render(case: Case, rng: Random) -> Files:
        settings = case.at("file")
        first, second = rng.choice(own_files), rng.choice(own_files)
        parts: dict[str, dict[str, list[str]]] = {first: {}, second: {}}
        for key, entries in settings.items():
            parts[first if key == "include" else second][key] = entries
        files = {path: json.dumps({**PACKAGE, name: part} if path == "package.json" else part)
                 for path, part in parts.items() if part}
        flags = {"include": ("--include", "-n"), "exclude": ("--exclude", "-x"), "extension": ("--extension", "-e")}
        words = [option(rng, flags[key], entry) for key, entries in case.at("command").items() for entry in entries]
        after = rng.choice(("", "", "--exclude=src"))
        return {**files, **script(f"{name} {' '.join(words)} --reporter=lcovonly --report-dir=out node test/all.js {after}")}

    pools = {("file", "include"): (0.45, glob("", "", "", "", "./", "!")), ("file", "exclude"): (0.45, glob("", "", "", "./", "!")),
             ("command", "include"): (0.2, glob("", "", "./")), ("command", "exclude"): (0.2, glob("", "", "!")),
             ("file", "extension"): (0.08, one_of(".js", ".cjs", ".ts"))}

    def addition(text: str, list_name: str) -> tuple[str, str]:
        return list_name, json.loads(text)

    return Tool(name, (name, "node"), f'grep \'"version"\' "$(dirname "$(command -v {name})")/../{name}/package.json"', {**PROJECT, "test/all.js": LOADS}, SOURCES, "true", pools, render, addition)


REGEX = one_of("/node_modules/", "/src/", "lib", "cart/", "<rootDir>/lib/", "<rootDir>/src/cart", "\\.cjs$", "index.js", "^src",
               "/(cart|lib)/", "SRC", "\\[id\\]", ".*price.*", "<rootDir>/main")
MODULES = {path: "export function next(n) {\n  return n + 1;\n}\n" for path in SOURCES if path.endswith(".js")}
MODULES["main.js"] += "".join(f"import './{path}';\n" for path in MODULES if path != "main.js")

TOOLS = [
    Tool("jest", ("jest",), "jest --version", {**PROJECT, "test/all.test.js": LOADS + "test('loads', () => {});\n"}, SOURCES, "true",
         {("file", "include"): (0.7, glob("", "", "", "", "!", "!", "./", "<rootDir>/", "!<rootDir>/")), ("file", "exclude"): (0.3, REGEX),
          ("command", "include"): (0.2, glob("", "", "!", "./")), ("command", "exclude"): (0.2, REGEX)},
         render_jest, in_json),
    Tool("vitest", ("vitest",), "vitest --version",
         {"package.json": json.dumps({**PACKAGE, "type": "module", "devDependencies": {"vitest": "^4.0.0"}}), **MODULES,
          "test/all.test.js": "import { test } from 'vitest';\nimport '../main.js';\ntest('loads', () => {});\n"},
         tuple(MODULES), 'ln -s "$(dirname "$(command -v vitest)")/.." node_modules',
         {("file", "include"): (0.6, glob("", "", "", "", "./")), ("file", "exclude"): (0.45, glob("", "", "", "./")),
          ("command", "include"): (0.2, glob("")), ("command", "exclude"): (0.2, glob(""))},
         render_vitest, in_json),
    istanbul("nyc", ("package.json", ".nycrc", ".nycrc.json")),
    istanbul("c8", ("package.json", ".c8rc.json", ".nycrc")),
]
