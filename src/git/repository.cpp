#include "git/repository.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"
#include "io/listings.hpp"

namespace covscope::git {
namespace {

io::Invocation git_in(const std::string& folder, const Strings& arguments) {
    // `fileMode` makes git ignore the executable bit, which differs between machines. `fsmonitor` is off because it
    // would run a program named in the git configuration. `bigFileThreshold` keeps git from loading a big file to
    // compare it.
    Strings command{"git",
                    "--no-replace-objects",
                    "--literal-pathspecs",
                    "-c",
                    "core.fileMode=false",
                    "-c",
                    "core.quotePath=false",
                    "-c",
                    "core.fsmonitor=false",
                    "-c",
                    "core.bigFileThreshold=1m"};
    append(command, arguments);
    return {.arguments = std::move(command),
            .folder = folder,
            .environment = {"LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_TERMINAL_PROMPT=0",
                            "GIT_DIFF_OPTS", "GIT_EXTERNAL_DIFF", "GIT_GLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"}};
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

/// The error to throw when a blobless or treeless clone lacks an object. covscope never uses the network, so it does
/// not let git fetch the object.
Error partial_clone(const std::string& path = {}) {
    return {Error::Kind::base,
            "this partial clone lacks files of the base, or files outside its sparse checkout",
            "clone without a filter, which actions/checkout adds for a sparse checkout unless `filter: blob:limit=1g` "
            "is set; or run: git fetch --refetch --no-filter origin",
            {path}};
}

/// Turns git's error output into an Error that suggests a fix. Two causes are recognised: a partial clone, and a clean
/// filter (such as Git LFS) whose program is not installed. Even `git diff` needs that program, since git runs it on
/// each file whose timestamp changed.
Error git_failure(const Repository& repository, const std::string& command, const std::string& printed) {
    if (contains(printed, "lazy fetching disabled") || contains(printed, "promisor")) {
        return partial_clone();
    }
    const std::string message = fmt::format("git {} failed: {}", command, first_line(printed));
    const std::string filters =
        repository.ask({"config", "--get-regexp", R"(^filter\..*\.(clean|process)$)"}).value_or("");
    for (const std::string_view line : split(filters, "\n")) {
        const auto words = split(line, " ");
        const std::string section(words[0].substr(0, words[0].rfind('.')));
        const std::string name = section.substr(section.find('.') + 1);
        if (words.size() > 1 && (contains(printed, "filter '" + name + "'") || printed.starts_with(words[1]))) {
            return {Error::Kind::input, message,
                    fmt::format("install {}, which git needs for this clone's filter {}; or run: git config "
                                "--remove-section {}",
                                words[1], name, shell_word(section))};
        }
    }
    return {Error::Kind::input, message, "check the clone with `git fsck`, or make a new one"};
}

class BlobReader {
public:
    BlobReader(io::Invocation batch, BlobIds blobs) : batch_(std::move(batch)), blobs_(std::move(blobs)) {}

    std::string read(const std::string& path) {
        const std::lock_guard lock(mutex_);
        if (!git_) {
            git_.emplace(batch_);
        }
        std::string header;
        try {
            git_->send(blobs_.at(path) + "\n");
            header = git_->receive_line();
        } catch (const Error&) {
            // git exits when it needs a missing object and GIT_NO_LAZY_FETCH forbids fetching it.
            throw partial_clone(path);
        }
        const auto size = to_integer(header.substr(header.rfind(' ') + 1));
        if (!size) {
            throw partial_clone(path);
        }
        std::string bytes = git_->receive(static_cast<std::size_t>(*size) + 1);
        bytes.pop_back();
        return io::decoded(path, std::move(bytes));
    }

private:
    io::Invocation batch_;
    BlobIds blobs_;
    std::mutex mutex_;
    std::optional<io::Conversation> git_;
};

/// Reads a file from the disk. If a sparse checkout leaves the file out, reads it from git instead.
class WorkingTreeReader {
public:
    explicit WorkingTreeReader(Repository repository) : repository_(std::move(repository)) {}

    std::string read(const std::string& path) {
        const std::string file = repository_.root() + "/" + path;
        try {
            return io::read_text(file);
        } catch (const Error&) {
            if (io::is_file(file)) {
                throw;
            }
        }
        // A submodule or a broken symbolic link has no text.
        if (io::is_folder(file) || io::is_link(file)) {
            return "";
        }
        const std::lock_guard lock(mutex_);
        return cached(fetched_, path, [&] { return fetch(path, file); });
    }

private:
    std::string fetch(const std::string& path, const std::string& file) const {
        const std::string entry = repository_.ask({"ls-files", "--stage", "--", path}).value_or("");
        if (entry.empty()) {
            return io::read_text(file);
        }
        return entry.starts_with("160000") ? ""
                                           : io::decoded(path, repository_.output({"cat-file", "blob", ":0:" + path}));
    }

    Repository repository_;
    std::mutex mutex_;
    std::map<std::string, std::string> fetched_;
};

/// The files at or below these paths that git neither tracks nor ignores.
Strings untracked_among(const Repository& repository, Strings paths) {
    std::erase(paths, ".git");
    if (paths.empty()) {
        return {};
    }
    // Only the repository's `.gitignore` files apply, not the user's global or local excludes.
    Strings command{"ls-files", "-z", "--others", "--exclude-per-directory=.gitignore", "--"};
    // git tests each file against each path, so with many paths it is faster to let git search the whole tree.
    constexpr std::size_t most_paths = 48;
    if (paths.size() <= most_paths) {
        append(command, std::move(paths));
    }
    // git lists a nested repository with a trailing slash.
    return those_that(nul_separated(repository.output(command)),
                      [](const std::string& path) { return !path.ends_with('/'); });
}

}  // namespace

Repository::Repository(std::string root) : root_(std::move(root)) {}

std::optional<Repository> Repository::containing(const std::string& folder) {
    const io::Outcome outcome = io::run(git_in(folder, {"rev-parse", "--show-toplevel"}));
    if (outcome.status == 0) {
        return Repository(io::real_path(first_line(outcome.out)));
    }
    if (contains(outcome.err, "not a git repository (or any")) {
        return std::nullopt;
    }
    // If another user owns the folder, git's last line is the shell command that marks the folder as safe.
    const auto lines = split(outcome.err, "\n");
    const bool other_owner = contains(outcome.err, "safe.directory");
    throw Error(Error::Kind::input, "git refuses this folder: " + first_line(outcome.err),
                other_owner ? "if you trust its owner, run: " + std::string(lines.back()) : "");
}

io::Invocation Repository::invocation(const Strings& arguments) const {
    return git_in(root_, arguments);
}

std::string Repository::output(const Strings& arguments) const {
    io::Outcome outcome = io::run(invocation(arguments));
    if (outcome.status != 0) {
        throw git_failure(*this, arguments[0], outcome.err);
    }
    return std::move(outcome.out);
}

std::optional<std::string> Repository::ask(const Strings& arguments) const {
    const io::Outcome outcome = io::run(invocation(arguments));
    return outcome.status == 0 ? std::optional<std::string>(trim(outcome.out)) : std::nullopt;
}

std::optional<std::string> Repository::commit_of(const std::string& revision) const {
    return ask({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
}

Tree Repository::working_tree() const {
    Strings tracked;
    Strings left_out;
    for (std::string& entry : nul_separated(output({"ls-files", "-z", "-t", "--cached"}))) {
        // git tags a file outside the sparse checkout with `S`.
        Strings& list = entry[0] == 'S' ? left_out : tracked;
        list.push_back(std::move(entry.erase(0, 2)));
    }
    sort_unique(tracked);
    // List the folders on disk once, to find both the deleted and the untracked files. Asking git would take two
    // passes.
    const io::DiskDifference disk = io::compare_with_disk(root_, tracked);
    std::erase_if(tracked, [&](const std::string& path) { return std::ranges::binary_search(disk.missing, path); });
    append(tracked, std::move(left_out));
    return {std::move(tracked), untracked_among(*this, disk.unexpected),
            std::bind_front(&WorkingTreeReader::read, std::make_shared<WorkingTreeReader>(*this))};
}

Tree Repository::tree_at(const std::string& commit) const {
    Strings paths;
    BlobIds blobs;
    for (const std::string& entry : nul_separated(output({"ls-tree", "-r", "-z", "--full-tree", commit}))) {
        const std::size_t tab = entry.find('\t');
        const auto fields = split(std::string_view(entry).substr(0, tab), " ");
        if (fields[1] == "blob") {
            blobs.emplace(paths.emplace_back(entry.substr(tab + 1)), fields[2]);
        }
    }
    return {std::move(paths), {}, reader_of(std::move(blobs))};
}

Tree::Reader Repository::reader_of(BlobIds blobs) const {
    return std::bind_front(&BlobReader::read,
                           std::make_shared<BlobReader>(invocation({"cat-file", "--batch"}), std::move(blobs)));
}

Strings nul_separated(const std::string& output) {
    Strings fields;
    for (std::size_t start = 0, end = 0; (end = output.find('\0', start)) != std::string::npos; start = end + 1) {
        fields.push_back(output.substr(start, end - start));
    }
    return fields;
}

}  // namespace covscope::git
