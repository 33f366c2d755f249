#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <unordered_map>

#include "coverage/scope.hpp"

namespace covscope::coverage {

/// The functions of one file.
struct FunctionList {
    std::size_t outermost = 0;
    /// The sorted names of all the functions, nested ones too.
    Strings names;
};

/// Looks up the details of a finding's component or file that are needed to match it with waivers and debt entries.
/// Each answer is computed on first use, since most runs need none.
class Inventory {
public:
    /// `is_held` says whether a report holds a file.
    Inventory(const Snapshot& snapshot, PathTest is_held) : snapshot_(snapshot), is_held_(std::move(is_held)) {}

    const Tree& tree() const { return snapshot_.index.tree(); }
    const Components& components() const { return snapshot_.discovery.components; }
    bool is_held(const std::string& path) const { return is_held_(path); }
    /// The subject's component, or null if it names none.
    const Component* component_of(const Subject& subject) const;

    /// The exclusions that keep a file, or a component as a whole, out of the reports. The deciding one comes first.
    Strings entries_dropping(const Subject& subject) const;
    /// Calls `accepts` with each file of the component that needs measuring. Stops and returns false if it rejects one.
    bool all_code_of(const Component& component, const std::function<bool(const Subject& file)>& accepts) const;

    const FunctionList& functions_of(const std::string& path);
    /// Fills the cache of `functions_of` for these files, using all cores.
    void list_functions(const Strings& paths);

private:
    const Snapshot& snapshot_;
    PathTest is_held_;
    std::unordered_map<std::string, FunctionList> functions_;
};

}  // namespace covscope::coverage
