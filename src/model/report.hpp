#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/model/result.hpp"
#include "model/lines.hpp"

namespace covscope {

/// The start of the MD5 of a line's text.
struct LineChecksum {
    int line = 0;
    std::uint32_t md5 = 0;
};

enum class FunctionKind : std::uint8_t {
    /// The report gives the name that the source does.
    named,
    lambda,
    /// Its name is mangled or the compiler's own, as a constructor's is.
    other,
};

/// A function that a report lists. It takes 16 bytes, since a large report has hundreds of thousands.
struct FunctionRecord {
    /// If it is `named`, the `function_name_hash` of its name without type or parameters. For a `lambda`, what tells it
    /// from the others on its line, which is 0 where each instantiation has a name of its own.
    std::uint32_t name = 0;
    /// The line of its head, or of its first statement. coverlet's lcov gives the line before that.
    int first = 0;
    /// 0 where the report does not say.
    int last = 0;
    FunctionKind kind = FunctionKind::other;
    bool ran = false;
    /// `first` and `last` are those of its statements, and do not take in its head.
    bool spans_statements = false;
};

std::uint32_t function_name_hash(std::string_view name);

/// What a report says of one file in one module. A file that is listed with no line has no class.
struct FileRecord {
    /// As the report spells it, with `\` turned into `/`.
    std::string path;
    /// The package or assembly, where the format has one.
    std::string module;
    std::size_t classes = 0;
    Lines lines;
    std::vector<LineChecksum> checksums;
    /// In the report's order. One may stand there several times, as for each instantiation.
    std::vector<FunctionRecord> functions{};
};

/// A module, or with `type` one class of it, that the collector saw and left out.
struct Skip {
    std::string module;
    std::string type;
    /// In the collector's own words, such as `MissingPdb`.
    std::string reason;
};

/// One coverage report, before its paths are mapped.
struct Report {
    std::string path;
    std::string format;
    /// The time that it states, or 0.
    std::time_t stamped = 0;
    /// That of its file.
    std::time_t written = 0;
    /// In full, the commit that covscope saved it for as a baseline, or "".
    std::string commit{};
    /// The folders that relative paths may start from.
    Strings source_roots;
    /// Paths are a Java package and a file name, so they start from any number of unnamed source folders.
    bool package_paths = false;
    /// Its totals show that code ran, but its lines do not say which, as in gcovr's JaCoCo output.
    bool hides_hits = false;
    /// The tool that wrote it, where it says so and advice depends on that.
    enum class Producer { unknown, gcovr, report_generator } producer = Producer::unknown;
    std::vector<FileRecord> records;
    std::vector<Skip> skips;

    std::time_t time() const { return stamped != 0 ? stamped : written; }
};

/// How the lcov that covscope writes starts. One that lacks some components goes on with `_partial`.
inline constexpr std::string_view merged_report_start = "TN:covscope";
/// The start of its second line, if it names its commit. The commit follows in full.
inline constexpr std::string_view merged_report_commit = "TN:covscope_commit_";
/// How the Cobertura XML that covscope writes starts.
inline constexpr std::string_view merged_cobertura_start =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- covscope merged this report";

/// Counts the distinct paths that have a line, their distinct lines, and those with a hit.
InputRow row_for(const Report& report);

}  // namespace covscope
