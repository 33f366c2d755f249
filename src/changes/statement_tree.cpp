#include "changes/statement_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "changes/lexemes.hpp"
#include "sources/embedded.hpp"
#include "sources/lexer.hpp"

namespace covscope::changes {
namespace {

/// Blocks nested deeper than this count as plain tokens of their statement. That bounds the recursion here and in
/// pairing.
constexpr std::uint8_t deepest_block = 100;

/// Adds nodes to a tree in the order of the text.
class StatementTreeBuilder {
public:
    explicit StatementTreeBuilder(std::uint32_t file) { tree_.nodes.push_back({.file = file}); }

    StatementNode& current() { return tree_.nodes[current_]; }

    void open() {
        const auto index = static_cast<std::uint32_t>(tree_.nodes.size());
        tree_.nodes.push_back({.to_parent = index - current_,
                               .file = current().file,
                               .depth = static_cast<std::uint8_t>(current().depth + 1)});
        current_ = index;
    }

    void add_token(std::uint64_t hash) {
        current().own = mixed(current().own, hash);
        current().whole = mixed(current().whole, hash);
    }

    void add_lines(LineRange lines, bool is_brace = false) {
        StatementNode& node = current();
        if (node.head.first == 0) {
            node.head = lines;
        } else if (!is_brace && current_ + 1 == tree_.nodes.size()) {
            node.head.last = lines.last;
        }
        std::vector<StatementSpan>& spans = tree_.spans;
        if (!spans.empty() && spans.back().node == current_ && spans.back().is_brace == is_brace &&
            lines.first <= spans.back().lines.last + 1) {
            spans.back().lines.last = lines.last;
        } else {
            spans.push_back({current_, lines, is_brace});
        }
    }

    void close() {
        StatementNode& node = current();
        node.size = static_cast<std::uint32_t>(tree_.nodes.size()) - current_;
        node.name = node.size > 1 ? node.name : 0;
        current_ -= node.to_parent;
        current().whole = mixed(current().whole, mixed(node.whole, node.size));
        current().body = static_cast<std::uint32_t>(mixed(current().body, node.whole)) | 1U;
        current().weight += node.weight;
    }

    StatementTree finish() {
        tree_.nodes.front().size = static_cast<std::uint32_t>(tree_.nodes.size());
        tree_.nodes.shrink_to_fit();
        tree_.spans.shrink_to_fit();
        return std::move(tree_);
    }

private:
    StatementTree tree_;
    std::uint32_t current_ = 0;
};

void add_each_line(std::string_view text, int line, StatementTreeBuilder& builder) {
    constexpr std::uint32_t characters_of_a_token = 4;
    for (const std::string_view written : lines_of(text)) {
        std::uint64_t hash = 0;
        std::uint32_t characters = 0;
        for (const char c : written) {
            hash = is_space(c) ? hash : mixed(hash, static_cast<unsigned char>(c));
            characters += is_space(c) ? 0 : 1;
        }
        if (characters > 0) {
            builder.open();
            builder.add_token(hash);
            builder.add_lines({line, line});
            builder.current().weight = 1 + characters / characters_of_a_token;
            builder.close();
        }
        ++line;
    }
}

/// Splits lexemes into statements. `sources::first_statement` is not used, since its result can change when a formatter
/// moves line breaks.
class StatementSplitter {
public:
    StatementSplitter(std::string_view text, Lexemes lexemes, const sources::Grammar& grammar,
                      StatementTreeBuilder& builder)
        : text_(text),
          lexemes_(std::move(lexemes)),
          grammar_(grammar),
          builder_(builder),
          opens_block_(lexemes_.size()),
          has_docstrings_(is_indented() && grammar.idle && grammar.idle->search("\"")) {}

    void split() {
        if (!is_indented()) {
            find_blocks();
        }
        add_statements(0, lexemes_.size(), -1);
    }

private:
    /// The statement that is being read.
    struct OpenStatement {
        std::size_t first = 0;
        /// The index of the lexeme that closes the outermost open bracket, not counting a block's braces.
        std::size_t bracket_end = 0;
        bool has_block = false;
    };

