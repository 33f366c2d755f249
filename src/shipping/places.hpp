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

/// Looks up a file or folder name in a table of names that suggest roles. Returns the first matching row that still
/// applies at the depth `position` in a package, or null.
const NameRow* row_named(const NameRows& rows, std::string_view lower_name, Reach position);

/// A folder whose name suggests a role.
struct NamedFolder {
    const NameRow* row = nullptr;
    /// The folder's path from the repository's root.
    std::string_view path;
    /// The folder's name, or `parent/child` if the row is from `folder_pairs`.
    std::string_view name;
    bool is_top = false;
};

struct FolderNames {
    std::vector<NamedFolder> named;
    /// How deep in the package the folder's contents lie. Some names suggest a role only near the top of a package, so
    /// this limits which names count directly inside the folder (see `Reach`).
    Reach position = Reach::top;
};

/// Walks the path from `top` down to `folder`, and returns each folder whose name suggests a role, outermost first.
/// `top` itself is left out.
std::vector<NamedFolder> named_folders(std::string_view folder, std::string_view top);

/// Returns the claim that has the stronger basis. In a tie, a claim that the code ships wins. In any other tie, `first`
/// wins.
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

    /// Infers the file's role from the folder and file names in its path, and returns the strongest claim. Only the
    /// part below `top`, the package's folder, is used. If the manifest packs the file (`packed`), a name counts only
    /// if tools treat it specially, as with `__tests__`, or if other evidence confirms it.
    std::optional<Claim> of_file(const std::string& path, std::string_view top, bool packed = false);
    /// The claim that the file is vendored or generated, if its path shows that. The file must be one that a build
    /// compiles, so names of output folders such as `dist` are ignored.
    std::optional<Claim> foreign_origin(const std::string& path, std::string_view top);
    /// Infers a component's role from the names in the path of its `folder`. With `by_name_alone`, no files are
    /// examined to confirm what a name suggests.
    std::optional<Claim> of_component(std::string_view folder, std::string_view top, bool by_name_alone = false);
    /// The build includes this folder as a separate project, which suggests vendored code. Returns a `vendored` claim,
    /// which is only a guess unless the folder has its own licence file.
    Claim of_subproject(std::string_view folder);

    /// Whether the file defines a test.
    bool holds_tests(const std::string& path) const;
    bool holds_benchmarks(const std::string& path) const;
    /// Whether the file names a copyright holder that does not appear in the repository's own code.
    bool is_someone_elses(const std::string& path);

private:
    /// Checks each name in the file's path, and returns one claim for each name that suggests a role. For a name
    /// directly in the folder `top`, `top_counts` decides whether the claim has the strength `convention` or only
    /// `guess`.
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
