#include "covscope/sources/scan.hpp"

#include "covscope/base/text.hpp"

namespace covscope::sources {

SourceFacts scan(std::string_view /*path*/, std::string_view text) {
    return {.code = contains(text, "return") ? Code::certain : Code::maybe};
}

}  // namespace covscope::sources
