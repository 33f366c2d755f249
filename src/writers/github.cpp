#include <fmt/core.h>

#include "covscope/writers/formats.hpp"
#include "writers/annotations.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t longest_github_message = 4096;

std::string github_escaped(std::string_view text) {
    return replace_all(replace_all(text, "%", "%25"), "\n", "%0A");
}

std::string github_property(std::string_view text) {
    return replace_all(replace_all(github_escaped(visible(text)), ":", "%3A"), ",", "%2C");
}

std::string github_command(Level level, const Location& where, int last_line, const std::string& title,
                           const Strings& lines) {
    std::string place = where.path.empty() ? "" : "file=" + github_property(where.path) + ",";
    if (where.line > 0) {
        place +=
            fmt::format("line={},", where.line) + (last_line > where.line ? fmt::format("endLine={},", last_line) : "");
    }
    return fmt::format("::{} {}title={}::{}\n", level == Level::note ? "notice" : name_of(level), place,
                       github_property(title), github_escaped(shortened(visible_lines(lines), longest_github_message)));
}

}  // namespace

std::string github(const Result& result) {
    const LogAnnotations annotations = log_annotations(result);
    std::string commands = github_command(result.verdict.passed() ? Level::note : Level::error, {}, 0,
                                          run_title(result), annotations.verdict);
    for (const Annotation& annotation : annotations.findings) {
        const Finding& finding = *annotation.finding;
        commands += github_command(finding.level, annotation.where, annotation.last_line(),
                                   fmt::format("covscope {}", info(finding.rule).id), finding_lines(finding));
    }
    return commands;
}

}  // namespace covscope::writers
