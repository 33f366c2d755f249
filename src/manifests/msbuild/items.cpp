#include "manifests/msbuild/items.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// `@(Type)` or `@(Type->transform)`.
struct ItemReference {
    std::string type;
    std::string_view transform;
};

std::optional<ItemReference> item_reference(std::string_view spec) {
    if (!spec.starts_with("@(") || !spec.ends_with(')')) {
        return std::nullopt;
    }
    const std::string_view body = spec.substr(2, spec.size() - 3);
    const std::size_t arrow = body.find("->");
    return ItemReference{lower(trim(body.substr(0, arrow))),
                         arrow == std::string_view::npos ? "" : trim(body.substr(arrow + 2))};
}

/// Applies the transform of `@(Type->transform)` to one item. Nothing if it uses an item function or metadata that we
/// do not implement.
std::optional<std::string> transformed(const Item& item, std::string_view transform) {
    if (transform.empty() || iequals(transform, "Distinct()")) {
        return item.identity();
    }
    if (transform.size() < 2 || !transform.starts_with('\'') || !transform.ends_with('\'')) {
        return std::nullopt;
    }
    const std::string_view path = item.full_path;
    const std::string folder = std::string(parent_of(path)) + "/";
    std::string text = replace_all(transform.substr(1, transform.size() - 2), "%(Identity)", item.identity());
    text = replace_all(replace_all(text, "%(FullPath)", path), "%(Filename)", stem_of(path));
    text = replace_all(replace_all(text, "%(RootDir)%(Directory)", folder), "%(RelativeDir)", folder);
    text = replace_all(text, "%(Extension)", file_name(path).substr(stem_of(path).size()));
    return contains(text, "%(") ? std::nullopt : std::optional(text);
}

/// What an `Exclude` or a `Remove` names.
struct Selection {
    std::unordered_set<std::string> lower_case_paths;
    std::vector<PathPattern> patterns;

    bool has_in_its_folders_case(const Item& item) const {
        return std::ranges::any_of(patterns, [&](const PathPattern& p) {
            return item.full_path.starts_with(p.fixed_folder()) && p.matches(item.full_path);
        });
    }

    bool has(const Item& item) const {
        return std::ranges::any_of(patterns, [&](const PathPattern& p) { return p.matches(item.full_path); }) ||
               (!lower_case_paths.empty() && lower_case_paths.contains(lower(item.full_path)));
    }
};

class ItemResolver {
public:
    ItemResolver(Files& files, const std::string& project, std::size_t limit)
        : files_(files), folder_(full_path(parent_of(project))), limit_(limit) {}

    void apply(const ItemRule& rule) {
        if (!rule.remove.empty()) {
            drop(items_.by_type[rule.type], rule.remove, rule, rule.condition);
            return;
        }
        std::vector<Item> added;
        for (const std::string_view spec : split(rule.include, ";")) {
            if (!add(spec, rule, added)) {
                items_.unresolved.push_back(&rule);
            }
        }
        if (!added.empty() && !rule.exclude.empty()) {
            drop(added, rule.exclude, rule, Truth::yes);
        }
        append(items_.by_type[rule.type], std::move(added));
    }

    Items take() { return std::move(items_); }

private:
    Item counted_item(const ItemRule& rule, Item item) {
        if (++made_ > limit_) {
            throw Error(rule.where, fmt::format("the project has more than the limit of {} items", limit_));
        }
        item.rule = &rule;
        item.doubted_by = rule.condition == Truth::unknown ? &rule : nullptr;
        return item;
    }

    Item item_for(const std::string& written, const ItemRule& rule) {
        return counted_item(rule, {.written = written, .full_path = join_path(folder_, written)});
    }

    /// Evaluates one part of an item list, and appends its items to `added`. Returns false if that part cannot be
    /// evaluated.
    bool add(std::string_view spec, const ItemRule& rule, std::vector<Item>& added) {
        if (const auto reference = item_reference(spec)) {
            // Skip duplicates, so that an item list that includes itself does not double in size.
            std::unordered_set<std::string_view> seen;
            for (const Item& source : items_.by_type[reference->type]) {
                if (!seen.insert(source.identity()).second) {
                    continue;
                }
                const auto identity = transformed(source, reference->transform);
                if (!identity) {
                    return false;
                }
                Item& item = added.emplace_back(item_for(*identity, rule));
                item.doubted_by = source.doubted_by != nullptr ? source.doubted_by : item.doubted_by;
            }
        } else if (!is_known(spec)) {
            return false;
        } else if (has_wildcard(spec, {.sets = false})) {
            for (const std::string* file : files_.matching(join_path(folder_, percent_decoded(spec)))) {
                added.push_back(counted_item(rule, {.full_path = full_path(*file), .file = file}));
            }
        } else {
            added.push_back(item_for(percent_decoded(spec), rule));
        }
        return true;
    }

    /// The items that an `Exclude` or `Remove` names. A part that cannot be evaluated selects nothing, so that we never
    /// remove a source on a guess.
    Selection selection(std::string_view specs, const ItemRule& rule) {
        Selection selected;
        for (const std::string_view spec : split(specs, ";")) {
            if (has_wildcard(spec, {.sets = false}) && is_known(spec)) {
                selected.patterns.emplace_back(join_path(folder_, percent_decoded(spec)));
                continue;
            }
            std::vector<Item> named;
            add(spec, rule, named);
            for (const Item& item : named) {
                selected.lower_case_paths.insert(lower(item.full_path));
            }
        }
        return selected;
    }

