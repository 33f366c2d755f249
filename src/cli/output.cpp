#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <functional>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "covscope/writers/formats.hpp"
#include "io/files.hpp"
#include "io/process.hpp"
#include "model/report.hpp"
#include "settle/settle.hpp"

namespace covscope::cli {
namespace {

/// A destination for the result.
struct OutputPlace {
    /// Writes the result. Throws Error if the write fails.
    std::function<void(const Result&)> write;
    /// Whether a second write replaces the first. True for a file, and false for a pipe.
    bool rewritable = false;
};

void write_stream(std::FILE* stream, const std::string& name, const std::string& text, const std::string& fix = "") {
    if (stream == nullptr || std::fwrite(text.data(), 1, text.size(), stream) != text.size() ||
        std::fflush(stream) != 0) {
        throw Error(Error::Kind::output, fmt::format("{} cannot be written: {}", name, std::strerror(errno)), fix);
    }
}

/// The destination for the merged lcov report. Later runs use that file as their baseline, so it is protected in two
/// ways. A run whose verdict is `empty`, `mismatch` or `error` leaves the old file alone. A run of only some components
/// never overwrites the report of a full run.
OutputPlace merged_report_destination(const OutputFile& file) {
    return {[file](const Result& result) {
        if (result.merged.files.empty() || result.verdict.failure().value_or(Failure::fail) < Failure::fail) {
            return;
        }
        if (result.merged.is_partial && io::size_of(file.path) &&
            io::FileReader(file.path).next().starts_with(std::string(merged_report_start) + "\n")) {
            throw Error(Error::Kind::usage, "holds the coverage of all components, and this run has only some",
                        "pass a copy of it as --baseline, which fills in the others, or write to another file",
                        {file.path});
        }
        io::write_atomically(file.path, file.format->write(result));
    }};
}

OutputPlace file_destination(const OutputFile& file) {
    // Write /dev/stdout and /dev/stderr as streams. The shell may have redirected them to a log file, which an atomic
    // write would replace.
    if (one_of(file.path, {"/dev/stdout", "/dev/stderr"})) {
        return {[file](const Result& result) {
            write_stream(file.path == "/dev/stdout" ? stdout : stderr, file.path, file.format->write(result));
        }};
    }
    if (file.format->write == writers::lcov) {
        return merged_report_destination(file);
    }
    const bool is_stream = io::is_file(file.path) && !io::size_of(file.path);
    const auto write = [file, is_stream](const Result& result) {
        try {
            io::write_atomically(file.path, file.format->write(result));
        } catch (const Error&) {
            // Delete the old output, which may show a stale pass.
            if (!is_stream) {
                io::discard_file(file.real_path);
            }
            throw;
        }
    };
    return {write, !is_stream};
}

/// The destination for GitHub's step summary file. Other commands of the CI step write to that file too, so covscope
/// appends to it. A second write replaces only the text that covscope added.
OutputPlace step_summary_destination(const std::string& path) {
    const auto write = [path, used = io::size_of(path).value_or(0)](const Result& result) {
        io::cut_file(path, used);
        try {
            const std::string text = writers::step_summary(result, used);
            const io::File file = io::open_file(path, "ab");
            write_stream(file.get(), "the step summary " + path, text,
                         "make the file writable, or unset GITHUB_STEP_SUMMARY");
        } catch (const Error&) {
            io::cut_file(path, used);
            throw;
        }
    };
    return {write, true};
}

/// The annotation format of the CI service that covscope is running on (GitHub or Azure). Null anywhere else.
const writers::Format* native_format() {
    const auto is_set = [](const char* name) { return iequals(io::environment_variable(name).value_or(""), "true"); };
    return writers::format_named(is_set("GITHUB_ACTIONS") ? "github" : is_set("TF_BUILD") ? "azure" : "");
}

bool wants_colour() {
    return io::is_terminal(stdout) && !io::environment_variable("NO_COLOR") &&
           io::environment_variable("TERM") != "dumb";
}

/// The destination for standard output. `chosen` is the format from `--format`. `native` is the CI service's format,
/// whose annotations are printed first. Either may be null.
OutputPlace standard_output(const writers::Format* chosen, const writers::Format* native) {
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

/// Lists every destination. A failed write changes the verdict, so the destinations that cannot be rewritten come last,
/// when the verdict is most likely final.
std::vector<OutputPlace> destinations_for(const Result& result, const CommonOptions& options, const OutputPlan& plan) {
    const writers::Format* chosen = writers::format_named(options.format.value_or(""));
    const writers::Format* native = options.format || writers::is_document(result) ? nullptr : native_format();
    std::vector<OutputPlace> destinations;
    std::ranges::transform(plan.files, std::back_inserter(destinations), file_destination);
    const writers::Format* github = writers::format_named("github");
    const std::optional<std::string> summary = io::environment_variable("GITHUB_STEP_SUMMARY");
    if ((chosen == github || native == github) && summary && !plan.writes(*summary)) {
        destinations.push_back(step_summary_destination(*summary));
    }
    destinations.push_back(standard_output(chosen, native));
    std::ranges::stable_sort(destinations, std::greater(), &OutputPlace::rewritable);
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

void void_old_outputs(const std::string& command, const OutputPlan& plan) {
    Result stopped{.command = command,
                   .summary = {"checked 0 items: cannot judge"},
                   .findings = {{.rule = Rule::write_failed,
                                 .message = "this run has not given its verdict",
                                 .cause = "it is still running, or it was stopped",
                                 .fix = "run it again"}}};
    for (const OutputFile& file : plan.files) {
        try {
            if (const OutputPlace destination = file_destination(file);
                destination.rewritable && io::is_file(file.path)) {
                destination.write(stopped);
            }
        } catch (const Error&) {
            // Ignore the error here. The final write reports it.
        }
    }
}

void write_outputs(Result& result, const CommonOptions& options, const OutputPlan& plan) {
    std::vector<OutputPlace> destinations = destinations_for(result, options, plan);
    for (auto next = destinations.begin(); next != destinations.end();) {
        try {
            next->write(result);
            next = next->rewritable ? next + 1 : destinations.erase(next);
        } catch (const Error& error) {
            result.findings.push_back(write_failure(error, result.root));
            settle::settle(result, {.strict = options.strict});
            // The files written so far hold the old verdict, so start again without the destination that failed.
            destinations.erase(next);
            next = destinations.begin();
        }
    }
}

}  // namespace covscope::cli
