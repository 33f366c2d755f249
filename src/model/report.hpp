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

/// The first four bytes of the MD5 of a line's text.
struct LineChecksum {
    int line = 0;
    std::uint32_t md5 = 0;
};

enum class FunctionKind : std::uint8_t {
    /// The report gives the function's name as the source spells it.
    named,
    lambda,
    /// The name is mangled or made by the compiler, as a constructor's is.
    other,
};

/// A function that a report lists. It takes 16 bytes, since a large report has hundreds of thousands.
struct FunctionRecord {
    /// For a `named` function, the `function_name_hash` of its name without type or parameters. For a `lambda`, a value
    /// that distinguishes it from other lambdas on its line, or 0 if the report names each instantiation differently.
    std::uint32_t name = 0;
    /// The line of the function's signature or of its first statement. In coverlet's lcov reports, it is one line
    /// earlier.
    int first = 0;
    /// The function's last line, or 0 if the report does not give it.
    int last = 0;
    FunctionKind kind = FunctionKind::other;
    bool ran = false;
    /// `first` and `last` cover only the function's statements, not its signature.
    bool spans_statements = false;
};

std::uint32_t function_name_hash(std::string_view name);

/// What a report says about one file in one module. `classes` is 0 if the report lists the file but none of its lines.
struct FileRecord {
    /// As the report spells it, with `\` turned into `/`.
    std::string path;
    /// The package or assembly, where the format has one.
    std::string module;
    std::size_t classes = 0;
    Lines lines;
    std::vector<LineChecksum> checksums;
    /// In the report's order. A function may appear several times, such as once for each template instantiation.
    std::vector<FunctionRecord> functions{};
};

/// Code that the collector saw and left out: a whole module or, if `type` is set, one class of that module.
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
    /// The timestamp inside the report, or 0.
    std::time_t stamped = 0;
    /// The modification time of the report file.
    std::time_t written = 0;
    /// If covscope saved this report as a baseline: the full id of the measured commit. Otherwise "".
    std::string commit{};
    /// The folders that relative paths may start from.
    Strings source_roots;
    /// True if each path is a Java package and a file name. Such a path is relative to a source folder that the report
    /// does not name.
    bool package_paths = false;
    /// True if the report's totals show that code ran, but no line is marked as hit. gcovr's JaCoCo output is like
    /// this.
    bool hides_hits = false;
    /// The tool that wrote the report. It is recorded only if the report names the tool, and covscope has advice
    /// specific to that tool.
    enum class Producer { unknown, gcovr, report_generator } producer = Producer::unknown;
    std::vector<FileRecord> records;
    std::vector<Skip> skips;

    std::time_t time() const { return stamped != 0 ? stamped : written; }
};

/// When covscope writes an lcov file, it starts the file with this text. If the file lacks some components, the suffix
/// `_partial` comes right after this text.
inline constexpr std::string_view merged_report_start = "TN:covscope";
/// covscope can record the measured commit when it writes an lcov file. The file's second line is then this text,
/// followed by the full commit id.
inline constexpr std::string_view merged_report_commit = "TN:covscope_commit_";
/// When covscope writes Cobertura XML, it starts the file with this text.
inline constexpr std::string_view merged_cobertura_start =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- covscope merged this report";

/// Summarises the report in three counts: the distinct files that have lines, their distinct lines, and the lines with
/// a hit.
InputRow row_for(const Report& report);

}  // namespace covscope
