#include "sources/atoms.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/conditions.hpp"
#include "sources/markers.hpp"

namespace covscope::sources {
namespace {

/// The brackets that are open at some point of a file.
struct OpenBrackets {
    int count = 0;
    /// The innermost bracket's index in `Atomiser::openers_`, or 0 if none is open.
    std::size_t innermost = 0;
};

struct Opener {
    char awaited_closer = '\0';
    /// The index of the bracket around this one.
    std::size_t outer = 0;
};

/// An `#if` whose `#endif` has not been read yet.
struct OpenCondition {
    /// The platforms on which the current branch is sure to be compiled.
    Platforms branch = 0;
    /// The platforms that surely reach this `#if` and surely take none of its branches so far.
    Platforms unclaimed = 0;
    /// The line on which the current branch starts, or 0.
    int line = 0;
    std::size_t first_atom = 0;
    OpenBrackets brackets_before{};
    /// An earlier branch left a bracket open, or closed a bracket that was opened before that branch.
    bool has_unpaired_branch = false;
    /// The `#if` follows `=>`, `=` or `return`, so each branch gives a value for the same statement.
    bool chooses_value = false;
    /// The current branch is an `#if 0` or has an `#error`, so it need not be valid code.
    bool never_builds = false;
    /// The current branch has a mismatched closing bracket, such as `)` for `{`. That can be a typo in code that is
    /// never compiled. It also happens if an earlier branch already closed the bracket, as when each branch ends the
    /// same parameter list with its own `int b) {`.
    bool has_wrong_closer = false;
};

class Atomiser {
public:
    Atomiser(std::size_t bytes, const Strings& frameworks) : frameworks_(frameworks) { file_.atoms.reserve(bytes / 3); }

    void add(const Token& token) {
        if (token.starts_line) {
            end_line();
        }
        if (token.kind == Token::Kind::comment) {
            add_comment(token);
        } else if (token.in_directive) {
            directive_.push_back(token.text);
            directive_line_ = token.line;
        } else {
            Atom& atom = file_.atoms.emplace_back();
            static_cast<Token&>(atom) = token;
            atom.built_on = built_on();
            atom.excluded = in_excluded_region_;
            atom.excludes_statement = std::exchange(excludes_next_, false);
            atom.continues_statement = !open_conditions_.empty() && open_conditions_.back().chooses_value &&
                                       open_conditions_.back().first_atom + 1 == file_.atoms.size();
            note_bracket(token);
        }
    }

    AtomisedFile finish() {
        end_line();
        if (excludes_file_) {
            set_from(0, &Atom::excluded);
        }
        return std::move(file_);
    }

private:
    void note_bracket(const Token& token) {
        if (token.opens()) {
            openers_.push_back({token.symbol == '(' ? ')' : token.symbol == '[' ? ']' : '}', brackets_.innermost});
            brackets_ = {brackets_.count + 1, openers_.size() - 1};
        } else if (token.closes()) {
            const Opener opener = openers_[brackets_.innermost];
            if (brackets_.innermost > 0 && opener.awaited_closer != token.symbol && !open_conditions_.empty()) {
                // The brackets do not match, so mark the `#if` branch to be dropped. There is one exception: some
                // platform surely compiles the branch, and both brackets are inside it. Dropping that branch would
                // silently lose its functions, so it is kept, and the file gets a warning instead of an outline.
                OpenCondition& open = open_conditions_.back();
                open.has_wrong_closer |= open.branch == 0 || brackets_.count <= open.brackets_before.count;
            }
            brackets_ = {brackets_.count - 1, opener.outer};
        }
    }

    void set_from(std::size_t first, bool Atom::*flag) {
        for (std::size_t i = first; i < file_.atoms.size(); ++i) {
            file_.atoms[i].*flag = true;
        }
    }

    void note_line_directive(int line) {
        file_.renumbered_line = file_.renumbered_line > 0 ? file_.renumbered_line : line;
    }

    void add_comment(const Token& token) {
        const std::string_view comment = token.text;
        if (file_.atoms.empty()) {
            file_.header.append(comment).append("\n");
        }
        if (comment.starts_with("//line ") && is_digit(trim(comment).back()) && contains(comment, ":")) {
            note_line_directive(token.line);
        }
        Marker marker = marker_in(comment);
        if (marker == Marker::toggle) {
            marker = in_excluded_region_ ? Marker::stop : Marker::start;
        } else if (marker == Marker::line_or_next_statement) {
            marker = token.starts_line ? Marker::next_statement : Marker::line;
        }
        excludes_file_ = excludes_file_ || marker == Marker::file;
        excludes_next_ = excludes_next_ || marker == Marker::next_statement;
        in_excluded_region_ = marker == Marker::start || (in_excluded_region_ && marker != Marker::stop);
        line_marker_ = marker == Marker::none ? line_marker_ : marker;
    }

    void end_line() {
        if (line_marker_ == Marker::this_statement) {
            set_from(line_start_, &Atom::excludes_statement);
        } else if (line_marker_ == Marker::line || line_marker_ == Marker::start) {
            set_from(line_start_, &Atom::excluded);
        }
        line_marker_ = Marker::none;
        line_start_ = file_.atoms.size();
        if (directive_.size() > 1) {
            end_directive();
        }
        directive_.clear();
    }

