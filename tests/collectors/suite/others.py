"""coverage.py and Go."""
import json
from random import Random

from .tool import Case, Files, Tool, joined, one_of, option, script, word

PYTHON = ("shop/cart.py", "shop/tax/rate.py", "shop/tax/old_rate.py", "till/drawer.py")
PYPROJECT = "[project]\nname = 'shop'\n[tool.setuptools]\npackages = ['shop', 'shop.tax', 'till']\n"
LOADS = "".join(f"import {path[:-3].replace('/', '.')}\n" for path in PYTHON)
PYTHON_PROJECT = {
    "pyproject.toml": PYPROJECT, "shop/__init__.py": "", "shop/tax/__init__.py": "", "till/__init__.py": "", "tests/__init__.py": "",
    "tests/test_all.py": LOADS + "def test_loads():\n    pass\n", **{path: "def step(n):\n    return n + 1\n" for path in PYTHON}}
GLOB = joined(one_of("", "", "", "*/", "**/", "./"),
              one_of("shop/*", "shop/*", "shop/**", "till/*", "shop/tax/*", "shop/*.py", "tax/*", "*rate.py", "cart.py", "old_*", "shop",
                     "shop/*/rate.py", "shop/**/*.py", "[st]*/*", "SHOP/*", "tests/*", "shop/ta?/*", "shop*"))
SOURCE = one_of("shop", "shop", "till", ".", "shop/tax", "shop.tax", "./shop", "shop/", "tests", "shop.cart")


def render_coveragepy(case: Case, rng: Random) -> Files:
    sections: dict[str, dict[str, list[str]]] = {"run": {}, "report": {}}
    for name, entries in case.at("file").items():
        sections["report" if name.startswith("report ") else "run"][name.removeprefix("report ")] = entries
    separator = rng.choice((", ", "\n    "))

    def ini(prefix: str) -> str:
        return "".join(f"[{prefix}{section}]\n" + "".join(f"{name} = {separator.join(entries)}\n" for name, entries in lists.items())
                       for section, lists in sections.items() if lists)

    toml = "".join(f"[tool.coverage.{section}]\n" + "".join(f"{name} = {json.dumps(entries)}\n" for name, entries in lists.items())
                   for section, lists in sections.items() if lists)
    files = rng.choice(({".coveragerc": ini("")}, {"setup.cfg": ini("coverage:")}, {"tox.ini": ini("coverage:")},
                        {"pyproject.toml": PYPROJECT + toml}))
    lists = case.at("command")
    if rng.random() < 0.25 and set(lists) <= {"source"}:
        words = [f"--cov={word(entry)}" for entry in lists.get("source", [])] + (["--cov"] if not lists or rng.random() < 0.2 else [])
        return {**files, **script(f"python -m pytest -q -p no:cacheprovider --cov-report=xml:out/all.xml {' '.join(words)}")}
    repeats = rng.random() < 0.25
    # Sometimes give each option twice, to check that only its last value counts.
    words = [option(rng, (f"--{name}",), value) for name, entries in lists.items() for value in (*["till"][:repeats], ",".join(entries))]
    after = rng.choice(("", "", "--source=tests", "--omit=shop/*"))
    return {**files, **script(f"coverage run {' '.join(words)} -m tests.test_all {after}", "coverage xml -o out/all.xml")}


def coveragepy_addition(text: str, list_name: str) -> tuple[str, str]:
    return "report include" if "report" in list_name else "include" if "include" in list_name else "source", text


GO = ("shop.go", "cart/cart.go", "cart/tax/tax.go", "carts/list.go", "internal/price/price.go")
GO_PROJECT = {"go.mod": "module example.com/shop\n\ngo 1.22\n"}
for source in GO:
    folder = source.rpartition("/")[0]
    GO_PROJECT[source] = f"package {folder.rpartition('/')[2] or 'shop'}\n\nfunc Next(n int) int {{\n\treturn n + 1\n}}\n"
IMPORTS = "".join(f'import _ "example.com/shop/{path.rpartition("/")[0]}"\n' for path in GO[1:])
GO_PROJECT["shop.go"] = GO_PROJECT["shop.go"].replace("\n\n", f"\n\n{IMPORTS}\n", 1)
GO_PROJECT["shop_test.go"] = 'package shop\n\nimport "testing"\n\nfunc TestNext(t *testing.T) { Next(1) }\n'
PACKAGES = joined(one_of("./", "./", "example.com/shop/"),
                  one_of("...", "cart", "cart/...", "cart...", "cart/tax", "internal/...", ".../price", "c...t", "carts/", "tax"))


def render_go(case: Case, rng: Random) -> Files:
    entries = case.at("command").get("packages", ["./..."])
    earlier = rng.choice(("", "", "", "-coverpkg=./carts"))
    flag = rng.choice(("-coverpkg=", "-coverpkg ", "--coverpkg="))
    return script(f"go test {earlier} {flag}{word(','.join(entries))} -coverprofile=out/all.out .")


TOOLS = [
    Tool("coverage.py", ("coverage", "pytest"), "coverage --version", PYTHON_PROJECT, PYTHON, "true",
         {("file", "source"): (0.3, SOURCE), ("file", "include"): (0.2, GLOB), ("file", "omit"): (0.35, GLOB),
          ("file", "report include"): (0.1, GLOB), ("file", "report omit"): (0.2, GLOB), ("command", "source"): (0.3, SOURCE),
          ("command", "include"): (0.08, GLOB), ("command", "omit"): (0.12, GLOB)},
         render_coveragepy, coveragepy_addition),
    Tool("go", ("go",), "go version", GO_PROJECT, GO, "true",
         {("command", "packages"): (1, lambda rng: rng.choice((".", "example.com/shop")) if rng.random() < 0.2 else PACKAGES(rng))},
         render_go, lambda text, _: ("packages", text)),
]
