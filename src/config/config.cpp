#include "config/config.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "io/toml.hpp"

namespace covscope::config {
namespace {

constexpr int format_version = 1;
constexpr std::size_t most_keys_listed = 12;

/// One TOML table with a fixed set of keys, read with located errors.
class Section {
public:
    Section(std::string path, const toml::table& table, const Strings& keys) : path_(std::move(path)), table_(table) {
        for (const auto& [key, value] : table) {
            if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
                const auto guess = nearest(key.str(), keys);
                throw wrong(
                    value, "unknown key " + excerpt(key.str()),
                    guess ? "did you mean '" + *guess + "'?" : "the keys here are " + listed(keys, most_keys_listed));
            }
        }
    }

    Location where() const { return {path_, io::line_of(table_)}; }
    const toml::node* find(std::string_view key) const { return table_.get(key); }

    Error wrong(const toml::node& node, const std::string& message, std::string fix = {}) const {
        return {Error::Kind::usage, message, std::move(fix), {path_, io::line_of(node)}};
    }
    Error wrong(const std::string& message, std::string fix = {}) const {
        return wrong(table_, message, std::move(fix));
    }

    std::string text(std::string_view key) const { return find(key) != nullptr ? text_in(*find(key), key) : ""; }

    /// A list of strings; one string stands for a list of one.
    Strings list(std::string_view key) const {
        const toml::node* node = find(key);
        if (node == nullptr) {
            return {};
        }
        if (!node->is_array()) {
            return {text_in(*node, key)};
        }
        Strings items;
        for (const toml::node& item : *node->as_array()) {
            items.push_back(text_in(item, key));
        }
        return items;
    }

    std::optional<double> percentage(std::string_view key) const {
        const toml::node* node = find(key);
        const std::optional<double> value = node != nullptr && node->is_number() ? node->value<double>() : std::nullopt;
        if (node != nullptr && !(value >= 0.0 && value <= 100.0)) {
            throw wrong(*node, fmt::format("'{}' takes a number from 0 to 100", key),
                        fmt::format("write it with no quotes and no sign: {} = 80", key));
        }
        return value;
    }

    std::vector<Section> tables(std::string_view key, const Strings& keys) const {
        std::vector<Section> sections;
        if (const toml::node* node = find(key); node != nullptr && !(node->is_array() && node->as_array()->empty())) {
            if (!node->is_array_of_tables()) {
                throw wrong(*node, fmt::format("'{}' must be a list of tables", key),
                            fmt::format("start each with [[{}]], in double brackets", key));
            }
            for (const toml::node& item : *node->as_array()) {
                sections.emplace_back(path_, *item.as_table(), keys);
            }
        }
        return sections;
    }

private:
    std::string text_in(const toml::node& node, std::string_view key) const {
        if (!node.is_string() || trim(node.as_string()->get()).empty()) {
            throw wrong(node, fmt::format("'{}' takes text in quotes, and it may not be empty", key));
        }
        return std::string(trim(node.as_string()->get()));
    }