    Platforms built_on() const { return open_conditions_.empty() ? everywhere : open_conditions_.back().branch; }

    /// Ends an `#if` branch, and drops its tokens if they would break the parsing of the surrounding code. For example,
    /// if each branch has its own `if (...) {` for one shared `}`, only the first branch is kept.
    void end_branch(OpenCondition& open) {
        if (open.line == 0) {
            return;
        }
        file_.regions.push_back({{open.line, directive_line_}, open.branch});
        const auto own = std::span(file_.atoms).subspan(open.first_atom);
        const bool is_unpaired = brackets_.count != open.brackets_before.count;
        const bool ends_statement = own.empty() || one_of(own.back().text, {";", "}"});
        const bool is_invalid = open.has_wrong_closer || (open.never_builds && (is_unpaired || !ends_statement));
        if (is_invalid || (is_unpaired && std::exchange(open.has_unpaired_branch, true))) {
            std::ranges::transform(own, std::back_inserter(file_.dropped_lines), &Atom::line);
            file_.atoms.resize(open.first_atom);
            line_start_ = open.first_atom;
            brackets_ = open.brackets_before;
        }
    }

    void start_branch(std::string_view name) {
        const std::string_view rest(directive_[1].end(), directive_.back().end());
        const std::string expression = name == "else" ? "1" : (name.ends_with("ndef") ? "!" : "") + std::string(rest);
        const Condition holds = platforms_where(expression, ConditionSyntax::preprocessor, frameworks_);
        OpenCondition& open = open_conditions_.back();
        end_branch(open);
        open.never_builds = trim(rest) == "0";
        open.has_wrong_closer = false;
        open.line = directive_line_;
        open.first_atom = file_.atoms.size();
        open.brackets_before = brackets_;
        open.branch = open.unclaimed & holds.surely;
        open.unclaimed &= ~holds.possibly;
    }

    void end_directive() {
        const std::string name = lower(directive_[1]);
        const std::string_view argument = directive_.size() > 2 ? directive_[2] : "";
        const std::string_view guard = std::exchange(possible_guard_, {});
        if (one_of(name, {"if", "ifdef", "ifndef"})) {
            possible_guard_ = name == "ifndef" && open_conditions_.empty() && file_.atoms.empty() ? argument : "";
            const bool chooses_value = !file_.atoms.empty() && one_of(file_.atoms.back().text, {"=>", "=", "return"});
            open_conditions_.push_back({.unclaimed = built_on(), .chooses_value = chooses_value});
            start_branch(name);
        } else if (one_of(name, {"elif", "elseif", "elifdef", "elifndef", "else"}) && !open_conditions_.empty()) {
            start_branch(name);
        } else if (name == "endif" || (name == "end" && iequals(argument, "if")) ||
                   (name == "define" && !guard.empty() && argument == guard)) {
            // An include guard does not make code conditional, so treat the guard's `#define` as the `#endif` of its
            // `#ifndef`.
            if (!open_conditions_.empty()) {
                end_branch(open_conditions_.back());
                open_conditions_.pop_back();
            }
        } else if (name == "error" && !open_conditions_.empty()) {
            open_conditions_.back().never_builds = true;
        } else if (name == "define") {
            file_.preprocessor_code |= std::ranges::find(directive_, "{") != directive_.end();
        } else if (name == "include") {
            file_.preprocessor_code |=
                argument.starts_with('"') && !one_of(extension_of(argument.substr(1, argument.size() - 2)),
                                                     {"", ".h", ".hh", ".hpp", ".hxx", ".h++"});
        } else if (name == "line" || name == "externalsource" || is_digit(name[0])) {
            note_line_directive(directive_line_);
        }
    }

    const Strings& frameworks_;
    AtomisedFile file_;
    std::vector<std::string_view> directive_;
    int directive_line_ = 0;
    /// Every opening bracket read so far. Index 0 is a placeholder for "none". A closed bracket stays in the list
    /// because it can become open again. That happens if its closing bracket is in an `#if` branch that is later
    /// dropped.
    std::vector<Opener> openers_{Opener{}};
    OpenBrackets brackets_;
    std::string_view possible_guard_;
    std::vector<OpenCondition> open_conditions_;
    std::size_t line_start_ = 0;
    Marker line_marker_ = Marker::none;
    bool in_excluded_region_ = false;
    bool excludes_next_ = false;
    bool excludes_file_ = false;
};

}  // namespace

AtomisedFile atomise(std::string_view text, const Syntax& syntax, int first_line, const Strings& frameworks) {
    Atomiser atomiser(text.size(), frameworks);
    Lexer lexer(text, syntax, first_line);
    while (const std::optional<Token> token = lexer.next()) {
        atomiser.add(*token);
    }
    AtomisedFile file = atomiser.finish();
    file.unclosed_line = lexer.unclosed() ? lexer.unclosed_line() : 0;
    return file;
}

}  // namespace covscope::sources
