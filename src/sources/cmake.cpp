#include "sources/cmake.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "base/regex.hpp"

namespace covscope::sources {
namespace {

class CmakeParser {
public:
    explicit CmakeParser(std::string_view text) : rest_(text) {}

    std::vector<CmakeCommand> commands() {
        std::vector<CmakeCommand> found;
        while (skip_blanks()) {
            CmakeCommand command{.line = line_};
            command.name = lower(take_until("(# \t\n"));
            if (skip_blanks() && rest_.starts_with('(')) {
                command.arguments = take_arguments();
                found.push_back(std::move(command));
            }
        }
        return found;
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    /// Consumes the text up to the first character that is in `stops`. A backslash escapes the next character.
    std::string take_until(std::string_view stops) {
        std::string text;
        while (!rest_.empty() && stops.find(rest_.front()) == std::string_view::npos) {
            take(rest_.starts_with('\\') ? 1 : 0);
            text += take(1);
        }
        return text;
    }

    /// Consumes a bracket argument, `[[text]]` or `[=[text]=]`, and returns its text. Nothing if none starts here.
    std::optional<std::string_view> take_bracketed() {
        const std::size_t second = rest_.starts_with('[') ? rest_.find_first_not_of('=', 1) : std::string_view::npos;
        if (second == std::string_view::npos || rest_[second] != '[') {
            return std::nullopt;
        }
        const std::string close = "]" + std::string(second - 1, '=') + "]";
        take(close.size());
        const std::string_view text = take(rest_.find(close));
        take(close.size());
        return text;
    }

    /// Skips white space and comments. Returns false at the end of the text.
    bool skip_blanks() {
        while (!rest_.empty() && (is_space(rest_.front()) || rest_.starts_with('#'))) {
            if (take(1) == "#" && !take_bracketed()) {
                take(rest_.find('\n'));
            }
        }
        return !rest_.empty();
    }

    /// Consumes an unquoted argument. CMake's legacy syntax allows a quoted string (`"a b"`) or a make variable
    /// (`$(NAME)`) inside such an argument, so both are kept as part of its text.
    std::string take_unquoted() {
        static const Regex inset(R"re(^(?:"(?:[^"\\\n]|\\.)*+"|\$\(\w*+\)))re");
        std::string text = take_until("()#\"$ \t\n");
        while (rest_.starts_with('"') || rest_.starts_with('$')) {
            const auto found = rest_.starts_with("${") ? std::nullopt : inset.groups(rest_.substr(0, longest_inset));
            text += take(found ? found->front().size() : 1);
            text += take_until("()#\"$ \t\n");
        }
        return text;
    }

    CmakeArgument take_argument() {
        const std::string_view start = rest_;
        CmakeArgument argument{.line = line_};
        if (rest_.starts_with('(') || rest_.starts_with(')')) {
            argument.text = take(1);
        } else if (const auto bracketed = take_bracketed()) {
            argument.text = bracketed->substr(bracketed->starts_with('\n') ? 1 : 0);
            argument.is_bracketed = true;
        } else if (rest_.starts_with('"')) {
            take(1);
            argument.text = take_until("\"");
            take(1);
        } else {
            argument.text = take_unquoted();
        }
        argument.raw = start.substr(0, start.size() - rest_.size());
        return argument;
    }

    std::vector<CmakeArgument> take_arguments() {
        std::vector<CmakeArgument> arguments;
        take(1);
        int depth = 1;
        for (std::size_t left = rest_.size(); skip_blanks(); left = rest_.size()) {
            const bool adjoins = left == rest_.size();
            CmakeArgument argument = take_argument();
            argument.adjoins = adjoins;
            depth += static_cast<int>(argument.raw == "(") - static_cast<int>(argument.raw == ")");
            if (depth == 0) {
                break;
            }
            arguments.push_back(std::move(argument));
        }
        return arguments;
    }

    static constexpr std::size_t longest_inset = 1000;

    std::string_view rest_;
    int line_ = 1;
};

}  // namespace

Strings CmakeCommand::words() const {
    return mapped(arguments, &CmakeArgument::text);
}

std::vector<CmakeCommand> parse_cmake(std::string_view text) {
    return CmakeParser(text).commands();
}

}  // namespace covscope::sources
