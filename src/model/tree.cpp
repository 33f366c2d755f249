#include "model/tree.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <functional>
#include <iterator>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "base/hash_index.hpp"
#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "covscope/base/error.hpp"

namespace covscope {

struct Tree::Data {
    /// A result is null while a thread is computing it.
    using Results = std::vector<std::pair<const Examiner*, std::shared_ptr<const void>>>;

    Strings files;
    Strings untracked;
    Reader reader;
    HashIndex by_path;

    /// If `other_revision` made this tree, `origin` is the tree that it was called on. `in_origin[i]` then points at
    /// the path of `files[i]` in `origin`, or is null if the two trees do not share that file.
    std::optional<Tree> origin;
    std::vector<const std::string*> in_origin;

    /// Guards the cached results and the cached texts below.
    std::mutex mutex;
    /// Notified whenever a thread has finished examining a file.
    std::condition_variable examined;
    std::vector<Results> results_of_files;
    std::map<std::string, Results> results_of_other_paths;
    /// A cache of file texts, limited by `room_for_texts`. A file that was examined once is usually read again soon.
    std::vector<std::unique_ptr<const std::string>> kept_texts;
    std::size_t room_for_texts = std::size_t{12} << 20U;

    std::string text_at(std::size_t position, bool keep) {
        std::unique_lock lock(mutex);
        if (const std::string* kept = kept_texts.empty() ? nullptr : kept_texts[position].get()) {
            lock.unlock();
            return *kept;
        }
        lock.unlock();
        std::string text = reader(files[position]);
        if (!keep) {
            return text;
        }
        lock.lock();
        kept_texts.resize(files.size());
        // Never overwrite an entry. Another thread may have cached the text meanwhile, and a third may be copying it.
        if (text.size() <= room_for_texts && !kept_texts[position]) {
            room_for_texts -= text.size();
            kept_texts[position] = std::make_unique<const std::string>(text);
        }
        return text;
    }

