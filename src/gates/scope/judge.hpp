#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "gates/scope/causes.hpp"
#include "gates/scope/ledger.hpp"

namespace covscope::gates {

/// What becomes of one file when it changes.
struct Judgement {
    Status status = Status::not_source;
    std::string reason;
    std::optional<Finding> finding;
    /// The unmeasured components that the finding is about.
    Owners blamed;
};

/// Gives a file its status. This is the heart of `check`; `release` and `explain` ask it too.
class Judge {
public:
    Judge(const Ledger& ledger, Causes& causes);

    /// `before` gives the file's facts at the base. With none, the file counts as unchanged.
    using Before = std::function<std::optional<sources::SourceFacts>()>;
    /// With waivers applied.
    Judgement judge(const std::string& path, const Before& before = {});

private:
    Judgement of_required(const std::string& path, const Owners& required, const Before& before);
    Judgement of_reported(const std::string& path);
    Judgement of_unmeasured(const std::string& path, const Owners& required);
    Judgement of_missing(const std::string& path, const Owners& measured, const Before& before);
    Judgement of_exempt(const std::string& path, const Owners& owners);
    Judgement of_missing_unrequired(const std::string& path, const Owners& shipped);
    Judgement of_unowned(const std::string& path);
    Judgement of_stray_code(const std::string& path);
    std::optional<Judgement> of_ambiguous(const std::string& path, const Owners& owners) const;
    Judgement with_waivers(const std::string& path, Judgement judgement) const;
    bool is_used(std::string_view family);

    const Ledger& ledger_;
    const Scope& scope_;
    Causes& causes_;
    std::unordered_map<std::string_view, std::string_view> unshipped_;
    std::optional<std::set<std::string_view>> families_used_;
};

}  // namespace covscope::gates
