#include "manifests/cmake/script.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace covscope::manifests::cmake {
namespace {

class ScriptParser {
public:
    explicit ScriptParser(std::string_view text) : rest_(text) {}

    std::vector<Command> commands() {
        std::vector<Command> found;
        while (skip_blanks()) {
            Command command{.line = line_};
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

    /// A backslash takes the meaning from the next character.
    std::string take_until(std::string_view stops) {
        std::string text;
        while (!rest_.empty() && stops.find(rest_.front()) == std::string_view::npos) {
            take(rest_.starts_with('\\') ? 1 : 0);
            text += take(1);
        }
        return text;
    }

    /// `[[text]]` or `[=[text]=]`.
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

    /// Skips comments too. False at the end of the text.
    bool skip_blanks() {
        while (!rest_.empty() && (is_space(rest_.front()) || rest_.starts_with('#'))) {
            if (take(1) == "#" && !take_bracketed()) {
                take(rest_.find('\n'));
            }
        }
        return !rest_.empty();
    }

    Strings take_arguments() {
        Strings arguments;
        take(1);
        for (int depth = 1; depth > 0 && skip_blanks();) {
            if (rest_.starts_with('(') || rest_.starts_with(')')) {
                depth += rest_.starts_with('(') ? 1 : -1;
                if (const std::string_view bracket = take(1); depth > 0) {
                    arguments.emplace_back(bracket);
                }
            } else if (const auto bracketed = take_bracketed()) {
                arguments.emplace_back(*bracketed);
            } else if (rest_.starts_with('"')) {
                take(1);
                arguments.push_back(take_until("\""));
                take(1);
            } else {
                arguments.push_back(take_until("()# \t\n"));
            }
        }
        return arguments;
    }

    std::string_view rest_;
    int line_ = 1;
};

}  // namespace

std::vector<Command> parse_script(std::string_view text) {
    return ScriptParser(text).commands();
}

}  // namespace covscope::manifests::cmake
