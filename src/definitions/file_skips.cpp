#include "definitions/file_skips.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "definitions/languages/skip_marks.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

/// If token `i` declares a variable, returns the declaration's span. A variable can store a skip, and that skip applies
/// only where the variable is used. Returns nothing for pytest's `x = importorskip(...)`, since that call skips
/// immediately.
std::optional<TokenSpan> variable_at(const TokenList& tokens, std::size_t i, bool assignment_declares) {
    const bool declared =
        assignment_declares ? tokens[i].indent >= 0 : one_of(tokens[i - 1].text, {"const", "let", "var"});
    if (!declared || !tokens[i + 1].is("=")) {
        return std::nullopt;
    }
    const bool skips_now = tokens[i + 2].is("importorskip") || tokens[i + 4].is("importorskip");
    return skips_now ? std::nullopt : std::optional(TokenSpan{i, i, indented_end(tokens, i)});
}

/// If token `i` names a C++ or JavaScript function or class, returns its span. This finds the helpers that tests call,
/// which `outline_of` does not list for these languages. A method that is defined outside its class, such as
/// `Cart::SetUp`, counts as part of the class.
std::optional<TokenSpan> braced_helper_at(const TokenList& tokens, std::size_t i) {
    const std::size_t open = tokens[i + 1].is("::") ? i + 3 : i + 1;
    const std::size_t body =
        tokens.after(open) + (one_of(tokens[tokens.after(open)].text, {"override", "const"}) ? 1 : 0);
    const bool is_function = tokens[open].is("(") && tokens[body].is("{") && !tokens[i - 1].is("::") &&
                             !one_of(tokens[i].text, {"function", "if", "for", "while", "switch", "catch"});
    if (is_function || tokens[i - 1].is("class") || tokens[i - 1].is("struct")) {
        return TokenSpan{i, i, declaration_end(tokens, i)};
    }
    return std::nullopt;
}

bool is_import(const TokenList& tokens, std::size_t i) {
    return tokens[i].indent >= 0 && one_of(tokens[i].text, {"import", "from", "use"}) && !tokens[i + 1].is(".");
}

}  // namespace

FileSkips::FileSkips(const std::string& path, std::string_view text) {
    const TokenList tokens(path, text);
    parts_.push_back({.span = {0, 0, tokens.size()}});
    for (const Definition& definition : outline_of(path, text)) {
        if (definition.span.end > definition.span.begin) {
            const bool is_class = definition.name.empty() && !definition.scopes.empty();
            const bool is_helper = !definition.marked && !definition.skipped && definition.naming != Naming::title;
            by_first_token_.emplace(definition.span.begin, 0);
            parts_.push_back({.span = definition.span,
                              .name = is_class    ? definition.scopes.back()
                                      : is_helper ? definition.name
                                                  : "",
                              .is_function = !is_class && definition.naming != Naming::title});
        }
    }
    add_helpers(tokens);
    const std::vector<std::size_t> owners = nest_parts(tokens.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (is_import(tokens, i)) {
            i = std::max(indented_end(tokens, i), i + 1) - 1;
        } else {
            read_token(tokens, i, owners[i]);
        }
    }
    link_helpers();
}

void FileSkips::add_helpers(const TokenList& tokens) {
    const bool in_variables = sources::has_trait(tokens.path(), sources::Trait::keeps_skips_in_variables);
    const bool in_braces = sources::has_trait(tokens.path(), sources::Trait::has_braced_test_helpers);
    const bool assignment_declares = sources::has_trait(tokens.path(), sources::Trait::assignment_declares);
    for (std::size_t i = 0; i < tokens.size() && (in_variables || in_braces); ++i) {
        if (!tokens[i].is_word() || by_first_token_.contains(i)) {
            continue;
        }
        const auto variable = in_variables ? variable_at(tokens, i, assignment_declares) : std::nullopt;
        if (const auto span = variable || !in_braces ? variable : braced_helper_at(tokens, i)) {
            parts_.push_back({.span = *span, .name = std::string(tokens[i].text), .is_variable = variable.has_value()});
        }
    }
}

