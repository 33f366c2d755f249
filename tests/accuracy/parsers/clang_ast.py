"""clang's syntax tree, with no build. See ../outline for what a parser prints.

Sources are parsed many at a time, as a unity build does, so that their headers are read only a few times. The include
folders are guessed from the `#include` lines. A file in which clang finds an error is not compared.
"""
import ctypes
import json
import os
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from clang.cindex import Cursor, CursorKind, Diagnostic, File, Index, SourceRange, TranslationUnit, conf

BATCH = 120
KEEP_GOING = 0x200
FUNCTIONS = {CursorKind.FUNCTION_DECL, CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR, CursorKind.DESTRUCTOR,
             CursorKind.CONVERSION_FUNCTION, CursorKind.FUNCTION_TEMPLATE}
SCOPES = {CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, CursorKind.CLASS_DECL,
          CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_TEMPLATE, CursorKind.FRIEND_DECL,
          CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION}
BODIES = {CursorKind.COMPOUND_STMT, CursorKind.CXX_TRY_STMT}
LABELS = {CursorKind.CASE_STMT, CursorKind.DEFAULT_STMT, CursorKind.LABEL_STMT}
LOOPS = {CursorKind.FOR_STMT, CursorKind.WHILE_STMT, CursorKind.CXX_FOR_RANGE_STMT, CursorKind.SWITCH_STMT}
IDLE = re.compile(rb";|\[\[|\(void\)\s*\w+\s*;|(static_assert|using|typedef)\b")


class RangeList(ctypes.Structure):
    _fields_ = [("count", ctypes.c_uint), ("ranges", ctypes.POINTER(SourceRange))]


class Source:
    """What one file holds. A function that a macro writes or names is apart, as is what `#if` leaves out."""

    def __init__(self, path: str) -> None:
        self.text = Path(path).read_bytes()
        self.found: dict[str, Any] = {"path": path, "functions": [], "statements": [], "clauses": [], "apart": []}

    def is_idle(self, node: Cursor) -> bool:
        return bool(IDLE.match(self.text, node.extent.start.offset))

    def add_declaration(self, node: Cursor) -> None:
        kind = node.kind
        if kind in SCOPES:
            for child in node.get_children():
                self.add_declaration(child)
        elif kind in FUNCTIONS and node.is_definition():
            self.add_function(node)

    def add_function(self, node: Cursor) -> None:
        body = next((child for child in node.get_children() if child.kind in BODIES), None)
        if body is None or node.is_default_method():
            return
        name = re.match(r"~?\w*", node.spelling)[0]
        first, start, last = node.extent.start.line, body.extent.start, body.extent.end.line
        if not (self.text.startswith(name.encode(), node.location.offset) and self.text.startswith((b"{", b"try"), start.offset)):
            self.found["apart"].append([first, last])
            return
        if not all(map(self.is_idle, body.get_children())):
            self.found["functions"].append([first, start.line, last, "" if name == "operator" else name])
        elif re.search(rb"#\s*if|\b[A-Z_]{3,}\(", self.text[start.offset:body.extent.end.offset]):
            self.found["apart"].append([first, last])
        self.add_statement(body)

    def add_statement(self, node: Cursor) -> None:
        kind, start = node.kind, node.extent.start
        if kind in BODIES or kind in LABELS or kind == CursorKind.CXX_CATCH_STMT or self.is_idle(node):
            self.found["clauses"].append(start.line)
        else:
            self.found["statements"].append([start.line, start.column - 1])
        if kind in BODIES:
            inner = list(node.get_children())
        elif kind in LABELS or kind in LOOPS or kind == CursorKind.CXX_CATCH_STMT:
            inner = list(node.get_children())[-1:]
        elif kind == CursorKind.DO_STMT:
            inner = list(node.get_children())[:1]
            self.found["clauses"] += range(inner[0].extent.end.line, node.extent.end.line + 1)
        elif kind == CursorKind.IF_STMT:
            inner = self.branches_of(node)
        else:
            inner = []
            self.add_what_is_inside(node)
        for child in inner:
            self.add_statement(child)

    def branches_of(self, node: Cursor) -> list[Cursor]:
        *_, before, last = [node, *node.get_children()]
        if not re.search(rb"\belse\b", re.sub(rb"//.*", b"", self.text[before.extent.end.offset:last.extent.start.offset])):
            return [last]
        self.found["clauses"] += range(before.extent.end.line, last.extent.start.line + 1)
        return [before, last]

    def add_what_is_inside(self, node: Cursor) -> None:
        """The statements of lambdas, and the methods of local classes."""
        if b"{" not in self.text[node.extent.start.offset:node.extent.end.offset]:
            return
        for child in node.get_children():
            if child.kind == CursorKind.COMPOUND_STMT:
                self.add_statement(child)
            elif child.kind in SCOPES:
                self.found["clauses"] += range(child.extent.start.line, child.extent.end.line + 1)
                self.add_declaration(child)
            else:
                self.add_what_is_inside(child)


