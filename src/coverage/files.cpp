#include "coverage/files.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "base/paths.hpp"
#include "coverage/exclusions.hpp"
#include "coverage/freshness.hpp"
#include "coverage/patch.hpp"
#include "model/systems.hpp"
#include "shipping/folders.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

using sources::Code;

void set_status(FileFacts& file, Status status, std::string reason, FileHole hole = FileHole::none,
                Owners blamed = {}) {
    file.status = status;
    file.reason = std::move(reason);
    file.hole = hole;
    file.blamed = std::move(blamed);
}

void set_measured(FileFacts& file) {
    set_status(file, Status::measured, "a report holds its lines");
}

void set_without_code(FileFacts& file) {
    set_status(file, Status::no_code, "it holds nothing to execute");
}

/// In the message, `reason` follows "it is".
void set_uncertain(FileFacts& file, const std::string& reason, const Owners& owners) {
    set_status(file, Status::uncertain, "it is " + reason, FileHole::uncertain, owners);
}

/// A path in a report may match several files. If such a path is the only evidence for this file, marks the file as
/// ambiguous and returns true.
bool set_if_ambiguous(FileFacts& file, const Evidence& evidence, const Owners& owners) {
    const bool is_ambiguous = evidence.ambiguous.contains(file.path) && !evidence.holds(file.path);
    if (is_ambiguous) {
        set_status(file, Status::not_measured, "its only evidence is a path that fits several files",
                   FileHole::ambiguous, owners);
    }
    return is_ambiguous;
}

Owners those_compiling(const Owners& owners, const std::string& path) {
    return those_that(owners, [&](const Component* owner) { return owner->compiles(path); });
}

/// Sets the status of a file that belongs only to components that do not ship, such as tests and samples.
void survey_in_exempt_component(const Scope& scope, FileFacts& file) {
    const Owners compilers = those_compiling(file.owners, file.path);
    const Component& owner = *(compilers.empty() ? file.owners : compilers).front();
    const std::string belongs = fmt::format("it belongs to {}, which has the role {}", owner.name, name_of(owner.role));
    const auto is_guess = [](const Component* one) { return one->basis == Basis::guess; };
    // covscope.toml is the manifest of every component that it declares. But it serves the whole repository, so it gets
    // the status `not_source`.
    if (compilers.empty() && (owner.role == Role::none || owner.system == BuildSystem::declared)) {
        set_status(file, Status::not_source, belongs);
    } else if (file.path != owner.manifest && std::ranges::all_of(file.owners, is_guess) &&
               scope.policy.needs_measuring(owner, file.path)) {
        set_status(file, Status::not_shipped, belongs, FileHole::in_guessed_component, {&owner});
    } else {
        set_status(file, Status::not_shipped, belongs);
    }
}

/// Sets the status of a file that has no component and does not ship. `claim` is the evidence that it does not ship.
void survey_exempt_file(const Scope& scope, const Claim& claim, FileFacts& file) {
    const auto may_hold_code = [&] {
        const sources::SourceFacts& facts = scope.index.facts(file.path);
        return facts.code != Code::none && !facts.generated;
    };
    if (claim.basis != Basis::guess || !may_hold_code()) {
        set_status(file, Status::not_shipped, "it is " + claim.reason);
    } else if (scope.evidence.holds(file.path)) {
        set_measured(file);
    } else {
        set_status(file, Status::not_shipped, "it is " + claim.reason, FileHole::guessed);
        file.holder = scope.policy.holder_of(file.path);
    }
}

/// A hole is a reason why a file is unmeasured. Returns true if the only reason is that no report lists the file's
/// path. A report may then still list the file under another path, through a symbolic link.
bool is_only_unreported(FileHole hole) {
    return hole >= FileHole::absent && hole != FileHole::ambiguous;
}

