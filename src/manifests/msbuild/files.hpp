#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/glob.hpp"
#include "io/documents.hpp"
#include "model/tree.hpp"

// The repository as a project sees it. Projects work with full paths, so the repository gets a made-up
// root: a condition such as `$(MSBuildProjectDirectory.Contains('test'))` must not depend on the checkout's place.
namespace covscope::manifests::msbuild {

constexpr std::string_view virtual_root = "/_repository_";

/// The full path of a repository path.
std::string full_path(std::string_view path);
/// The repository path of a normal full path, unless it lies outside.
std::optional<std::string_view> repository_path(std::string_view full);

/// A full path with MSBuild's wildcards. Letter case is ignored.
class PathPattern {
public:
    explicit PathPattern(const std::string& full);

    bool matches(std::string_view full) const;
    /// By its end alone, so the path need not be a full one.
    bool may_match(std::string_view path) const;
    const std::string& fixed_folder() const { return fixed_folder_; }

private:
    std::string fixed_folder_;
    Glob below_folder_;
    std::string suffix_;
};

/// A parsed project or import.
struct ProjectFile {
    /// Empty for the stand-in of an SDK.
    std::string path;
    std::unique_ptr<tinyxml2::XMLDocument> xml;

    const io::XmlElement& root() const { return *xml->RootElement(); }
};

/// The repository paths that were asked about.
struct Questions {
    /// For whether there is a file or folder, or for what lies below it.
    Strings places;
    Strings texts;
};

/// The text of a file, which the tree keeps.
const std::string& kept_text(const Tree& tree, const std::string& path);

/// Takes full paths and gives repository paths. Letter case is forgiven, as it is where most projects are written.
class Files {
public:
    explicit Files(Tree tree) : tree_(std::move(tree)) {}

    /// Null if there is no such file.
    const std::string* find(std::string_view full) const;
    /// Whether a file or folder is there.
    bool exists(std::string_view full);
    /// The files that a path with wildcards matches, sorted.
    std::vector<const std::string*> matching(const std::string& full);
    /// The nearest folder, from `full_folder` upwards, that holds the file. It is a full path.
    std::optional<std::string> folder_above_with(std::string_view full_folder, std::string_view name) const;
    const std::string& text(const std::string& path) const;
    /// Parses a file once. Throws Error when it is not XML.
    const ProjectFile& document(const std::string& path);

    /// All that was asked since the last call. The answers depend on nothing else in the tree.
    Questions take_questions();

private:
    std::optional<std::string_view> find_folder(std::string_view path);

    Tree tree_;
    std::unordered_map<std::string, std::string_view> folders_by_lower_case_;
    std::map<std::string, ProjectFile> documents_;
    mutable Questions questions_;
};

}  // namespace covscope::manifests::msbuild
