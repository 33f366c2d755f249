#include "audit/workspace.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "git/renames.hpp"
#include "io/files.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

Tree folder_tree(const std::string& root) {
    const auto enter = [](const std::string& folder) { return !shipping::is_cache(file_name(folder)); };
    return {mapped(io::files_below(root, enter), [&](const auto& path) { return std::string(below(path, root)); }),
            {},
            [root](const std::string& path) { return io::read_text(root + "/" + path); }};
}

bool is_written(const io::InputFile& file, const Options& options) {
    return !options.written.empty() && has(options.written, io::real_path(file.path));
}

/// Calls `load` to read a settings file at the base, and returns an empty value if that file is damaged. This is not an
/// error: the damaged file excused nothing at the base, and the change may be fixing it.
template <typename Load>
auto or_blank(Load load) -> decltype(load()) {
    try {
        return load();
    } catch (const Error& error) {
        if (error.kind == Error::Kind::base) {
            throw;
        }
        return {};
    }
}

}  // namespace

Workspace::Workspace(const Options& options)
    : options_(options), progress_(options.show_progress), folder_(io::real_path(options.folder.value_or("."))) {
    if (!io::is_folder(folder_)) {
        throw Error(Error::Kind::usage, "-C: there is no folder " + excerpt(options.folder.value_or(".")));
    }
}

std::string Workspace::absolute(const std::string& argument) const {
    return join_path(folder_, argument);
}

std::string Workspace::shown(const std::string& path) {
    if (is_under(path, root())) {
        return std::string(below(path, root()));
    }
    // The root is a real path, and the argument may lead to it through a link.
    const std::string real = io::real_path(path);
    return is_under(real, root()) ? std::string(below(real, root())) : path;
}

const std::string& Workspace::root() {
    if (!root_) {
        repository_ = git::Repository::containing(folder_);
        root_ = repository_ ? repository_->root() : folder_;
    }
    return *root_;
}

void Workspace::make_git_optional() {
    try {
        root();
    } catch (const Error& error) {
        git_failure_.emplace(Error::Kind::base, error.what(), error.fix);
        root_ = folder_;
    }
}

bool Workspace::in_git() {
    root();
    return repository_.has_value();
}

const git::Repository& Workspace::repository() {
    if (git_failure_) {
        throw Error(*git_failure_);
    }
    if (!in_git()) {
        throw Error(Error::Kind::base, folder_ + " is not in a git repository, so it has no change to judge",
                    "run covscope in a checkout, or pass -C DIR");
    }
    return *repository_;
}

const Tree& Workspace::tree() {
    if (!tree_) {
        tree_ = in_git() ? repository_->working_tree() : folder_tree(root());
    }
    return *tree_;
}

std::string Workspace::config_path() {
    return options_.config ? shown(absolute(*options_.config)) : std::string(config::default_file);
}

const config::Config& Workspace::config() {
    if (!config_) {
        if (options_.config) {
            // A file that the user named must exist. Opening it throws an error that says what is wrong.
            io::FileReader{join_path(root(), config_path())};
        }
        config_ = config::load(config_path(), settings());
    }
    return *config_;
}

std::vector<io::InputFile> Workspace::expand(const std::string& argument, const std::string& folder) const {
    return those_that(io::expand(argument, folder),
                      [&](const io::InputFile& file) { return !is_written(file, options_); });
}

std::vector<io::InputFile> Workspace::expand_outputs(const std::string& argument, const std::string& folder) {
    const std::string named = join_path(folder, argument);
    const bool names_cache = shipping::passes_cache(shown(named));
    const auto enter = [&](const std::string& path) { return names_cache || !shipping::is_cache(file_name(path)); };
    return those_that(io::expand(argument, folder, enter), [&](const io::InputFile& file) {
        return !is_written(file, options_) && (file.path == named || !in_git() || !tree().is_tracked(shown(file.path)));
    });
}

config::TextSource Workspace::settings() {
    return [this](const std::string& path) {
        settings_read_.push_back(path);
        const std::string file = join_path(root(), path);
        if (io::is_link(file) && !io::exists(file)) {
            throw Error({path}, "is a link that leads to no file",
                        "if it leads into a submodule, check that out; else fix or delete the link");
        }
        return io::exists(file) ? std::optional(io::read_text(file)) : std::nullopt;
    };
}

std::optional<std::string> Workspace::changed_name_of(const std::string& path, const Change& difference) {
    // The settings file may be a symbolic link, so look in the diff for both its own path and its target. If neither is
    // there, `settings_at` reads the file from disk and not from the base commit, since git may not track it.
    for (const std::string& name : {path, shown(io::real_path(join_path(root(), path)))}) {
        if (has(difference, name, &ChangedFile::path) || has(difference, name, &ChangedFile::old_path)) {
            return name;
        }
    }
    return std::nullopt;
}

config::TextSource Workspace::settings_at(const Tree& base, const Change& difference) {
    return [this, base, &difference](const std::string& path) {
        const std::optional<std::string> name = changed_name_of(path, difference);
        return name ? base.read(*name) : settings()(path);
    };
}

