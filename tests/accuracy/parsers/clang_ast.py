"""clang's syntax tree, with no build. See ../outline for what a parser prints.

Sources are parsed many at a time, as a unity build does, so that their headers are read only a few times. The include
folders are guessed from the `#include` lines. A file is not compared if clang finds an error in it, or
skips a part of it after an error elsewhere.
"""
import ctypes
import json
import os
import re
import sys
from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import accumulate
from pathlib import Path
from typing import Any, Container, Iterable, Iterator

from clang.cindex import Cursor, CursorKind, Diagnostic, File, Index, SourceRange, TranslationUnit, conf

BATCH = 60
KEEP_GOING = 0x200
FUNCTIONS = {CursorKind.FUNCTION_DECL, CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR, CursorKind.DESTRUCTOR,
             CursorKind.CONVERSION_FUNCTION, CursorKind.FUNCTION_TEMPLATE}
CLASS_TEMPLATES = {CursorKind.CLASS_TEMPLATE, CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION}
SCOPES = {CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, CursorKind.CLASS_DECL,
          CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.FRIEND_DECL, *CLASS_TEMPLATES}
BODIES = {CursorKind.COMPOUND_STMT, CursorKind.CXX_TRY_STMT}
LABELS = {CursorKind.CASE_STMT, CursorKind.DEFAULT_STMT, CursorKind.LABEL_STMT}
LOOPS = {CursorKind.FOR_STMT, CursorKind.WHILE_STMT, CursorKind.CXX_FOR_RANGE_STMT, CursorKind.SWITCH_STMT}
IDLE = re.compile(rb";|\[\[\w+\]\]\s*;|\(\s*void\s*\)\s*\w+\s*;|(static_assert|using|typedef)\b")
BRACES = {"{": 1, "}": -1}
COMMENT = re.compile(rb"//.*|/\*(?s:.*?)\*/")
# Finds brackets and directives. It also matches comments and literals, so as to pass over the brackets in them.
LANDMARK = re.compile(rb"""(?m)(?P<bracket>[{}()])|(?P<directive>^[ \t]*#(?:/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\\\r?\n|.)*)"""
                      rb"""|//.*|/\*(?s:.*?)\*/|R"(?P<tag>\w*)\((?s:.*?)\)(?P=tag)"|"(?:\\(?s:.)|[^"\\\n])*"|'\\?.[']""")


class RangeList(ctypes.Structure):
    _fields_ = [("count", ctypes.c_uint), ("ranges", ctypes.POINTER(SourceRange))]


def file_of(node: Cursor) -> str:
    file = node.location.file
    return file.name if file else ""


def declarations_in(scope: Cursor, files: Container[str]) -> Iterator[Cursor]:
    """The declarations in the scope and its inner scopes that are in one of the files."""
    for child in scope.get_children():
        if child.kind.is_declaration() and file_of(child) in files:
            yield child
            if child.kind in SCOPES:
                yield from declarations_in(child, files)


def body_of(function: Cursor) -> Cursor | None:
    for child in function.get_children():
        # A coroutine's body is wrapped in a statement that libclang does not name.
        body = body_of(child) if child.kind == CursorKind.UNEXPOSED_STMT else child
        if body is not None and body.kind in BODIES:
            return body
    return None


