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

/// Answers questions about a finding's component or file, so that the finding can be matched with waivers and debt
/// entries. Each answer is computed on first use, since most runs need none.
class Inventory {
public:
    /// `is_held` says whether any report lists a file.
    Inventory(const Snapshot& snapshot, PathTest is_held) : snapshot_(snapshot), is_held_(std::move(is_held)) {}

    const Tree& tree() const { return snapshot_.index.tree(); }
    const Components& components() const { return snapshot_.discovery.components; }
    bool is_held(const std::string& path) const { return is_held_(path); }
    /// The subject's component, or null if it names none.
    const Component* component_of(const Subject& subject) const;

    /// The filter entries that keep a file, or a whole component, out of the reports. The entry that is reported as the
    /// cause comes first.
    Strings entries_dropping(const Subject& subject) const;
    /// Whether `accepts` returns true for all of the component's files. Skips the files that need no measuring, and
    /// stops at the first rejection.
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
