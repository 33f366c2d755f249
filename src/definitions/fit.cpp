#include "definitions/fit.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::definitions {
namespace {

Strings parts_of(std::string_view text, std::string_view separators) {
    const auto parts = split(text, separators);
    return {parts.begin(), parts.end()};
}

/// Splits a suite's name into parts, without arguments or type parameters. For example, `Shop.Tests(1.5)+Inner` and
/// ``Shop.Tests`1+Inner`` both give Shop, Tests and Inner.
Strings suite_parts(std::string_view suite) {
    std::string plain;
    int depth = 0;
    for (const char c : suite) {
        depth += contains("(<[", {&c, 1}) ? 1 : 0;
        if (depth == 0) {
            plain += c;
        }
        depth -= depth > 0 && contains(")>]", {&c, 1}) ? 1 : 0;
    }
    Strings parts = parts_of(plain, ".+$/:\\");
    for (std::string& part : parts) {
        part.resize(std::min(part.find('`'), part.size()));
    }
    return parts;
}

/// Treats `-` and `_` as equal, since a Rust crate's name has hyphens in folder names and underscores in module paths.
bool same_part(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](char x, char y) { return x == y || (x == '-' && y == '_') || (x == '_' && y == '-'); });
}

enum class Agreement { any, one_is_whole };

/// Scores how well two paths or qualified names agree, by counting their equal trailing parts. Gives 0 if too few are
/// equal. The comparison starts at the end, since a runner's paths may have a different root from the repository's.
int tail_fit(const Strings& defined, const Strings& named, std::size_t least, Agreement agreement) {
    const auto rest = std::mismatch(defined.rbegin(), defined.rend(), named.rbegin(), named.rend(), same_part);
    const auto shared = static_cast<std::size_t>(rest.first - defined.rbegin());
    const bool whole = shared == defined.size();
    if (shared < least || (agreement == Agreement::one_is_whole && !whole && shared < named.size())) {
        return 0;
    }
    return 1 + 2 * static_cast<int>(shared) + (whole ? 3 : 0);
}

/// The Rust module path for a file: `crates/cart/src/tax/mod.rs` gives crates, cart and tax.
Strings rust_modules(std::string_view path) {
    Strings parts = path_parts(path);
    const bool in_src = std::ranges::count(parts, "src") > 0;
    std::erase_if(parts, [&](const std::string& part) {
        return one_of(part, {"src", "lib", "main", "mod"}) || (!in_src && part == "tests");
    });
    return parts;
}

int file_fit(const Definition& definition, const Sought& sought) {
    // Results may name the compiled JavaScript of a TypeScript test, so allow another folder and extension.
    const bool compiled =
        extension_of(sought.test.file).ends_with("js") && contains(extension_of(definition.where.path), "ts");
    if (!compiled && extension_of(sought.test.file) != extension_of(definition.where.path)) {
        return 0;
    }
    return tail_fit(path_parts(definition.where.path), sought.file, 1,
                    compiled ? Agreement::any : Agreement::one_is_whole);
}

int class_fit(const Definition& definition, const Sought& sought) {
    const int fit =
        tail_fit(followed_by(definition.package, definition.scopes), sought.suite, 1, Agreement::one_is_whole);
    if (fit == 0) {
        return definition.package.empty() && definition.marked && definition.scopes == Strings{sought.unprefixed} ? 1
                                                                                                                  : 0;
    }
    // Two assemblies or programs may hold the same class, so prefer the definition in the test's own module or file.
    const bool in_module = !sought.test.module.empty() &&
                           contains(lower("/" + definition.where.path), lower("/" + sought.test.module + "/"));
    return fit + (in_module || (!sought.file.empty() && file_fit(definition, sought) > 0) ? 1 : 0);
}

int python_fit(const Definition& definition, const Sought& sought) {
    const Strings defined = followed_by(path_parts(definition.where.path), definition.scopes);
    // The suite normally contains the module's path, with two exceptions. unittest's XML runner gives only the class as
    // the suite, so compare the files instead. pytest reports a skipped module as a test with no suite, so take the
    // module's path from the test's name.
    if (!sought.file.empty() && sought.suite == definition.scopes) {
        return file_fit(definition, sought);
    }
    const bool is_module = sought.suite.empty() && definition.name.empty();
    return tail_fit(defined, is_module ? suite_parts(sought.test.method) : sought.suite, 1, Agreement::one_is_whole);
}