    std::string path_;
    const toml::table& table_;
};

Strings normal_paths(Strings paths) {
    for (std::string& path : paths) {
        path = normal_path(path);
    }
    return paths;
}

Declaration read_declaration(const Section& section) {
    Declaration declaration{.name = section.text("name"),
                            .manifest = normal_path(section.text("manifest")),
                            .exclude = normal_paths(section.list("exclude")),
                            .reason = section.text("reason"),
                            .where = section.where()};
    if (declaration.name.empty() && declaration.manifest.empty()) {
        throw section.wrong("a component needs a 'name' or a 'manifest'");
    }
    if (section.find("sources") != nullptr) {
        declaration.sources = normal_paths(section.list("sources"));
    }
    if (const toml::node* role = section.find("role")) {
        declaration.role = role_named(lower(section.text("role")));
        if (!declaration.role) {
            throw section.wrong(*role, "unknown role " + excerpt(section.text("role")),
                                "use shipped, test, benchmark, sample, tool, shadow or none");
        }
    }
    return declaration;
}

std::string read_date(const Section& section, const toml::node& node) {
    // A date in quotes is an easy slip, and means the same.
    const std::string text = node.value_or(std::string());
    std::optional<toml::date> date = node.value<toml::date>();
    try {
        date =
            Regex(R"(\d{4}-\d\d-\d\d)").matches_whole(text) ? toml::parse("d=" + text)["d"].value<toml::date>() : date;
    } catch (const toml::parse_error&) {
        date.reset();
    }
    if (!date) {
        throw section.wrong(node, "'until' takes a date", "write it as year, month and day: until = 2030-01-31");
    }
    return fmt::format("{:04}-{:02}-{:02}", date->year, date->month, date->day);
}

/// One for each path and function that the table lists.
std::vector<Waiver> read_waivers(const Section& section) {
    Waiver waiver{.reason = section.text("reason"), .where = section.where()};
    Strings subjects;
    int keys = 0;
    for (const auto& [key, kind] : {std::pair{"component", Waiver::Kind::component},
                                    {"path", Waiver::Kind::path},
                                    {"test", Waiver::Kind::test},
                                    {"filter", Waiver::Kind::filter}}) {
        if (section.find(key) != nullptr) {
            waiver.kind = kind;
            subjects = kind == Waiver::Kind::path ? normal_paths(section.list(key)) : Strings{section.text(key)};
            ++keys;
        }
    }
    if (keys != 1) {
        throw section.wrong("a waiver takes exactly one of 'component', 'path', 'filter' and 'test'");
    }
    if (waiver.reason.empty()) {
        throw section.wrong("a waiver needs a reason", "add: reason = \"why this is acceptable\"");
    }
    const bool names_functions = section.find("function") != nullptr;
    if (names_functions && (waiver.kind != Waiver::Kind::path || subjects.size() != 1)) {
        throw section.wrong("'function' goes with one 'path'", "write a waiver for each file");
    }
    if (const toml::node* until = section.find("until")) {
        waiver.until = read_date(section, *until);
    }
    std::vector<Waiver> waivers;
    for (const std::string& function : names_functions ? section.list("function") : Strings{""}) {
        for (const std::string& subject : subjects) {
            waivers.push_back(waiver);
            waivers.back().subject = subject;
            waivers.back().function = function;
        }
    }
    if (waivers.empty()) {
        throw section.wrong("a waiver's list may not be empty", "delete the waiver");
    }
    return waivers;
}

std::map<Rule, Level> read_rules(const std::string& path, const Section& top) {
    const toml::node* node = top.find("rules");
    if (node == nullptr) {
        return {};
    }
    if (!node->is_table()) {
        throw top.wrong(*node, "'rules' must be a table", "start it with [rules], in single brackets");
    }
    Strings ids;
    std::ranges::transform(all_rules(), std::back_inserter(ids),
                           [](const RuleInfo& one) { return std::string(one.id); });
    const Section section(path, *node->as_table(), ids);
    std::map<Rule, Level> levels;
    for (const RuleInfo& rule : all_rules()) {
        if (const toml::node* value = section.find(rule.id)) {
            const std::string word = lower(section.text(rule.id));
            const Level level = word == "error" ? Level::error : word == "warning" ? Level::warning : Level::note;
            if (level == Level::note || level > rule.level) {
                throw section.wrong(*value, fmt::format("{} cannot be set to {}", rule.id, excerpt(word)),
                                    "a rule can only be raised, to \"warning\" or \"error\"; to let something "
                                    "through, write a [[waiver]] for it");
            }
            levels[rule.rule] = level;
        }
    }
    return levels;
}

}  // namespace

Config parse(const std::string& path, std::string_view text) {
    const toml::table document = io::parse_toml(path, text);
    if (const toml::node* version = document.get("version");
        version != nullptr && version->value<int>() != format_version) {
        throw Error(Error::Kind::usage, fmt::format("this covscope reads only version {} of the file", format_version),
                    "upgrade covscope", {path, io::line_of(*version)});
    }
    const Section top(
        path, document,
        {"version", "reports", "build_dirs", "path_map", "fail_under", "max_drop", "rules", "component", "waiver"});
    Config config{.reports = top.list("reports"),
                  .build_dirs = top.list("build_dirs"),
                  .path_map = top.list("path_map"),
                  .fail_under = top.percentage("fail_under"),
                  .max_drop = top.percentage("max_drop"),
                  .rules = read_rules(path, top)};
    for (const Section& section :
         top.tables("component", {"name", "manifest", "sources", "exclude", "role", "reason"})) {
        config.components.push_back(read_declaration(section));
    }
    for (const Section& section :
         top.tables("waiver", {"component", "path", "function", "filter", "test", "reason", "until"})) {
        append(config.waivers, read_waivers(section));
    }
    return config;
}

}  // namespace covscope::config