    const std::string* shared_file(std::optional<std::size_t> position) const {
        return position && origin ? in_origin[*position] : nullptr;
    }
};

Tree::Tree(Strings tracked, Strings untracked, Reader reader) : data_(std::make_shared<Data>()) {
    sort_unique(untracked);
    sort_unique(tracked);
    const auto middle = tracked.insert(tracked.end(), untracked.begin(), untracked.end());
    std::inplace_merge(tracked.begin(), middle, tracked.end());
    sort_unique(tracked);
    HashIndex by_path(tracked.size());
    for (std::size_t position = 0; position < tracked.size(); ++position) {
        by_path.add(hash_ignoring_case(tracked[position]), position);
    }
    data_->files = std::move(tracked);
    data_->untracked = std::move(untracked);
    data_->reader = std::move(reader);
    data_->by_path = std::move(by_path);
}

const Strings& Tree::files() const {
    return data_->files;
}

const Strings& Tree::untracked() const {
    return data_->untracked;
}

std::span<const std::string> Tree::under(std::string_view folder) const {
    if (folder.empty()) {
        return files();
    }
    // '0' is the character after '/', so the paths from "folder/" up to "folder0" are those below the folder.
    const auto from = [&](char next) { return std::ranges::lower_bound(files(), std::string(folder) + next); };
    return {from('/'), from('0')};
}

bool Tree::has(std::string_view path) const {
    const std::string* file = find(path);
    return file != nullptr && *file == path;
}

bool Tree::is_tracked(std::string_view path) const {
    return has(path) && !std::binary_search(untracked().begin(), untracked().end(), path);
}

const std::string* Tree::find(std::string_view path) const {
    const std::size_t hash = hash_ignoring_case(path);
    const std::string* alike = nullptr;
    std::size_t count = 0;
    const auto same = data_->by_path.find(hash, [&](std::size_t position) {
        const std::string& file = files()[position];
        if (file != path && iequals(file, path)) {
            alike = &file;
            ++count;
        }
        return file == path;
    });
    return same ? &files()[*same] : count == 1 ? alike : nullptr;
}

std::optional<std::size_t> Tree::position_of(const std::string& path) const {
    const std::string* first = files().data();
    const bool is_ours = !std::less()(&path, first) && std::less()(&path, first + files().size());
    const std::string* file = is_ours ? &path : find(path);
    return is_ours || (file != nullptr && *file == path) ? std::optional<std::size_t>(file - first) : std::nullopt;
}

std::optional<std::string> Tree::read(const std::string& path) const {
    const auto position = position_of(path);
    if (const std::string* shared = data_->shared_file(position)) {
        return data_->origin->read(*shared);
    }
    return position ? std::optional(data_->text_at(*position, false)) : std::nullopt;
}

Tree Tree::other_revision(Strings removed, Strings own, Reader reader) const {
    sort_unique(own);
    append(removed, own);
    append(removed, untracked());
    sort_unique(removed);
    Strings paths;
    paths.reserve(files().size() + own.size());
    std::ranges::set_difference(files(), removed, std::back_inserter(paths));
    const auto middle = paths.insert(paths.end(), own.begin(), own.end());
    std::inplace_merge(paths.begin(), middle, paths.end());

    Tree other(std::move(paths), {}, std::move(reader));
    other.data_->origin = *this;
    auto here = files().begin();
    for (const std::string& path : other.files()) {
        const bool is_shared = !std::ranges::binary_search(own, path);
        here = is_shared ? std::find(here, files().end(), path) : here;
        other.data_->in_origin.push_back(is_shared ? &*here : nullptr);
    }
    return other;
}

bool Tree::is_examined(const Examiner* examiner, const std::string& path) const {
    const auto position = position_of(path);
    if (const std::string* shared = data_->shared_file(position)) {
        return data_->origin->is_examined(examiner, *shared);
    }
    const std::lock_guard lock(data_->mutex);
    return position && !data_->results_of_files.empty() &&
           std::ranges::any_of(data_->results_of_files[*position],
                               [&](const auto& one) { return one.first == examiner; });
}

void Tree::examine_each(const Examiner* examiner, const std::vector<const std::string*>& paths) const {
    constexpr std::size_t files_per_thread = 4;
    const auto waiting = those_that(paths, [&](const std::string* path) { return !is_examined(examiner, *path); });
    const auto examine = [&](std::size_t i) {
        // Ask again, since the other revision's thread may be working through the same files.
        if (is_examined(examiner, *waiting[i])) {
            return;
        }
        try {
            kept_result(examiner, *waiting[i]);
        } catch (const Error&) {
            // Nothing is cached, so the error is thrown again if the result is really asked for.
        }
    };
    for_each_in_parallel(waiting.size(), examine, files_per_thread);
}

const void* Tree::kept_result(const Examiner* examiner, const std::string& path) const {
    const auto position = position_of(path);
    if (const std::string* shared = data_->shared_file(position)) {
        return data_->origin->kept_result(examiner, *shared);
    }
    std::unique_lock lock(data_->mutex);
    data_->results_of_files.resize(files().size());
    Data::Results& results = position ? data_->results_of_files[*position] : data_->results_of_other_paths[path];
    const auto entry = [&] { return std::ranges::find(results, examiner, &Data::Results::value_type::first); };
    data_->examined.wait(lock, [&] { return entry() == results.end() || entry()->second != nullptr; });
    if (entry() != results.end()) {
        return entry()->second.get();
    }
    results.emplace_back(examiner, nullptr);
    // Unlock while examining, so that other threads can examine other files.
    lock.unlock();
    std::shared_ptr<const void> result;
    std::exception_ptr failure;
    try {
        result = (*examiner)(path, position ? data_->text_at(*position, true) : "");
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    data_->examined.notify_all();
    if (failure) {
        results.erase(entry());
        std::rethrow_exception(failure);
    }
    return (entry()->second = std::move(result)).get();
}

}  // namespace covscope
