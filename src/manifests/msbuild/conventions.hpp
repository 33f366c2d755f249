#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "covscope/model/component.hpp"

// What the folder and the name of a project or target say of its role.
namespace covscope::manifests {

/// A reason not to ship.
struct Exemption {
    Role role;
    std::string reason;
    bool weak = false;
};

void exempt(Component& component, Exemption exemption);

/// For a folder of tests, benchmarks, samples, vendored code or build tools.
std::optional<Exemption> exemption_by_folder(std::string_view folder);

/// Finds words such as `Tests` and `Sample` in names, except in the stem that most names share, which is the product's.
class NameWords {
public:
    explicit NameWords(const Strings& all_names);

    std::optional<Exemption> exemption_for(std::string_view name) const;

private:
    Strings stem_;
};

}  // namespace covscope::manifests