/// Whether the file may belong to a component that could not be discovered: the file has no owner and no exemption, and
/// lies under a manifest that was not fully read.
bool may_be_required(const Scope& scope, const FileFacts& file) {
    const auto is_around = [&](const Gap& gap) { return is_under(file.path, parent_of(gap.where.path)); };
    return file.owners.empty() && std::ranges::any_of(scope.discovery.gaps, is_around) &&
           !scope.policy.exemption_of(file.path);
}

std::vector<FileAtBase> required_origins_of(const Comparison& comparison, const FileFacts& file) {
    std::vector<FileAtBase> origins;
    if (const changes::FileMatch* match = comparison.match_of(file.path)) {
        origins = mapped(match->old_paths, [&](const std::string& path) { return comparison.old_file(path); });
    }
    std::erase_if(origins, [&](const FileAtBase& origin) {
        return (file.at_base && origin.path == file.at_base->path) || !comparison.had_to_measure(origin);
    });
    return origins;
}

/// Removes the blocks in `newly_excluded` that overlap a newly excluded function. The function gets its own finding, so
/// these blocks would be reported twice.
void drop_blocks_of_marked_functions(FileFacts& file) {
    std::erase_if(file.newly_excluded, [&](LineRange block) {
        return std::ranges::any_of(file.function_holes, [&](const FunctionHole& hole) {
            return hole.kind == FunctionHole::Kind::newly_marked && hole.function.lines.first <= block.last &&
                   block.first <= hole.function.lines.last;
        });
    });
}

OutlinedText outlined_text(const Tree& tree, const std::string& path) {
    const sources::Outline& outline = sources::outline_in(tree, path);
    return {tree.read(path).value_or(""), outline};
}

/// The result of a quick, thread-safe check of a file against the reports. A file that passes usually needs no full
/// survey.
struct FirstLook {
    /// The reports list every function of the file, and agree with the file's current text.
    bool is_whole = false;
    std::size_t functions = 0;
    /// The file's text and outline, saved so that the full survey can reuse them. Set only if a report lists the file
    /// and `is_whole` is false.
    std::unique_ptr<OutlinedText> source;
};

FirstLook first_look_at(const Scope& scope, const std::string& path) {
    const Mentions& mentions = scope.evidence.files[path];
    if (mentions.empty()) {
        return {};
    }
    std::string text = scope.index.tree().read(path).value_or("");
    MeasuredCode code{sources::outline(path, text, {}, sources::Detail::functions), lines_in(mentions)};
    const auto is_contradicted = [&](const Mention& one) { return contradicts(*one.record, text, code.outline); };
    FirstLook look{!code.lacks_a_function() && std::ranges::none_of(mentions, is_contradicted),
                   code.outline.functions.size()};
    if (!look.is_whole) {
        look.source = std::make_unique<OutlinedText>(OutlinedText{std::move(text), std::move(code.outline)});
    }
    return look;
}

}  // namespace

FileFacts FileSurvey::of_changed(const ChangedFile& changed) {
    FileFacts file{.path = changed.path, .first_changed_line = changed.lines.empty() ? 1 : changed.lines.front().first};
    std::optional<MeasuredCode> code;
    survey(file, code);
    const bool is_required =
        std::ranges::any_of(file.owners, &Component::required) || (code && may_be_required(scope_, file));
    if (comparison_ != nullptr && !scope_.config.waivers.empty() &&
        (file.hole != FileHole::none || scope_.is_ignored(file.path))) {
        file.moved_from = required_origins_of(*comparison_, file);
    }
    if (is_required && !code && file.status == Status::uncertain && !scope_.index.facts(file.path).excluded) {
        code = {sources::outline_in(scope_.index.tree(), file.path)};
    }
    file.counts_in_patch = is_required;
    if (is_required && code) {
        add_new_lines(changed, *code, file);
    }
    return file;
}

