#include "filters/setups.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "base/paths.hpp"

namespace covscope::filters {
namespace {

/// Reads each configuration file once.
class ConfigFiles {
public:
    ConfigFiles(Search& search, const ConfigurableTool& tool) : search_(search), tool_(tool) {}

    const std::optional<ToolOptions>& at(const std::string& path) {
        const auto [place, is_new] = files_.try_emplace(path);
        std::optional<ToolOptions>& options = place->second;
        if (is_new) {
            search_.read(path, [&](const std::string& text) { options = tool_.read_file(path, text); });
            const std::string base = join_path(parent_of(path), tool_.base_file);
            if (options && !tool_.base_file.empty() && base != path && at(base)) {
                options->insert(at(base)->begin(), at(base)->end());
            }
        }
        return options;
    }

    /// The configuration file that the tool finds by default in this folder, or "".
    std::string default_in(std::string_view folder) {
        for (const std::string& name : tool_.default_files) {
            if (std::string path = join_path(folder, name); at(path)) {
                return path;
            }
        }
        return "";
    }

    std::string used_by(const Setup& command) {
        if (!command["config"].empty()) {
            return scripts::path_from(command.folder, command["config"].back()).value_or("");
        }
        const Entries& moved = command[tool_.folder_option];
        const auto folder = moved.empty() ? command.folder : scripts::path_from(command.folder, moved.back());
        return folder ? default_in(*folder) : "";
    }

    /// Whether the tool ignores this file because it prefers another configuration file in the same folder.
    bool is_passed_over(const std::string& path) {
        const std::string chosen = default_in(parent_of(path));
        return std::ranges::count(tool_.default_files, file_name(path)) > 0 && chosen != path && search_.covers(chosen);
    }

private:
    Search& search_;
    const ConfigurableTool& tool_;
    std::map<std::string, std::optional<ToolOptions>> files_;
};

Location first_location(const ToolOptions& options, const std::string& path) {
    Location first{path};
    for (const auto& [name, entries] : options) {
        if (!entries.empty() && (first.line == 0 || entries.front().where < first)) {
            first = entries.front().where;
        }
    }
    return first;
}

}  // namespace

const Entries& Setup::operator[](const std::string& name) const {
    static const Entries none;
    const auto found = options.find(name);
    return found != options.end() ? found->second : none;
}

std::vector<Setup> setups_of(Search& search, const ConfigurableTool& tool, const Strings& files,
                             const ShellCommands& runs) {
    ConfigFiles configs(search, tool);
    std::vector<Setup> setups;
    std::set<std::string> used;
    std::set<std::tuple<std::string, std::optional<std::string>, Use>> used_unchanged;
    for (const ShellCommand& run : runs) {
        Setup setup{tool.read_command(run), run.where(), run.folder};
        setup.config_file = configs.used_by(setup);
        setup.run_from = run.where().path;
        setup.options.erase("config");
        const ToolOptions from_file = configs.at(setup.config_file).value_or(ToolOptions{});
        used.insert(setup.config_file);
        if (setup.options.empty()) {
            const auto use = std::tuple(setup.config_file, setup.folder, search.uses.of(setup.run_from));
            if (from_file.empty() || !used_unchanged.insert(use).second) {
                continue;
            }
            setup.where = first_location(from_file, setup.config_file);
        }
        for (const auto& [name, entries] : from_file) {
            if (tool.lists_add_up || name == "unknown" || !setup.options.contains(name)) {
                Entries& merged = setup.options[name];
                merged.insert(merged.begin(), entries.begin(), entries.end());
            }
        }
        setups.push_back(std::move(setup));
    }
    for (const std::string& path : files) {
        const std::optional<ToolOptions>& options = configs.at(path);
        if (options && !options->empty() && !used.contains(path) && !configs.is_passed_over(path)) {
            setups.push_back({*options, first_location(*options, path), search.home_of(path), path});
        }
    }
    return setups;
}

bool has_folder(Search& search, const Setup& setup, std::string_view tool) {
    if (!setup.folder) {
        search.not_audited(setup.where, "the " + std::string(tool) + " command",
                           "the folder that it runs in is not known");
    }
    return setup.folder.has_value();
}

ToolOptions options_in(const Node& table, Words names) {
    ToolOptions options;
    for (const std::string_view name : names) {
        if (const Node& member = table.at(name); member.exists()) {
            options[std::string(name)] = member.list();
        }
    }
    return options;
}

Entries unknown_keys(const Node& table, const Regex& known) {
    Entries unknown;
    for (const Node& member : table.children) {
        if (!known.matches_whole(member.name)) {
            unknown.push_back({member.name, member.value.where});
        }
    }
    return unknown;
}

ToolSelection selection_for(const Setup& setup, std::string_view tool) {
    return {.tool = std::string(tool),
            .where = setup.where,
            .folder = setup.folder.value_or(""),
            .unknown = setup["unknown"],
            .run_from = setup.run_from};
}

void set_option(ToolOptions& options, const std::string& name, Entries values) {
    if (!values.empty()) {
        options[name] = std::move(values);
    }
}

}  // namespace covscope::filters