    bool is_indented() const { return grammar_.layout == sources::Layout::indentation; }

    /// Decides which `{` open a block of statements. Every `{` does, unless it clearly opens a value such as an object
    /// literal. A value with a block inside, such as an object with methods, is still treated as a block, so that
    /// editing one method does not make the others count as new.
    void find_blocks() {
        std::size_t next_block = lexemes_.size();
        for (std::size_t i = lexemes_.size(); i-- > 0;) {
            const Lexeme& lexeme = lexemes_[i];
            if (lexeme.symbol != '{' || lexeme.partner <= i || lexeme.is_optional) {
                continue;
            }
            opens_block_[i] = next_block < lexeme.partner || !opens_value(i);
            next_block = opens_block_[i] ? i : next_block;
        }
    }

    bool opens_value(std::size_t brace) const {
        std::size_t start = brace;
        while (start > 0 && lexemes_[start - 1].is_optional && !lexemes_[start - 1].is({"(", ")", ";"})) {
            --start;
        }
        if (start == 0) {
            return false;
        }
        const Lexeme& last = lexemes_[start - 1];
        return last.is({"=", "(", "[", ",", "return"}) || (last.symbol == ':' && !ends_label(start - 1)) ||
               (last.symbol == '{' && start > 1 && lexemes_[start - 2].symbol == '=');
    }

    /// Whether the colon is that of `case ...:` or `default:`.
    bool ends_label(std::size_t colon) const {
        constexpr std::size_t longest_label = 12;
        for (std::size_t i = colon;
             i-- > 0 && colon - i <= longest_label && !lexemes_[i].is({":", ";", "{", "}", ","});) {
            if (lexemes_[i].is({"case", "default"})) {
                return true;
            }
        }
        return false;
    }

    int column_of(const Lexeme& lexeme) const {
        constexpr int tab_width = 8;
        int column = 0;
        for (auto at = static_cast<std::size_t>(lexeme.text.data() - text_.data()); at > 0 && text_[at - 1] != '\n';
             --at) {
            column += text_[at - 1] == '\t' ? tab_width : 1;
        }
        return column;
    }

    /// Reads statements up to `end`, or to a line that is indented no further than `outer_column`. Returns the index
    /// where it stopped.
    std::size_t add_statements(std::size_t i, std::size_t end, int outer_column) {
        int column = outer_column;
        while (i < end) {
            if (is_indented() && lexemes_[i].starts_line) {
                column = column_of(lexemes_[i]);
                if (column <= outer_column) {
                    break;
                }
            }
            const bool is_docstring = has_docstrings_ && lexemes_[i].kind == Lexeme::Kind::literal &&
                                      (i + 1 == end || lexemes_[i + 1].starts_line);
            const bool is_empty = lexemes_[i].symbol == ';' && lexemes_[i].is_optional;
            i = is_docstring || is_empty ? i + 1 : add_statement(i, end, column);
        }
        return i;
    }

    std::size_t add_statement(std::size_t i, std::size_t end, int column) {
        builder_.open();
        const bool may_nest = builder_.current().depth < deepest_block;
        OpenStatement statement{.first = i};
        do {
            i = opens_block_[i] && may_nest ? add_block(i, statement) : add_lexeme(i, statement);
        } while (i < end && (i <= statement.bracket_end || !ends_before(i, statement)));
        if (is_indented() && may_nest && lexemes_[i - 1].symbol != ';') {
            i = add_statements(i, end, column);
        }
        builder_.close();
        return i;
    }

    std::size_t add_block(std::size_t opener, OpenStatement& statement) {
        const std::size_t closer = lexemes_[opener].partner;
        builder_.add_token(lexemes_[opener].hash);
        builder_.add_lines({lexemes_[opener].line, lexemes_[opener].line}, true);
        add_statements(opener + 1, closer, -1);
        // Hash the `}` of empty braces differently. Otherwise, when an initialiser's only entry is removed, the
        // statement around it would count as unchanged.
        builder_.add_token(closer == opener + 1 ? 0 : lexemes_[closer].hash);
        builder_.add_lines({lexemes_[closer].line, lexemes_[closer].line}, true);
        statement.has_block = true;
        return closer + 1;
    }

