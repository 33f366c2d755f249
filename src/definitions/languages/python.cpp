#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

Definition python_class(const TokenList& tokens, std::size_t name, Strings scopes) {
    Definition holder = definition_at(tokens, name, Naming::python);
    holder.scopes = std::move(scopes);
    holder.scopes.push_back(std::exchange(holder.name, {}));
    for (std::size_t i = name + 2; i < tokens.close_of(name + 1); i = tokens.after(i)) {
        if (tokens[i].is_word() && !tokens[i + 1].is(".")) {
            holder.bases.emplace_back(tokens[i].text);
        }
    }
    return holder;
}

/// Whether the decorator generates test cases with their own names, such as `test_add_0_small` from `test_add`. The
/// decorators of the `parameterized`, `ddt` and `absl` libraries do so.
bool names_its_rows(const TokenList& tokens, std::size_t decorator) {
    const Strings words = tokens.dotted_name(decorator);
    return !words.empty() &&
           one_of(words.back(), {"expand", "data", "idata", "file_data", "parameters", "named_parameters"});
}

class PythonScanner {
public:
    PythonScanner(const TokenList& tokens, TestOutline& outline) : tokens_(tokens), outline_(outline) {}

    void scan() {
        for (std::size_t i = 0; i < tokens_.size(); i = tokens_.after(i)) {
            if (tokens_[i].indent >= 0) {
                start_line(i);
                read_line(i);
            }
        }
        while (!blocks_.empty()) {
            close_block(tokens_.size());
        }
    }

private:
    /// Consecutive lines with the same indentation: a body, or a branch of an `if`.
    struct Block {
        int indent = 0;
        /// If the block's latest statement is a `class` or `def`: that definition's index in the outline.
        std::optional<std::size_t> opened;
        /// Maps the name of each test or class in this block to the range of outline indices that it and its members
        /// occupy.
        std::unordered_map<std::string_view, std::pair<std::size_t, std::size_t>> defined;
        Strings scopes;
        bool in_function = false;
    };

    void end_statement(std::size_t next) {
        if (const auto opened = std::exchange(blocks_.back().opened, {})) {
            TokenSpan& span = outline_[*opened].span;
            span.end = next;
            if (const auto own = blocks_.back().defined.find(tokens_[span.head_end].text);
                own != blocks_.back().defined.end() && own->second.first == *opened) {
                own->second.second = outline_.size();
            }
        }
    }

    void close_block(std::size_t next) {
        end_statement(next);
        blocks_.pop_back();
    }

    void start_line(std::size_t i) {
        while (!blocks_.empty() && blocks_.back().indent > tokens_[i].indent) {
            close_block(i);
        }
        if (!blocks_.empty() && (blocks_.back().indent == tokens_[i].indent || blocks_.size() >= deepest_scope)) {
            end_statement(i);
            return;
        }
        Block inner{.indent = tokens_[i].indent};
        if (!blocks_.empty()) {
            const Block& outer = blocks_.back();
            const Definition* owner = outer.opened ? &outline_[*outer.opened] : nullptr;
            inner.scopes = owner != nullptr ? owner->scopes : outer.scopes;
            inner.in_function = outer.in_function;
            if (owner != nullptr && !owner->name.empty()) {
                inner.scopes.push_back(owner->name);
                inner.in_function = true;
            }
        }
        blocks_.push_back(std::move(inner));
    }

    void read_line(std::size_t i) {
        const std::size_t keyword = tokens_[i].is("async") ? i + 1 : i;
        if (tokens_[i].is("@")) {
            decorators_ = decorators_.value_or(i);
            expanded_ |= names_its_rows(tokens_, i + 1);
            return;
        }
        const std::size_t begin = std::exchange(decorators_, {}).value_or(i);
        const bool expanded = std::exchange(expanded_, false);
        const Block& block = blocks_.back();
        if (tokens_[i].is("class")) {
            add(python_class(tokens_, i + 1, block.scopes), begin, i + 1);
        } else if (tokens_[keyword].is("def")) {
            Definition function = definition_at(tokens_, keyword + 1, Naming::python);
            function.scopes = block.scopes;
            function.marked = !block.in_function && function.name.starts_with("test");
            if (expanded) {
                function.titles = {function.name + "*"};
            }
            add(std::move(function), begin, keyword + 1);
        }
    }

    void add(Definition definition, std::size_t begin, std::size_t name) {
        Block& block = blocks_.back();
        definition.nested = block.in_function;
        definition.span = {begin, name, name};
        block.opened = outline_.size();
        if (definition.name.empty() || (definition.marked && definition.titles.empty())) {
            const auto [first, end] = std::exchange(block.defined[tokens_[name].text], {outline_.size(), 0});
            // A later definition shadows an earlier definition of the same name, unless the later class inherits from
            // the earlier, as in `class Cart(Cart)`.
            const bool inherits = std::ranges::count(definition.bases, tokens_[name].text) > 0;
            for (std::size_t i = first; i < end && !inherits; ++i) {
                outline_[i].shadowed = true;
            }
        }
        outline_.push_back(std::move(definition));
    }

    const TokenList& tokens_;
    TestOutline& outline_;
    std::vector<Block> blocks_;
    /// The index of the first `@` in the decorators that were just read. It is reset at the class or function that they
    /// decorate.
    std::optional<std::size_t> decorators_;
    bool expanded_ = false;
};

}  // namespace

void outline_python(const TokenList& tokens, TestOutline& outline) {
    PythonScanner(tokens, outline).scan();
}

}  // namespace covscope::definitions
