#include "scripts/read.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "scripts/custom_targets.hpp"
#include "scripts/node.hpp"
#include "scripts/shell.hpp"

namespace covscope::scripts {
namespace {

/// A CI task or action that wraps a tool.
struct WrappingTask {
    std::string_view name;
    std::string_view program;
    /// Pairs of a task input and the tool's matching option. Each line of the input's value, prefixed with the option,
    /// becomes one argument of the tool.
    std::vector<std::pair<std::string_view, std::string_view>> options;
};

const std::vector<WrappingTask>& wrapping_tasks() {
    static const std::vector<WrappingTask> tasks{
        {"reportgenerator",
         "reportgenerator",
         {{"assemblyfilters", "-assemblyfilters:"},
          {"classfilters", "-classfilters:"},
          {"filefilters", "-filefilters:"}}},
        {"gcovr-action", "gcovr", {{"root", "--root="}, {"filter", "--filter="}, {"excludes", "--exclude="}}},
    };
    return tasks;
}

/// The settings that a step inherits from its job and its pipeline.
struct StepDefaults {
    std::optional<std::string> folder = "";
    Shell shell = Shell::posix;
};

StepDefaults defaults_at(const Node& node, StepDefaults defaults) {
    for (const char* key : {"defaults/run/working-directory", "working-directory", "workingDirectory"}) {
        if (node.at(key).exists()) {
            defaults.folder = path_from("", task_input(node.at(key).value));
        }
    }
    if (contains(lower(node.at("runs-on").value.text), "windows")) {
        defaults.shell = Shell::powershell;
    }
    for (const char* key : {"defaults/run/shell", "shell", "task"}) {
        const std::string name = lower(node.at(key).value.text);
        if (name.starts_with("pwsh") || name.starts_with("powershell")) {
            defaults.shell = Shell::powershell;
        } else if (!name.empty()) {
            defaults.shell = name == "cmd" ? Shell::cmd : Shell::posix;
        }
    }
    return defaults;
}

/// Detects a step's shell from its YAML key, such as `pwsh`, or from its line-continuation character. Returns
/// `inherited` if neither identifies a shell.
Shell shell_of_step(const std::string& key, const std::string& text, Shell inherited) {
    if (one_of(key, {"pwsh", "powershell", "ps"}) || contains(text, " `\n")) {
        return Shell::powershell;
    }
    return key == "cmd" || contains(text, " ^\n") ? Shell::cmd : inherited;
}

void read_task(const Node& step, const StepDefaults& defaults, ShellCommands& commands) {
    const Node& name = step.at("uses").exists() ? step.at("uses") : step.at("task");
    const Node& inputs = step.at("with").exists() ? step.at("with") : step.at("inputs");
    if (const Entry& arguments = inputs.at("arguments").value; lower(name.value.text).starts_with("dotnetcorecli")) {
        const std::string line = "dotnet " + inputs.at("projects").value.text + " " + arguments.text;
        read_shell({replace_all(line, "\n", " "), arguments.where, defaults_at(inputs, defaults).folder}, commands);
    }
    for (const WrappingTask& task : wrapping_tasks()) {
        if (!contains(lower(name.value.text), task.name)) {
            continue;
        }
        ShellCommand command{{{std::string(task.program), name.value.where}}, ""};
        for (const auto& [input, option] : task.options) {
            for (Entry& line : parts_of(task_input(inputs.at(input).value), "\n")) {
                line.text.insert(0, option);
                command.words.push_back(std::move(line));
            }
        }
        commands.push_back(std::move(command));
    }
}

/// The command lines of a step. A YAML alias can put one list inside another, so nested lists are flattened.
Entries lines_of_step(const Node& step) {
    Entries lines = step.value.text.empty() ? Entries{} : Entries{step.value};
    for (const Node& item : step.children) {
        append(lines, item.name.empty() || !item.value.text.empty() ? lines_of_step(item) : Entries{});
    }
    return lines;
}

/// Joins a step's list items into one script, since they run in one shell. Each item keeps its line number.
ShellText script_of_step(const Node& step, const StepDefaults& defaults) {
    const Entries items = lines_of_step(step);
    ShellText script{.where = items.empty() ? step.value.where : items.front().where, .folder = defaults.folder};
    int line = script.where.line;
    for (const Entry& item : items) {
        script.text.append(static_cast<std::size_t>(std::max(item.where.line - line, 0)), '\n');
        script.text += item.text + " ;";
        line = std::max(line, item.where.line) + static_cast<int>(std::ranges::count(item.text, '\n'));
    }
    script.shell = shell_of_step(step.name, script.text, defaults.shell);
    return script;
}

void read_pipeline(const Node& node, const StepDefaults& inherited, ShellCommands& commands) {
    const StepDefaults defaults = defaults_at(node, inherited);
    read_task(node, defaults, commands);
    for (const Node& child : node.children) {
        if (one_of(child.name,
                   {"run", "script", "before_script", "after_script", "after_success", "test_script", "after_test",
                    "bash", "sh", "pwsh", "powershell", "ps", "cmd", "cmds", "command", "commands"})) {
            read_shell(script_of_step(child, defaults), commands);
        }
        read_pipeline(child, defaults, commands);
    }
}

void read_tox(const Node& document, const std::string& own_folder, ShellCommands& commands) {
    for (const Node& environment : document.children) {
        std::optional<std::string> folder = own_folder;
        for (const Node* key :
             {&document.at("testenv/changedir"), &environment.at("changedir"), &environment.at("change_dir")}) {
            if (key->exists()) {
                const std::string named = replace_all(trim(key->value.text), "{toxinidir}", ".");
                folder = path_from(own_folder, {named, key->value.where, contains(named, "{")});
            }
        }
        for (const Node& key : environment.children) {
            if (key.name.starts_with("commands")) {
                read_shell({key.value.text, key.value.where, folder, Shell::tox}, commands);
            }
        }
    }
}

Shell shell_of_script(const std::string& extension) {
    if (one_of(extension, {".ps1", ".psm1"})) {
        return Shell::powershell;
    }
    return one_of(extension, {".cmd", ".bat"}) ? Shell::cmd : Shell::posix;
}

}  // namespace

bool is_script(const std::string& path, const std::string& text) {
    static const Regex step = Regex::hot(R"((?m)^[ \t-]*+(steps|script|\w+_script|after_success|cmds|commands):)");
    return !is_yaml(path) || step.search(text);
}

bool is_yaml(const std::string& path) {
    return one_of(extension_of(path), {".yml", ".yaml"});
}

const Strings& script_names() {
    static const Strings names{"*.yml",    "*.yaml",      "*.sh",           "*.bash",       "*.ps1",
                               "*.psm1",   "*.cmd",       "*.bat",          "Makefile",     "GNUmakefile",
                               "*.mk",     "justfile",    "tox.ini",        "package.json", "cover",
                               "coverage", "Makefile.am", "CMakeLists.txt", "*.cmake"};
    return names;
}

void read_script(const std::string& path, const std::string& text, const std::optional<std::string>& run_from,
                 ShellCommands& commands) {
    const std::string name = lower(file_name(path));
    const std::string extension = extension_of(path);
    const std::string own_folder(is_absolute(path) ? "" : parent_of(path));
    if (is_yaml(path)) {
        // Read every document, since GitLab puts its inputs in a separate one before the jobs.
        for (const Node& document : yaml_documents(path, text)) {
            read_pipeline(document, {}, commands);
        }
    } else if (name == "package.json") {
        for (const Entry& script : json_nodes(path, text).at("scripts").entries()) {
            read_shell({script.text, script.where, own_folder}, commands);
        }
    } else if (name == "tox.ini") {
        read_tox(ini_nodes(path, text), own_folder, commands);
    } else if (name == "cmakelists.txt" || extension == ".cmake") {
        read_custom_targets(path, text, commands);
    } else if (name.ends_with("makefile") || extension == ".am" || name == "justfile" || extension == ".mk") {
        read_shell({text, {path, 1}, extension == ".mk" ? "" : own_folder, Shell::make}, commands);
    } else {
        read_shell({text, {path, 1}, run_from, shell_of_script(extension)}, commands);
    }
}

}  // namespace covscope::scripts
