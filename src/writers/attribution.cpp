#include "writers/attribution.hpp"

#include <map>
#include <string_view>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::writers {
namespace {

using Positions = std::vector<std::size_t>;

/// Finds the components that a finding or a file belongs to, as indexes into `Result::components`.
class ComponentIndex {
public:
    explicit ComponentIndex(const Result& result) : components_(result.components) {
        for (std::size_t i = 0; i < components_.size(); ++i) {
            by_name_[components_[i].name].push_back(i);
            by_path_[components_[i].manifest].push_back(i);
        }
    }

    /// Finds the components with this name. If there are several, it prefers the one with this manifest, and then those
    /// whose folder contains `path`.
    Positions named(std::string_view name, std::string_view manifest, std::string_view path) const {
        const Positions& all = value_at(by_name_, name);
        Positions found = those_that(all, [&](std::size_t i) { return components_[i].manifest == manifest; });
        if (found.empty()) {
            found = those_that(all, [&](std::size_t i) { return is_under(path, parent_of(components_[i].manifest)); });
        }
        return found.empty() ? all : found;
    }

    void add_file(std::string_view path, const Positions& owners) { by_path_.try_emplace(path, owners); }

    /// Returns the component that the finding names. If it names none, returns the components that own the finding's
    /// file.
    Positions owners_of(const Finding& finding) const {
        const std::string& name = finding.component.empty() ? finding.subject.component : finding.component;
        if (!name.empty()) {
            return named(name, finding.subject.manifest, finding.where.path);
        }
        // A component that is declared in covscope.toml has that file as its manifest. Skip such components, since a
        // finding located in covscope.toml is not about them.
        return those_that(value_at(by_path_, finding.where.path), [&](std::size_t i) {
            return components_[i].manifest != finding.where.path || components_[i].system != BuildSystem::declared;
        });
    }

private:
    const std::vector<ComponentRow>& components_;
    std::map<std::string_view, Positions> by_name_;
    std::map<std::string_view, Positions> by_path_;
};

}  // namespace

std::vector<ComponentNotes> notes_on_components(const Result& result) {
    std::vector<ComponentNotes> notes(result.components.size());
    ComponentIndex index(result);
    for (const FileRow& file : result.files) {
        Positions owners;
        for (const std::string& name : file.components) {
            append(owners, index.named(name, file.path, file.path));
        }
        for (const std::size_t owner : owners) {
            notes[owner].files.push_back(&file);
        }
        index.add_file(file.path, owners);
    }
    for (const Finding& finding : result.findings) {
        for (const std::size_t owner : index.owners_of(finding)) {
            notes[owner].findings.push_back(&finding);
            notes[owner].errors += finding.level == Level::error ? 1 : 0;
        }
    }
    return notes;
}

}  // namespace covscope::writers
