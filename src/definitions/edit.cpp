#include "covscope/definitions/edit.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "covscope/base/paths.hpp"
#include "covscope/sources/places.hpp"
#include "definitions/catalog.hpp"

namespace covscope::definitions {
namespace {

bool is_foreign(std::string_view path) {
    const auto place = sources::place_of_folder(parent_of(path));
    return place && place->kind == sources::Place::Kind::vendored;
}

/// Rust keeps tests among its code, and CMake among its targets.
bool may_define_tests(std::string_view path) {
    const std::string lowered = lower(path);
    return contains(lowered, "test") || contains(lowered, "spec") || contains(lowered, "e2e") ||
           lowered.ends_with(".rs") || lowered.ends_with("cmakelists.txt");
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

Catalog unchanged_catalog(const Tree& tree, const Change& change) {
    std::unordered_set<std::string_view> changed;
    for (const ChangedFile& file : change) {
        changed.insert(file.path);
    }
    Catalog catalog;
    for (const std::string& path : tree.files()) {
        if (!changed.contains(path) && may_define_tests(path) && has_outline(path) && !is_foreign(path)) {
            catalog.add(path, outline_of(path, tree.read(path).value_or("")));
        }
    }
    catalog.sort();
    return catalog;
}

auto identity_of(const Definition* definition) {
    return std::tie(definition->name, definition->scopes, definition->package, definition->where.path);
}

/// What stays the same when a definition moves to another file or package.
std::string scope_key(const Definition& definition) {
    const std::string innermost = definition.scopes.empty() ? "" : definition.scopes.back();
    const bool is_file = definition.name.empty() && innermost.empty();
    return (is_file ? std::string(file_name(definition.where.path)) : innermost) + '\n' + definition.name;
}

/// What stays the same when its class or package is renamed, or git follows its file to `path`.
std::string file_key(const Definition& definition, const std::string& path) {
    const bool is_class = definition.name.empty() && !definition.scopes.empty();
    return path + "\n\n" + (is_class ? ":" + join(definition.bases, ",") : definition.name);
}

/// Losing its attribute ends a test, though the method stays. Without a known mark, any namesake counts.
Definitions that_count(Definitions definitions, bool only_marked) {
    std::erase_if(definitions, [&](const Definition* definition) { return only_marked && !definition->marked; });
    return definitions;
}

}  // namespace

class Edit::Sides {
public:
    Sides(const Tree& before, const Tree& after, const Change& change, const TestRuns& current) : current_(current) {
        auto unchanged = std::async(unchanged_catalog, std::cref(after), std::cref(change));
        for (const ChangedFile& file : change) {
            if (file.kind != ChangeKind::untracked || !is_foreign(file.path)) {
                add_changed(file, before, after);
            }
        }
        old_.sort();
        new_.sort();
        unchanged_ = unchanged.get();
    }

    Fate fate_of(const TestCase& test) {
        const Sought sought(test);
        const Found was = old_revision_.definitions_of(sought);
        if (was.rank.way == Found::Way::direct) {
            return fate_of_definitions(sought, was);
        }
        // What a class or file inherits or generates goes wherever that goes.
        const Found holders = old_revision_.holders_of(sought);
        Fate fate = was.definitions.empty() ? Fate{} : fate_of_definitions(sought, was);
        if (holders.definitions.empty()) {
            return fate;
        }
        const Location& holder = holders.definitions[0]->where;
        if (new_revision_.holders_of(sought).rank < holders.rank) {
            fate = {.where = holder, .definitions = 1, .lost = 1};
            follow(holders.definitions, sought.method, fate);
        }
        fate.where = fate.where.path.empty() ? holder : fate.where;
        fate.edited |= all_edited(holders.definitions);
        return fate;
    }

    bool drops_target(const std::string& target) {
        const auto [answer, added] = dropped_targets_.try_emplace(target);
        if (added) {
            answer->second = std::ranges::any_of(project_texts_, [&](const auto& texts) {
                return occurrences(texts.first, target) > occurrences(texts.second, target);
            });
        }
        return answer->second;
    }

private:
    using Tests = std::vector<const TestCase*>;

    Fate fate_of_definitions(const Sought& sought, const Found& was) {
        const bool marked = std::ranges::any_of(was.definitions, &Definition::marked);
        const Definitions before = that_count(was.definitions, marked);
        const Found is = new_revision_.definitions_of(sought);
        const Definitions left = is.rank < was.rank ? Definitions{} : that_count(is.definitions, marked);
        Fate fate{.where = before[0]->where,
                  .definitions = before.size(),
                  .lost = before.size() - std::min(left.size(), before.size()),
                  .edited = all_edited(before)};
        if (fate.lost > 0 && was.rank.way != Found::Way::inherited) {
            follow(before, "", fate);
        }
        if (!left.empty() && was.rank.way == Found::Way::computed) {
            fate.siblings = tests_of(left[0], "");
        }
        return fate;
    }

