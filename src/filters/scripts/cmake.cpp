#include "filters/scripts/cmake.hpp"

#include <algorithm>
#include <utility>

#include "base/regex.hpp"
#include "filters/scripts/shell.hpp"

namespace covscope::filters {
namespace {

/// `lines` are the arguments of one call, split where a shell would start another command.
void add_commands(const Invocations& lines, Invocations& commands) {
    static const Regex keyword(
        "COMMAND|WORKING_DIRECTORY|DEPENDS|COMMENT|VERBATIM|BYPRODUCTS|USES_TERMINAL|SOURCES|OUTPUT|COMMAND_EXPAND_"
        "LISTS");
    std::vector<Entries> own;
    std::optional<std::string> folder;
    std::string section;
    for (const Invocation& line : lines) {
        own.emplace_back();
        for (const Entry& word : line.words) {
            if (keyword.matches_whole(word.text)) {
                section = word.text;
                own.emplace_back();
            } else if (section == "COMMAND") {
                own.back().push_back(word);
            } else if (section == "WORKING_DIRECTORY") {
                folder = path_from(std::nullopt, word);
            }
        }
    }
    for (Entries& words : own) {
        if (!words.empty()) {
            commands.push_back({std::move(words), folder});
        }
    }
}

}  // namespace

void read_custom_targets(const std::string& path, const std::string& text, Invocations& commands) {
    static const Regex call(
        R"re((?im)^[ \t]*add_custom_(?:target|command)\s*(\((?:"(?:[^"\\]|\\.)*+"|#.*+|[^()"#]++|(?1))*+\)))re");
    static const Regex comment(R"((?m)(?<=^|\s)#.*$)");
    for (const std::string_view found : call.matches_in(text)) {
        const std::size_t open = found.find('(');
        std::string arguments(found.substr(open + 1, found.size() - open - 2));
        for (const std::string_view line : comment.matches_in(arguments)) {
            std::fill_n(arguments.begin() + (line.data() - arguments.data()), line.size(), ' ');
        }
        const int line = line_at(text, static_cast<std::size_t>(found.data() - text.data()) + open);
        Invocations lines;
        read_shell({replace_all(arguments, "\n", " \\\n"), {path, line}}, lines);
        add_commands(lines, commands);
    }
}

}  // namespace covscope::filters