void FileSurvey::add_new_lines(const ChangedFile& changed, const MeasuredCode& code, FileFacts& file) const {
    const changes::FileMatch* match =
        comparison_ != nullptr && !comparison_->is_only_listed(file.path) ? comparison_->match_of(file.path) : nullptr;
    file.changed_lines = changed_lines_of(code, changed.lines, match);
    file.moved_lines = match != nullptr ? match->moved_lines : 0;
    const auto hides_hits = [&](const Mention& one) { return scope_.evidence.reports[one.report].content->hides_hits; };
    if (!file.changed_lines.empty() && !code.mentions.empty() && std::ranges::all_of(code.mentions, hides_hits)) {
        file.report_without_hits = scope_.evidence.reports[code.mentions.front().report].row.path;
        file.changed_lines.clear();
    }
}

FileFacts FileSurvey::of_unchanged(const std::string& path, std::optional<MeasuredCode>* code) {
    FileFacts file{.path = path};
    std::optional<MeasuredCode> unused;
    survey(file, code != nullptr ? *code : unused);
    return file;
}

FileSurvey::Flawed FileSurvey::flawed_among(const std::vector<const std::string*>& paths) {
    // Work in batches, to limit how many files' contents are in memory at once.
    constexpr std::size_t batch_size = 1024;
    Flawed flawed;
    for (std::size_t first = 0; first < paths.size(); first += batch_size) {
        add_flawed(std::span(paths).subspan(first, std::min(batch_size, paths.size() - first)), flawed);
    }
    return flawed;
}

void FileSurvey::add_flawed(std::span<const std::string* const> paths, Flawed& flawed) {
    std::vector<FirstLook> looks(paths.size());
    for_each_in_parallel(paths.size(), [&](std::size_t i) { looks[i] = first_look_at(scope_, *paths[i]); });
    std::vector<const std::string*> doubted;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (!looks[i].is_whole) {
            doubted.push_back(paths[i]);
        }
    }
    scope_.index.scan_ahead(doubted);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string& path = *paths[i];
        flawed.function_count += looks[i].functions;
        const auto is_old = [&](const Mention& mention) { return may_predate(scope_, mention, path); };
        if (!looks[i].is_whole || std::ranges::any_of(scope_.evidence.files[path], is_old)) {
            FileFacts file{.path = path};
            std::optional<MeasuredCode> code;
            survey(file, code, looks[i].source.get());
            if (file.hole != FileHole::none || file.staleness || !file.function_holes.empty()) {
                flawed.files.push_back(std::move(file));
            }
        }
    }
}

void FileSurvey::survey(FileFacts& file, std::optional<MeasuredCode>& code, OutlinedText* source) {
    file.owners = ownership_.owners_of(file.path);
    file.at_base = comparison_ != nullptr ? comparison_->file_at_base(file.path) : std::nullopt;
    const Owners required = those_that(file.owners, &Component::required);
    if (!required.empty()) {
        survey_required(file, required);
    } else if (file.owners.empty()) {
        survey_unowned(file);
    } else {
        survey_unrequired(file);
    }
    if (is_only_unreported(file.hole) && !scope_.mentions_of(file.path).empty()) {
        set_status(file, Status::measured, "a report holds its lines under another path, through a symbolic link");
    }
    if (file.status == Status::measured || (file.hole == FileHole::none && scope_.evidence.holds(file.path))) {
        survey_held(file, required.empty() ? file.owners : required,
                    source != nullptr ? std::move(*source) : outlined_text(scope_.index.tree(), file.path), code);
    }
}