    std::size_t add_lexeme(std::size_t i, OpenStatement& statement) {
        const Lexeme& lexeme = lexemes_[i];
        StatementNode& node = builder_.current();
        const bool is_outermost = i > statement.bracket_end || i == statement.first;
        builder_.add_lines({lexeme.line, lexeme.end_line});
        statement.bracket_end =
            lexeme.partner > i ? std::max(statement.bracket_end, lexeme.partner) : statement.bracket_end;
        if (lexeme.is_optional || (is_outermost && lexeme.symbol == ',' && statement.has_block)) {
            return i + 1;
        }
        builder_.add_token(lexeme.hash);
        node.weight += lexeme.symbol == ';' ? 0 : 1;
        node.is_arrow_function = node.is_arrow_function || (is_outermost && lexeme.is({"=>"}));
        if (is_outermost && !statement.has_block && names_statement(i, statement)) {
            node.name = static_cast<std::uint32_t>(lexeme.hash) | 1U;
        }
        return i + 1;
    }

    /// Whether lexeme `i` can serve as the statement's name when statements are paired. Examples are a first word such
    /// as `if`, `Cart` in `class Cart`, and `total` in `int total(int n)`. If several lexemes qualify, the caller uses
    /// the last.
    bool names_statement(std::size_t i, const OpenStatement& statement) const {
        return lexemes_[i].kind == Lexeme::Kind::word &&
               (i == statement.first || lexemes_[i - 1].is({"class", "struct", "const", "let", "var"}) ||
                (i + 1 < lexemes_.size() && lexemes_[i + 1].symbol == '(' && !lexemes_[i + 1].is_optional));
    }

    /// Whether lexeme `i` is a word or symbol that joins the code on both sides into one statement. A word such as
    /// `from` does not count where it is used as a variable's name.
    bool joins(std::size_t i) const {
        const auto names_variable = [&](std::size_t other) {
            return other < lexemes_.size() && lexemes_[other].is({"=", "."});
        };
        const Lexeme& lexeme = lexemes_[i];
        return lexeme.kind != Lexeme::Kind::literal && has(grammar_.joiners, lexeme.text) &&
               (lexeme.kind == Lexeme::Kind::symbol || !(names_variable(i - 1) || names_variable(i + 1)));
    }

    /// Whether the statement ends before lexeme `i`. Called only outside the statement's brackets.
    bool ends_before(std::size_t i, const OpenStatement& statement) const {
        const Lexeme& first = lexemes_[statement.first];
        const Lexeme& last = lexemes_[i - 1];
        const Lexeme& next = lexemes_[i];
        if (first.in_directive || next.in_directive || last.in_directive) {
            return first.in_directive ? next.starts_line : !last.in_directive && last.is({";", "}"});
        }
        if (last.symbol == ';' || (last.in_markup && next.in_markup)) {
            return !last.in_markup;
        }
        if (is_indented()) {
            return next.starts_line ||
                   (last.symbol == ':' && first.is({"if", "elif", "else", "for", "while", "try", "except", "finally",
                                                    "with", "def", "class", "async"}));
        }
        if (last.symbol == ',') {
            return statement.has_block;
        }
        if (last.symbol == ':') {
            return first.is({"case", "default"}) ||
                   (i == statement.first + 2 && first.is({"public", "protected", "private"}));
        }
        const bool ends_block = last.symbol == '}' && opens_block_[last.partner];
        if (next.symbol == ';' || joins(i) || (ends_block && first.is({"do"}))) {
            return false;
        }
        if (grammar_.layout == sources::Layout::semicolons) {
            return ends_block;
        }
        // A word after `}` starts a new statement only if the braces are a body, as in `if (x) {...}`. Other braces,
        // such as JSX's `{expression}`, can be followed by a word of the same statement.
        const bool ends_body = ends_block && next.kind == Lexeme::Kind::word && last.partner > 0 &&
                               lexemes_[last.partner - 1].is({")", "else", "try", "finally"});
        return ends_body || (ends_block && next.is({"else", "catch", "finally"})) ||
               (next.starts_line && line_break_ends(i, first));
    }

