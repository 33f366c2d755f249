#include "manifests/packages/bundlers.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/token_spans.hpp"

namespace covscope::manifests {
namespace {

bool is_bundler(std::string_view name) {
    return one_of(name, {"webpack", "rspack", "rsbuild", "vite", "rollup", "rolldown", "esbuild", "tsup", "tsdown",
                         "parcel", "browserify"});
}

/// The string literals in the JavaScript value that starts at the first token. The arguments of one call, as in
/// `resolve(__dirname, "src", "a.ts")`, are joined into one path.
Strings paths_in_value(Tokens value) {
    Strings paths;
    std::size_t call_end = 0;
    bool joins = false;
    for (std::size_t i = 0, group_end = 0; i < value.size(); ++i) {
        const CodeToken& token = value[i];
        if (i >= group_end && (token.is(",") || token.is(";") || token.closes()) && (i > group_end || i == 0)) {
            break;
        }
        if (token.opens()) {
            group_end = std::max(group_end, i + token.reach);
            call_end = token.is("(") ? i + token.reach : call_end;
            joins = false;
        } else if (token.is_literal() && joins && i < call_end) {
            paths.back() = join_path(paths.back(), token.text);
        } else if (token.is_literal()) {
            paths.emplace_back(token.text);
            joins = i < call_end;
        }
    }
    return paths;
}

Strings entries_in_settings(const std::string& text) {
    const sources::TokenList list("settings.js", text);
    const Tokens tokens = list.all();
    Strings entries;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        // angular.json names its entry points in `main` and `browser`, and Webpack Encore names them with `addEntry`.
        if (one_of(tokens[i].text, {"entry", "input", "entryPoints", "main", "browser"}) &&
            (tokens[i + 1].is(":") || tokens[i + 1].is("="))) {
            std::ranges::move(paths_in_value(tokens.subspan(i + 2)), std::back_inserter(entries));
        } else if (tokens[i].is("addEntry")) {
            std::ranges::move(strings_among(inside_brackets(tokens.subspan(i + 1))), std::back_inserter(entries));
        }
    }
    return entries;
}

Strings scripts_in_page(const std::string& text) {
    static const Regex script(R"(<script\b[^>]*?\ssrc=["']([^"':]+)["'])", true);
    Strings paths;
    for (const Strings& match : script.all(text)) {
        paths.push_back(match[1]);
    }
    return paths;
}

}  // namespace

Bundling read_bundling(const Tree& tree, const NpmManifest& manifest) {
    const std::string_view folder = parent_of(manifest.path);
    Bundling bundling;
    const auto add = [&](const Strings& entries, const std::string& origin) {
        for (const std::string& entry : entries) {
            // Make the path relative: in an HTML page, or after `${__dirname}`, a leading slash means the package's
            // folder.
            const std::string path = normal_path("./" + replace_all(entry, "${__dirname}", ""));
            bundling.entries.emplace(path, origin);
            bundling.entries.emplace(
                join_path(below(parent_of(origin) == folder ? "" : parent_of(origin), folder), path), origin);
        }
    };
    for (const std::string& path : manifest.files) {
        const std::string_view name = file_name(path);
        if (is_bundler(name.substr(0, name.find('.'))) && segments_of(below(path, folder)).size() <= 2) {
            bundling.is_bundled = true;
            add(entries_in_settings(tree.read(path).value_or("")), path);
        }
    }
    const std::string angular = join_path(folder, "angular.json");
    add(entries_in_settings(tree.read(angular).value_or("")), angular);
    for (const std::string& path : tree.under(folder)) {
        if (path.ends_with(".html") && parent_of(path) == folder) {
            add(scripts_in_page(tree.read(path).value_or("")), path);
        }
    }
    for (const std::string& script : manifest.commands) {
        for (const std::string_view command : split(script, "&;|")) {
            const auto words = split(command, " \"'=");
            const auto bundler = std::ranges::find_if(words, is_bundler);
            bundling.is_bundled = bundling.is_bundled || bundler != words.end();
            // In a bundler's command line, the entry points are the words before the first option. Later words name
            // settings and outputs.
            add({bundler, std::find_if(bundler, words.end(), [](auto word) { return word.starts_with('-'); })},
                manifest.path);
        }
    }
    std::erase_if(bundling.entries, [](const auto& entry) {
        return is_bundler(entry.first) || one_of(entry.first, {"", "build", "dev", "serve", "watch", "preview"});
    });
    return bundling;
}

}  // namespace covscope::manifests