std::vector<std::size_t> FileSkips::nest_parts(std::size_t token_count) {
    std::stable_sort(parts_.begin() + 1, parts_.end(), [](const Part& a, const Part& b) {
        return std::pair(a.span.begin, b.span.end) < std::pair(b.span.begin, a.span.end);
    });
    std::vector<std::size_t> owners(token_count);
    std::vector<std::size_t> open{0};
    for (std::size_t i = 0, next = 1; i < token_count; ++i) {
        while (open.size() > 1 && parts_[open.back()].span.end <= i) {
            open.pop_back();
        }
        for (; next < parts_.size() && parts_[next].span.begin <= i; ++next) {
            Part& part = parts_[next];
            part.parent = open.back();
            Part& parent = parts_[part.parent];
            // Set-up functions, constructors (named like their class) and local variables run without being called by
            // name. So a skip inside them always applies to the enclosing class, function or file.
            if (!part.name.empty() &&
                (sets_up_tests(part.name) || part.name == parent.name || (part.is_variable && parent.is_function))) {
                parent.needs.push_back(next);
                part.name.clear();
            }
            by_first_token_[part.span.begin] = next;
            open.push_back(next);
        }
        owners[i] = open.back();
    }
    return owners;
}

void FileSkips::read_token(const TokenList& tokens, std::size_t index, std::size_t owner) {
    Part& part = parts_[owner];
    const CodeToken& token = tokens[index];
    const bool in_head = index < part.span.head_end;
    // Collect strings in a function's attributes too, since they can name fixtures and providers of test data.
    if (token.is_word() ? token.text != part.name
                        : token.is_literal() && tokens[index - 1].is("(") && in_head && part.is_function) {
        part.words.emplace(token.text);
    } else if (token.is_literal() && part.name.starts_with("pytest_")) {
        part.marks.emplace_back(token.text);
    }
    if (!token.is_word() ||
        ((tokens[index - 1].is(".") || tokens[index - 1].is("::")) && tokens[index - 2].is_word())) {
        return;
    }
    const std::string spelling = spelling_at(tokens, index, in_head);
    if (skip_spellings(tokens.path()).search(spelling)) {
        part.skips.push_back(skip_text(tokens, index, spelling));
    } else if (in_head && sets_up_tests(spelling) && !part.name.empty()) {
        parts_[part.parent].needs.push_back(owner);
    } else if (focus_line_ == 0 && is_focus(spelling)) {
        focus_line_ = token.line;
    }
}

void FileSkips::link_helpers() {
    constexpr std::size_t most_namesakes = 16;
    std::map<std::string, std::vector<std::size_t>, std::less<>> helpers;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (!parts_[i].name.empty() && helpers[parts_[i].name].size() < most_namesakes) {
            helpers[parts_[i].name].push_back(i);
        }
    }
    for (Part& part : parts_) {
        for (const std::string& word : part.words) {
            for (const std::string& name : {word, word + "Attribute"}) {
                if (const auto found = helpers.find(name); found != helpers.end()) {
                    append(part.needs, found->second);
                }
            }
        }
    }
}

std::set<std::size_t> FileSkips::with_needs(std::vector<std::size_t> parts) const {
    std::set<std::size_t> all;
    while (!parts.empty()) {
        const std::size_t part = parts.back();
        parts.pop_back();
        if (all.insert(part).second) {
            append(parts, parts_[part].needs);
        }
    }
    return all;
}

Strings FileSkips::applying_to(const Definitions& definitions, const NameList& foreign_helpers) const {
    std::vector<std::size_t> around{0};
    for (const Definition* definition : definitions) {
        const auto own =
            definition->span.end > 0 ? by_first_token_.find(definition->span.begin) : by_first_token_.end();
        for (std::size_t part = own == by_first_token_.end() ? 0 : own->second; part != 0; part = parts_[part].parent) {
            around.push_back(part);
        }
    }
    Strings skips;
    NameList used;
    for (const std::size_t part : with_needs(std::move(around))) {
        append(skips, parts_[part].skips);
        std::ranges::set_intersection(parts_[part].words, foreign_helpers, std::inserter(used, used.end()));
    }
    skips.insert(skips.end(), used.begin(), used.end());
    return skips;
}

void FileSkips::add_skipping_helpers(NameList& names) const {
    const auto has_skips = [&](std::size_t part) { return !parts_[part].skips.empty(); };
    if (std::ranges::all_of(parts_, [](const Part& part) { return part.skips.empty(); })) {
        return;
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const std::string& name = parts_[i].name;
        if (name.empty() || std::ranges::none_of(with_needs({i}), has_skips)) {
            continue;
        }
        names.insert({name, name.substr(0, name.rfind("Attribute"))});
        names.insert(parts_[i].marks.begin(), parts_[i].marks.end());
    }
}

}  // namespace covscope::definitions
