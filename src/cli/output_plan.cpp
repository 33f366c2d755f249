#include "cli/output_plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "audit/overwriting.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::cli {
namespace {

const writers::Format& output_format(const std::string& name) {
    if (const writers::Format* format = writers::format_named(name)) {
        return *format;
    }
    const std::optional<std::string> guess = nearest(name, writers::format_names());
    throw Error(Error::Kind::usage, "unknown output format " + excerpt(name),
                guess ? "did you mean " + *guess + "?" : "use one of " + join(writers::format_names(), ", "));
}

OutputFile output_file(const std::string& argument, const std::string& folder) {
    const std::size_t equals = argument.find('=');
    const std::string file = equals == std::string::npos ? "" : argument.substr(equals + 1);
    if (file.empty() || file == "-") {
        throw Error(Error::Kind::usage, "--output takes NAME=FILE, not " + excerpt(argument),
                    "name a format and a file, as in --output json=covscope.json; --format NAME prints it instead");
    }
    const std::string path = join_path(io::real_path(folder), file);
    return {&output_format(argument.substr(0, equals)), path, io::real_path(path)};
}

/// Whether the command line names the output file as another argument, alone or as the value in `--flag=VALUE`.
bool is_named_by(const Strings& arguments, const OutputFile& file, const std::string& folder) {
    return io::is_file(file.path) && std::ranges::any_of(arguments, [&](const std::string& word) {
               const std::string value = word.substr(word.starts_with("--") ? word.find('=') + 1 : 0);
               return !value.starts_with("-") &&
                      io::real_path(join_path(io::real_path(folder), value)) == file.real_path;
           });
}

}  // namespace

bool OutputPlan::writes(const std::string& path) const {
    return std::ranges::count(files, io::real_path(path), &OutputFile::real_path) > 0;
}

OutputPlan output_plan(const CommonOptions& options, const Strings& arguments) {
    OutputPlan plan;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& fault) {
            plan.faults.push_back(fault);
        }
    };
    attempt([&] { output_format(options.format.value_or("text")); });
    const std::string folder = options.folder.value_or(".");
    // Plan no outputs if the `-C` folder does not exist. It may be a typo, and writing an output would create it.
    for (const std::string& argument : io::is_folder(folder) ? options.outputs : Strings{}) {
        attempt([&] {
            OutputFile file = output_file(argument, folder);
            const std::string what = plan.writes(file.path)                 ? "another output"
                                     : is_named_by(arguments, file, folder) ? "a file that the command line names too"
                                                                            : audit::worth_keeping(file.real_path);
            if (!what.empty()) {
                throw Error(Error::Kind::usage, fmt::format("--output {} would overwrite {}", excerpt(argument), what),
                            "give each output a file of its own");
            }
            plan.files.push_back(std::move(file));
        });
    }
    return plan;
}

}  // namespace covscope::cli
