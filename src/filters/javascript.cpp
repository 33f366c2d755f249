#include "filters/javascript.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

/// Turns a glob into a regular expression, one piece at a time.
class GlobTranslator {
public:
    explicit GlobTranslator(std::string_view glob) : rest_(glob) {}

    std::string translate() {
        std::string expression = take_prefix(rest_, "**/") ? "(?:.*/)?" : "";
        while (!rest_.empty()) {
            const auto piece = take_group_mark();
            expression += piece ? *piece : take_item();
        }
        return expression;
    }

private:
    /// Braces, and extended groups such as `+(a|b)`.
    std::optional<std::string> take_group_mark() {
        const char c = rest_[0];
        const bool in_braces = !groups_.empty() && groups_.back() == '{';
        const bool is_extended = rest_.size() > 1 && rest_[1] == '(' && contains("?*+@", {&c, 1});
        if (is_extended ||
            (c == '{' && rest_.find('}') != std::string_view::npos && rest_.find(',') != std::string_view::npos)) {
            groups_.push_back(c);
            rest_.remove_prefix(is_extended ? 2 : 1);
            return "(?:";
        }
        if (!groups_.empty() && take_prefix(rest_, in_braces ? "," : "|")) {
            return "|";
        }
        if (!groups_.empty() && take_prefix(rest_, in_braces ? "}" : ")")) {
            const char opener = groups_.back();
            groups_.pop_back();
            return in_braces || opener == '@' ? ")" : std::string(")") + opener;
        }
        return std::nullopt;
    }

    std::string take_item() {
        if (rest_.starts_with("/**/") || rest_ == "/**") {
            rest_.remove_prefix(3);
            return rest_.empty() ? "/.*" : "(?:/.*)?";
        }
        if (rest_.size() > 1 && take_prefix(rest_, "\\")) {
            std::string escaped = regex_escaped(rest_.substr(0, 1));
            rest_.remove_prefix(1);
            return escaped;
        }
        return take_glob_item(rest_);
    }

    std::string_view rest_;
    std::vector<char> groups_;
};

bool runs_own_coverage(const Tree& tree, const Component& package) {
    static const Regex own_run(
        R"re("(?:jest|nyc|c8)"\s*:\s*\{|"(?:test|cov)[^"]*"\s*:\s*"[^"]*\b(?:jest|vitest|nyc|c8|tap|karma|react-scripts)\b)re");
    const std::string_view folder = parent_of(package.manifest);
    const auto is_own_config = [&](const std::string& path) {
        const std::string_view name = below(path, folder);
        return name.starts_with("jest.config.") || name.starts_with("vitest.config.") || name.starts_with(".nycrc") ||
               name.starts_with(".c8rc");
    };
    return std::ranges::any_of(tree.under(folder), is_own_config) ||
           own_run.search(tree.read(package.manifest).value_or(""));
}

}  // namespace

std::optional<Regex> javascript_glob(Search& search, const Entry& entry, std::string_view tool, std::string_view glob) {
    if (contains(glob, "!(")) {
        search.not_audited(entry, tool, "covscope does not read the negated group !(...)");
        return std::nullopt;
    }
    return search.regex(entry, tool, glob == "**" ? ".*" : GlobTranslator(glob).translate());
}

std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder) {
    return remembered([tree = search.tree(), folder](const Component& one) {
        return !is_under(parent_of(one.manifest), folder) || parent_of(one.manifest).empty() ||
               one.system != BuildSystem::npm || !runs_own_coverage(tree, one);
    });
}

std::string quoted_glob(const std::string& folder, const Wanted& wanted) {
    std::string path = seen_from(folder, wanted.path);
    // Routes have folders such as `[id]` and `(shop)`.
    std::ranges::replace_if(
        path,
        [](char c) {
            return contains("[]{}()\"\\", {&c, 1});
        },
        '?');
    return fmt::format("\"{}{}\"", path, wanted.is_folder ? "/**" : "");
}

}  // namespace covscope::filters
