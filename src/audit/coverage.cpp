#include "audit/coverage.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

#include "audit/links.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "git/edits.hpp"
#include "io/files.hpp"
#include "reports/names.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

bool may_be_a_report(const std::string& path) {
    return reports::has_usual_name(path) && !shipping::is_fixture_folder(parent_of(path));
}

/// Whether covscope itself wrote the file, with `--output lcov` or `--output cobertura`. Such a file comes from an
/// earlier run, most likely on the default branch, so it must not be picked up as a report of this run.
bool is_merged_report(const std::string& path) {
    io::FileReader reader(path);
    const std::string_view start = reader.next();
    return start.starts_with(merged_report_start) || start.starts_with(merged_cobertura_start);
}

/// Whether a file that was found in a folder is a damaged report. A damaged report must not be skipped silently, since
/// it may hold the coverage of one test shard.
bool is_damaged_report(const std::string& path, const reports::Declined& declined,
                       const std::set<std::string>& report_extensions) {
    return declined.kind == reports::Declined::Kind::damaged ||
           (declined.kind == reports::Declined::Kind::remains &&
            (reports::has_usual_name(path) || report_extensions.contains(extension_of(path))));
}

/// A file that the user named must be a report. A file that was found in a folder is skipped if it is of another kind.
bool counts_as_report(const io::InputFile& file, const reports::Reading& reading,
                      const std::set<std::string>& report_extensions) {
    if (const auto* declined = std::get_if<reports::Declined>(&reading)) {
        if (!file.from_folder || is_damaged_report(file.path, *declined, report_extensions)) {
            throw Error(declined->why);
        }
        return false;
    }
    return !file.from_folder || std::get<Report>(reading).format != reports::empty_format ||
           reports::has_usual_name(file.path);
}

/// Returns a function that gives a file's real path, or nothing if the file does not exist. A report from another
/// machine names thousands of files below a folder that does not exist here. So, for speed, the function remembers the
/// last missing folder and skips the paths below it.
std::function<std::optional<std::string>(const std::string&)> real_file_finder() {
    return [missing = std::string()](const std::string& path) mutable -> std::optional<std::string> {
        if (!missing.empty() && is_under(path, missing)) {
            return std::nullopt;
        }
        if (io::is_file(path)) {
            return io::real_path(path);
        }
        for (std::string folder(parent_of(path)); folder.size() > 1 && !io::exists(folder);
             folder.resize(parent_of(folder).size())) {
            missing = folder;
        }
        return std::nullopt;
    };
}

/// Returns a function that tells when a file was last edited. The function reads git's history only once, on its first
/// call for a tracked file.
std::function<LastEdit(const std::string&)> edit_finder(Workspace& workspace, const std::vector<Report>& reports,
                                                        const std::string& judged_commits) {
    const std::time_t since = reports.empty() ? 0 : std::ranges::min_element(reports, {}, &Report::time)->time();
    return [&workspace, since, judged_commits,
            edits = std::optional<std::map<std::string, LastEdit>>()](const std::string& path) mutable -> LastEdit {
        if (!workspace.in_git() || !workspace.tree().is_tracked(path)) {
            return {.uncommitted = workspace.in_git()};
        }
        if (!edits) {
            edits = git::edits_since(workspace.repository(), since, judged_commits);
        }
        return (*edits)[path];
    };
}

}  // namespace

Coverage::Coverage(ReportOptions options, Workspace& workspace, const Strings& baselines)
    : options_(std::move(options)), workspace_(workspace), arguments_(find_files(baselines)) {
    Strings all;
    for (const Argument& argument : arguments_) {
        append(all, mapped(argument.files, &io::InputFile::path));
    }
    originals_ = io::first_copies(std::move(all));
    for (const auto& [path, original] : originals_) {
        if (path == original) {
            paths_.push_back(path);
            workspace.progress().expect_bytes(io::size_of(path).value_or(0));
        }
    }
    batch_.emplace(paths_, std::thread::hardware_concurrency(),
                   [&progress = workspace.progress()](std::size_t bytes) { progress.add_bytes(bytes); });
}

