#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/regex.hpp"
#include "filters/find.hpp"
#include "filters/selection.hpp"
#include "filters/values.hpp"
#include "scripts/uses.hpp"

namespace covscope::filters {

namespace dotnet {
class TestProjectRuns;
class TypeIndex;
}  // namespace dotnet

/// Compiles an entry into a pattern. If it cannot, it reports the reason and returns nothing.
using Compiler = std::function<std::optional<Pattern>(const Entry&)>;

/// The state of one search for filters. Each tool's filter reader takes its input from this object, and adds its
/// results to it.
class Search {
public:
    Search(const Tree& tree, const Components& components, const SurveyRequest& request);

    const Tree& tree() const { return audited_->index.tree(); }
    const Components& components() const { return components_; }
    const dotnet::TestProjectRuns& test_runs() const { return *test_runs_; }
    const std::shared_ptr<dotnet::TypeIndex>& types() const { return types_; }

    /// The files in this search whose names match any of the globs, ignoring case. A glob's extension must have no
    /// wildcard.
    Strings files_named(const Strings& globs) const;
    /// Whether this search should read the filters in the given file.
    bool covers(const std::string& path) const;
    /// The text of a file that the user named or that is in the tree, with LF line ends. Throws Error if it cannot be
    /// read.
    std::optional<std::string> text_of(const std::string& path) const;
    /// Passes the file's text to `reader`, if the file exists. An Error from reading or from `reader` becomes a
    /// finding.
    void read(const std::string& path, const std::function<void(const std::string& text)>& reader);
    bool was_named(const std::string& path) const { return request_.files.contains(path); }
    /// Whether a required component has a source below this folder.
    bool ships_below(std::string_view folder) const { return shipping_folders_.contains(folder); }
    /// Guesses a tool's working folder from the path of its configuration file. Normally that is the file's folder. It
    /// is the repository's root if the user named the file and its folder holds no required code.
    std::string home_of(const std::string& path) const;

    /// The shell commands to search for filters. They come from scripts and from covscope's own flags.
    ShellCommands commands;
    scripts::ScriptUses uses;

    void add(ToolSelection selection);
    void add(FilterSet set) { survey_.sets.add(std::move(set)); }
    void report(Finding finding);
    void invalid(const Entry& entry, std::string_view tool, std::string cause, std::string fix);
    /// Notes that a filter was not audited. `what` names the filter, and `why` gives the reason. Filters with the same
    /// `why` share one note.
    void not_audited(const Location& where, const std::string& what, std::string why, bool can_be_spelt_out = false);
    void not_audited(const Entry& entry, std::string_view tool, std::string why, bool can_be_spelt_out = false);

    /// Compiles `expression`, the translation of an entry. If it cannot, it reports the reason and returns nothing.
    std::optional<Regex> regex(const Entry& entry, std::string_view tool, std::string_view expression,
                               bool ignore_case = false);
    /// Compiles the entries of an exclude list, and leaves out those that cannot be used.
    Patterns excludes(const Entries& entries, std::string_view tool, const Compiler& compile);
    /// Compiles the entries of an include list. An entry that cannot be audited might admit anything, so it becomes a
    /// pattern that matches everything.
    Patterns includes(const Entries& entries, std::string_view tool, const Compiler& compile);

    Survey finish();

private:
    bool is_confined(const std::string& path) const;

    const Components& components_;
    const SurveyRequest& request_;
    std::shared_ptr<AuditedCode> audited_;
    std::shared_ptr<dotnet::TestProjectRuns> test_runs_;
    std::shared_ptr<dotnet::TypeIndex> types_;
    std::map<std::string, std::vector<const std::string*>> files_by_extension_;
    std::set<std::string, std::less<>> shipping_folders_;
    std::size_t unaudited_ = 0;
    /// The filters that were not audited, grouped by the reason. Each tuple holds a filter's location, its description,
    /// and a flag. The flag is true if covscope could audit the filter once its variables are replaced with literal
    /// values.
    std::map<std::string, std::set<std::tuple<Location, std::string, bool>>> not_audited_;
    std::set<std::string> reported_;
    Survey survey_;
};

}  // namespace covscope::filters
