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

// MSBuild works with full paths, so the repository is placed at this made-up root. That way a condition such as
// `$(MSBuildProjectDirectory.Contains('test'))` does not depend on where the repository is checked out.
namespace covscope::manifests::msbuild {

constexpr std::string_view virtual_root = "/_repository_";

/// A repository path with `virtual_root` in front.
std::string full_path(std::string_view path);
/// The repository path for a normalised full path, or nothing if it lies outside the repository.
std::optional<std::string_view> repository_path(std::string_view full);

/// A full path with MSBuild's wildcards. Letter case is ignored.
class PathPattern {
public:
    explicit PathPattern(const std::string& full);

    bool matches(std::string_view full) const;
    /// A quick pre-check for `matches` that compares only the path's ending, and so also accepts a relative path.
    bool may_match(std::string_view path) const;
    const std::string& fixed_folder() const { return fixed_folder_; }

private:
    std::string fixed_folder_;
    Glob below_folder_;
    std::string suffix_;
};

/// A parsed project or import.
struct ProjectFile {
    /// Empty for the built-in XML that we use in place of an SDK's files.
    std::string path;
    std::unique_ptr<tinyxml2::XMLDocument> xml;

    const io::XmlElement& root() const { return *xml->RootElement(); }
};

/// The repository paths that an evaluation looked at.
struct Questions {
    /// The paths that were tested for existence, or whose contents were listed.
    Strings places;
    Strings texts;
};

/// The text of a file, cached in the tree.
const std::string& kept_text(const Tree& tree, const std::string& path);

/// File access for MSBuild: takes full paths and returns repository paths. It ignores letter case, since most projects
/// are written on Windows.
class Files {
public:
    explicit Files(Tree tree) : tree_(std::move(tree)) {}

    /// Null if there is no such file.
    const std::string* find(std::string_view full) const;
    /// Whether a file or folder is there.
    bool exists(std::string_view full);
    /// The files that a path with wildcards matches, sorted.
    std::vector<const std::string*> matching(const std::string& full);
    /// The full path of the nearest folder, from `full_folder` upwards, that contains the file `name`.
    std::optional<std::string> folder_above_with(std::string_view full_folder, std::string_view name) const;
    const std::string& text(const std::string& path) const;
    /// Parses a file once. Throws Error when it is not XML.
    const ProjectFile& document(const std::string& path);

    /// Returns the paths that were looked at since the last call, and clears that record. The answers that this object
    /// gave in that time depend only on these paths.
    Questions take_questions();

private:
    std::optional<std::string_view> find_folder(std::string_view path);

    Tree tree_;
    std::unordered_map<std::string, std::string_view> folders_by_lower_case_;
    std::map<std::string, ProjectFile> documents_;
    mutable Questions questions_;
};

}  // namespace covscope::manifests::msbuild
