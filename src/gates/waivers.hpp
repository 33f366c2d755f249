#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/glob.hpp"
#include "covscope/model/finding.hpp"
#include "model/component.hpp"
#include "model/filter.hpp"
#include "model/waiver.hpp"
#include "shipping/policy.hpp"

namespace covscope::gates {

/// Answers whether something is waived, and remembers which waivers were needed. Ask only about what would fail.
class Waivers {
public:
    /// `today` is `YYYY-MM-DD`.
    Waivers(std::vector<Waiver> waivers, std::string today);

    /// Makes each `filter` waiver cover the sources that its entry drops, less those that `is_held` accepts.
    void follow_filters(const FilterSets& filters, const Components& components,
                        const std::function<bool(const std::string&)>& is_held);

    /// Each gives the waiver in force, or null.
    const Waiver* for_component(const Component& component);
    /// The component's own, else a path waiver if such waivers cover all its code.
    const Waiver* for_all_of(const Component& component, shipping::Policy& policy);
    const Waiver* for_path(const std::string& path);
    /// Its own, else one for all of its file.
    const Waiver* for_function(const std::string& path, const std::string& name);
    const Waiver* for_filter(const std::string& entry);
    const Waiver* for_test(const std::string& name);

    /// These two do not count a waiver as needed. With no name, the question is about the whole file.
    bool covers(const std::string& path, const std::string& function = {}) const;
    bool covers(const Component& component) const { return !covering(component).empty(); }
    /// Whether a waiver that nothing has needed so far covers it.
    bool idle_for_component(const Component& component) const;
    bool idle_for_path(const std::string& path) const;
    /// Whether waivers cover all the code of every required component, of which there is one at least.
    bool cover_everything(shipping::Policy& policy) const;
    bool any_of(Waiver::Kind kind) const;
    /// `waiver-expired` for the waivers of this kind.
    Findings expired(Waiver::Kind kind) const;
    /// `waiver-unused` for those of this kind that no question has needed.
    Findings unused(Waiver::Kind kind) const;

private:
    using Indices = std::vector<std::size_t>;

    Indices filed_under(Waiver::Kind kind, const Strings& keys) const;
    Indices naming(const Strings& entries) const;
    Indices covering(const Component& component) const;
    /// Those for any of its functions too.
    Indices touching(const std::string& path) const;
    Indices covering(const std::string& path, const std::string& function = {}) const;
    bool any_idle(const Indices& indices) const;
    /// Marks them all as needed, and gives the first.
    const Waiver* need(const Indices& indices);
    bool has_expired(const Waiver& waiver) const;

    std::vector<Waiver> waivers_;
    std::vector<Glob> globs_;
    std::vector<bool> needed_;
    /// The waivers in force, by a key that all they cover must have, so that a question need not try each of them.
    std::multimap<std::pair<Waiver::Kind, std::string>, std::size_t> by_key_;
    /// The `filter` waivers, by the paths that their entries drop.
    std::multimap<std::string, std::size_t> by_dropped_path_;
    std::string today_;
};

/// The finding as a note with the waiver's reason. With no waiver, or if it carries `empty` or `error`, it stays.
Finding waived(Finding finding, const Waiver* waiver);

}  // namespace covscope::gates
