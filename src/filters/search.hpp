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

/// Makes the pattern for an entry, or nothing after saying why not.
using Compiler = std::function<std::optional<Pattern>(const Entry&)>;

/// One look for filters: what the dialects read from, and where they put what they find.
class Search {
public:
    Search(const Tree& tree, const Components& components, const SurveyRequest& request);

    const Tree& tree() const { return audited_->index.tree(); }
    const Components& components() const { return components_; }
    const dotnet::TestProjectRuns& test_runs() const { return *test_runs_; }
    const std::shared_ptr<dotnet::TypeIndex>& types() const { return types_; }

    /// The files in this search whose names match any of the globs, in any letter case. Each has a plain extension.
    Strings files_named(const Strings& globs) const;
    /// Whether filters in this file belong to the search.
    bool covers(const std::string& path) const;
    /// Of a named file or one in the tree, with LF for every line end. Throws Error if it cannot be read.
    std::optional<std::string> text_of(const std::string& path) const;
    /// Gives `reader` the text, if there is such a file. An Error from either becomes a finding.
    void read(const std::string& path, const std::function<void(const std::string& text)>& reader);
    bool was_named(const std::string& path) const { return request_.files.contains(path); }
    /// Whether a required component has a source below this folder.
    bool ships_below(std::string_view folder) const { return shipping_folders_.contains(folder); }
    /// The folder that a tool with this configuration file runs in: the file's own, or the root for a file that the
    /// user named and that has no code beside it.
    std::string home_of(const std::string& path) const;

    /// The commands of the scripts and flags in this search.
    ShellCommands commands;
    scripts::ScriptUses uses;

    void add(ToolSelection selection);
    void add(FilterSet set) { survey_.sets.add(std::move(set)); }
    void report(Finding finding);
    void invalid(const Entry& entry, std::string_view tool, std::string cause, std::string fix);
    /// `what` names the filter, and `why` says what stood in the way. Those with one `why` share a note.
    void not_audited(const Location& where, const std::string& what, std::string why, bool can_be_spelt_out = false);
    void not_audited(const Entry& entry, std::string_view tool, std::string why, bool can_be_spelt_out = false);

    /// The expression that stands for an entry, or nothing after saying why not.
    std::optional<Regex> regex(const Entry& entry, std::string_view tool, std::string_view expression,
                               bool ignore_case = false);
    /// Leaves out the entries that cannot be used.
    Patterns excludes(const Entries& entries, std::string_view tool, const Compiler& compile);
    /// Likewise, but an include that cannot be audited may admit anything, so it stays as one that matches all.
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
    /// By their cause: where each stands, what it is, and whether literal values would let it be audited.
    std::map<std::string, std::set<std::tuple<Location, std::string, bool>>> not_audited_;
    std::set<std::string> reported_;
    Survey survey_;
};

}  // namespace covscope::filters