    void add_changed(const ChangedFile& file, const Tree& before, const Tree& after) {
        const std::string& old_path = file.old_path.empty() ? file.path : file.old_path;
        const std::string extension = extension_of(old_path);
        const bool is_project = extension.ends_with("proj") || one_of(extension, {".props", ".targets"});
        // A test file that is renamed to `.bak` has moved, and is still read in its old language.
        const std::string& language = has_outline(file.path) ? file.path : old_path;
        const auto text_in = [&](const Tree& tree, const std::string& path) {
            return is_project || has_outline(language) ? tree.read(path).value_or("") : "";
        };
        const std::string old_text = text_in(before, old_path);
        const std::string new_text = text_in(after, file.path);
        Definitions was;
        if (before.has(old_path)) {
            was = old_.add(old_path, outline_of(old_path, old_text));
            new_paths_.emplace(old_path, file.path);
        }
        if (after.has(file.path)) {
            Outline outline = outline_of(language, new_text);
            for (Definition& definition : outline) {
                definition.where.path = file.path;
            }
            index_arrivals(std::move(was), new_.add(file.path, std::move(outline)));
        }
        if (file.kind != ChangeKind::renamed || !file.lines.empty() || lines_of(old_text) != lines_of(new_text)) {
            edited_.insert(old_path);
        }
        if (is_project) {
            project_texts_.emplace_back(lower(old_text), lower(new_text));
        }
    }

    /// Indexes the definitions that were not in their place before.
    void index_arrivals(Definitions was, const Definitions& is) {
        std::ranges::sort(was, {}, identity_of);
        for (const Definition* definition : is) {
            if (!std::ranges::binary_search(was, identity_of(definition), {}, identity_of)) {
                arrivals_[scope_key(*definition)].push_back(definition);
                arrivals_[file_key(*definition, definition->where.path)].push_back(definition);
            }
        }
    }

    bool all_edited(const Definitions& definitions) const {
        return std::ranges::all_of(
            definitions, [&](const Definition* definition) { return edited_.contains(definition->where.path); });
    }

    /// The new definitions that this one may have become.
    const Definitions& heirs_of(const Definition& lost) const {
        static const Definitions none;
        const auto path = new_paths_.find(lost.where.path);
        if (path == new_paths_.end()) {
            return none;
        }
        auto found = arrivals_.find(file_key(lost, path->second));
        found = found != arrivals_.end() ? found : arrivals_.find(scope_key(lost));
        return found != arrivals_.end() ? found->second : none;
    }

    /// Looks for where the definitions went, and for the test that they give there. `method` goes with holders.
    void follow(const Definitions& lost, const std::string& method, Fate& fate) {
        for (const Definition* definition : lost) {
            for (const Definition* heir : heirs_of(*definition)) {
                // A Go test is marked by its file's name, which a move may spoil.
                if (heir->naming != definition->naming ||
                    (definition->marked && !heir->marked && heir->naming != Naming::go)) {
                    continue;
                }
                fate.moved_to = heir->where;
                for (const TestCase* test : tests_of(heir, method)) {
                    fate.successor = test;
                    if (test->outcome != TestOutcome::skipped) {
                        return;
                    }
                }
            }
        }
    }

    /// The current tests that this definition gives, or that this holder gives under `method`.
    const Tests& tests_of(const Definition* definition, const std::string& method) {
        if (!tests_by_definition_) {
            tests_by_definition_.emplace();
            for (const TestRun& run : current_) {
                std::ranges::for_each(run.cases, [&](const TestCase& test) { index_current(test); });
            }
        }
        return (*tests_by_definition_)[{definition, method}];
    }

    void index_current(const TestCase& test) {
        if (test.kind != CaseKind::test) {
            return;
        }
        const Sought sought(test);
        const auto record = [&](const Found& found, const std::string& method) {
            for (const Definition* definition : found.definitions) {
                (*tests_by_definition_)[{definition, method}].push_back(&test);
            }
        };
        const Found found = new_revision_.definitions_of(sought);
        record(found, "");
        if (found.rank.way != Found::Way::direct) {
            record(new_revision_.holders_of(sought), sought.method);
        }
    }

    const TestRuns& current_;
    Catalog old_;
    Catalog new_;
    Catalog unchanged_;
    Revision old_revision_{old_, unchanged_};
    Revision new_revision_{new_, unchanged_};
    /// Each of these goes by a file's old path.
    std::unordered_map<std::string, std::string> new_paths_;
    std::unordered_set<std::string> edited_;
    std::unordered_map<std::string, Definitions> arrivals_;
    std::optional<std::map<std::pair<const Definition*, std::string>, Tests>> tests_by_definition_;
    /// The old and new text of each changed MSBuild file, in lower case.
    std::vector<std::pair<std::string, std::string>> project_texts_;
    std::map<std::string, bool> dropped_targets_;
};

Edit::Edit(const Tree& before, const Tree& after, const Change& change, const TestRuns& current)
    : sides_(std::make_unique<Sides>(before, after, change, current)) {}
Edit::Edit(Edit&&) noexcept = default;
Edit& Edit::operator=(Edit&&) noexcept = default;
Edit::~Edit() = default;

Fate Edit::fate_of(const TestCase& test) {
    return sides_->fate_of(test);
}

bool Edit::drops_target(const std::string& target) {
    return sides_->drops_target(target);
}

}  // namespace covscope::definitions
