#include "settle/debt.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::settle {
namespace {

/// The names that are not in `others`. Both lists are sorted, and a repeated name counts each time.
Strings names_only_in(const Strings& names, const Strings& others) {
    Strings rest;
    std::ranges::set_difference(names, others, std::back_inserter(rest));
    return rest;
}

}  // namespace

AbsentFunctions absent_functions_in(const coverage::CoverageFacts& facts) {
    AbsentFunctions absent;
    for (const auto* files : {&facts.files, &facts.untouched_files}) {
        for (const coverage::FileFacts& file : *files) {
            for (const coverage::FunctionHole& hole : file.function_holes) {
                if (hole.kind != coverage::FunctionHole::Kind::newly_marked) {
                    absent[file.path].push_back(hole.function.name);
                }
            }
        }
    }
    std::ranges::for_each(absent, [](auto& file) { std::ranges::sort(file.second); });
    return absent;
}

AbsentFunctions absent_functions_in(const coverage::FilterFacts& facts) {
    AbsentFunctions absent;
    for (const coverage::FilterLoss& loss : facts.functions) {
        absent[loss.path].push_back(loss.function);
    }
    std::ranges::for_each(absent, [](auto& file) { std::ranges::sort(file.second); });
    return absent;
}

RecordedDebt::RecordedDebt(const config::Debt& debt, coverage::Inventory& inventory, const AbsentFunctions& absent,
                           Questions questions, const std::string& today)
    : debt_(debt),
      inventory_(inventory),
      absent_(absent),
      questions_(std::move(questions)),
      has_expired_(!debt.until.empty() && debt.until < today) {}

const config::DebtEntry* RecordedDebt::entry_for(const std::string& path) {
    if (has_expired_ || debt_.entries.empty()) {
        return nullptr;
    }
    if (const auto entry = debt_.entries.find(path); entry != debt_.entries.end()) {
        return &entry->second;
    }
    if (!moved_) {
        follow_renames();
    }
    return value_at(*moved_, path);
}

bool RecordedDebt::covers_file(const std::string& path) {
    const config::DebtEntry* entry = entry_for(path);
    return entry != nullptr && entry->functions &&
           (questions_.is_vouched_for(path, *entry) || inventory_.functions_of(path).outermost <= *entry->functions);
}

bool RecordedDebt::covers_function(const std::string& path, const std::string& name, bool is_new) {
    const config::DebtEntry* entry = entry_for(path);
    if (entry == nullptr) {
        return false;
    }
    const Strings& absent = value_at(absent_, path);
    if (entry->functions) {
        // The debt file recorded the whole file as absent, but the file is now in a report. The entry still covers the
        // file's old functions that remain absent.
        return absent.size() <= *entry->functions &&
               (!is_new || inventory_.functions_of(path).outermost <= *entry->functions);
    }
    const auto recorded = std::ranges::count(entry->absent, name);
    if (recorded > 0 && std::ranges::count(absent, name) <= recorded) {
        return true;
    }
    // Allow for renamed functions. If the entry names a function that is no longer in the file, that function may have
    // been renamed. For each such name, the entry covers one unmeasured function that it does not list.
    return has(absent, name) && names_only_in(absent, entry->absent).size() <=
                                    names_only_in(entry->absent, inventory_.functions_of(path).names).size();
}

bool RecordedDebt::covers_idle_component(const Subject& component) {
    const config::DebtEntry* entry = entry_for(component.manifest);
    if (entry == nullptr) {
        return false;
    }
    // If the manifest has only one component, the entry covers it even after a rename.
    return has(entry->never_ran, component.component) ||
           (!entry->never_ran.empty() &&
            std::ranges::count(inventory_.components(), component.manifest, &Component::manifest) == 1);
}

void RecordedDebt::read_recorded_files() {
    Strings paths;
    for (const auto& [path, entry] : debt_.entries) {
        if (entry.functions && !inventory_.is_held(path)) {
            paths.push_back(path);
        }
    }
    inventory_.list_functions(paths);
}

std::string RecordedDebt::line_for(const Subject& subject) {
    config::DebtEntry entry;
    if (subject.kind == Subject::Kind::function) {
        entry.absent = value_at(absent_, subject.path);
    } else {
        entry.functions = inventory_.functions_of(subject.path).outermost;
    }
    return config::debt_line(subject.path, entry);
}

void RecordedDebt::follow_renames() {
    moved_.emplace();
    const Tree& tree = inventory_.tree();
    Strings gone;
    for (const auto& [path, entry] : debt_.entries) {
        if (tree.has(path)) {
            continue;
        }
        // A hand-written entry may spell the path with backslashes or in a different letter case.
        if (const std::string* file = tree.find(normal_path(path))) {
            moved_->emplace(*file, &entry);
        } else {
            gone.push_back(path);
        }
    }
    const PathHistory history = gone.empty() ? PathHistory{} : questions_.renames(gone);
    Strings vanished;
    for (const std::string& old_path : gone) {
        std::string path = old_path;
        for (std::size_t steps = 0;
             steps < history.new_paths.size() && history.new_paths.contains(path) && !tree.has(path); ++steps) {
            path = history.new_paths.at(path);
        }
        if (tree.has(path)) {
            moved_->emplace(path, &debt_.entries.find(old_path)->second);
        } else {
            vanished.push_back(old_path);
        }
    }
    if (!history.is_complete && !vanished.empty()) {
        guess_renames(vanished);
    }
}

void RecordedDebt::guess_renames(const Strings& vanished) {
    Strings candidates;
    for (const Component& component : inventory_.components()) {
        inventory_.all_code_of(component, [&](const Subject& file) {
            const bool has_hole = !inventory_.is_held(file.path) || absent_.contains(file.path);
            if (component.required && has_hole && !debt_.entries.contains(file.path) &&
                questions_.may_be_renamed(file)) {
                candidates.push_back(file.path);
            }
            return component.required;
        });
    }
    std::set<const config::DebtEntry*> paired;
    // Pair the most likely matches first: files with the same name, then files in the same folder, then any.
    for (const auto part_of : {file_name, parent_of, +[](std::string_view) { return std::string_view(); }}) {
        for (const std::string& old_path : vanished) {
            const config::DebtEntry& entry = debt_.entries.find(old_path)->second;
            const auto fits = [&](const std::string& path) {
                if (part_of(path) != part_of(old_path) || extension_of(path) != extension_of(old_path) ||
                    moved_->contains(path)) {
                    return false;
                }
                return inventory_.is_held(path) ? value_at(absent_, path).size() <= entry.absent.size()
                                                : inventory_.functions_of(path).outermost <= entry.functions;
            };
            if (const std::string* path = paired.contains(&entry) ? nullptr : first_that(candidates, fits)) {
                paired.insert(&entry);
                moved_->emplace(*path, &entry);
            }
        }
    }
}

}  // namespace covscope::settle