    void drop(std::vector<Item>& items, std::string_view specs, const ItemRule& rule, Truth condition) {
        const Selection selected = selection(specs, rule);
        if (condition == Truth::unknown) {
            for (Item& item : items) {
                item.doubted_by = selected.has(item) ? &rule : item.doubted_by;
            }
            return;
        }
        std::erase_if(items, [&](Item& item) {
            if (!selected.has(item)) {
                return false;
            }
            // A file such as `Obj/A.cs` matches the SDK's default exclude `obj/**` only if case is ignored. On Linux,
            // MSBuild may still compile it, so keep the file and flag it. Line number 0 marks the SDK's built-in rules.
            item.shadowed_by_output |= rule.where.line == 0 && rule.remove.empty() &&
                                       selected.lower_case_paths.empty() && !selected.has_in_its_folders_case(item);
            const bool drops = !item.shadowed_by_output || rule.where.line != 0;
            if (drops && rule.type.ends_with("compile")) {
                items_.dropped[item.full_path] = &rule;
            }
            return drops;
        });
    }

    Files& files_;
    std::string folder_;
    std::size_t limit_;
    Items items_;
    std::size_t made_ = 0;
};

/// Whether the item sets `ExcludedFromBuild`, either as an attribute or as a child element, which may have its own
/// condition.
bool is_excluded_from_build(Files& files, const Evaluation& evaluation, const ProjectFile& document,
                            const io::XmlElement& item) {
    constexpr const char* name = "ExcludedFromBuild";
    std::string value(io::attribute(item, name));
    for (const io::XmlElement* element : io::children(item, name)) {
        if (evaluation.condition(files, document, *element) == Truth::yes) {
            value = io::text_of(element);
        }
    }
    return !value.empty() && truth_of(expand(value, evaluation.context(files, document, item))) == Truth::yes;
}

/// Looks for a property in the conditions of the item and its group that could be set from outside, as with `-p:`. That
/// means `DefineConstants`, or any property that no file sets. Returns the property's name, or "".
std::string build_switch_of(const Evaluation& evaluation, const io::XmlElement& item) {
    static const Regex property(R"(\$\((\w+))");
    const std::string conditions = std::string(io::attribute(item, "Condition")) +
                                   std::string(io::attribute(*item.Parent()->ToElement(), "Condition"));
    for (const Strings& match : property.all(conditions)) {
        if (iequals(match[1], "DefineConstants") || evaluation.properties.text(match[1]).empty()) {
            return match[1];
        }
    }
    return "";
}

std::optional<ItemRule> rule_for(Files& files, const Evaluation& evaluation, const ProjectFile& document,
                                 const io::XmlElement& item, Truth reached) {
    const Truth condition = both(reached, evaluation.condition(files, document, item));
    if (condition == Truth::no || is_excluded_from_build(files, evaluation, document, item)) {
        return std::nullopt;
    }
    const Context context = evaluation.context(files, document, item);
    return ItemRule{.type = lower(io::name_of(item)),
                    .include = expand(io::attribute(item, "Include"), context),
                    .exclude = expand(io::attribute(item, "Exclude"), context),
                    .remove = expand(io::attribute(item, "Remove"), context),
                    .condition = condition,

                    .where = document.path.empty() ? Location{evaluation.project} : context.where,
                    .is_analyzer = iequals(io::attribute(item, "OutputItemType"), "Analyzer") ||
                                   iequals(io::text_of(io::child(item, "OutputItemType")), "Analyzer"),
                    .build_switch = io::attribute(item, "Remove").empty() ? "" : build_switch_of(evaluation, item)};
}

void add_referenced_types(const ItemRule& rule, std::set<std::string>& types) {
    for (const std::string* specs : {&rule.include, &rule.exclude, &rule.remove}) {
        for (const std::string_view spec : split(contains(*specs, "@(") ? std::string_view(*specs) : "", ";")) {
            if (const auto reference = item_reference(spec)) {
                types.insert(reference->type);
            }
        }
    }
}

}  // namespace

std::vector<ItemRule> item_rules(Files& files, const Evaluation& evaluation, bool (*is_wanted)(std::string_view type)) {
    std::set<std::string> referenced;
    std::vector<ItemRule> rules;
    // Visit the items from last to first. A rule can refer to earlier items of another type with `@(Type)`, so in this
    // order we know that a type is needed before we reach its items.
    for (auto group = evaluation.item_groups.rbegin(); group != evaluation.item_groups.rend(); ++group) {
        std::optional<Truth> reached;
        for (const auto* item = group->element->LastChildElement(); item != nullptr && reached != Truth::no;
             item = item->PreviousSiblingElement()) {
            if (const std::string type = lower(io::name_of(*item)); !is_wanted(type) && !referenced.contains(type)) {
                continue;
            }
            if (!reached) {
                reached = both(group->reached, evaluation.condition(files, *group->document, *group->element));
            }
            if (auto rule = rule_for(files, evaluation, *group->document, *item, *reached)) {
                add_referenced_types(*rule, referenced);
                rules.push_back(std::move(*rule));
            }
        }
    }
    std::ranges::reverse(rules);
    return rules;
}

Items resolve_items(Files& files, const std::string& project, const std::vector<ItemRule>& rules, std::size_t limit) {
    ItemResolver resolver(files, project, limit);
    for (const ItemRule& rule : rules) {
        resolver.apply(rule);
    }
    return resolver.take();
}

}  // namespace covscope::manifests::msbuild
