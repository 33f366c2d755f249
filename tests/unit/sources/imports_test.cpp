#include "sources/imports.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace covscope::testing {
namespace {

/// The imported names. A `?` follows each uncertain import: one inside `#if`, one built at run time, or a plain string
/// that may name a module.
std::string imports_in(std::string_view path, std::string_view text) {
    Strings names;
    for (const sources::Import& import : sources::imports_of(path, text)) {
        names.push_back(import.name + (import.kind == sources::Import::Kind::always ? "" : "?"));
    }
    return join(names, " ");
}

}  // namespace

TEST(Imports, JavaScriptLoadsByStatementsAndCalls) {
    EXPECT_EQ(imports_in("a.ts", R"js(import a from "./a"; import './b.js'
import {
  c,
} from '@shop/c'
export * from "./d?worker"
const e = require('e'), f = await import(/* chunk */ "./f")
new Worker(new URL('./g.ts', import.meta.url)))js"),
              "./a ./b.js @shop/c ./d e ./f ./g.ts");
    EXPECT_EQ(imports_in("A.vue", "<script setup>\n// import x from './x'\nimport a from './a'\n</script>"), "./a");
}

TEST(Imports, TypesCommentsAndLongStringsLoadNothing) {
    EXPECT_EQ(imports_in("a.ts",
                         "import type { A } from './a'\nexport type * from './b'\n/* import './c' */\n"
                         "const t = `\nimport './d'\n`; say(`from \"${e}\"`)"),
              "");
    EXPECT_EQ(imports_in("a.d.ts", "import './a'"), "");
    EXPECT_EQ(imports_in("a.py", "'''\nimport a\n'''\n# import b\n"), "");
    EXPECT_EQ(imports_in("a.cs", "import 'a'"), "");
}

TEST(Imports, AComputedNameIsAPatternIfItStartsWithAFolder) {
    EXPECT_EQ(imports_in("a.js",
                         "import(`./mail/${name}.js`); require('./jobs/' + name); import(`${base}/a.js`);"
                         "import.meta.glob('./pages/**/*.vue')"),
              "./mail/*.js? ./jobs/*? ./pages/**/*.vue?");
}

TEST(Imports, PythonLoadsEachNameThatMayBeAModule) {
    EXPECT_EQ(imports_in("a.py",
                         "import a.b as c, d\nfrom . import e\nfrom ..f import (\n  g,  # why\n  h as i)\n"
                         "def j():\n    from k import *\nURLS = 'l.urls'\n"),
              "a.b d . .e ..f ..f.g ..f.h k l.urls?");
}

TEST(Imports, AnIncludeInsideAConditionIsOnlySometimesRead) {
    EXPECT_EQ(
        imports_in("a.c", "#include <a.h>\n#if B\n#  include \"b.inc\"\n#endif\n#include \"c.c\"\n// #include <d.h>\n"),
        "a.h b.inc? c.c");
}

TEST(Imports, GoHasThemBeforeItsDeclarations) {
    EXPECT_EQ(imports_in("a.go", "package a\nimport (\n\tb \"x.io/b\"\n)\nconst c = \"x.io/c\"\n"), "x.io/b");
}

}  // namespace covscope::testing
