#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/component.hpp"

// What a component's folder and name say of its role, in any build system.
namespace covscope::manifests {

/// A reason not to ship.
struct Exemption {
    Role role;
    std::string reason;
    bool weak = false;
};

void exempt(Component& component, Exemption exemption);
/// Takes back an exemption.
void make_shipped(Component& component, std::string reason);

/// For a folder of tests, benchmarks, samples, vendored code or build tools.
std::optional<Exemption> exemption_by_folder(std::string_view folder);
/// Whether the folder is one for tests, fixtures, samples, benchmarks or documentation.
bool is_beside_product(std::string_view folder);
/// Whether the folder holds a copy of a package: `vendor/left-pad` does, but `apps/vendor` is only a name.
bool is_vendored_package(std::string_view folder);
/// Whether the folder is named like those in which project generators keep whole projects.
bool is_template_folder(std::string_view folder);

/// Finds words such as `Tests` and `Sample` in names, except for the product's own words: the stem that most names
/// share, and the words of `product_name`.
class NameWords {
public:
    explicit NameWords(const Strings& all_names, std::string_view product_name = {});

    /// The words of the name, less the product's.
    Strings own_words(std::string_view name) const;
    /// `what` says in the reason where the word stands.
    std::optional<Exemption> exemption_for(std::string_view name, std::string_view what = "name") const;

private:
    Strings stem_;
    Strings product_words_;
};

}  // namespace covscope::manifests
