#include "filters/dotnet/microsoft_patterns.hpp"

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::filters::dotnet {
namespace {

/// An assembly may be loaded from the folders of many test projects. At most this many folders are tried, which bounds
/// the time to match one pattern against one component.
constexpr std::size_t most_test_folders = 8;

Match match_path(const Regex& regex, const std::string& path) {
    const std::string windows_path = "C:" + replace_all(path, "/", "\\");
    const bool with_slashes = regex.search(path);
    if (with_slashes != regex.search(windows_path)) {
        return {.doubt = with_slashes ? "does not match on Windows, where paths have backslashes"
                                      : "matches only on Windows, where paths have backslashes",
                .remedy = R"(write [\\/] for each separator)"};
    }
    return {with_slashes};
}

Match match_module(const Regex& regex, const Component& component, const ModuleFolders& loaders) {
    const auto in_folder = [&](std::string_view folder, std::string_view configuration) {
        return match_path(regex, join_path(scripts::in_checkout(folder),
                                           fmt::format("bin/{}/net8.0/{}", configuration, module_file(component))));
    };
    if (Match by_name = in_folder("", "@"); by_name.is_possible()) {
        return by_name;
    }
    const auto known = loaders.find(component.key());
    Strings folders = known != loaders.end() ? known->second : Strings{};
    folders.emplace_back(parent_of(component.manifest));
    for (const std::string& folder : folders) {
        if (in_folder(folder, "Debug").is_possible() || in_folder(folder, "Release").is_possible()) {
            return {.doubt = "matches a folder that the module may be loaded from, not its name",
                    .remedy = R"(make it end at the file name, as in .*Tests\.dll$)"};
        }
    }
    return {};
}

/// The module name that a simple pattern spells out, such as `Shop.Core.dll` for `.*Shop\.Core\.dll$`. Returns "" for
/// any more complex pattern.
std::string plain_module_name(const std::string& pattern) {
    static const Regex plain(R"(^\^?(?:\.\*)?((?:[\w-]|\\?\.)+)\$?$)");
    const auto parts = plain.groups(pattern);
    return parts ? replace_all((*parts)[1], "\\", "") : "";
}

}  // namespace

ModuleFolders module_folders(const TestProjectRuns& runs) {
    ModuleFolders loaders;
    for (const Component* test : runs.all()) {
        for (const std::string& key : test->references) {
            if (Strings& folders = loaders[key]; folders.size() < most_test_folders) {
                folders.emplace_back(parent_of(test->manifest));
            }
        }
    }
    return loaders;
}

Pattern module_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<const ModuleFolders>& loaders) {
    const std::string name = plain_module_name(entry.text);
    return {.entry = entry,
            .test = [=](const PatternSubject& subject) { return match_module(regex, subject.component, *loaders); },
            .label = name,
            // Most settings files are copied from a template that lists `.exe` and `.dll` patterns, so do not report
            // these patterns when they match nothing.
            .open_ended = one_of(name, {".exe", ".dll"})};
}

Pattern source_pattern(const Entry& entry, const Regex& regex) {
    return {entry,
            [=](const PatternSubject& subject) { return match_path(regex, scripts::in_checkout(subject.source)); }};
}

Pattern function_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<TypeIndex>& index) {
    return {
        entry, [=, with_case = Regex(entry.text, false, entry.where)](const PatternSubject& subject) -> Match {
            // To test a whole file, use the dummy method name `@`. No real method has that name, so a pattern that
            // matches it is taken to match every method.
            const std::string_view own = subject.function.substr(subject.function.find('.') + 1);
            const std::string member = "." + std::string(own.empty() ? "@" : own) + "()";
            if (index->all_match(subject, [&](const std::string& type) { return with_case.search(type + member); })) {
                return {true};
            }
            for (const DeclaredType& type : index->types_in(subject.source)) {
                for (const std::string& method : type.methods) {
                    if (const std::string name = type.name + "." + method + "()";
                        regex.search(name) && !with_case.search(name)) {
                        return {
                            .doubt = "also matches " + name + " if letter case is ignored, as it is by some versions",
                            .remedy = "narrow it, as with \\. in front of the name"};
                    }
                }
            }
            return {};
        }};
}

}  // namespace covscope::filters::dotnet
