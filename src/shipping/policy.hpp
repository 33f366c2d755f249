#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "config/config.hpp"
#include "model/discovery.hpp"
#include "shipping/places.hpp"
#include "sources/index.hpp"

namespace covscope::shipping {

/// The only code that gives a component its role or exempts a file. Of the claims on either, the one with the
/// strongest basis wins, and a tie ships.
class Policy {
public:
    /// Decides on all that the readers found, for reports from Linux. The handler gets the Error of a broken manifest
    /// that is no fixture, and one of kind `usage` for a declaration that names nothing.
    Policy(Discovery found, const config::Declarations& declarations, sources::Index& index,
           const ErrorHandler& on_error = stop_at);
    Policy(const Policy&) = delete;
    Policy& operator=(const Policy&) = delete;

    /// The components are sorted by manifest and name.
    Discovery& discovery() { return discovery_; }
    sources::Index& index() { return index_; }

    /// Settles again what is required, now that the reports show where each build system's code was measured.
    void set_platforms(const std::map<BuildSystem, Platforms>& platforms);

    /// The component in whose folders a file lies that is no source, or null.
    const Component* holder_of(const std::string& path) const { return value_at(held_, path).first; }
    /// Why a file that is no component's source does not ship, if it does not.
    std::optional<Claim> exemption_of(const std::string& path);
    /// Why a source is not ours to test, if evidence shows it to be generated or vendored.
    std::optional<Claim> foreign_origin(const Component& owner, const std::string& path);
    /// The part of that which the source's place shows, and which takes no scan.
    std::optional<Claim> foreign_place(const Component& owner, const std::string& path);
    /// Whether a source or asset is ours, and may hold code.
    bool needs_measuring(const Component& owner, const std::string& path);

private:
    void settle_requirement(Component& component);

    Discovery discovery_;
    sources::Index& index_;
    Places places_;
    /// For a file that is left out or has a role of its own: its component, and the strongest claim on it or null.
    std::map<std::string_view, std::pair<const Component*, const Claim*>> held_;
};

/// The answers to the questions of `manifests::Checkout`.
std::function<bool(const std::string& manifest)> copy_finder(const Tree& tree);
std::vector<bool> which_ship(const Tree& tree, Components components);

}  // namespace covscope::shipping
