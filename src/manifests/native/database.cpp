#include "manifests/native/database.hpp"

#include <algorithm>
#include <map>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "io/json_input.hpp"

namespace covscope::manifests::native {

Strings words_of_command(std::string_view command) {
    Strings words(1);
    bool quoted = false;
    for (std::size_t i = 0; i < command.size(); ++i) {
        if (command.substr(i, 2) == "\\\"") {
            words.back() += command[++i];
        } else if (command[i] == '"') {
            quoted = !quoted;
        } else if (quoted || !is_space(command[i])) {
            words.back() += command[i];
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

Strings CompileCommand::values_of(Words options) const {
    Strings values;
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const std::string_view option : options) {
            if (words[i] == option && i + 1 < words.size()) {
                values.push_back(words[i + 1]);
            } else if (words[i].starts_with(option)) {
                values.push_back(words[i].substr(option.size()));
            }
        }
    }
    return values;
}

Strings CompileCommand::include_folders(const BuildFolder& build) const {
    Strings folders;
    for (const std::string& path : values_of({"-I", "-isystem", "-iquote"})) {
        if (auto folder = build.repository_path(join_path(directory, path))) {
            folders.push_back(std::move(*folder));
        }
    }
    return folders;
}

std::vector<CompileCommand> read_database(const std::string& folder) {
    const std::string path = folder + "/compile_commands.json";
    const io::JsonInput input(path, io::is_file(path) ? io::read_text(path) : "[]");
    const auto refuse = [&](const Json::Value& value) {
        throw input.error_at(value, "not a compilation database: expected a list of objects, each with a 'file'",
                             "configure the build folder again");
    };
    if (!input.root().isArray()) {
        refuse(input.root());
    }
    std::vector<CompileCommand> commands;
    for (const Json::Value& entry : input.root()) {
        if (io::string_member(entry, "file").empty()) {
            refuse(entry);
        }
        const std::string directory = normal_path(io::string_member(entry, "directory"));
        Strings words = words_of_command(io::string_member(entry, "command"));
        words.push_back("-o" + io::string_member(entry, "output"));
        for (const Json::Value& argument : io::member(entry, "arguments")) {
            words.push_back(io::scalar_text(argument));
        }
        commands.push_back({directory, join_path(directory, io::string_member(entry, "file")), std::move(words)});
    }
    return commands;
}

ConfiguredPaths paths_in(const std::vector<CompileCommand>& commands, const Tree& tree) {
    std::map<std::string_view, std::size_t> votes;
    std::string_view build = commands.empty() ? std::string_view() : commands.front().directory;
    for (const CompileCommand& command : commands) {
        const std::string_view file = command.file;
        std::size_t slash = file.find('/');
        while (slash != std::string_view::npos && !tree.is_tracked(file.substr(slash + 1))) {
            slash = file.find('/', slash + 1);
        }
        votes[file.substr(0, slash)] += slash != std::string_view::npos ? 1 : 0;
        build = build == command.directory ? build : folder_holding(command.directory + "/", build);
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return best == votes.end() || best->second == 0 ? ConfiguredPaths{}
                                                    : ConfiguredPaths{std::string(best->first), std::string(build)};
}

}  // namespace covscope::manifests::native
