#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/facts.hpp"
#include "model/tree.hpp"
#include "shipping/vocabulary.hpp"

// The roles that the names in a path suggest, and whether the repository's contents confirm them.
namespace covscope::shipping {

/// The first row that matches the name and whose reach is at least `position`, or null.
const NameRow* row_named(const NameRows& rows, std::string_view lower_name, Reach position);

/// A folder whose name suggests a role.
struct NamedFolder {
    const NameRow* row = nullptr;
    /// From the repository's root.
    std::string_view path;
    /// The folder's name, or `parent/child` if the row is from `folder_pairs`.
    std::string_view name;
    bool is_top = false;
};

struct FolderNames {
    std::vector<NamedFolder> named;
    /// The least `Reach` that a row must have to apply to a name directly inside the folder.
    Reach position = Reach::top;
};

/// The folders whose names suggest a role, from below `top` down to `folder`, outermost first.
std::vector<NamedFolder> named_folders(std::string_view folder, std::string_view top);

/// The stronger of two claims. In a tie, a claim that ships wins, and otherwise the first.
std::optional<Claim> stronger(const std::optional<Claim>& first, const std::optional<Claim>& second);
std::optional<Claim> strongest(const std::vector<Claim>& claims);

/// Whether the claim says that code is vendored or generated, and is more than a guess. Such code need not be tested
/// even if shipped code uses it.
bool is_foreign(const std::optional<Claim>& claim);

class Places {
public:
    explicit Places(Tree tree) : tree_(std::move(tree)) {}
    Places(const Places&) = delete;
    Places& operator=(const Places&) = delete;

    const Tree& tree() const { return tree_; }

    /// Notes the folders between a package and its web routes. They are parts of a URL, so their names suggest no role.
    void note_routes(const Facts& package);

    /// The strongest claim from the names in the file's path below `top`, the folder of its package. If the manifest
    /// packs the file, a name counts only if tools treat it specially, as with `__tests__`, or other evidence confirms
    /// it.
    std::optional<Claim> of_file(const std::string& path, std::string_view top, bool packed = false);
    /// The claim that the file is vendored or generated, if its path shows that. The file must be one that a build
    /// compiles, so names of output folders such as `dist` are ignored.
    std::optional<Claim> foreign_origin(const std::string& path, std::string_view top);
    /// The claim on the component in this folder. With `by_name_alone`, no evidence is sought to confirm a folder's
    /// name.
    std::optional<Claim> of_component(std::string_view folder, std::string_view top, bool by_name_alone = false);
    /// The claim on a folder that the build includes as a separate project.
    Claim of_subproject(std::string_view folder);

    /// Whether the file defines a test.
    bool holds_tests(const std::string& path) const;
    bool holds_benchmarks(const std::string& path) const;
    /// Whether the file names a copyright holder that does not appear in the repository's own code.
    bool is_someone_elses(const std::string& path);

private:
    /// A claim for each name in the file's path that suggests a role. `top_counts` says whether a row's name, when it
    /// is directly in `top`, gives a claim by convention and not just a guess.
    std::vector<Claim> claims_on(const std::string& path, std::string_view top, bool (*top_counts)(const NameRow&));
    /// Evidence that the folder `named` has the role that its name suggests, such as "which holds tests", or "".
    /// `inner` is the folder being judged, at or below `named`.
    std::string evidence_for(const NamedFolder& named, std::string_view inner, bool counts_manifests);
    bool holds_test_files(std::string_view folder);

    Tree tree_;
    /// A cache of the last folder's names, since files arrive folder by folder. The names point into `last_folder_`.
    std::string last_folder_;
    std::string last_top_;
    FolderNames last_names_;
    std::set<std::string, std::less<>> route_folders_;
    std::map<std::string, bool, std::less<>> holds_test_files_;
    std::map<std::string, Strings, std::less<>> files_in_;
    std::optional<Strings> own_holders_;
};

}  // namespace covscope::shipping