def include_folders(paths: list[str]) -> list[str]:
    """Those that make an `#include` find a header of the checkout, the most used first."""
    by_name = defaultdict(list)
    for header in Path(os.path.commonpath(paths)).rglob("*.h*"):
        by_name[header.name].append(str(header))
    uses: Counter[str] = Counter()
    for path in paths:
        for name in re.findall(r'(?m)^\s*#\s*include\s*["<]([^">]+)', Path(path).read_text(errors="replace")):
            if not Path(path).parent.joinpath(name).exists() and not Path("/usr/include", name).exists():
                uses.update(one[:-len(name)] for one in by_name[Path(name).name] if one.endswith("/" + name))
    return [folder for folder, _ in uses.most_common()]


def parse(batch: list[str], flags: list[str], waiting: set[str]) -> None:
    """Prints the waiting files that the batch reaches and that have no error."""
    unity = "".join(f'#include "{path}"\n' for path in batch)
    unit = Index.create().parse("unity", flags, [("unity", unity)], TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD | KEEP_GOING)
    invalid = {os.path.normpath(one.location.file.name) for one in unit.diagnostics
               if one.severity >= Diagnostic.Error and one.location.file}
    names = {one.include.name: os.path.normpath(one.include.name) for one in unit.get_includes()}
    sources = {name: Source(path) for name, path in names.items() if path in waiting and path not in invalid}
    for node in unit.cursor.get_children():
        if (node.kind in SCOPES or node.kind in FUNCTIONS) and node.location.file and node.location.file.name in sources:
            sources[node.location.file.name].add_declaration(node)
    conf.lib.clang_getSkippedRanges.restype = ctypes.POINTER(RangeList)
    for name, source in sources.items():
        skipped = conf.lib.clang_getSkippedRanges(unit, File.from_name(unit, name)).contents
        source.found["apart"] += [[one.start.line, one.end.line] for one in skipped.ranges[:skipped.count]]
        if names[name] in waiting:
            waiting.remove(names[name])
            print(json.dumps({**source.found, "path": names[name]}))


def main(language: str) -> None:
    paths = sys.stdin.read().splitlines()
    flags = ["-x", language, "-std=gnu++20" if language == "c++" else "-std=gnu17", "-w", "-ferror-limit=0",
             "-fno-spell-checking", *os.environ.get("CPPFLAGS", "").split(), *(f"-I{one}" for one in include_folders(paths))]
    waiting = set(paths)
    sources = [path for path in paths if not Path(path).suffix.startswith(".h")]
    for start in range(0, len(sources), BATCH):
        parse(sources[start:start + BATCH], flags, waiting)
    for path in waiting:
        print(json.dumps({"path": path, "error": "it has errors without its build, or no source includes it"}))


main(sys.argv[1])
