#include "manifests/msbuild/packing.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"

namespace covscope::manifests::msbuild {
namespace {

constexpr const char* packed_path_setting = "packedpath";

/// The value of an item's metadata, which MSBuild accepts as an attribute or as a child element.
std::string metadata_of(const io::XmlElement& item, const char* name) {
    const std::string_view value = io::attribute(item, name);
    return value.empty() ? io::text_of(io::child(item, name)) : std::string(value);
}

bool is_packed_item(const io::XmlElement& item) {
    const std::string type = lower(io::name_of(item));
    const Truth pack = truth_of(metadata_of(item, "Pack"));
    return pack == Truth::yes ||
           (type == "content" && pack != Truth::no && !metadata_of(item, "PackagePath").empty()) ||
           one_of(type, {"tfmspecificpackagefile", "buildoutputinpackage", "_packagefiles"});
}

void add_nuspec_paths(const std::string& path, const std::string& text, std::vector<Setting>& packed) {
    static const Regex file(R"re((?s)<!--.*?-->(*SKIP)(*F)|<file\s(?:[^>]*?\s)?src\s*=\s*["']\K[^"']++)re");
    for (const std::string_view source : file.matches_in(text)) {
        packed.push_back({join_path(full_path(parent_of(path)), source),
                          {path, line_at(text, static_cast<std::size_t>(source.data() - text.data()))}});
    }
}

/// Whether the packed path names one of the project's binaries, or is a wildcard in its output folder.
bool is_output_of(const std::string& packed, const Component& project) {
    const auto is_named = [&](const std::string& binary) { return iequals(binary, file_name(packed)); };
    return std::ranges::any_of(project.binaries, is_named) ||
           (contains(file_name(packed), "*") &&
            is_under(lower(packed), lower(full_path(join_path(project.facts.folder, "bin")))));
}

}  // namespace

void read_packed_paths(Files& files, const Evaluation& evaluation, Component& project) {
    const ProjectFile& own = files.document(project.manifest);
    std::vector<ItemGroup> groups = evaluation.item_groups;
    // Also read the items inside `<Target>` elements, which may add a file to the package once that file is built.
    for (const io::XmlElement* target : io::children(own.root(), "Target")) {
        for (const io::XmlElement* group : io::children(*target, "ItemGroup")) {
            groups.push_back({group, &own, Truth::yes});
        }
    }
    for (const ItemGroup& group : groups) {
        for (const io::XmlElement* item :
             those_that(io::children(*group.element), [](const io::XmlElement* one) { return is_packed_item(*one); })) {
            const Context context = evaluation.context(files, *group.document, *item);
            const std::string paths = expand(io::attribute(*item, "Include"), context);
            for (const std::string_view path : split(paths, ";")) {
                project.settings.emplace(packed_path_setting,
                                         Setting{join_path(evaluation.full_folder, path), context.where});
            }
        }
    }
}

void note_packed_projects(const Tree& tree, Components& projects) {
    const auto note = [&](const Setting& packed, const Component* packer) {
        const bool may_be_output = one_of(extension_of(packed.value), {".dll", ".exe"}) || contains(packed.value, "*");
        for (std::size_t i = 0; may_be_output && i < projects.size(); ++i) {
            if (&projects[i] != packer && is_output_of(packed.value, projects[i])) {
                projects[i].facts.published_by.push_back(packed.where);
            }
        }
    };
    for (Component& packer : projects) {
        for (auto [entry, last] = packer.settings.equal_range(packed_path_setting);
             entry != last && packer.facts.publishing != Publishing::withheld; ++entry) {
            note(entry->second, &packer);
        }
        packer.settings.erase(packed_path_setting);
    }
    std::vector<Setting> in_nuspecs;
    for (const std::string& path : tree.files()) {
        if (path.ends_with(".nuspec") && tree.is_tracked(path)) {
            add_nuspec_paths(path, kept_text(tree, path), in_nuspecs);
        }
    }
    std::ranges::for_each(in_nuspecs, [&](const Setting& packed) { note(packed, nullptr); });
}

}  // namespace covscope::manifests::msbuild
