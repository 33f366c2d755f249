#include "manifests/packages/rust_modules.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/token_spans.hpp"
#include "sources/conditions.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

struct RustFile {
    std::string path;
    /// True for a file such as `cart.rs`, whose submodules lie in `cart/`. False for `mod.rs` or a crate root, whose
    /// submodules lie beside it.
    bool has_own_folder = false;
    RustUse use;
};

/// What a file's text declares, ignoring any condition on the file itself.
struct RustOutline {
    /// The condition that the file's inner attributes, such as `#![cfg(...)]`, put on it.
    RustUse use;
    /// The possible paths of the modules that this file declares. These paths need not exist.
    std::vector<RustFile> declared;
    bool has_hidden_modules = false;
};

/// The attributes, such as `#[cfg]` and `#[path]`, that precede an item.
struct RustAttributes {
    RustUse use;
    Strings paths;
};

/// A part of a file whose items share a compile condition and a module folder: the whole file, or the inside of a pair
/// of braces.
struct RustScope {
    std::size_t end = 0;
    std::string module_folder;
    /// The folder that `#[path]` is relative to. Inside an inline module it equals `module_folder`.
    std::string path_folder;
    RustUse use;
};

RustUse narrower(const RustUse& outer, const RustUse& inner) {
    RustUse both = inner.rank() > outer.rank() ? inner : outer;
    both.condition.surely = outer.condition.surely & inner.condition.surely;
    both.condition.possibly = outer.condition.possibly & inner.condition.possibly;
    return both;
}

/// Whether the `cfg` predicate is `test`, or `all(...)` with `test` among its terms.
bool holds_only_in_tests(Tokens predicate) {
    const auto is_test = [](Tokens term) { return term.size() == 1 && one_of(term[0].text, {"test", "doctest"}); };
    return begins_with(predicate, {"all", "("})
               ? std::ranges::any_of(comma_separated(inside_brackets(predicate.subspan(1))), is_test)
               : is_test(predicate);
}

RustUse use_under(Tokens predicate) {
    if (holds_only_in_tests(predicate)) {
        return {{"a test module, under #[cfg(test)]"}, Role::test};
    }
    std::string text;
    for (const CodeToken& token : predicate) {
        text += token.is_literal() ? fmt::format("\"{}\"", token.text) : token.text;
    }
    Condition condition = sources::platforms_where(text, sources::ConditionSyntax::rust);
    condition.reason = fmt::format("in a module behind #[cfg({})]", text);
    return {condition};
}

void read_rust_attribute(Tokens attribute, RustAttributes& attributes) {
    if (begins_with(attribute, {"cfg", "("})) {
        attributes.use = narrower(attributes.use, use_under(inside_brackets(attribute.subspan(1))));
    } else if (begins_with(attribute, {"path", "="})) {
        attributes.paths = strings_among(attribute);
    } else if (begins_with(attribute, {"cfg_attr", "("})) {
        for (const Tokens term : comma_separated(inside_brackets(attribute.subspan(1)))) {
            if (begins_with(term, {"path", "="}) && term.size() == 3) {
                attributes.paths.emplace_back(term[2].text);
                attributes.use = narrower(attributes.use, {{"chosen by #[cfg_attr]"}});
            }
        }
    }
}

/// Reads one Rust file, and finds the other files that it pulls in, for example with `mod cart;`.
class RustFileReader {
public:
    RustFileReader(const std::string& path, std::string_view module_folder, Tokens tokens, RustOutline& outline)
        : path_(path), tokens_(tokens), outline_(outline) {
        scopes_.push_back({tokens.size(), std::string(module_folder), std::string(parent_of(path)), {}});
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            while (scopes_.back().end <= i) {
                scopes_.pop_back();
            }
            i += read_at(i);
        }
    }

    /// The condition on the whole file, from inner attributes such as `#![cfg(...)]`.
    const RustUse& use() const { return scopes_.front().use; }