void FileSurvey::survey_required(FileFacts& file, const Owners& required) {
    const Owners measured =
        those_that(required, [&](const Component* owner) { return ownership_.is_measured(*owner); });
    if (measured.empty()) {
        if (!set_if_ambiguous(file, scope_.evidence, required)) {
            const Strings names = names_of(required);
            set_status(file, Status::not_measured,
                       fmt::format("{} {} {} in {}", listed(names), names.size() == 1 ? "has" : "have",
                                   counted(0, info(required.front()->system).unit),
                                   counted(scope_.evidence.reports.size(), "report")),
                       FileHole::in_unmeasured_component, required);
        }
        file.needs_measuring =
            file.path != required.front()->manifest && scope_.policy.needs_measuring(*required.front(), file.path);
    } else if (file.path == measured.front()->manifest) {
        set_status(file, Status::not_source, "it is the manifest of a measured component");
    } else if (scope_.evidence.holds(file.path)) {
        set_measured(file);
    } else {
        survey_missing(file, measured);
    }
}

/// Surveys a file that belongs to no required component. One of its components may still ship, since a shipped
/// component that has only declarations or generated code is not required.
void FileSurvey::survey_unrequired(FileFacts& file) {
    const Owners shipped = those_that(file.owners, [](const Component* one) { return one->role == Role::shipped; });
    if (shipped.empty()) {
        survey_in_exempt_component(scope_, file);
    } else if (those_compiling(shipped, file.path).empty()) {
        set_status(file, Status::not_source, "it is not a source of " + shipped.front()->name);
    } else if (scope_.evidence.holds(file.path)) {
        set_measured(file);
    } else {
        survey_missing(file, shipped);
    }
}

void FileSurvey::survey_missing(FileFacts& file, const Owners& owners) {
    const std::string& path = file.path;
    const bool compiled = !those_compiling(owners, path).empty();
    const sources::SourceFacts& facts = compiled ? scope_.index.source_facts(path) : scope_.index.facts(path);
    if (facts.code == Code::none) {
        compiled ? set_without_code(file)
                 : set_status(file, Status::not_source, "it is a resource of a measured component");
        return;
    }
    if (const FileHole mark = new_mark_on(file, facts); mark != FileHole::none) {
        set_status(file, Status::not_measured,
                   mark == FileHole::newly_generated ? "this change marks it as generated"
                                                     : "this change excludes its code from coverage",
                   mark, owners);
        return;
    }
    if (const auto origin = scope_.policy.foreign_origin(*owners.front(), path)) {
        set_status(file, Status::not_shipped, "it is " + origin->reason);
        return;
    }
    if (set_if_ambiguous(file, scope_.evidence, owners)) {
        return;
    }
    const Owners builders =
        those_that(owners, [&](const Component* owner) { return owner->condition_on(path) == nullptr; });
    if (builders.empty()) {
        set_uncertain(file, owners.front()->conditional.at(path).reason, owners);
    } else if (scope_.index.is_certain_in(*builders.front(), path)) {
        set_status(file, Status::not_measured, "it holds code and is in no report", FileHole::absent, builders);
    } else if (!facts.excluded && !facts.has_bodies && scope_.evidence.listed_empty.contains(path)) {
        set_status(file, Status::no_code, "a report lists it with no lines");
    } else {
        set_uncertain(file, facts.reason, owners);
    }
}

FileHole FileSurvey::new_mark_on(const FileFacts& file, const sources::SourceFacts& facts) const {
    if (comparison_ == nullptr || !file.is_changed() || !(facts.generated || facts.excluded)) {
        return FileHole::none;
    }
    const sources::SourceFacts old =
        file.at_base ? comparison_->base().index.facts(file.at_base->path) : sources::SourceFacts{};
    if (facts.generated) {
        return !old.generated && old.code == Code::certain ? FileHole::newly_generated : FileHole::none;
    }
    return old.excluded ? FileHole::none : FileHole::newly_excluded;
}

bool FileSurvey::excludes_all_of(const FileFacts& file) const {
    return file.is_changed() && file.at_base && scope_.index.facts(file.path).excluded &&
           comparison_->had_to_measure(*file.at_base);
}

