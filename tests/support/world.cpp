#include "support/world.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "config/components.hpp"
#include "covscope/writers/formats.hpp"
#include "filters/find.hpp"
#include "io/documents.hpp"
#include "manifests/requirement.hpp"
#include "reports/read.hpp"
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

/// Does for a World what the command line does for a checkout.
struct Wiring {
    const World& world;
    sources::Index index{tree_from(world.files)};
    config::Config config = config::parse("covscope.toml", index.tree().read("covscope.toml").value_or(""));
    gates::Waivers waivers{config.waivers, "2026-06-15"};
    Discovery discovery = manifests::discover({.tree = index.tree(), .root = world_root});
    std::optional<Evidence> evidence;
    FilterSets filters;
    Result result{.findings = world.earlier};

    explicit Wiring(const World& described) : world(described) {
        config::apply(config.components, index.tree(), discovery.components);
        std::ranges::for_each(discovery.components, world.adjust);
    }

    gates::Scope scope() {
        manifests::settle_requirements(discovery.components, index);
        const auto real_file = [this](const std::string& path) {
            return std::ranges::count(world.ignored, below(path, world_root)) > 0 ? std::optional(path) : std::nullopt;
        };
        mapping::Target target{index.tree(), world_root, discovery.components, {}, real_file};
        for (const std::string& text : world.path_map) {
            target.path_map.push_back(mapping::parse_root(text, index.tree(), world_root));
        }
        std::vector<Report> reports;
        for (const auto& [path, text] : world.reports) {
            reports.push_back(std::get<Report>(reports::read({path, text, [] { return std::string_view(); }})));
        }
        evidence = mapping::gather(std::move(reports), target);
        filters = filters::filter_sets(index.tree(), discovery.components);
        return {discovery,
                index,
                *evidence,
                waivers,
                [this]() -> const FilterSets& { return filters; },
                [this](const std::string& path) {
                    return std::ranges::count(world.same_files, path) > 0 ? world.same_files : Strings{};
                },
                world.expected_reports};
    }

    Outcome outcome() {
        conclude(result, world.strict);
        const std::string json = writers::format_named("json")->write(result);
        return {
            .exit_code = result.verdict.exit_code(), .out = writers::text(result), .json = io::parse_json("", json)};
    }
};

}  // namespace

Evidence World::evidence() const {
    return Wiring(*this).scope().evidence;
}

Outcome World::check(const Strings& changed) const {
    Wiring wiring(*this);
    gates::Review review{.source = "against main", .fail_under = fail_under};
    for (const std::string& path : changed) {
        const ChangeKind usual = wiring.index.tree().has(path) ? ChangeKind::modified : ChangeKind::deleted;
        review.change.push_back({path, kinds.contains(path) ? kinds.at(path) : usual, path, changed_lines});
    }
    std::ranges::sort(review.change, {}, &ChangedFile::path);
    review.facts_at_base = [&](const ChangedFile& file) {
        const auto& text = before.contains(file.path) ? before.at(file.path) : files.at(file.path);
        return text ? std::optional(sources::scan(file.path, *text)) : std::nullopt;
    };
    review.admitted_at_base = [&](const Component&) { return admitted_at_base; };
    review.modified_at = [&](const std::string&) { return modified_at; };
    gates::check(wiring.scope(), review, wiring.result);
    return wiring.outcome();
}

Outcome World::release(const std::vector<Artifact>& artifacts) const {
    Wiring wiring(*this);
    for (const Artifact& artifact : artifacts) {
        gates::ship_contents(artifact, wiring.discovery.components, wiring.result);
    }
    gates::release(wiring.scope(), wiring.result);
    return wiring.outcome();
}

Outcome World::explain(const std::string& path) const {
    Wiring wiring(*this);
    gates::explain(wiring.scope(), path, wiring.result);
    return wiring.outcome();
}

World shop_world(const std::string& report, const Files& more) {
    return {.files = shop(more), .reports = {{"out/report", report}}};
}

}  // namespace covscope::testing