bool Workspace::has_changed_settings(const Change& difference) {
    return std::ranges::any_of(settings_read_,
                               [&](const std::string& path) { return changed_name_of(path, difference).has_value(); });
}

Circumstances Workspace::circumstances(bool with_debt) {
    const auto renames = [this](const Strings& paths) {
        return in_git() ? git::history_of(repository(), paths) : PathHistory{.is_complete = false};
    };
    return {with_debt ? config::load_debt(config::debt_path_for(config_path()), settings()) : config::Debt{}, renames,
            date_in_days(0), options_.strict};
}

Findings Workspace::settle(Result& result, settle::Terms terms) {
    terms.strict = options_.strict;
    terms.levels = config_ ? settle::strictest(terms.levels, config_->rules) : terms.levels;
    return settle::settle(result, terms);
}

void Workspace::add_findings(Result& result, Findings findings) {
    // Set `checked` to 1 so that this temporary result gets no `nothing-checked` finding. Whether anything was checked
    // has already been decided for `result`.
    Result own{.checked = 1, .findings = std::move(findings)};
    settle(own);
    settle::join_findings(result, own);
}

const Strings& Workspace::loose_files() {
    if (!loose_files_) {
        const auto enter = [](const std::string& path) {
            return !shipping::is_cache(file_name(path)) && !io::exists(path + "/.git");
        };
        // Walk the folders on another thread while git lists its files.
        auto walk = std::async(std::launch::async, io::files_below, root(), enter);
        const Tree* tracked = in_git() ? &tree() : nullptr;
        loose_files_ = walk.get();
        std::erase_if(*loose_files_, [&](const std::string& path) {
            return tracked != nullptr && tracked->is_tracked(below(path, root()));
        });
    }
    return *loose_files_;
}

Strings Workspace::build_folders() {
    Strings folders;
    for (const std::string& argument : options_.build_dirs.empty() ? config().build_dirs : options_.build_dirs) {
        folders.push_back(io::real_path(join_path(options_.build_dirs.empty() ? root() : folder_, argument)));
        if (!io::is_folder(folders.back())) {
            throw Error(Error::Kind::usage, "there is no build folder " + excerpt(argument),
                        "configure the build first");
        }
    }
    if (!folders.empty()) {
        return folders;
    }
    const auto is_native_manifest = [](const std::string& path) {
        return one_of(file_name(path), {"CMakeLists.txt", "meson.build"});
    };
    if (std::ranges::any_of(tree().files(), is_native_manifest)) {
        for (const std::string& path : loose_files()) {
            if (file_name(path) == "CMakeCache.txt") {
                folders.emplace_back(parent_of(path));
            } else if (path.ends_with("/meson-info/intro-targets.json")) {
                folders.emplace_back(parent_of(parent_of(path)));
            }
        }
    }
    // Ignore compile_commands.json if the configuration declares sources, since the file may exist only for an editor's
    // use.
    const auto declares = [](const config::Declaration& one) { return one.sources.has_value(); };
    for (const std::string& folder : {root(), root() + "/build"}) {
        if (folders.empty() && io::is_file(folder + "/compile_commands.json") &&
            std::ranges::none_of(config().components, declares)) {
            folders.push_back(folder);
        }
    }
    return folders;
}

Revision& Workspace::revision() {
    if (!revision_) {
        revision_.emplace(tree(), root(), build_folders(), config());
    }
    return *revision_;
}

Result run_gate(std::string name, const Options& options, const Fill& fill) {
    Result result{.command = std::move(name)};
    std::optional<Workspace> workspace;
    try {
        fill(workspace.emplace(options), result);
        result.root = workspace->known_root();
    } catch (const std::exception& failure) {
        result.root = workspace ? workspace->known_root() : "";
        record_failure(failure, result);
        settle::settle(result, {.strict = options.strict});
    }
    return result;
}

Result run_command(std::string name, const Options& options, const Fill& fill) {
    return run_gate(std::move(name), options, [&](Workspace& workspace, Result& result) {
        fill(workspace, result);
        workspace.settle(result);
    });
}

config::Config config_at_base(const std::string& path, const config::TextSource& source) {
    return or_blank([&] { return config::load(path, source); });
}

config::Debt debt_at_base(const std::string& config_path, const config::TextSource& source) {
    return or_blank([&] { return config::load_debt(config::debt_path_for(config_path), source); });
}

void record_failure(const std::exception& failure, Result& result) {
    const auto* known = dynamic_cast<const Error*>(&failure);
    Error error = known != nullptr ? *known : Error(Error::Kind::input, std::string("cannot go on: ") + failure.what());
    if (!result.root.empty() && error.where.path.starts_with(result.root + "/")) {
        error.where.path.erase(0, result.root.size() + 1);
    }
    result.findings.push_back(finding_for(error));
    if (result.summary.empty()) {
        result.summary.emplace_back("checked 0 items: cannot judge");
    }
}

std::string date_in_days(int days) {
    namespace chrono = std::chrono;
    const chrono::year_month_day date(chrono::floor<chrono::days>(chrono::system_clock::now()) + chrono::days(days));
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

}  // namespace covscope::audit