    /// Whether the line break before lexeme `i` ends the statement, in a language with optional semicolons.
    bool line_break_ends(std::size_t i, const Lexeme& first) const {
        const Lexeme& last = lexemes_[i - 1];
        const Lexeme& next = lexemes_[i];
        const bool ends_condition = last.symbol == ')' && last.partner > 0 && !first.is({"do"}) &&
                                    lexemes_[last.partner - 1].is({"if", "for", "while"}) &&
                                    (last.partner < 2 || lexemes_[last.partner - 2].symbol != '.');
        const bool may_end = last.kind == Lexeme::Kind::symbol ? last.closes() || last.is({">", "!", "?", "++", "--"})
                                                               : !last.is({"else", "in", "instanceof"});
        // A `{` after a blank line starts a separate block. One on the very next line belongs to the statement above
        // it.
        const bool may_start = (next.symbol == '{' && next.line > last.end_line + 1) ||
                               next.kind != Lexeme::Kind::symbol || next.is({"(", "[", "@", "#", "*", "!", "++", "--"});
        const std::size_t name = last.symbol == ')' && last.partner > 0 ? last.partner - 1 : i - 1;
        const bool ends_decorator = name > 0 && lexemes_[name - 1].symbol == '@' && lexemes_[name - 1].starts_line &&
                                    lexemes_[name].kind == Lexeme::Kind::word;
        return may_end && may_start && !ends_condition && !ends_decorator && !joins(i - 1);
    }

    std::string_view text_;
    Lexemes lexemes_;
    const sources::Grammar& grammar_;
    StatementTreeBuilder& builder_;
    std::vector<bool> opens_block_;
    bool has_docstrings_;
};

/// Adds the text's statements. Returns whether the text ends inside a comment or string.
bool add_code(std::string_view text, int first_line, const sources::Grammar& grammar, StatementTreeBuilder& builder) {
    LexedText lexed = lexemes_of(text, grammar, first_line);
    StatementSplitter(text, std::move(lexed.lexemes), grammar, builder).split();
    return lexed.is_unclosed;
}

/// Adds the statements of a file that has code embedded in markup. The code is split into statements, and each line of
/// markup is one statement.
bool add_markup_and_code(std::string_view path, std::string_view text, StatementTreeBuilder& builder) {
    bool is_unclosed = false;
    int line = 1;
    for (const sources::Stretch& stretch : sources::embedded_code(path, text)) {
        const std::string_view markup = text.substr(0, static_cast<std::size_t>(stretch.text.data() - text.data()));
        add_each_line(markup, line, builder);
        line += static_cast<int>(std::ranges::count(markup, '\n'));
        is_unclosed = add_code(stretch.text, line, stretch.grammar, builder) || is_unclosed;
        line += static_cast<int>(std::ranges::count(stretch.text, '\n'));
        text.remove_prefix(markup.size() + stretch.text.size());
    }
    add_each_line(text, line, builder);
    return is_unclosed;
}

}  // namespace

StatementTree statement_tree(std::string_view path, std::string_view text, CompareBy comparison, std::uint32_t file) {
    const sources::Grammar* grammar = sources::grammar_of(path);
    StatementTreeBuilder builder(file);
    bool is_unclosed = false;
    bool nests_by_indentation = false;
    if (comparison == CompareBy::lines || grammar == nullptr || text.size() > sources::most_scanned_bytes) {
        add_each_line(text, 1, builder);
    } else if (sources::embeds_code(path)) {
        is_unclosed = add_markup_and_code(path, text, builder);
    } else if (grammar->head == nullptr) {
        add_each_line(sources::code_only(path, text), 1, builder);
    } else {
        is_unclosed = add_code(text, 1, *grammar, builder);
        nests_by_indentation = grammar->layout == sources::Layout::indentation;
    }
    StatementTree tree = builder.finish();
    tree.is_unclosed = is_unclosed;
    tree.nests_by_indentation = nests_by_indentation;
    return tree;
}

}  // namespace covscope::changes
