#include "reports/names.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

namespace covscope::reports {
namespace {

bool has_name_among(const std::vector<std::string_view>& patterns, std::string_view path) {
    const std::string name = lower(file_name(path));
    return std::ranges::any_of(patterns, [&](std::string_view pattern) { return name_matches(pattern, name); });
}

/// Recognises a report by its `kover` or `jacoco` folder. The file's own name is no help, since Gradle names a report
/// after a task or build variant, which can have any name.
bool is_xml_in_a_tools_folder(std::string_view path) {
    return path.ends_with(".xml") && std::ranges::any_of(segments_of(parent_of(path)), [](std::string_view folder) {
               return one_of(folder, {"kover", "jacoco"});
           });
}

}  // namespace

bool has_report_only_name(std::string_view path) {
    static const auto patterns = split(
        "*cobertura.xml cobertura-coverage.xml *opencover.xml jacoco.xml jacocotestreport.xml clover.xml coverage.xml "
        "*.coveragexml *.lcov *lcov.info coverage.info *.coverprofile",
        " ");
    return has_name_among(patterns, path);
}

bool has_usual_name(std::string_view path) {
    static const auto patterns = split(
        "*cobertura*.xml *opencover*.xml *jacoco*.xml *clover*.xml *coverage*.xml cov.xml report.xml output.xml "
        "*.info *lcov*.dat coverage.dat *cov*.out c.out profile.out *.cov coverage.txt *.coverage *jacoco*.exec "
        "coverage*.json .resultset.json *.gcov *.dcvr",
        " ");
    path.remove_suffix(path.ends_with(".gz") ? 3 : 0);
    return has_name_among(patterns, path) || has_report_only_name(path) || is_xml_in_a_tools_folder(path);
}

}  // namespace covscope::reports
