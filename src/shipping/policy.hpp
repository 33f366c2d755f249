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

/// Decides which components and files ship. No other code gives them roles. When pieces of evidence (`Claim`s)
/// disagree, the strongest wins, and in a tie the code ships.
class Policy {
public:
    /// Decides the roles of everything that the manifest readers found, assuming that the reports come from Linux.
    /// `on_error` is called for each broken manifest that is not a fixture, and with a `usage` error for each
    /// declaration that matches no component.
    Policy(Discovery found, const config::Declarations& declarations, sources::Index& index,
           const ErrorHandler& on_error = stop_at);
    Policy(const Policy&) = delete;
    Policy& operator=(const Policy&) = delete;

    /// The components are sorted by manifest and name.
    Discovery& discovery() { return discovery_; }
    sources::Index& index() { return index_; }

    /// Decides again which components are required, given the platforms on which each build system's code was measured.
    void set_platforms(const std::map<BuildSystem, Platforms>& platforms);

    /// Returns the component whose folders contain the file, or null. Use this for a file that is not a source of any
    /// component.
    const Component* holder_of(const std::string& path) const { return value_at(held_, path).first; }
    /// Returns the reason why the file does not ship, or nothing if there is no such reason. Use this for a file that
    /// is not a source of any component.
    std::optional<Claim> exemption_of(const std::string& path);
    /// The claim that a source is generated or vendored, and so need not be tested, if evidence shows that.
    std::optional<Claim> foreign_origin(const Component& owner, const std::string& path);
    /// Like `foreign_origin`, but does not scan the source for the header of generated code.
    std::optional<Claim> foreign_place(const Component& owner, const std::string& path);
    /// Whether a source or asset may hold code, and is neither generated nor vendored.
    bool needs_measuring(const Component& owner, const std::string& path);

private:
    void settle_requirement(Component& component);

    Discovery discovery_;
    sources::Index& index_;
    Places places_;
    /// Maps a file to its component and to the strongest evidence for the file's role. The evidence may be null. A file
    /// is listed only if the build leaves it out or if it has a role of its own.
    std::map<std::string_view, std::pair<const Component*, const Claim*>> held_;
};

/// Callbacks for `manifests::Checkout`. `copy_finder` returns a test for whether a manifest belongs to a copy of a
/// package, such as a vendored one. `which_ship` says for each component whether it ships.
std::function<bool(const std::string& manifest)> copy_finder(const Tree& tree);
std::vector<bool> which_ship(const Tree& tree, Components components);

}  // namespace covscope::shipping
