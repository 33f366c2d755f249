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

// What the names on a path claim, and whether the repository bears them out.
namespace covscope::shipping {

/// The first row that has the name and reaches that far, or null.
const NameRow* row_named(const NameRows& rows, std::string_view lower_name, Reach position);

/// A folder whose name says something.
struct NamedFolder {
    const NameRow* row = nullptr;
    /// From the repository's root.
    std::string_view path;
    /// One segment, or two for a pair.
    std::string_view name;
    bool is_top = false;
};

struct FolderNames {
    std::vector<NamedFolder> named;
    /// How far a name must reach to count directly in the folder.
    Reach position = Reach::top;
};

/// Those from below `top` down to `folder`, outermost first.
std::vector<NamedFolder> named_folders(std::string_view folder, std::string_view top);

/// The stronger of two claims. Of two as strong, one that ships, else the first.
std::optional<Claim> stronger(const std::optional<Claim>& first, const std::optional<Claim>& second);
std::optional<Claim> strongest(const std::vector<Claim>& claims);

/// It ships, but is not ours to test, and more than a name says so. No use by shipped code changes that.
bool is_foreign(const std::optional<Claim>& claim);

class Places {
public:
    explicit Places(Tree tree) : tree_(std::move(tree)) {}
    Places(const Places&) = delete;
    Places& operator=(const Places&) = delete;

    const Tree& tree() const { return tree_; }

    /// The folders between a package's and each of its routes are parts of an address, so their names claim nothing.
    void note_routes(const Facts& package);

    /// Names count from below `top`, the folder of the file's package. In a file that the package's manifest packs,
    /// a name counts only where tools obey it or evidence backs it.
    std::optional<Claim> of_file(const std::string& path, std::string_view top, bool packed = false);
    /// For a file that a build compiles, and so is not its output: only what shows it to be vendored or generated.
    std::optional<Claim> foreign_origin(const std::string& path, std::string_view top);
    /// For the component in this folder. With `by_name_alone`, tests in a folder do not bear its name out.
    std::optional<Claim> of_component(std::string_view folder, std::string_view top, bool by_name_alone = false);
    /// For a folder that the build takes in as another project.
    Claim of_subproject(std::string_view folder);

    /// Whether the file defines a test.
    bool holds_tests(const std::string& path) const;
    bool holds_benchmarks(const std::string& path) const;
    /// Whether the file names a copyright holder whom the repository's own code does not.
    bool is_someone_elses(const std::string& path);

private:
    /// One for each name on the file's path that says something. `top_counts` says whether a row's is a convention
    /// there.
    std::vector<Claim> claims_on(const std::string& path, std::string_view top, bool (*top_counts)(const NameRow&));
    /// What shows that the name of a folder around `inner` means what it says, or "".
    std::string evidence_for(const NamedFolder& named, std::string_view inner, bool counts_manifests);
    bool holds_test_files(std::string_view folder);

    Tree tree_;
    /// Files come folder by folder, so the names of the latest are kept. They point into `last_folder_`.
    std::string last_folder_;
    std::string last_top_;
    FolderNames last_names_;
    std::set<std::string, std::less<>> route_folders_;
    std::map<std::string, bool, std::less<>> holds_test_files_;
    std::map<std::string, Strings, std::less<>> files_in_;
    std::optional<Strings> own_holders_;
};

}  // namespace covscope::shipping
