#include "manifests/msbuild/evaluation.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/msbuild/sdks.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Whether the path is in a folder that restoring packages creates. A fresh checkout is expected to lack such files.
bool comes_from_restore(std::string_view path) {
    return std::ranges::any_of(segments_of(path), [](std::string_view segment) {
        return one_of(lower(segment), {"packages", ".paket", ".nuget", "obj", "artifacts", "node_modules"});
    });
}

std::string_view without_version(std::string_view sdk) {
    return trim(sdk.substr(0, sdk.find('/')));
}

class Evaluator {
public:
    Evaluator(Files& files, Evaluation& result) : files_(files), result_(result) {}

    void read_project() {
        const ProjectFile& project = files_.document(result_.project);
        describe_language();
        read_response_file();
        std::vector<std::string_view> sdks = split(io::attribute(project.root(), "Sdk"), ";");
        for (const io::XmlElement* sdk : io::children(project.root(), "Sdk")) {
            sdks.push_back(io::attribute(*sdk, "Name"));
        }
        for (const std::string_view sdk : sdks) {
            note_sdk(sdk);
        }
        // The main SDK decides what is compiled. `note_sdk` picks only an SDK that we recognise, since other SDKs are
        // usually add-ons. If it picked none, fall back to the first SDK that the project names.
        if (result_.main_sdk.empty() && !io::attribute(project.root(), "Sdk").empty() && !sdks.empty()) {
            result_.main_sdk = without_version(sdks.front());
        }
        imported_.insert(&project);
        for (const std::string_view sdk : sdks) {
            import_sdk_props(sdk);
        }
        read_document(project, Truth::yes);
        for (const std::string_view sdk : sdks) {
            import_sdk_targets(sdk);
        }
        import_common_targets();
    }

private:
    void describe_language() {
        const std::string extension = extension_of(result_.project);
        const std::string code = extension.substr(1, 2);
        const char* language = code == "cs" ? "C#" : code == "fs" ? "F#" : code == "vb" ? "VB" : "C++";
        result_.properties.assign("Language", {language});
        result_.properties.assign("DefaultLanguageSourceExtension", {"." + code});
    }

