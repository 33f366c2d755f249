#include "support/world.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/writers/formats.hpp"
#include "io/documents.hpp"
#include "reports/read.hpp"
#include "settle/settle.hpp"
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

/// Stands in for the file system and git.
struct Run {
    const World& world;
    Tree tree = tree_from(world.files);
    audit::Revision revision{
        tree, world_root, {}, config::parse("covscope.toml", tree.read("covscope.toml").value_or(""))};
    Result result{.findings = world.earlier};

    explicit Run(const World& described) : world(described) {
        std::ranges::for_each(revision.policy().discovery().components, world.adjust);
    }

    audit::ScopeAudit audit(const Change& change = {}) {
        audit::Measurements measurements = measurements_of(world.reports);
        measurements.job = coverage::Job(world.only);
        if (world.affected) {
            measurements.job.narrow_to(change, revision.components());
        }
        return {revision, std::move(measurements), "2026-06-15"};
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
        settle::settle(result, {.levels = revision.config().rules, .strict = world.strict});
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
    gates::Review review{.source = "against main", .fail_under = fail_under, .max_drop = max_drop};
    for (const std::string& path : changed) {
        const std::string old_path = renamed_from.contains(path) ? renamed_from.at(path) : path;
        const ChangeKind usual = !run.tree.has(path) ? ChangeKind::deleted
                                 : old_path != path  ? ChangeKind::renamed
                                 : base.has(path)    ? ChangeKind::modified
                                                     : ChangeKind::added;
        review.change.push_back({path, kinds.contains(path) ? kinds.at(path) : usual,
                                 usual == ChangeKind::added ? "" : old_path, changed_lines});
    }
    std::ranges::sort(review.change, {}, &ChangedFile::path);
    audit::ScopeAudit audited = run.audit(review.change);
    if (baseline) {
        audited.set_baseline(run.measurements_of({{"out/main", *baseline}}), review.change);
    }
    audited.check(std::move(review), audit::BaseRevision{[&] { return base; }, "covscope.toml"}, run.result);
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
    for (const Artifact& artifact : artifacts) {
        run.revision.declare(gates::exempt_contents(artifact, run.revision.components(), run.result));
    }
    run.audit().release(run.result);
    return run.outcome();
}

Outcome World::explain(const std::string& path) const {
    Run run(*this);
    gates::explain(run.audit().scope(), path, run.result);
    return run.outcome();
}

World shop_world(const std::string& report, const Files& more) {
    return {.files = shop(more), .reports = {{"out/report", report}}};
}

}  // namespace covscope::testing
