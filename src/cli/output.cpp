#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <functional>
#include <memory>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "base/paths.hpp"
#include "covscope/writers/formats.hpp"
#include "io/files.hpp"
#include "io/process.hpp"

namespace covscope::cli {
namespace {

/// One `--output NAME=FILE`.
struct OutputFile {
    const writers::Format* format = nullptr;
    std::string path;
    std::string real_path;
};

struct OutputPlan {
    std::vector<OutputFile> files;
    /// One for each argument that is not in `files`.
    std::vector<Error> faults;

    bool writes(const std::string& path) const {
        return std::ranges::count(files, io::real_path(path), &OutputFile::real_path) > 0;
    }
};

/// Somewhere that the result goes.
struct Destination {
    /// Throws Error.
    std::function<void(const Result&)> write;
    /// Whether a second write replaces the first, as in a file and not in a pipe.
    bool rewritable = false;
};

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

OutputPlan output_plan(const Strings& arguments, const std::string& folder) {
    OutputPlan plan;
    for (const std::string& argument : arguments) {
        try {
            OutputFile file = output_file(argument, folder);
            if (plan.writes(file.path)) {
                throw Error(Error::Kind::usage,
                            fmt::format("--output {} names the file of another output", excerpt(argument)),
                            "give each output a file of its own");
            }
            plan.files.push_back(std::move(file));
        } catch (const Error& fault) {
            plan.faults.push_back(fault);
        }
    }
    return plan;
}

void write_stream(std::FILE* stream, const std::string& name, const std::string& text, const std::string& fix = "") {
    if (stream == nullptr || std::fwrite(text.data(), 1, text.size(), stream) != text.size() ||
        std::fflush(stream) != 0) {
        throw Error(Error::Kind::output, fmt::format("{} cannot be written: {}", name, std::strerror(errno)), fix);
    }
}

/// For taking back what was written. Where even that fails, nothing more can be done.
void cut_file(const std::string& path, std::size_t size) {
    std::ignore = truncate(path.c_str(), static_cast<off_t>(size));
}

/// In a folder that cannot be written, the most that can be done is to empty the file.
void discard_file(const std::string& path) {
    if (unlink(path.c_str()) != 0) {
        cut_file(path, 0);
    }
}

Destination file_destination(const OutputFile& file) {
    // These may lead to the log file that the shell opened, which must not be replaced.
    if (one_of(file.path, {"/dev/stdout", "/dev/stderr"})) {
        return {[file](const Result& result) {
            write_stream(file.path == "/dev/stdout" ? stdout : stderr, file.path, file.format->write(result));
        }};
    }
    const bool is_stream = io::is_file(file.path) && !io::size_of(file.path);
    const auto write = [file, is_stream](const Result& result) {
        try {
            io::write_atomically(file.path, file.format->write(result));
        } catch (const Error&) {
            // What is there from before may say `pass`.
            if (!is_stream) {
                discard_file(file.real_path);
            }
            throw;
        }
    };
    return {write, !is_stream};
}

/// Other commands of the step write to the file too, so this appends, and takes back only its own text.
Destination step_summary_destination(const std::string& path) {
    const auto write = [path, used = io::size_of(path).value_or(0)](const Result& result) {
        cut_file(path, used);
        try {
            const std::string text = writers::step_summary(result, used);
            const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "abe"), std::fclose);
            write_stream(file.get(), "the step summary " + path, text,
                         "make the file writable, or unset GITHUB_STEP_SUMMARY");
        } catch (const Error&) {
            cut_file(path, used);
            throw;
        }
    };
    return {write, true};
}

/// The format of the CI service that this runs on, if it has annotations.
const writers::Format* native_format() {
    const auto is_set = [](const char* name) { return iequals(io::environment_variable(name).value_or(""), "true"); };
    return writers::format_named(is_set("GITHUB_ACTIONS") ? "github" : is_set("TF_BUILD") ? "azure" : "");
}

bool wants_colour() {
    return isatty(STDOUT_FILENO) != 0 && !io::environment_variable("NO_COLOR") &&
           io::environment_variable("TERM") != "dumb";
}

/// `chosen` is from `--format`, and `native` adds annotations to the text. Either may be null.
Destination standard_output(const writers::Format* chosen, const writers::Format* native) {
    return {[chosen, native](const Result& result) {
        std::string text = native != nullptr ? native->write(result) : "";
        if (chosen != nullptr && chosen->name != "text") {
            text += chosen->write(result);
        } else {
            text += wants_colour() ? writers::coloured_text(result) : writers::text(result);
        }
        try {
            write_stream(stdout, "standard output", text);
        } catch (const Error& error) {
            std::fprintf(stderr, "error: %s [write-failed]\n", error.what());
            throw;
        }
    }};
}

/// Those that cannot be taken back come last, when the verdict is most likely final.
std::vector<Destination> destinations_for(const Result& result, const CommonOptions& options,
                                          const std::string& folder) {
    // Writing below a mistyped -C would create that folder.
    const OutputPlan plan = output_plan(io::is_folder(folder) ? options.outputs : Strings{}, folder);
    const writers::Format* chosen = writers::format_named(options.format.value_or(""));
    const writers::Format* native = options.format || writers::is_document(result) ? nullptr : native_format();
    std::vector<Destination> destinations;
    std::ranges::transform(plan.files, std::back_inserter(destinations), file_destination);
    const writers::Format* github = writers::format_named("github");
    const std::optional<std::string> summary = io::environment_variable("GITHUB_STEP_SUMMARY");
    if ((chosen == github || native == github) && summary && !plan.writes(*summary)) {
        destinations.push_back(step_summary_destination(*summary));
    }
    destinations.push_back(standard_output(chosen, native));
    std::ranges::stable_sort(destinations, std::greater(), &Destination::rewritable);
    return destinations;
}

Finding write_failure(Error error, const std::string& root) {
    if (!root.empty()) {
        error.where.path = std::string(below(error.where.path, root));
    }
    if (error.fix.empty()) {
        error.fix = "check the path, its permissions and the free space";
    }
    return finding_for(error);
}

}  // namespace

void validate_outputs(const CommonOptions& options) {
    output_format(options.format.value_or("text"));
    const OutputPlan plan = output_plan(options.outputs, options.folder.value_or("."));
    if (!plan.faults.empty()) {
        throw Error(plan.faults.front());
    }
}

void write_outputs(Result& result, const CommonOptions& options, const std::string& folder) {
    // A closed pipe or a limit on file sizes must fail the write, not end the program with half its outputs written.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::vector<Destination> destinations = destinations_for(result, options, folder);
    for (auto next = destinations.begin(); next != destinations.end();) {
        try {
            next->write(result);
            next = next->rewritable ? next + 1 : destinations.erase(next);
        } catch (const Error& error) {
            result.findings.push_back(write_failure(error, result.root));
            conclude(result, options.strict);
            // The files so far hold the old verdict, so start again without this one.
            destinations.erase(next);
            next = destinations.begin();
        }
    }
}

}  // namespace covscope::cli
