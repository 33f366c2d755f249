#include "covscope/sources/places.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "covscope/base/glob.hpp"
#include "covscope/base/paths.hpp"
#include "covscope/base/text.hpp"

namespace covscope::sources {
namespace {

struct Convention {
    Place::Kind kind;
    std::string_view noun;
    std::vector<std::string_view> names;
};

const std::vector<Convention>& folder_conventions() {
    using enum Place::Kind;
    static const std::vector<Convention> conventions{
        {fixture, "fixture", split("fixtures __fixtures__ testdata test-data test_data testassets test-fixtures", " ")},
        {test, "test", split("test tests __tests__ __mocks__ spec specs e2e fuzz unittest unittests", " ")},
        {benchmark, "benchmark", split("bench benches benchmark benchmarks perf", " ")},
        {sample, "sample", split("sample samples example examples demo demos snippets templates", " ")},
        {docs, "documentation", split("doc docs documentation", " ")},
        {vendored, "vendored",
         split("vendor vendored third_party third-party thirdparty 3rdparty node_modules site-packages", " ")},
    };
    return conventions;
}

const std::vector<Convention>& name_conventions() {
    using enum Place::Kind;
    static const std::vector<Convention> conventions{
        {test, "a test", split("*_test.* *_unittest.* test_*.* *.test.* *.spec.* conftest.py", " ")},
        {script, "a build or configuration script", split("setup.py noxfile.py build.rs *.config.* *.gradle.kts", " ")},
        {generated, "generated code", split("*.pb.* *_pb2.py *.g.cs *.designer.cs *.generated.* *.min.js", " ")},
    };
    return conventions;
}

}  // namespace

std::optional<Place> place_of_folder(std::string_view folder) {
    std::optional<Place> outermost;
    const auto segments = segments_of(folder);
    for (const std::string_view segment : segments) {
        const std::string name = lower(segment);
        for (const Convention& convention : folder_conventions()) {
            if (std::ranges::find(convention.names, name) != convention.names.end() &&
                (!outermost || convention.kind == Place::Kind::fixture)) {
                outermost = Place{convention.kind, fmt::format("in the {} folder '{}'", convention.noun, segment)};
            }
        }
    }
    if (!outermost && !segments.empty() &&
        (segments[0].starts_with('.') || one_of(lower(segments[0]), {"tools", "build", "eng", "scripts"}))) {
        return Place{Place::Kind::script, fmt::format("in the top-level folder '{}'", segments[0])};
    }
    return outermost;
}

std::optional<Place> place_of_file(std::string_view path) {
    if (auto place = place_of_folder(parent_of(path))) {
        return place;
    }
    const std::string name = lower(file_name(path));
    for (const Convention& convention : name_conventions()) {
        if (std::ranges::any_of(convention.names, [&](auto pattern) { return name_matches(pattern, name); })) {
            return Place{convention.kind, fmt::format("{} by its name", convention.noun)};
        }
    }
    return std::nullopt;
}

}  // namespace covscope::sources
