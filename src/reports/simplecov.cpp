// Reads SimpleCov's `.resultset.json`. That file has one entry for each test command that ran, such as RSpec, with the
// hit counts of every source file's lines.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "io/files.hpp"
#include "io/json_input.hpp"
#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

bool is_simplecov(const Head& head) {
    static const Regex start(
        R"re(\{\s*"(?:[^"\\]|\\.)*"\s*:\s*\{\s*(?:"timestamp"\s*:\s*[\d.]+\s*,\s*)?"coverage"\s*:\s*\{)re");
    return start.matches_start(head.text);
}

bool has_simplecov_hits(const io::JsonInput& input, const Json::Value& count) {
    if (!io::is_finite_number(count)) {
        throw input.error_at(count, "a hit count is not a number");
    }
    return count.asDouble() > 0;
}

/// Adds a file's branches to `lines`. Each key of `conditions` has the form `[:if, ID, LINE, COLUMN, LINE, COLUMN]`,
/// and its value has the hit counts of that condition's branches.
void add_simplecov_branches(const io::JsonInput& input, const Json::Value& conditions, Lines& lines) {
    for (const std::string& name : conditions.isObject() ? conditions.getMemberNames() : Strings{}) {
        const auto fields = split(name, ",");
        const auto line = fields.size() > 2 ? to_integer(fields[2]) : std::nullopt;
        if (!line) {
            throw input.error_at(conditions[name], "the condition " + excerpt(name) + " names no line");
        }
        for (const Json::Value& count : conditions[name]) {
            lines.add_branch(*line, has_simplecov_hits(input, count));
        }
    }
}

/// Before SimpleCov 0.18, a file's entry is just its list of lines.
const Json::Value& simplecov_lines(const io::JsonInput& input, const Json::Value& file) {
    return file.isArray() ? file : input.array(file, "lines");
}

Lines simplecov_file(const io::JsonInput& input, const Json::Value& file) {
    Lines lines;
    long long number = 0;
    for (const Json::Value& count : simplecov_lines(input, file)) {
        ++number;
        if (!count.isNull()) {
            lines.add(number, has_simplecov_hits(input, count));
        }
    }
    add_simplecov_branches(input, io::member(file, "branches"), lines);
    return lines;
}

struct SimplecovFile {
    Json::ArrayIndex length = 0;
    Lines lines;

    /// Merges in this file's coverage from a test command that ran earlier. SimpleCov never discards a command's last
    /// run, however old it is. A run with a different line count measured another version of the file, so it is
    /// ignored. A run with no hits is ignored too, unless all runs have no hits: if a file was never loaded, SimpleCov
    /// counts too many of its lines as code.
    void join_older(const SimplecovFile& older) {
        if (older.length == length && older.lines.count_hit() > 0) {
            lines = lines.count_hit() > 0 ? lines : Lines{};
            lines.merge(older.lines);
        }
    }
};

void read_simplecov(const io::Stream& stream, ReportBuilder& builder) {
    std::string bytes(stream.first);
    for (std::string_view block = stream.next(); !block.empty(); block = stream.next()) {
        bytes += block;
    }
    const io::JsonInput input(stream.path, io::decoded(stream.path, std::move(bytes)));
    const auto time_of = [](const Json::Value* command) {
        const Json::Value& time = io::member(*command, "timestamp");
        return time.isInt64() ? time.asInt64() : 0;
    };
    std::vector<const Json::Value*> commands = mapped(input.root(), [](const Json::Value& one) { return &one; });
    std::ranges::stable_sort(commands, std::greater(), time_of);
    builder.add_timestamp(std::to_string(time_of(commands.front())));
    std::map<std::string, SimplecovFile> by_path;
    for (const Json::Value* command : commands) {
        const Json::Value& files = io::member(*command, "coverage");
        if (!files.isObject()) {
            throw input.error_at(*command, "a command's result has no \"coverage\"");
        }
        for (const std::string& path : files.getMemberNames()) {
            const SimplecovFile file{simplecov_lines(input, files[path]).size(), simplecov_file(input, files[path])};
            by_path.try_emplace(path, file).first->second.join_older(file);
        }
    }
    for (const auto& [path, file] : by_path) {
        try {
            builder.add_class("", path, file.lines);
        } catch (const io::Malformed& problem) {
            throw Error({stream.path, 1}, problem.what());
        }
    }
}

}  // namespace

ReportFormat simplecov_format() {
    return {"simplecov", is_simplecov, read_simplecov};
}

}  // namespace covscope::reports