/// For a test such as `it('adds')`, scores how likely the definition's file is the test's file. If the results name no
/// file, a file scores higher when its name matches the suite. For example, `cart.test.js` matches the suites `cart`
/// and `cart.test`.
int title_fit(const Definition& definition, const Sought& sought) {
    if (!sought.file.empty()) {
        return file_fit(definition, sought);
    }
    const std::string_view name = file_name(definition.where.path);
    const std::string_view stem = name.substr(0, name.find('.'));
    return std::ranges::count(sought.suite, stem) > 0 && !definition.name.starts_with(stem) ? 2 : 1;
}

Strings names_to_seek(const TestCase& test) {
    // For a Rust documentation test, look up only `test.method`, a fixed name that all such tests share. The test's
    // full name refers to the documented item, which is not a test definition.
    if (test.method == rust_doc_tests) {
        return {test.method};
    }
    const std::string_view name = test.name;
    const std::string_view title = name.substr(name.starts_with(test.suite) ? test.suite.size() : 0);
    // xUnit appends a parameterised test's arguments to its name, as in `Adds(a: 1)`, so also try the name without
    // them.
    const std::string_view plain = title.substr(0, title.ends_with(')') ? title.find('(') : title.size());
    Strings spelled{test.method, std::string(plain), std::string(title), test.suite + " " + test.method, test.name};
    if (title.starts_with("." + test.method + "/Test")) {
        spelled.emplace_back(split(title, "/")[1]);
    }
    Strings names;
    for (const std::string& each : spelled) {
        if (std::string words = folded(each); !words.empty() && std::ranges::count(names, words) == 0) {
            names.push_back(std::move(words));
        }
    }
    return names;
}

/// Extracts the test's name as written in `meson.build` from the longer name in Meson's results. For test `store` in
/// suite `db` of project `shop`, the results say `shop:db / store`, or `db - shop:store` since Meson 1.10. For a
/// subtest of `store`, the name is in the suite instead: `shop.store`.
Strings meson_names_of(const TestCase& test) {
    Strings names;
    for (const std::string_view spelled : {std::string_view(test.method), std::string_view(test.suite)}) {
        const std::size_t slash = spelled.find(" / ");
        const std::size_t mark = slash != std::string_view::npos ? slash + 2
                                 : contains(spelled, ":")        ? spelled.rfind(':')
                                 : spelled.data() == test.suite.data() && is_digit(test.method[0])
                                     ? spelled.find('.')
                                     : std::string_view::npos;
        if (mark != std::string_view::npos) {
            names.push_back(folded(spelled.substr(mark + 1)));
        }
    }
    return names;
}

}  // namespace

std::string folded(std::string_view name) {
    std::string words;
    for (const char c : replace_all(name, "›", " ")) {
        const bool separates = is_space(c) || c == '_' || c == '>' || c == '/' || c == '.';
        if (!separates || (!words.empty() && words.back() != ' ')) {
            words += separates ? ' ' : c;
        }
    }
    return std::string(trim(words));
}

Strings path_parts(std::string_view path) {
    path.remove_suffix(extension_of(path).size());
    return parts_of(path, "/.");
}

Sought::Sought(const TestCase& test_case)
    : test(test_case),
      suite(suite_parts(test.suite)),
      file(path_parts(test.file)),
      method(folded(test.method)),
      names(names_to_seek(test)),
      meson_names(meson_names_of(test)) {
    if (const std::size_t mark = suite.empty() ? std::string::npos : suite.back().find_first_of("_-");
        mark != std::string::npos) {
        unprefixed = suite.back().substr(mark + 1);
    }
}

int place_fit(const Definition& definition, const Sought& sought) {
    const std::string& path = definition.where.path;
    switch (definition.naming) {
        case Naming::classes:
            return class_fit(definition, sought);
        case Naming::python:
            return python_fit(definition, sought);
        case Naming::go:
            return tail_fit(parts_of(parent_of(path), "/."), sought.suite, 0, Agreement::any);
        case Naming::rust:
            return tail_fit(followed_by(rust_modules(path), definition.scopes), sought.suite, definition.scopes.size(),
                            Agreement::any);
        case Naming::meson:
        case Naming::title:
            break;
    }
    return title_fit(definition, sought);
}

}  // namespace covscope::definitions
