"""Small repositories. Each has a `green` change that must pass, and a `red` change that must fail because it narrows
the tests or the filters.
"""
import json
from dataclasses import dataclass, field

from .scratch import Files


@dataclass(frozen=True)
class Stack:
    name: str
    programs: tuple[str, ...]
    default_branch: str
    files: Files
    # `install` runs before the commands that `init` suggests, and `launcher` is put in front of each of those commands.
    install: str = "true"
    launcher: str = ""
    green: Files = field(default_factory=dict)
    red: Files = field(default_factory=dict)
    red_verdict: tuple[int, str, str] = (4, "MISMATCH", "tests-vanished")


def csharp_class(name: str, more: str = "") -> str:
    return (f"namespace Shop;\n\npublic static class {name}\n{{\n    public static int Next(int n)\n    {{\n"
            f"{more}        return n + 1;\n    }}\n}}\n")


def dotnet_tests(packages: dict[str, str], settings: str = "") -> str:
    references = "".join(f'<PackageReference Include="{name}" Version="{version}" />' for name, version in packages.items())
    return (f'<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>{settings}</PropertyGroup><ItemGroup>{references}'
            '<ProjectReference Include="../../src/Shop/Shop.csproj" /></ItemGroup></Project>\n')


XUNIT = {"Microsoft.NET.Test.Sdk": "18.0.1", "xunit": "2.9.3", "xunit.runner.visualstudio": "3.1.5"}
COVERLET = {**XUNIT, "coverlet.collector": "6.0.4"}
TEST_PROJECT = "tests/Shop.Tests/Shop.Tests.csproj"
DOTNET = {
    ".gitignore": "bin/\nobj/\nTestResults/\n",
    "Directory.Build.props": "<Project><PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup></Project>\n",
    "Shop.slnx": f'<Solution><Project Path="src/Shop/Shop.csproj" /><Project Path="{TEST_PROJECT}" /></Solution>\n',
    "src/Shop/Shop.csproj": '<Project Sdk="Microsoft.NET.Sdk" />\n',
    "src/Shop/Cart.cs": csharp_class("Cart"), "src/Shop/Tax.cs": csharp_class("Tax"),
    TEST_PROJECT: dotnet_tests(COVERLET),
    "tests/Shop.Tests/Checks.cs": "using Xunit;\n\nnamespace Shop.Tests;\n\npublic class Checks\n{\n" + "".join(
        f"    [Fact]\n    public void {name}Steps() => Assert.Equal(2, {name}.Next(1));\n" for name in ("Cart", "Tax")) + "}\n"}


def script(more: str = "") -> str:
    return f"export function next(n) {{\n{more}  return n + 1;\n}}\n"


def vitest_package(folder: str, name: str) -> Files:
    manifest = {"name": name, "version": "1.0.0", "type": "module", "main": "src/index.js",
                "devDependencies": {"vitest": "^4.0.0", "@vitest/coverage-v8": "^4.0.0"}}
    tests = {f"{folder}test/{part}.test.js": "import { expect, test } from 'vitest';\nimport { next } from '../src/index.js';\n\n"
             f"test('{name} {part}', () => expect(next(1)).toBe(2));\n" for part in ("steps", "counts")}
    return {f"{folder}package.json": json.dumps(manifest), f"{folder}src/index.js": script(), **tests}


NODE_IGNORES = {".gitignore": "node_modules/\ncoverage/\njunit.xml\n"}
PNPM = {**NODE_IGNORES, "package.json": '{"name": "shop", "private": true}\n', "pnpm-workspace.yaml": "packages: [packages/*]\n",
        **vitest_package("packages/cart/", "cart"), **vitest_package("packages/tax/", "tax")}
JEST = {**NODE_IGNORES, "package.json": json.dumps({"name": "shop", "main": "src/index.js", "devDependencies": {"jest": "^30.0.0"}}),
        "src/index.js": "exports.next = function (n) {\n  return n + 1;\n};\n",
        "test/steps.test.js": "test('steps', () => expect(require('../src').next(1)).toBe(2));\n"}

PYPROJECT = '[project]\nname = "shop"\nversion = "1.0"\n\n[tool.pytest.ini_options]\npythonpath = ["src"]\n'
PYTHON = {".gitignore": "__pycache__/\n.coverage\n*.xml\n", "pyproject.toml": PYPROJECT, "src/shop/__init__.py": "",
          **{f"src/shop/{name}.py": "def step(n):\n    return n + 1\n" for name in ("cart", "tax")},
          "tests/test_shop.py": "from shop import cart, tax\n" + "".join(
              f"\n\ndef test_{name}():\n    assert {name}.step(1) == 2\n" for name in ("cart", "tax"))}

CMAKE = {".gitignore": "build/\n",
         "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(shop CXX)\nadd_library(shop src/cart.cpp src/tax.cpp)\n"
                           "enable_testing()\nadd_executable(shop_test tests/shop_test.cpp)\n"
                           "target_link_libraries(shop_test shop)\nadd_test(NAME steps COMMAND shop_test)\n",
         **{f"src/{name}.cpp": f"int {name}(int n) {{\n    return n + 1;\n}}\n" for name in ("cart", "tax")},
         "tests/shop_test.cpp": "int cart(int);\nint tax(int);\n\nint main() {\n    return cart(1) - tax(1);\n}\n"}

# Each green change has a line that no test runs.
BRACED_GUARD = "        if (n < 0) {\n            return 0;\n        }\n"
STACKS = {stack.name: stack for stack in (
    Stack("dotnet", ("dotnet",), "main", DOTNET, green={"src/Shop/Cart.cs": csharp_class("Cart", BRACED_GUARD)},
          red={TEST_PROJECT: dotnet_tests(COVERLET, "<VSTestTestCaseFilter>DisplayName!~Tax</VSTestTestCaseFilter>")}),
    Stack("pnpm", ("pnpm",), "master", PNPM, "pnpm install --prefer-offline", "pnpm --recursive exec ",
          green={"packages/cart/src/index.js": script(BRACED_GUARD)},
          red={"packages/tax/vitest.config.js": "export default { test: { include: ['test/steps*'] } };\n"}),
    Stack("python", ("pytest",), "trunk", PYTHON,
          green={"src/shop/cart.py": "def step(n):\n    if n < 0:\n        return 0\n    return n + 1\n"},
          red={"pyproject.toml": PYPROJECT + 'addopts = "-k cart"\n'}),
    Stack("cmake", ("cmake", "gcovr"), "main", CMAKE,
          green={"src/cart.cpp": f"int cart(int n) {{\n{BRACED_GUARD}    return n + 1;\n}}\n"},
          red={"gcovr.cfg": "exclude = src/tax.cpp\n"}, red_verdict=(1, "FAIL", "scope-lost")),
    Stack("dotnet-sdk", ("dotnet",), "main", {**DOTNET, TEST_PROJECT: dotnet_tests(XUNIT)}),
    Stack("vitest", ("npm",), "main", {**NODE_IGNORES, **vitest_package("", "shop")}, "npm install", "npx "),
    Stack("jest", ("npm",), "main", JEST, "npm install", "npx "))}