    /// Sets the properties from the `-p:` options in the nearest `Directory.Build.rsp`, which MSBuild adds to its
    /// command line. If a property is set twice, the last value wins.
    void read_response_file() {
        static const Regex option(R"re((?i)(?<!\S)(?:--?|/)p(?:roperty)?:((?:"[^"]*"|\S)+))re");
        const auto folder = files_.folder_above_with(result_.full_folder, "Directory.Build.rsp");
        const std::string* path = folder ? files_.find(*folder + "/Directory.Build.rsp") : nullptr;
        if (path == nullptr) {
            return;
        }
        const std::string text = replace_all(files_.text(*path), "%MSBuildThisFileDirectory%", *folder + "/");
        std::map<std::string, Setting> settings;
        int number = 0;
        for (const std::string_view line : lines_of(text)) {
            ++number;
            for (const Strings& match : option.all(trim(line).starts_with('#') ? "" : line)) {
                const std::string pairs = replace_all(match[1], "\"", "");
                for (const std::string_view pair : split(pairs, ";,")) {
                    if (const std::size_t equals = pair.find('='); equals != std::string_view::npos) {
                        settings[lower(pair.substr(0, equals))] = {std::string(pair.substr(equals + 1)),
                                                                   {*path, number}};
                    }
                }
            }
        }
        for (auto& [name, setting] : settings) {
            result_.properties.set_global(name, std::move(setting));
        }
    }

    void note_sdk(std::string_view sdk) {
        const std::string name = lower(without_version(sdk));
        result_.properties.assign(sdks_property, {fmt::format("{};{};", result_.properties.text(sdks_property), name)});
        const SdkKind kind = kind_of_sdk(name);
        if (result_.main_sdk.empty() && (kind == SdkKind::dotnet || kind == SdkKind::codeless)) {
            result_.main_sdk = without_version(sdk);
        }
    }

    void import_sdk_props(std::string_view sdk) {
        if (kind_of_sdk(lower(without_version(sdk))) == SdkKind::arcade) {
            import_stand_in(StandIn::arcade_props);
        } else if (without_version(sdk) == result_.main_sdk) {
            import_stand_in(StandIn::common_props);
            import_stand_in(StandIn::dotnet_props);
        }
    }

    void import_sdk_targets(std::string_view sdk) {
        if (kind_of_sdk(lower(without_version(sdk))) == SdkKind::arcade) {
            import_stand_in(StandIn::arcade_targets);
        } else if (without_version(sdk) == result_.main_sdk) {
            import_common_targets();
        }
    }

    void import_common_targets() {
        import_stand_in(StandIn::common_props);
        if (!result_.main_sdk.empty()) {
            import_stand_in(StandIn::dotnet_targets);
        }
        import_stand_in(StandIn::common_targets);
    }

    void import_stand_in(StandIn which) {
        if (imported_.insert(&stand_in(which)).second) {
            read_document(stand_in(which), Truth::yes);
        }
    }

    void read_document(const ProjectFile& document, Truth reached) {
        if (io::name_of(document.root()) != "Project") {
            throw Error({document.path, document.root().GetLineNum()},
                        fmt::format("not an MSBuild file: its root element is {}, not 'Project'",
                                    excerpt(io::name_of(document.root()))));
        }
        open_.push_back(&document);
        read_children(document.root(), reached);
        open_.pop_back();
    }

    Truth holds(const io::XmlElement& element, Truth reached) {
        return reached == Truth::no ? reached : both(reached, result_.condition(files_, *open_.back(), element));
    }

    void read_children(const io::XmlElement& parent, Truth reached) {
        if (reached == Truth::no) {
            return;
        }
        for (const io::XmlElement* element : io::children(parent)) {
            const std::string_view name = io::name_of(*element);
            if (name == "PropertyGroup") {
                read_properties(*element, holds(*element, reached));
            } else if (name == "ItemGroup") {
                result_.item_groups.push_back({element, open_.back(), reached});
            } else if (name == "ImportGroup") {
                read_children(*element, holds(*element, reached));
            } else if (name == "Import") {
                read_import(*element, holds(*element, reached));
            } else if (name == "Choose") {
                read_choice(*element, reached);
            }
        }
    }

    void read_properties(const io::XmlElement& group, Truth reached) {
        for (const io::XmlElement* element : io::children(group)) {
            if (const Truth truth = holds(*element, reached); truth != Truth::no) {
                const Context context = result_.context(files_, *open_.back(), *element);
                result_.properties.assign(io::name_of(*element), {expand(io::text_of(element), context), context.where},
                                          truth);
            }
        }
    }

    void read_choice(const io::XmlElement& choice, Truth reached) {
        for (const io::XmlElement* branch : io::children(choice)) {
            const Truth own = holds(*branch, Truth::yes);
            read_children(*branch, both(reached, own));
            if (own == Truth::yes) {
                return;
            }
            reached = own == Truth::unknown ? own : reached;
        }
    }

    void read_import(const io::XmlElement& element, Truth reached) {
        if (reached == Truth::no) {
            return;
        }
        const Context context = result_.context(files_, *open_.back(), element);
        const std::string paths = expand(io::attribute(element, "Project"), context);
        if (const std::string_view sdk = io::attribute(element, "Sdk"); !sdk.empty()) {
            note_sdk(sdk);
            extension_of(paths) == ".props" ? import_sdk_props(sdk) : import_sdk_targets(sdk);
            return;
        }
        for (const std::string_view path : split(paths, ";")) {
            import_path(path, reached, context.where);
        }
    }

    void import_path(std::string_view written, Truth reached, const Location& where) {
        const std::string full = join_path(full_path(parent_of(where.path.empty() ? result_.project : where.path)),
                                           percent_decoded(written));
        const std::string name = lower(file_name(full));
        if (one_of(name, {"microsoft.common.props", "microsoft.cpp.default.props"})) {
            import_stand_in(StandIn::common_props);
        } else if (one_of(name,
                          {"microsoft.csharp.targets", "microsoft.visualbasic.targets", "microsoft.cpp.targets"})) {
            import_common_targets();
        } else if (has_wildcard(written, {.sets = false})) {
            for (const std::string* path : files_.matching(full)) {
                import_once(files_.document(*path), reached, where);
            }
        } else if (const std::string* path = files_.find(full)) {
            const ProjectFile& document = files_.document(*path);
            if (reached == Truth::yes) {
                refuse_cycle(document, where);
            }
            import_once(document, reached, where);
        } else if (!where.path.empty() && may_hide_sources(written, full, reached)) {
            result_.doubts.push_back(fmt::format("{} imports {}, which is not in the repository", where.text(),
                                                 excerpt(below(full, virtual_root))));
        }
    }

    static bool may_hide_sources(std::string_view written, const std::string& full, Truth reached) {
        return one_of(extension_of(full), {".projitems", ".vcxitems"}) ||
               (reached == Truth::yes && is_known(written) && repository_path(full) && !comes_from_restore(full));
    }

    void refuse_cycle(const ProjectFile& document, const Location& where) const {
        Strings cycle;
        for (auto open = std::ranges::find(open_, &document); open != open_.end(); ++open) {
            if (!(*open)->path.empty()) {
                cycle.push_back((*open)->path);
            }
        }
        if (!cycle.empty() && !where.path.empty()) {
            throw Error(where, fmt::format("import cycle: {} -> {}", join(cycle, " -> "), document.path),
                        "remove one of these imports");
        }
    }

    void import_once(const ProjectFile& document, Truth reached, const Location& where) {
        if (open_.size() > deepest_import) {
            throw Error(where, fmt::format("imports nest deeper than the limit of {}", deepest_import));
        }
        if (imported_.insert(&document).second) {
            read_document(document, reached);
        }
    }

    Files& files_;
    Evaluation& result_;
    /// The chain of imports that leads to the file being read.
    std::vector<const ProjectFile*> open_;
    std::set<const ProjectFile*> imported_;
};

}  // namespace

Context Evaluation::context(Files& files, const ProjectFile& document, const io::XmlElement& element) const {
    return {.property = [this, &document](std::string_view name) { return properties.value(name, document.path); },
            .files = files,
            .where = {document.path, element.GetLineNum()}};
}

Truth Evaluation::condition(Files& files, const ProjectFile& document, const io::XmlElement& element) const {
    const std::string_view text = io::attribute(element, "Condition");
    if (text.empty()) {
        return Truth::yes;
    }
    // Choose the folder that a relative path in `Exists(...)` starts from. For the three elements below, MSBuild uses
    // the folder of the file that contains the element. For any other element, it uses the project's folder.
    const bool from_file =
        !document.path.empty() && one_of(io::name_of(element), {"Import", "ImportGroup", "PropertyGroup"});
    const std::string own_folder = from_file ? full_path(parent_of(document.path)) : "";
    return evaluate_condition(text, from_file ? own_folder : full_folder, context(files, document, element));
}

Evaluation evaluate(Files& files, const std::string& project, const Variant& variant, const std::string& solution) {
    Evaluation result{.project = project,
                      .full_folder = full_path(parent_of(project)),
                      .properties = Properties(project, variant, solution)};
    Evaluator(files, result).read_project();
    return result;
}

}  // namespace covscope::manifests::msbuild