class Source:
    """The functions and statements of one file. The following need the preprocessor, and so are counted apart:

    - what `#if` leaves out
    - a function whose name or opening brace a macro writes
    - a function with no statement in this file, but with a macro or a directive in its body
    - the first line of another declaration whose name a macro writes, such as `TEST_SUITE("a") {`
    - the whole file, if it has `#line`, or if its braces pair only once its macros are expanded
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.text = Path(path).read_bytes()
        self.found: dict[str, Any] = {"path": path, "functions": [], "statements": [], "clauses": [], "apart": []}
        # The offset at which each use of a macro ends, by the offset of its start.
        self.macro_uses: dict[int, int] = {}
        self.braces_opened_by_macros = 0
        # The start and end offsets of the classes and namespaces, and those of the other declarations.
        self.scopes: set[tuple[int, int]] = set()
        self.leaves: set[tuple[int, int]] = set()
        # clang visits a function twice in `struct {...} a;`, and in a file that is included twice.
        self.seen_bodies: set[int] = set()

    def is_idle(self, node: Cursor) -> bool:
        return bool(IDLE.match(self.text, node.extent.start.offset))

    def own_children(self, node: Cursor) -> list[Cursor]:
        """Leaves out the children that an `#include` brings in, whose positions are in another file."""
        return [child for child in node.get_children() if file_of(child) == self.path]

    def finish(self, skipped: list[SourceRange]) -> dict[str, Any]:
        """Returns what was found. `skipped` has the ranges that `#if` leaves out."""
        self.found["apart"] += [[one.start.line, one.end.line] for one in skipped]
        marks = self.outside([(one.start.offset, one.end.offset) for one in skipped], LANDMARK.finditer(self.text))
        brackets = [mark for mark in marks if mark["bracket"]]
        opened_by_text = sum(BRACES.get(mark[0].decode(), 0) for mark in brackets)
        if unread := self.unread_blocks(brackets):
            self.found["error"] = f"clang dropped the block at offset {unread[0]} in silence, after an error in another file"
        elif any(re.match(rb"\s*#\s*(line\b|\d)", mark["directive"] or b"") for mark in marks):
            self.found["file_apart"] = "it has #line"
        elif opened_by_text and opened_by_text + self.braces_opened_by_macros == 0:
            self.found["file_apart"] = "its braces pair only once its macros are expanded"
        return self.found

    def outside(self, spans: Iterable[tuple[int, int]], marks: Iterable[re.Match[bytes]]) -> list[re.Match[bytes]]:
        """The marks that start in none of the spans of offsets."""
        covered = bytearray(len(self.text))
        for start, end in spans:
            covered[start:end] = b"\1" * len(covered[start:end])
        return [mark for mark in marks if not covered[mark.start()]]

    def unread_blocks(self, brackets: list[re.Match[bytes]]) -> list[int]:
        """The offset of each `{` that is in no declaration and no round brackets, and opens no class or namespace."""
        depths = accumulate((mark[0] == b"(") - (mark[0] == b")") for mark in brackets)
        openers = [mark for mark, depth in zip(brackets, depths) if mark[0] == b"{" and depth <= 0]
        left = [mark.start() for mark in self.outside(self.leaves, openers)]
        for start, end in sorted(self.scopes, reverse=True):
            if (first := bisect_left(left, start)) < len(left) and left[first] < end:
                del left[first]
        return left

    def add_declaration(self, node: Cursor) -> None:
        (self.scopes if node.kind in SCOPES else self.leaves).add((node.extent.start.offset, node.extent.end.offset))
        if node.kind in CLASS_TEMPLATES:
            # The `requires` clause may have braces.
            self.leaves |= {(one.extent.start.offset, one.extent.end.offset)
                            for one in self.own_children(node) if one.kind.is_expression()}
        if node.kind in FUNCTIONS:
            self.add_function(node)
        elif (macro_end := self.macro_uses.get(node.location.offset)) and b"{" in self.text[macro_end:node.extent.end.offset]:
            self.found["apart"].append([node.location.line] * 2)

    def add_function(self, node: Cursor) -> None:
        body = body_of(node) if node.is_definition() and not node.is_default_method() else None
        if body is None or body.extent.start.offset in self.seen_bodies:
            return
        name = re.match(r"~?\w*", node.spelling)[0]
        first, start, last = node.extent.start.line, body.extent.start, body.extent.end.line
        if not (self.text.startswith(name.encode(), node.location.offset) and self.text.startswith((b"{", b"try"), start.offset)):
            self.found["apart"].append([first, last])
            return
        self.seen_bodies.add(start.offset)
        if all(map(self.is_idle, self.own_children(body))):
            self.add_empty_body(body, [first, last])
        else:
            self.found["functions"].append([first, start.line, last, "" if name == "operator" else name])
        self.add_statement(body)

    def add_empty_body(self, body: Cursor, lines: list[int]) -> None:
        start, end = body.extent.start.offset, body.extent.end.offset
        edges = [start, *(edge.offset for child in self.own_children(body) for edge in (child.extent.start, child.extent.end)), end]
        unexplained = COMMENT.sub(b"", b"\n".join(self.text[left:right] for left, right in zip(edges[::2], edges[1::2])))
        if b"#" in unexplained or any(start < use < end for use in self.macro_uses):
            self.found["apart"].append(lines)
        elif re.search(rb"\w", unexplained):
            self.found["error"] = "clang dropped its statements in silence, after an error in a header"

    def add_statement(self, node: Cursor) -> None:
        kind, start = node.kind, node.extent.start
        follows_pragma = self.text.startswith(b"#", start.offset)
        if kind in BODIES or kind in LABELS or kind == CursorKind.CXX_CATCH_STMT or follows_pragma or self.is_idle(node):
            self.found["clauses"].append(start.line)
        else:
            self.found["statements"].append([start.line, start.column - 1])
        if kind in BODIES:
            inner = self.own_children(node)
        elif kind in LABELS or kind in LOOPS or kind == CursorKind.CXX_CATCH_STMT or follows_pragma:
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
        """Adds the statements of the lambdas in the node, and the methods of its local classes."""
        if b"{" not in self.text[node.extent.start.offset:node.extent.end.offset]:
            return
        for child in node.get_children():
            if child.kind == CursorKind.COMPOUND_STMT:
                self.add_statement(child)
            elif child.kind in SCOPES:
                self.found["clauses"] += range(child.extent.start.line, child.extent.end.line + 1)
                for member in declarations_in(child, {self.path}):
                    self.add_declaration(member)
            else:
                self.add_what_is_inside(child)


class Macros:
    """The macros that a translation unit has defined so far."""

    def __init__(self) -> None:
        self.definitions: dict[str, Cursor] = {}
        self.known_depths: dict[str, int] = {}

    def define(self, node: Cursor) -> None:
        self.definitions[node.spelling] = node
        self.known_depths.pop(node.spelling, None)

    def depth(self, name: str) -> int:
        """How many more braces the macro opens than it closes."""
        if name not in self.definitions:
            return BRACES.get(name, 0)
        if name not in self.known_depths:
            # A macro does not expand inside itself.
            self.known_depths[name] = 0
            # The spelling of a token at the start of a line includes the backslash that continues the definition.
            tokens = (token.spelling.lstrip("\\\r\n") for token in self.definitions[name].get_tokens())
            self.known_depths[name] = sum(map(self.depth, tokens))
        return self.known_depths[name]


def include_folders(paths: list[str]) -> list[str]:
    """The folders that let an `#include` find a header of the checkout, the most used first."""
    by_name = defaultdict(list)
    for header in Path(os.path.commonpath(paths)).rglob("*.h*"):
        by_name[header.name].append(str(header))
    uses: Counter[str] = Counter()
    for path in paths:
        for name in re.findall(r'(?m)^\s*#\s*include\s*["<]([^">]+)', Path(path).read_text(errors="replace")):
            if not Path(path).parent.joinpath(name).exists() and not Path("/usr/include", name).exists():
                uses.update(one[:-len(name)] for one in by_name[Path(name).name] if one.endswith("/" + name))
    return [folder for folder, _ in uses.most_common()]


def parse(batch: list[str], flags: list[str], root: str, waiting: set[str]) -> None:
    """Parses the batch. Prints each file that it includes with no error, and takes that file out of `waiting`."""
    unity = "".join(f'#include "{path}"\n' for path in batch)
    unit = Index.create().parse("unity", flags, [("unity", unity)], TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD | KEEP_GOING)
    invalid = {os.path.normpath(one.location.file.name) for one in unit.diagnostics
               if one.severity >= Diagnostic.Error and one.location.file}
    names = {one.include.name: os.path.normpath(one.include.name) for one in unit.get_includes()}
    sources = {name: Source(name) for name, path in names.items() if path in waiting and path not in invalid}
    macros = Macros()
    for node in unit.cursor.get_children():
        if node.kind == CursorKind.MACRO_DEFINITION:
            macros.define(node)
        elif node.kind == CursorKind.MACRO_INSTANTIATION and (source := sources.get(file_of(node))):
            source.macro_uses[node.extent.start.offset] = node.extent.end.offset
            source.braces_opened_by_macros += macros.depth(node.spelling)
    # Search the whole checkout, since a class or namespace in one file may include another file.
    for node in declarations_in(unit.cursor, {name for name, path in names.items() if path.startswith(root)}):
        if source := sources.get(file_of(node)):
            source.add_declaration(node)
    conf.lib.clang_getSkippedRanges.restype = ctypes.POINTER(RangeList)
    for name, source in sources.items():
        if names[name] in waiting:
            waiting.remove(names[name])
            skipped = conf.lib.clang_getSkippedRanges(unit, File.from_name(unit, name)).contents
            print(json.dumps({**source.finish(skipped.ranges[:skipped.count]), "path": names[name]}))


def main(language: str) -> None:
    paths = sys.stdin.read().splitlines()
    flags = ["-x", language, "-std=gnu++20" if language == "c++" else "-std=gnu17", "-w", "-ferror-limit=0",
             "-fno-spell-checking", *os.environ.get("CPPFLAGS", "").split(), *(f"-I{one}" for one in include_folders(paths))]
    waiting = set(paths)
    sources = [path for path in paths if not Path(path).suffix.startswith(".h")]
    for start in range(0, len(sources), BATCH):
        parse(sources[start:start + BATCH], flags, os.path.commonpath(paths), waiting)
    for path in waiting:
        print(json.dumps({"path": path, "error": "it has errors without its build, or no source includes it"}))


main(sys.argv[1])