std::vector<Coverage::Argument> Coverage::find_files(const Strings& baselines) {
    const bool configured = options_.reports.empty();
    std::vector<Argument> arguments;
    for (const std::string& text : configured ? workspace_.config().reports : options_.reports) {
        arguments.push_back(
            {excerpt(text), workspace_.expand_outputs(text, configured ? workspace_.root() : workspace_.folder())});
    }
    if (arguments.empty()) {
        Argument& found = arguments.emplace_back();
        for (const std::string& path : workspace_.loose_files()) {
            if (may_be_a_report(std::string(below(path, workspace_.root()))) && !is_merged_report(path)) {
                found.files.push_back({.path = path, .from_folder = true});
            }
        }
        // Bazel's report lies behind a link that leads out of the checkout, so look for it explicitly.
        if (const std::string path = workspace_.root() + "/bazel-out/_coverage/_coverage_report.dat";
            io::is_file(path)) {
            found.files.push_back({.path = path, .from_folder = true});
        }
    }
    for (const std::string& baseline : baselines) {
        const std::vector<io::InputFile> old = io::expand(baseline, workspace_.folder());
        for (Argument& argument : arguments) {
            if (argument.text == excerpt(baseline)) {
                throw Error(Error::Kind::usage, excerpt(baseline) + " is both a report and the baseline",
                            "give --baseline the reports of main");
            }
            std::erase_if(argument.files, [&](const auto& file) { return has(old, file.path, &io::InputFile::path); });
        }
    }
    return arguments;
}

std::vector<Report> Coverage::take_reports(std::vector<coverage::UnmatchedArgument>& unmatched) {
    std::vector<reports::Reading> readings = batch_->take();
    std::set<std::string> report_extensions;
    for (const reports::Reading& reading : readings) {
        if (const auto* report = std::get_if<Report>(&reading); report != nullptr && !report->records.empty()) {
            report_extensions.insert(extension_of(report->path));
        }
    }
    std::set<std::size_t> used;
    for (const Argument& argument : arguments_) {
        bool gave_report = false;
        const reports::Declined* unread = nullptr;
        for (const io::InputFile& file : argument.files) {
            const auto index =
                static_cast<std::size_t>(std::ranges::lower_bound(paths_, originals_.at(file.path)) - paths_.begin());
            const auto* declined = std::get_if<reports::Declined>(&readings[index]);
            if (counts_as_report(file, readings[index], report_extensions)) {
                used.insert(index);
                gave_report = true;
            } else if (unread == nullptr && declined != nullptr &&
                       declined->kind == reports::Declined::Kind::coverage) {
                unread = declined;
            }
        }
        if (!gave_report && unread != nullptr) {
            throw Error(unread->why);
        }
        if (!gave_report && !argument.text.empty()) {
            unmatched.push_back({argument.text, !argument.files.empty()});
        }
    }
    return mapped(used, [&](std::size_t index) { return std::get<Report>(std::move(readings[index])); });
}

mapping::Copies Coverage::locate(std::vector<Report>& reports) {
    std::multimap<std::string_view, std::string> by_original;
    for (const auto& [path, original] : originals_) {
        if (path != original) {
            by_original.emplace(original, path);
        }
    }
    mapping::Copies copies;
    for (Report& report : reports) {
        auto [copy, last] = by_original.equal_range(report.path);
        report.path = workspace_.shown(report.path);
        for (; copy != last; ++copy) {
            copies[report.path].push_back(workspace_.shown(copy->second));
            // A new run may write the same bytes as an earlier one, so take the time of the newest copy.
            report.written = std::max(report.written, io::modified_at(copy->second));
        }
    }
    return copies;
}

Measurements Coverage::measurements(coverage::Job job, const std::string& judged_commits) {
    // Read the manifests now, while the reports are still being read in the background.
    workspace_.discovery();
    Measurements measurements{.path_map = options_.path_map,
                              .expected_reports = options_.expected.value_or(0),
                              .real_file = real_file_finder(),
                              .job = std::move(job)};
    measurements.reports = take_reports(measurements.unmatched);
    measurements.copies = locate(measurements.reports);
    measurements.same_files = std::bind_front(&Links::same_files, Links(workspace_.root(), workspace_.tree()));
    // Ignore dates in the future: they are wrong, so they cannot show whether a source file is newer than a report.
    const std::time_t now = std::time(nullptr);
    for (Report& report : measurements.reports) {
        report.stamped = report.stamped <= now ? report.stamped : 0;
        report.written = std::min(report.written, now);
    }
    measurements.modified_at = [root = workspace_.root(), now](const std::string& path) {
        const std::time_t modified = io::modified_at(root + "/" + path);
        return modified <= now ? modified : 0;
    };
    measurements.last_edit = edit_finder(workspace_, measurements.reports, judged_commits);
    return measurements;
}

void require_percentage(const std::string& flag, std::optional<double> value) {
    if (value && !(*value >= 0.0 && *value <= 100.0)) {
        throw Error(Error::Kind::usage, flag + " takes a percentage from 0 to 100");
    }
}

}  // namespace covscope::audit