void FileSurvey::survey_unowned(FileFacts& file) {
    const std::string& path = file.path;
    const sources::Language* language = sources::language_of(path);
    if (language == nullptr && !scope_.evidence.holds(path)) {
        set_status(file, Status::not_source, "it is not in a programming language");
    } else if (const auto claim = scope_.policy.exemption_of(path)) {
        survey_exempt_file(scope_, *claim, file);
    } else if (scope_.evidence.holds(path)) {
        set_measured(file);
    } else if (const sources::SourceFacts& facts = scope_.index.facts(path); facts.code == Code::none) {
        set_without_code(file);
    } else if (set_if_ambiguous(file, scope_.evidence, {})) {
        return;
    } else if (facts.code == Code::maybe && !facts.excluded) {
        set_uncertain(file, facts.reason, {});
    } else if (const std::string doubt(shipping::doubt_by_folder(path));
               !doubt.empty() && sources::has_trait(path, sources::Trait::may_be_loaded_by_folder)) {
        set_uncertain(file, doubt, {});
    } else {
        const bool is_script = language->interpreted && !is_used(language->family);
        set_status(file, is_script ? Status::uncertain : Status::not_measured,
                   "it has no component and is in no report", is_script ? FileHole::unowned_script : FileHole::unowned);
    }
}

void FileSurvey::survey_held(FileFacts& file, const Owners& owners, OutlinedText source,
                             std::optional<MeasuredCode>& code) {
    const std::string& path = file.path;
    const Component* owner = owners.empty() ? nullptr : owners.front();
    const std::string& text = source.text;
    sources::Outline outline = std::move(source.outline);
    Freshness freshness = freshness_of(scope_, path, scope_.mentions_of(path), text, outline);
    if (freshness.current.empty()) {
        set_status(file, Status::not_measured, "all its reports were made from another version of the file");
    } else if (file.status != Status::measured) {
        // A report holds this file, but it is a test or otherwise exempt. It was read only to detect stale reports.
        return;
    }
    file.blamed = owners;
    file.staleness = std::move(freshness.staleness);
    if (freshness.current.empty() || scope_.index.facts(path).generated ||
        (owner != nullptr && scope_.policy.foreign_origin(*owner, path))) {
        return;
    }
    if (owner != nullptr && owner->required && file.is_changed() && outline.unread_line > 0) {
        file.outline_failure = {outline.unread, outline.unread_line};
    }
    if (comparison_ != nullptr && owner != nullptr && owner->required) {
        if (excludes_all_of(file)) {
            set_status(file, Status::not_measured, "this change excludes its code from coverage",
                       FileHole::newly_excluded, owners);
            return;
        }
        file.newly_excluded = newly_excluded_lines(*comparison_, file, outline.excluded_lines);
    }
    code = {std::move(outline), lines_in(freshness.current), owner != nullptr ? owner->platforms : on_linux,
            freshness.current};
    file.is_judged_by_function = true;
    file.function_holes = function_holes(scope_, comparison_, file, text, *code);
    drop_blocks_of_marked_functions(file);
    Strings absent;
    for (const FunctionHole& hole : file.function_holes) {
        if (hole.kind == FunctionHole::Kind::absent && (hole.is_changed || comparison_ == nullptr)) {
            absent.push_back(hole.function.name);
        }
    }
    if (!absent.empty()) {
        file.status = Status::not_measured;
        file.reason = "it is in a report, which lists no line of " + listed(absent);
    }
}

bool FileSurvey::is_used(std::string_view family) {
    if (!families_used_) {
        families_used_.emplace();
        for (const std::string& path : scope_.evidence.files.paths()) {
            const auto ships_it = [&](const Component* one) {
                return one->role == Role::shipped && one->compiles(path);
            };
            if (scope_.evidence.holds(path) || std::ranges::any_of(ownership_.owners_of(path), ships_it)) {
                families_used_->insert(sources::family_of(path));
            }
        }
    }
    return families_used_->contains(family);
}

}  // namespace covscope::coverage
