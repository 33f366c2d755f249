#include "model/evidence.hpp"

#include <algorithm>

namespace covscope {

Lines lines_in(const Mentions& mentions) {
    Lines lines;
    for (const Mention& mention : mentions) {
        lines.merge(mention.record->lines);
    }
    return lines;
}

bool Evidence::hides_hits() const {
    return std::ranges::any_of(reports, [](const ReportFacts& report) { return report.content->hides_hits; });
}

bool Evidence::holds_any_file() const {
    return std::ranges::any_of(reports, &ReportFacts::maps);
}

}  // namespace covscope
