// Rules that warn about code which is exempt from measurement on weak evidence, and so may ship unmeasured.
#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "model/grouping.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

/// If more than this many components are exempt for the same reason (for example, they all lie in one folder of trial
/// applications), they share one warning.
constexpr std::size_t most_single_exemptions = 3;

/// The warning for a file that is exempt only because covscope guessed its role. A folder may have many such files, so
/// the files with the same component and reason share one warning.
Finding guessed_among_others(const coverage::FileFacts& file) {
    Finding finding = guessed_file(file);
    const auto join = [](Finding& first, const Subjects& all) {
        first.message = fmt::format("only a guess exempts {} of {}: {}", counted(all.size(), "file"), first.component,
                                    listed(mapped(all, &Subject::path)));
    };
    finding.grouping = grouped({file.holder->key() + file.reason, joining(0, join)});
    return finding;
}

Finding doubtful_component(const coverage::ComponentFacts& facts) {
    const Component& component = *facts.component;
    const bool is_guess = facts.doubt == coverage::ComponentFacts::Doubt::guessed_role;
    const Cause cause = is_guess ? guessed_role(component)
                                 : Cause{"its code is " + component.conditional.begin()->second.reason,
                                         "add a report from a build that compiles it, or waive it"};
    const auto join = [](Finding& first, const Subjects& all) {
        first.message += ", and likewise " + listed(mapped(Subjects(all.begin() + 1, all.end()), &Subject::component));
    };
    return about(
        subject_of(component), cause,
        {.rule = Rule::weak_exemption,
         .message = component.name + (is_guess ? " is exempt only by a guess"
                                               : " ships, but needs no report here, since it is built elsewhere"),
         .grouping = grouped({cause.why, joining(most_single_exemptions, join)})});
}

}  // namespace

Cause guessed_role(const Component& component) {
    return {component.reason,
            fmt::format(
                "state its role in covscope.toml: [[component]] with name = \"{}\" and role = \"{}\" or \"shipped\"",
                component.name, name_of(component.role))};
}

Finding guessed_file(const coverage::FileFacts& file) {
    const std::string how =
        file.holder != nullptr
            ? fmt::format("add it to 'exclude' in a [[component]] with name = \"{}\"", file.holder->name)
            : "declare it in a [[component]] with a name, sources and role";
    return {.rule = Rule::weak_exemption,
            .message = file.path + " changed, and is exempt only by a guess",
            .where = {file.path, file.first_changed_line},
            .component = file.holder != nullptr ? file.holder->name : "",
            .cause = file.reason + ", and no shipped code was seen to use it",
            .fix = "if it ships, measure it; if not, " + how + " in covscope.toml",
            .subject = subject_of(nullptr, file)};
}

Findings of_weak_exemptions(const coverage::CoverageFacts& facts) {
    auto files = mapped(facts.guessed_files, [](const coverage::FileFacts& file) { return &file; });
    std::ranges::stable_sort(files, {},
                             [](const coverage::FileFacts* file) { return std::tie(file->holder, file->reason); });
    Findings of_whole_components;
    for (const coverage::ComponentFacts& component : facts.components) {
        if (component.doubt != coverage::ComponentFacts::Doubt::none) {
            of_whole_components.push_back(doubtful_component(component));
        }
    }
    std::ranges::stable_sort(of_whole_components, {}, &Finding::cause);
    return followed_by(mapped(files, [](const coverage::FileFacts* file) { return guessed_among_others(*file); }),
                       of_whole_components);
}

}  // namespace covscope::rules
