#include "cli/workspace.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "config/components.hpp"
#include "io/files.hpp"
#include "manifests/requirement.hpp"

namespace covscope::cli {
namespace {

/// Folders of other people's packages, which are large and hold their reports and builds, not ours.
bool is_package_cache(const std::string& folder) {
    return one_of(file_name(folder), {"node_modules", "site-packages", "_deps", "vcpkg_installed", "buildtrees",
                                      ".nuget", ".m2", ".gradle", ".cargo", ".conan2", ".cache", ".pnpm-store"});
}

Tree folder_tree(const std::string& root) {
    Strings files = io::files_below(root, [](const std::string& folder) { return !is_package_cache(folder); });
    for (std::string& path : files) {
        path = std::string(below(path, root));
    }
    return {std::move(files), {}, [root](const std::string& path) { return io::read_text(root + "/" + path); }};
}

}  // namespace

Workspace::Workspace(const CommonOptions& options, Progress& progress)
    : options_(options), progress_(progress), folder_(io::real_path(options.folder.value_or("."))) {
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
    return index().tree();
}

sources::Index& Workspace::index() {
    if (!index_) {
        index_.emplace(in_git() ? repository_->working_tree() : folder_tree(root()));
    }
    return *index_;
}

std::string Workspace::config_path() {
    return options_.config ? shown(absolute(*options_.config)) : std::string(config::default_file);
}

const config::Config& Workspace::config() {
    if (!config_) {
        const std::string file = join_path(root(), config_path());
        config_ =
            options_.config || io::is_file(file) ? config::parse(config_path(), io::read_text(file)) : config::Config{};
    }
    return *config_;
}

config::Config Workspace::config_at(const Tree& revision) {
    try {
        return config::parse(config_path(), revision.read(config_path()).value_or(""));
    } catch (const Error&) {
        return {};
    }
}

gates::Waivers Workspace::waivers() {
    return {config().waivers, date_in_days(0)};
}

const Strings& Workspace::loose_files() {
    if (!loose_files_) {
        const auto enter = [](const std::string& path) {
            return !is_package_cache(path) && !io::exists(path + "/.git");
        };
        // git lists its files meanwhile.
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
                        "configure the CMake build first");
        }
    }
    const auto is_cmake_list = [](const std::string& path) { return file_name(path) == "CMakeLists.txt"; };
    if (folders.empty() && std::ranges::any_of(tree().files(), is_cmake_list)) {
        for (const std::string& path : loose_files()) {
            if (file_name(path) == "CMakeCache.txt") {
                folders.emplace_back(parent_of(path));
            }
        }
    }
    return folders;
}

const Discovery& Workspace::discovery() {
    if (!discovery_) {
        discovery_ = discover_in(index(), config());
    }
    return *discovery_;
}

Discovery Workspace::discover_in(sources::Index& revision, const config::Config& settings) {
    auto found = manifests::discover({.tree = revision.tree(), .root = root(), .build_folders = build_folders()});
    config::apply(settings.components, revision.tree(), found.components);
    manifests::settle_requirements(found.components, revision);
    return found;
}

std::string date_in_days(int days) {
    namespace chrono = std::chrono;
    const chrono::year_month_day date(chrono::floor<chrono::days>(chrono::system_clock::now()) + chrono::days(days));
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

}  // namespace covscope::cli