private:
    /// Reads the construct at token `i`, and returns the number of further tokens to skip.
    std::size_t read_at(std::size_t i) {
        const Tokens rest = tokens_.subspan(i);
        if (rest[0].is("#") && (begins_with(rest, {"#", "["}) || begins_with(rest, {"#", "!", "["}))) {
            return read_attribute(rest);
        }
        if (rest[0].is("mod") && rest.size() > 2) {
            return read_module(i);
        }
        if (rest.size() > 2 && rest[1].is("!") && rest[2].opens()) {
            return read_macro_call(i);
        }
        if (rest[0].is("{")) {
            enter(i, item_use());
        } else if (rest[0].is(";") || rest[0].is("}")) {
            attributes_ = {};
        }
        return 0;
    }

    std::size_t read_attribute(Tokens rest) {
        const std::size_t bracket = rest[1].is("!") ? 2 : 1;
        const Tokens attribute = inside_brackets(rest.subspan(bracket));
        read_rust_attribute(attribute, attributes_);
        if (rest[1].is("!")) {
            scopes_.back().use = item_use();
            attributes_ = {};
        }
        return bracket + rest[bracket].reach;
    }

    std::size_t read_module(std::size_t i) {
        const bool raw = begins_with(tokens_.subspan(i + 1), {"r", "#"}) && i + 4 < tokens_.size();
        const std::size_t after = i + (raw ? 4 : 2);
        const std::string name(tokens_[after - 1].text);
        const RustScope& scope = scopes_.back();
        if (tokens_[after].is(";")) {
            outline_.has_hidden_modules = outline_.has_hidden_modules || name.starts_with('$');
            declare_module(name);
        } else if (tokens_[after].is("{")) {
            const std::string folder = attributes_.paths.empty() ? join_path(scope.module_folder, name)
                                                                 : join_path(scope.path_folder, attributes_.paths[0]);
            if (enter(after, item_use())) {
                scopes_.back().module_folder = scopes_.back().path_folder = folder;
            }
            return after - i;
        }
        return 0;
    }

    void declare_module(const std::string& name) {
        const RustScope& scope = scopes_.back();
        for (const std::string& path : attributes_.paths) {
            declare_file(join_path(scope.path_folder, path), item_use());
        }
        if (attributes_.paths.empty() || attributes_.use.rank() > 0) {
            const std::string folder = join_path(scope.module_folder, name);
            outline_.declared.push_back({folder + ".rs", true, item_use()});
            outline_.declared.push_back({folder + "/mod.rs", false, item_use()});
        }
    }

    void declare_file(const std::string& path, const RustUse& use) { outline_.declared.push_back({path, false, use}); }

    std::size_t read_macro_call(std::size_t i) {
        const std::string_view name = tokens_[i].text;
        const Tokens arguments = inside_brackets(tokens_.subspan(i + 2));
        if (name == "include" && arguments.size() == 1 && arguments[0].is_literal()) {
            declare_file(join_path(parent_of(path_), arguments[0].text), item_use());
        } else if (name == "dir" || name == "automod") {
            outline_.has_hidden_modules = true;
        }
        // Treat whatever a macro call declares as conditional: macros that wrap items, such as cfg_if!, nearly always
        // add a #[cfg].
        enter(i + 2, narrower(item_use(), {{fmt::format("declared inside {}!", name)}}));
        return 2;
    }

    bool enter(std::size_t bracket, RustUse use) {
        attributes_ = {};
        if (tokens_[bracket].reach == 0 || scopes_.size() >= deepest_scope) {
            return false;
        }
        const RustScope& outer = scopes_.back();
        scopes_.push_back({bracket + tokens_[bracket].reach, outer.module_folder, outer.path_folder, std::move(use)});
        return true;
    }

    RustUse item_use() const { return narrower(scopes_.back().use, attributes_.use); }

    static constexpr std::size_t deepest_scope = 256;

    std::string path_;
    Tokens tokens_;
    RustOutline& outline_;
    std::vector<RustScope> scopes_;
    RustAttributes attributes_;
};

template <bool HasOwnFolder>
RustOutline outline_of_rust_file(const std::string& path, const std::string& text) {
    const std::string_view folder = HasOwnFolder ? std::string_view(path).substr(0, path.rfind('.')) : parent_of(path);
    RustOutline outline;
    // To save time, lex the file only if a quick search finds something of interest: a `mod name;` declaration, a macro
    // that pulls in other files, or a `#![cfg]` attribute.
    static const Regex telling =
        Regex::hot(R"(\b(?:mod\b\s*+(?:[^\s;{/]*+\s*+(?:;|/[/*]))|(?:include|dir|automod)\s*+!)|#\s*+!\s*+\[\s*+cfg)");
    const std::vector<std::string_view> found = telling.matches_in(text);
    if (found.empty()) {
        return outline;
    }
    // The matches are usually near the top of a long file, so lex only up to the first line that starts with `}` after
    // the last match. If that cut leaves a bracket open, lex the whole file.
    const std::size_t item_end = text.find("\n}", static_cast<std::size_t>(found.back().data() - text.data()));
    sources::TokenList list("module.rs", std::string_view(text).substr(0, std::min(item_end, text.size()) + 2));
    if (std::ranges::any_of(list.all(), [](const CodeToken& token) { return token.opens() && token.reach == 0; })) {
        list = sources::TokenList("module.rs", text);
    }
    outline.use = RustFileReader(path, folder, list.all(), outline).use();
    return outline;
}

/// Whether the file has an attribute such as `#[test]` or `#[tokio::test]`.
bool has_test_attribute(const std::string& /*path*/, const std::string& text) {
    static const Regex attribute = Regex::hot(R"(#\s*+\[[\w:\s]*\btest\s*+\])");
    return attribute.search(text) &&
           attribute.search(sources::code_only("module.rs", text, sources::Literals::blanked));
}

}  // namespace

bool has_rust_tests(const Tree& tree, const RustModules& modules) {
    return std::ranges::any_of(modules.files,
                               [&](const auto& file) { return tree.examined<has_test_attribute>(file.first); });
}

void follow_rust_modules(const Tree& tree, const std::string& root, const RustUse& use, RustModules& modules) {
    std::map<std::string, int> followed;
    std::vector<RustFile> waiting{{root, false, use}};
    while (!waiting.empty()) {
        const RustFile file = std::move(waiting.back());
        waiting.pop_back();
        const auto known = modules.files.find(file.path);
        const auto before = followed.find(file.path);
        if (!tree.has(file.path) || (known != modules.files.end() && known->second.rank() <= file.use.rank()) ||
            (before != followed.end() && before->second <= file.use.rank())) {
            continue;
        }
        followed[file.path] = file.use.rank();
        const RustOutline& outline = file.has_own_folder ? tree.examined<outline_of_rust_file<true>>(file.path)
                                                         : tree.examined<outline_of_rust_file<false>>(file.path);
        modules.files[file.path] = narrower(file.use, outline.use);
        modules.has_hidden_modules = modules.has_hidden_modules || outline.has_hidden_modules;
        for (const RustFile& declared : outline.declared) {
            waiting.push_back({declared.path, declared.has_own_folder, narrower(file.use, declared.use)});
        }
    }
}

}  // namespace covscope::manifests
