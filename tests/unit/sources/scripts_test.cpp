#include <gtest/gtest.h>

#include "answers.hpp"

namespace covscope::testing {

TEST(ScanTypeScript, FunctionsAndCallsAreCertain) {
    expect_answer(
        "certain", "a.ts",
        {"export function next(n: number): number { return n + 1 }", "export const next = async <T>(n: T) => n",
         "export default class<T> extends B<{ a: T }> {\n  size(): number {\n    return 1\n  }\n}",
         "interface I { a: 1 } function f() { }", "type A = B<C>\nrun()", "import a from 'a'\na.start()",
         "export default { methods: { f() { } } }",
         "const quote = /['\"`/]/g\nconst text = `${ { a: `}` }.a }`\nfunction f() { }",
         "namespace N { export function f() { } }", "/* istanbul ignore next */\nfunction f() { }\nfunction g() { }",
         "export const A = () => <p>Don't {a}</p>"});
}

TEST(ScanTypeScript, TypesReExportsAndConstantsAreNone) {
    expect_answer("none", "a.ts",
                  {"export * from './a'\nexport { b, type C } from './b'",
                   "export { default } from './c'\nexport * as d from './d'",
                   "import type { A } from './a';\nexport interface I extends A { f(): void; g: () => void }",
                   "export type Handler<\n  T = () => void,\n> = T extends string\n  ? () => void\n  : never",
                   "export type U =\n  | { f(): void }\n  | (() => void)",
                   "declare global { function f(): void }\ndeclare const g: () => void\nexport {}",
                   "export const enum E { A = 1 }", "'use strict'\nexport const LIMIT: number = 5",
                   "import A from './a'\nexport default A", "export namespace N { export type F = () => void }"});
}

TEST(ScanTypeScript, DataAndEmptyClassesAreMaybe) {
    expect_answer("maybe", "a.ts",
                  {"export const sizes = { small: 1 }", "export class Empty extends Error { }",
                   "export abstract class A { abstract f(): { a: 1 }\n  handler: () => void }",
                   "module.exports = require('./a')", "export default defineThing({ a: 1 })"});
}

TEST(ScanTypeScript, CommentsExcludeFilesRegionsAndStatements) {
    expect_answer(
        "excluded", "a.ts",
        {"/* istanbul ignore file */\nimport a from 'a'\nfunction f() { }",
         "/* c8 ignore start */\nfunction f() { }\n/* c8 ignore stop */",
         "// v8 ignore next\nexport function f() { g() }", "class A {\n  /* istanbul ignore next */\n  f() { }\n}"});
}

TEST(ScanPython, FunctionsAndCallsAreCertain) {
    expect_answer(
        "certain", "a.py",
        {"def next(n):\n    return n + 1",
         "class A:\n\t@property\n\tasync def x(\n\t\tself,\n\t) -> int:\n\t\t\"\"\"Docs.\"\"\"\n\t\treturn 1",
         "def f(): return 1", "from a import main\nif __name__ == \"__main__\":\n    main()", "app = create_app()",
         "def f():  # pragma: no cover\n    g()\ndef h():\n    g()", "def f():\n    g()  # pragma: no cover\n    h()"});
}

TEST(ScanPython, ImportsConstantsAndProtocolsAreNone) {
    expect_answer(
        "none", "__init__.py",
        {"# def f(): return 1", "\"\"\"Docs.\n\ndef f():\n    return 1\n\"\"\"",
         "from .a import (\n    b,\n)\nimport c, \\\n    d\n__all__ = [\"b\"]\n__version__ = \"1.0\"",
         "try:\n    import a\nexcept ImportError:\n    a = None", "if TYPE_CHECKING:\n    def f():\n        return 1",
         "class P(Protocol):\n    x: int\n    def f(self) -> int: ...\n    def g(self):\n        \"\"\"Docs.\"\"\"",
         "class Failure(Exception):\n    pass"});
}

TEST(ScanPython, DataAndAbstractMethodsAreMaybe) {
    expect_answer("maybe", "a.py",
                  {R"(SIZES = {"small": 1})", R"(T = TypeVar("T"))",
                   "class A:\n    def f(self):\n        raise NotImplementedError"});
}

TEST(ScanPython, APragmaExcludesItsClause) {
    expect_answer("excluded", "a.py",
                  {"def f(\n    a,\n):  # pragma: no cover\n    g()",
                   "class A:  # pragma: no cover\n    def f(self):\n        g()",
                   "if __name__ == \"__main__\":  # pragma: no cover\n    main()"});
}

}  // namespace covscope::testing
