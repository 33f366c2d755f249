#include "manifests/msbuild/known_projects.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/msbuild/project.hpp"

namespace covscope::manifests::msbuild {

ProjectReader::ProjectReader(Tree tree, Files& files, KnownProjects& known)
    : tree_(std::move(tree)), files_(files), known_(known), is_first_(!known.tree) {
    if (is_first_) {
        known_.tree = tree_;
        return;
    }
    std::ranges::set_symmetric_difference(known_.tree->files(), tree_.files(), std::back_inserter(unshared_));
    unshared_ = mapped(unshared_, [](const std::string& path) { return lower(path); });
    sort_unique(unshared_);
}

Component ProjectReader::read(const std::string& manifest, const std::string& solution) {
    const auto found = known_.by_manifest.find(manifest);
    if (found != known_.by_manifest.end() && found->second.solution == solution &&
        answers_alike(found->second.questions)) {
        return found->second.component;
    }
    files_.take_questions();
    Component component = read_project(files_, manifest, solution);
    if (is_first_) {
        known_.by_manifest[manifest] = {solution, files_.take_questions(), component};
    }
    return component;
}

bool ProjectReader::answers_alike(const Questions& questions) const {
    const auto holds_unshared_file = [&](const std::string& written) {
        const std::string place = lower(written);
        const auto inside = std::ranges::lower_bound(unshared_, place.empty() ? place : place + "/");
        return std::ranges::binary_search(unshared_, place) || (inside != unshared_.end() && is_under(*inside, place));
    };
    const auto has_same_text = [&](const std::string& path) {
        return kept_text(*known_.tree, path) == kept_text(tree_, path);
    };
    return (unshared_.empty() || std::ranges::none_of(questions.places, holds_unshared_file)) &&
           std::ranges::all_of(questions.texts, has_same_text);
}

}  // namespace covscope::manifests::msbuild
