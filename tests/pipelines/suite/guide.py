"""Runs the shell blocks of docs/getting-started.md: one stack's section in each case."""
import re
from functools import partial

from .scratch import ROOT, Case, Scratch
from .stacks import STACKS, Stack

SECTIONS = {".NET": "dotnet-sdk", "JavaScript": "vitest", "Python": "python", "C and C++": "cmake"}
# A source that no test loads and no build lists, so that no report can hold it.
NEW_FILES = {"dotnet-sdk": {"src/Admin/Admin.csproj": '<Project Sdk="Microsoft.NET.Sdk" />\n',
                            "src/Admin/Users.cs": "public class Users\n{\n    public int Next(int n) => n + 1;\n}\n"},
             "vitest": {"src/users.js": "export function users(n) {\n  return n + 1;\n}\n"},
             "python": {"src/admin/users.py": "def users(n):\n    return n + 1\n"},
             "cmake": {"src/users.cpp": "int users(int n) {\n    return n + 1;\n}\n"}}


def script_of(title: str) -> str:
    section = re.search(rf"^## {re.escape(title)}\n(.*?)(?=^## |\Z)", (ROOT / "docs/getting-started.md").read_text(), re.M | re.S)
    assert section, f"the page has no section {title}"
    blocks = re.findall(r"^```sh\n(.*?)^```", section[1], re.M | re.S)
    assert blocks, f"the section {title} has no commands"
    return "".join(blocks)


def leads_to_a_gate(title: str, stack: Stack, scratch: Scratch) -> None:
    scratch.start(stack.files, stack.default_branch)
    scratch.attempt(f"{stack.install}\n{script_of(title)}").expect(0, "YOUR-ORG/covscope", "saved the baseline of coverage and of tests")
    scratch.push({})
    scratch.push(NEW_FILES[stack.name], "topic")
    without_init = re.sub(r"covscope init.*\n", "", script_of(title))
    scratch.attempt(f"git clean -fdxq -e node_modules -e .covscope\n{without_init}").expect(1, "FAIL", "against a baseline of")


CASES = [Case(f"guide.{name}", STACKS[name].programs, partial(leads_to_a_gate, title, STACKS[name]))
         for title, name in SECTIONS.items()]
