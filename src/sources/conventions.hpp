#pragma once

#include <string_view>
#include <vector>

#include "sources/places.hpp"

// The names by which ecosystems mark what does not ship.
namespace covscope::sources {

/// Where a name keeps its meaning. `docs` is documentation at the top, but `src/docs` may be a feature.
enum class Reach { outside_product, top_of_product, anywhere };

struct Convention {
    Place::Kind kind;
    std::string_view noun;
    Reach reach;
    /// In lower case, unless the table says otherwise; `*` is any text.
    std::vector<std::string_view> names;
};
using Conventions = std::vector<Convention>;

const Conventions& folder_conventions();
/// Enough to excuse a file that has no component, but not to exempt a component.
const Conventions& weak_folder_conventions();
/// Names of the form `parent/child`, in their exact letter case.
const Conventions& pair_conventions();
const Conventions& name_conventions();

bool is_product_folder(std::string_view lower_name);
/// Whether a top-level folder of this name holds the repository's own tooling.
bool is_tool_folder(std::string_view lower_name);
/// Whether, as in `src/main/java`, the folders below one of this name spell package names.
bool is_jvm_source_folder(std::string_view lower_name);

}  // namespace covscope::sources
