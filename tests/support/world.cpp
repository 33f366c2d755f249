#include "support/world.hpp"

#include <algorithm>

#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/starter.hpp"
#include "coverage/affected.hpp"
#include "covscope/writers/formats.hpp"
#include "io/documents.hpp"
#include "manifests/task_runners.hpp"
#include "reports/read.hpp"
#include "shipping/contents.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

const std::string world_root = "/home/me/shop";

Tree tree_from(const Files& files) {
    std::map<std::string, std::string> texts;
    for (const auto& [path, content] : files) {
        if (content) {
            texts[path] = *content;
        }
    }
    return tree_of(std::move(texts));
}

config::TextSource settings_in(const Tree& tree) {
    return [tree](const std::string& path) { return tree.read(path); };
}

/// The state of one command's run on a World, with in-memory replacements for the file system and git.
struct Run {
    const World& world;
    Tree tree = tree_from(world.files);
    audit::Revision revision{tree, world_root, {}, config::load("covscope.toml", settings_in(tree))};
    std::optional<audit::ScopeAudit> audited;
    Result result;

    explicit Run(const World& described) : world(described) {
        std::ranges::for_each(revision.policy().discovery().components, world.adjust);
    }

    audit::ScopeAudit& audit(const Change& change = {}) {
        audit::Measurements measurements = measurements_of(world.reports);
        measurements.unmatched = world.unmatched_reports;
        measurements.job = coverage::Job(world.only);
        if (world.affected) {
            measurements.job.narrow_to(coverage::affected_components(
                change, revision.components(), manifests::read_shared_inputs(revision.tree(), revision.components())));
        }
        audited.emplace(
            revision, std::move(measurements),
            audit::Circumstances{config::load_debt(debt_file, settings_in(tree)),
                                 [this](const Strings&) { return world.history; }, "2026-06-15", world.strict});
        audited->rule_order = world.rule_order;
        return *audited;
    }

    audit::Measurements measurements_of(const std::map<std::string, std::string>& texts) {
        audit::Measurements measurements{.path_map = world.path_map, .expected_reports = world.expected_reports};
        for (const auto& [path, text] : texts) {
            measurements.reports.push_back(
                std::get<Report>(reports::read({path, text, [] { return std::string_view(); }})));
        }
        measurements.real_file = [this](const std::string& path) {
            return std::ranges::count(world.ignored, below(path, world_root)) > 0 ? std::optional(path) : std::nullopt;
        };
        measurements.same_files = [this](const std::string& path) {
            return std::ranges::count(world.same_files, path) > 0 ? world.same_files : Strings{};
        };
        measurements.modified_at = [this](const std::string&) { return world.modified_at; };
        measurements.last_edit = [this](const std::string&) { return world.last_edit; };
        return measurements;
    }

    Outcome outcome() {
        const std::string json = writers::format_named("json")->write(result);
        return {
            .exit_code = result.verdict.exit_code(), .out = writers::text(result), .json = io::parse_json("", json)};
    }
};

}  // namespace

Evidence World::evidence() const {
    return Run(*this).audit().scope().evidence;
}

Outcome World::check(const Strings& changed) const {
    Run run(*this);
    Files at_base = before;
    at_base.insert(files.begin(), files.end());
    const Tree base = tree_from(at_base);
    audit::ChangeRequest request{.source = "against main",
                                 .thresholds = {fail_under, max_drop, fail_under_branches, allow_missed}};
    for (const std::string& path : changed) {
        const std::string old_path = renamed_from.contains(path) ? renamed_from.at(path) : path;
        const ChangeKind usual = !run.tree.has(path) ? ChangeKind::deleted
                                 : old_path != path  ? ChangeKind::renamed
                                 : base.has(path)    ? ChangeKind::modified
                                                     : ChangeKind::added;
        request.change.push_back({path, kinds.contains(path) ? kinds.at(path) : usual,
                                  usual == ChangeKind::added ? "" : old_path, changed_lines});
        if (usual == ChangeKind::modified && !before.contains(path)) {
            request.listed_unchanged.push_back(path);
        }
    }
    std::ranges::sort(request.listed_unchanged);
    std::ranges::sort(request.change, {}, &ChangedFile::path);
    const auto at_the_base =
        audit::Revision::at_base(base, run.revision, audit::config_at_base("covscope.toml", settings_in(base)));
    request.base = at_the_base.get();
    request.debt_at_base = audit::debt_at_base("covscope.toml", settings_in(base));
    if (baseline) {
        request.baseline = run.measurements_of({{"out/main", *baseline}});
        request.baseline_origin = baseline_origin;
    }
    audit::ScopeAudit& audited = run.audit(request.change);
    audited.check(std::move(request), run.result);
    return run.outcome();
}

Outcome World::check_change(const Files& edits) const {
    World after = *this;
    Strings changed;
    for (const auto& [path, content] : edits) {
        after.before[path] = after.files[path];
        after.files[path] = content;
        changed.push_back(path);
    }
    for (const auto& [path, old_path] : renamed_from) {
        after.before[path] = std::nullopt;
        after.before[old_path] = files.at(old_path);
        after.files.try_emplace(path, files.at(old_path));
        after.files.erase(old_path);
        changed.push_back(path);
    }
    sort_unique(changed);
    return after.check(changed);
}

Outcome World::release(const std::vector<Artifact>& artifacts) const {
    Run run(*this);
    audit::ReleaseRequest request{.thresholds = {.min_coverage = min_coverage}};
    config::Declarations shipped;
    for (const Artifact& artifact : artifacts) {
        request.artifacts.push_back(shipping::contents_of(artifact, run.revision.components(), shipped));
    }
    run.revision.declare(shipped);
    run.audit().release(std::move(request), run.result);
    return run.outcome();
}

Outcome World::explain(const std::string& path) const {
    Run run(*this);
    run.audit().explain(path, false, run.result);
    return run.outcome();
}

World World::adopted() const {
    Run run(*this);
    const audit::ScopeAudit::Holes holes = run.audit().holes(run.result);
    World after = *this;
    after.files[debt_file] = config::debt_text(holes.debt);
    after.files["covscope.toml"] = config::with_additions("covscope.toml", run.tree.read("covscope.toml").value_or(""),
                                                          {.filter_entries = holes.filter_entries});
    return after;
}

World shop_world(const std::string& report, const Files& more) {
    return {.files = shop(more), .reports = {{"out/report", report}}};
}

}  // namespace covscope::testing
